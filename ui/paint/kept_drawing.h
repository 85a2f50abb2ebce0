#pragma once

#include "core/frame/picture.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace gridstep {

/// Keeps the pixels of a view that holds still, so that a frame draws only the cells that its steps
/// changed. A frame in which most may differ goes straight to the screen, which is faster.
class KeptDrawing
{
public:
    /// All that the pixels depend on, but for what the marks hold.
    struct Setting
    {
        GroundPtr ground;
        std::shared_ptr<const ZeroedArray<Role>> roles;
        const Theme *theme = nullptr;
        Box cells;    ///< Those in view.
        QRectF whole; ///< Where their patches lie.
        QRect pixels; ///< The part of the device that is drawn on.
        QTransform toDevice;
        bool yUp = false;
        int dotWidth = 0;

        friend bool operator==(const Setting &, const Setting &) = default;
    };

    /// Draws at least the pixels that these cells bear on.
    using Draw = std::function<void(QPainter &, const Box &cells)>;

    void draw(QPainter &painter, const Setting &setting, const Marks &marks, const Draw &drawCells);

private:
    Setting m_setting;
    Count m_moves = 0;
    QImage m_image;
    bool m_isCurrent = false; ///< Whether the image holds the last frame.
};

} // namespace gridstep
