#pragma once

#include "ui/export/web/markup.h"

#include <functional>

class QPainter;

namespace gridstep::web {

/// Gives `draw` a painter, and returns an SVG element for each shape and text that it draws. Unlike
/// those of QSvgGenerator, each stands alone, so that steps can share it. Clips and images are
/// left out. Words on a patch that just fits them go to `badges`, if that is given.
Nodes sketch(Markup &markup, const std::function<void(QPainter &)> &draw, Nodes *badges = nullptr);

} // namespace gridstep::web
