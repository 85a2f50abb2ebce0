#pragma once

#include "core/frame/picture.h"
#include "ui/paint/art.h"
#include "ui/paint/theme.h"

namespace gridstep {

/// The side of the smallest cell that has its text.
constexpr double SmallestWithText = 19;

/// All that decides how one cell looks from close by.
struct Face
{
    Role role = Role::None;
    CellText text;
    const char *art = nullptr; ///< The lesson's drawing for the role.
    Role ground = Role::None;  ///< Its drawing or colour shows through what a run paints on it.
    const char *groundArt = nullptr;

    friend bool operator==(const Face &a, const Face &b)
    {
        return a.role == b.role && a.art == b.art && a.ground == b.ground
               && a.groundArt == b.groundArt && a.text.pointer == b.text.pointer
               && a.text.middle == b.text.middle && a.text.topLeft == b.text.topLeft
               && a.text.topRight == b.text.topRight;
    }
};

std::size_t qHash(const Face &face, std::size_t seed = 0);

/// The face of a cell that is drawn this many pixels wide.
Face faceAt(const Picture &picture, Cell cell, Role ground, double size);

/// Draws a cell, leaving a gap around it that parts it from the next.
void drawFace(QPainter &painter, const QRectF &cell, const Face &face, const Theme &theme,
              Art &art);

} // namespace gridstep
