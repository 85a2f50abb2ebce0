#include "ui/board/brush_tool.h"

#include <QInputDialog>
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

Brush BrushTool::brush() const
{
    return m_isPointing || m_brushes.empty() ? Brush() : m_brushes[m_brush];
}

void BrushTool::choose(int choice)
{
    m_isPointing = choice == Pointer;
    m_brush = m_isPointing ? m_brush : choice;
    emit chosen();
}

void BrushTool::attach(BoardView *board)
{
    const auto showPreviews = [this, board] {
        const TileSet *set = m_document.lesson().tiles;
        board->setPreviews(set != nullptr
                           && std::ranges::any_of(set->tiles, [this](const Tile &tile) {
                                  return tile.isPiece && qstrcmp(tile.brush.id, brush().id) == 0;
                              }));
    };
    connect(this, &BrushTool::chosen, board, showPreviews);
    showPreviews();
    board->setGrabTest([this, board](Cell cell) {
        const auto input = inputUnder(*board, cell);
        return !m_quiz.question() && !m_isPointing && input
               && m_document.puzzle().problem()->grabs(brush().id, *input);
    });
    connect(board, &BoardView::stroked, this,
            [this, board](const std::vector<Cell> &cells) { stroke(*board, cells); });
    connect(board, &BoardView::strokeEnded, this, [this] {
        m_problem.reset();
        m_document.session().finish();
        emit m_document.touched();
    });
}

void BrushTool::stroke(BoardView &board, const std::vector<Cell> &cells)
{
    if (m_quiz.question()) {
        if (board.picture().bounds.contains(cells.back())) {
            m_quiz.pick(cells.back());
        }
        return;
    }
    if (m_isPointing) {
        emit pointed(board, cells.back());
        return;
    }
    if (const auto &afterClick = board.picture().inputAfterClick) {
        const auto text = cells.size() == 1 ? afterClick(cells.front()) : std::nullopt;
        if (const auto scene =
                text ? m_document.puzzle().problem()->edit({.typed = *text}) : std::nullopt) {
            m_document.preview(*scene, QString(brush().label).toLower());
        }
        return;
    }
    Stroke made{brush().id};
    for (const Cell cell : cells) {
        if (const auto input = inputUnder(board, cell)) {
            made.cells.push_back(*input);
        }
    }
    if (made.cells.empty()) {
        return;
    }
    if (qstrlen(brush().prompt) > 0) {
        type(board, made);
        return;
    }
    if (!m_problem) {
        m_problem = m_document.puzzle().problem();
    }
    const Scene scene = m_problem->edit(made).value_or(m_problem->scene());
    const QScopedValueRollback previewing(m_isPreviewing, true);
    if (scene != m_document.puzzle().scene()) {
        m_document.preview(scene, QString(brush().label).toLower());
        if (cells.size() == 1 && m_document.lesson().opensSolved) {
            board.sweepFrom(cells.front());
        }
    }
}

void BrushTool::type(const BoardView &board, Stroke stroke)
{
    const Cell cell = stroke.cells.front();
    if (!board.picture().bounds.contains(cell)) {
        return;
    }
    const QString prompt = filled(brush().prompt, board.picture().axes.nameOf(cell));
    // A mistake is asked for again, with what was typed.
    for (Failure failure = Error{}; failure;) {
        bool isGiven = false;
        stroke.typed =
            QInputDialog::getText(board.window(), brush().label,
                                  failure->cause.isEmpty() ? prompt
                                                           : phrase("%1\nThat cannot be used: %2.",
                                                                    prompt, failure->cause),
                                  QLineEdit::Normal, stroke.typed, &isGiven);
        if (!isGiven) {
            return;
        }
        failure = m_document.puzzle().problem()->checkTyped(stroke);
    }
    if (const auto scene = m_document.puzzle().problem()->edit(stroke)) {
        m_document.preview(*scene, QString(brush().label).toLower());
    }
}

} // namespace gridstep
