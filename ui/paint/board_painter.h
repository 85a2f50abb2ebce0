#pragma once

#include "ui/paint/kept_drawing.h"
#include "ui/paint/tiles.h"

namespace gridstep {

/// What the window adds to a picture.
struct Liveliness
{
    double progress = 1;         ///< From 0 to 1, as things move into place.
    std::optional<Cell> pointed; ///< The cell under the pointer, or the keyboard's.
};

/// The camera that shows a picture's extent, in the part of a board that is left for cells.
Camera fittedCamera(const Picture &picture, const QRectF &area, const Style &style);

/// Pixels that the cells are sure to cover on a screen, and that so need no background.
QRect hiddenByCells(const Picture &picture, const Viewport &view);

/// Whether cells are large enough on a screen to have shapes, and not only shades.
bool hasTiles(const Camera &camera);

/// Draws all that lies on top of the cells.
void drawOverlays(QPainter &painter, const Picture &picture, const Viewport &view,
                  const Style &style, Art &art, const Liveliness &live = {});

/// Draws a picture with its rulers, for the screen and for every export.
class BoardPainter
{
public:
    void paint(QPainter &painter, const Picture &picture, const Viewport &view, const Style &style,
               const Liveliness &live = {});

private:
    Art m_art;
    Tiles m_tiles;
    KeptDrawing m_shades;
};

} // namespace gridstep
