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
    const std::vector<Brush> &brushes() const { return m_brushes; }
    /// Stands for no brush: a click then only points, and edits nothing.
    static constexpr int Pointer = -1;
    /// The place of the brush in hand among those, or `Pointer`.
    int choice() const { return m_isPointing ? Pointer : m_brush; }
    void choose(int choice);
    /// Takes up the pointer, or goes back to the last brush.
    void setPointing(bool pointing) { choose(pointing ? Pointer : m_brush); }
    /// One that does nothing, if none is in hand.
    Brush brush() const;

signals:
    void chosen();
    void pointed(gridstep::BoardView &board, gridstep::Cell cell);

private:
    void stroke(BoardView &board, const std::vector<Cell> &cells);
    void type(const BoardView &board, Stroke stroke);

    Document &m_document;
    Quiz &m_quiz;
    std::vector<Brush> m_brushes = m_document.lesson().allBrushes();
    int m_brush = 0;
    bool m_isPointing = false;
    /// A whole stroke applies to the problem that it began on, so dragging back undoes it.
    ProblemPtr m_problem;
    bool m_isPreviewing = false;
};

} // namespace gridstep
