#pragma once

#include "core/kit/scene.h"

class QImage;

// Pictures come in as text, so that everything after this reads and saves them as it does any grid.

namespace gridstep {

/// A picture as a grid, with # where it is dark. A cell is the largest square that it is made of.
Result<Input> inputOf(const QString &name, const QImage &picture);

/// Reads a file as an input: a PNG, BMP or GIF picture, or else text.
Result<Input> readInputFile(const QString &name, const QString &path);

} // namespace gridstep
