#pragma once

#include "core/frame/picture.h"

#include "core/grid/sight.h"
#include <QStringList>

// A graph as a picture: named points, and lines between them.

namespace gridstep {

/// Points in their cells, on a grid that also holds those of `room`.
Picture pointsAt(const QStringList &names, const std::vector<Cell> &cells,
                 const std::vector<Cell> &room);
/// Adds a line from one point of a picture to another, clear of the other points and lines.
Ray &link(Picture &picture, Count from, Count to, Role role);

/// Frames the pieces that attack each other, and joins each pair.
void flagAttacks(Picture &picture, const std::vector<CellPair> &pairs);

} // namespace gridstep
