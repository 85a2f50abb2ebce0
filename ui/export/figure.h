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
    bool withRemarks = false;     ///< With a slide's remarks, and its answer.
};

/// Runs a slide's scene as far as the slide needs, keeping up to `budget` bytes of steps.
Result<Timeline> runOf(const Slide &slide, const Listener &listener,
                       Count budget = limits::TraceBytes);

/// What only the teacher sees of a slide: its answer and its remarks.
QString remarksOf(const Slide &slide);

/// A stage or a slide as a page.
class Figure
{
public:
    explicit Figure(const FigureSettings &settings);

    void paint(QPainter &painter, const Stage &stage);
    QImage image(const Stage &stage);
    /// A slide as it first appears, which takes its run.
    [[nodiscard]] Failure paint(QPainter &painter, const Slide &slide, const QString &number,
                                const Listener &listener = {},
                                Count budget = limits::TraceBytes) const;

private:
    /// Returns where the boards go.
    std::vector<QRectF> paintAroundBoards(QPainter &painter, const Stage &stage);

    FigureSettings m_settings;
    Style m_style;
    BoardPainter m_board;
    Art m_art;
};

} // namespace gridstep
