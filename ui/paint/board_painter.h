#pragma once

#include "ui/paint/kept_drawing.h"
#include "ui/paint/tiles.h"

namespace gridstep {

/// What the window adds to a picture.
struct Liveliness
{
    double progress = 1;         ///< From 0 to 1, as things move into place.
    std::optional<Cell> pointed; ///< The cell under the pointer, or the keyboard's.
    bool isAtRest = true;        ///< The camera is, so a grid with no edge can end on whole cells.
    bool explains = false;       ///< Whether the rays that bear on that cell are drawn,
    bool previews = false;       ///< or those of a beacon that a click would put there.
    std::optional<Cell> swept;   ///< A beacon whose rays are on their way out,
    double sweep = 1;            ///< and how far they have come, from 0 to 1.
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
    void paint(QPainter &painter, const Picture &picture, const Viewport &whole, const Style &style,
               const Liveliness &live = {});

private:
    Art m_art;
    Tiles m_tiles;
    KeptDrawing m_shades;
};

} // namespace gridstep
