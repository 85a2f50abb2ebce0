#pragma once

#include "core/run/stage.h"
#include "ui/paint/board_painter.h"

namespace gridstep {

struct FigureSettings
{
    QSize pixels{1600, 900};
    bool withCode = true; ///< With the code and the sentence, or the grid alone.
    const Theme *theme = &themes().front();
    std::optional<QRectF> camera; ///< The cells in view. Unset to fit them all.
};

/// A stage as a page.
class Figure
{
public:
    explicit Figure(const FigureSettings &settings);

    void paint(QPainter &painter, const Stage &stage);
    QImage image(const Stage &stage);

private:
    /// Returns where the boards go.
    std::vector<QRectF> paintAroundBoards(QPainter &painter, const Stage &stage);

    FigureSettings m_settings;
    Style m_style;
    BoardPainter m_board;
    Art m_art;
};

} // namespace gridstep
