#pragma once

#include "ui/board/board_view.h"
#include "ui/document/quiz.h"

namespace gridstep {

/// Turns strokes on a board into edits, or into replies while a question is open.
class BrushTool : public QObject
{
    Q_OBJECT

public:
    BrushTool(Document &document, Quiz &quiz);

    void attach(BoardView *board);
    const Brush &brush() const { return m_brush; }
    void setBrush(const Brush &brush) { m_brush = brush; }

private:
    void stroke(const BoardView &board, const std::vector<Cell> &cells);
    void type(const BoardView &board, Stroke stroke);

    Document &m_document;
    Quiz &m_quiz;
    Brush m_brush;
    /// A whole stroke applies to the problem that it began on, so dragging back undoes it.
    ProblemPtr m_problem;
    bool m_isPreviewing = false;
};

} // namespace gridstep
