#pragma once

#include "core/run/timeline.h"
#include "ui/paint/board_painter.h"

namespace gridstep {

struct FigureSettings
{
    QSize pixels{1600, 900};
    bool withCode = true; ///< With the code and the sentence, or the grid alone.
    const Theme *theme = &themes().front();
    std::optional<QRectF> camera; ///< The cells in view. Unset to fit them all.
};

/// One step of a run, or of two side by side, as a page.
class Figure
{
public:
    explicit Figure(const FigureSettings &settings);

    void paint(QPainter &painter, const Timeline &timeline, const std::vector<Frame> &frames);
    QImage image(const Timeline &timeline, const std::vector<Frame> &frames);

private:
    void paintBoards(QPainter &painter, const QRectF &room, const Timeline &timeline,
                     const std::vector<Frame> &frames);
    void paintSide(QPainter &painter, const QRectF &room, const Timeline &timeline,
                   const std::vector<Frame> &frames) const;

    FigureSettings m_settings;
    Style m_style;
    BoardPainter m_board;
    Art m_art;
};

} // namespace gridstep
