#include "ui/board/brush_tool.h"

#include <QScopedValueRollback>

namespace gridstep {
namespace {

std::optional<Cell> inputUnder(const BoardView &board, Cell cell)
{
    return board.picture().toInput ? board.picture().toInput(cell) : cell;
}

} // namespace

BrushTool::BrushTool(Document &document, Quiz &quiz) : m_document(document), m_quiz(quiz)
{
    connect(&document, &Document::changed, this, [this] {
        if (!m_isPreviewing) {
            m_problem.reset();
        }
    });
}

void BrushTool::attach(BoardView *board)
{
    board->setGrabTest([this, board](Cell cell) {
        const auto input = inputUnder(*board, cell);
        return !m_quiz.question() && input
               && m_document.puzzle().problem()->grabs(m_brush.id, *input);
    });
    connect(board, &BoardView::stroked, this,
            [this, board](const std::vector<Cell> &cells) { stroke(*board, cells); });
    connect(board, &BoardView::strokeEnded, this, [this] {
        m_problem.reset();
        m_document.commit(m_brush.label.text().toLower());
    });
}

void BrushTool::stroke(const BoardView &board, const std::vector<Cell> &cells)
{
    if (m_quiz.question()) {
        if (board.picture().bounds.contains(cells.back())) {
            m_quiz.pick(cells.back());
        }
        return;
    }
    Stroke made{m_brush.id};
    for (const Cell cell : cells) {
        if (const auto input = inputUnder(board, cell)) {
            made.cells.push_back(*input);
        }
    }
    if (made.cells.empty()) {
        return;
    }
    if (!m_problem) {
        m_problem = m_document.puzzle().problem();
    }
    const Scene scene = m_problem->edit(made).value_or(m_problem->scene());
    const QScopedValueRollback previewing(m_isPreviewing, true);
    if (scene != m_document.scene()) {
        m_document.preview(scene);
    }
}

} // namespace gridstep
