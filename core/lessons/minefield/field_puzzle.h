#pragma once

#include "core/lesson/puzzle.h"
#include "core/lessons/minefield/formula.h"
#include "core/lessons/minefield/minefield.h"

namespace gridstep::minefield {

/// In the order of the lesson's list.
enum class MethodId : std::uint8_t { Stack, Queue, Scanline, Bitwise, Formula, CountSafe };

std::vector<Method> methods();
Result<PuzzlePtr> searchPuzzle(Setup setup, const Rules &rules);
Result<PuzzlePtr> formulaPuzzle(Setup setup, const Rules &rules);
std::optional<Exercise> exercise(const Scene &wishes, Random &random);

/// What the searches and the formula share: the plane, its numbers, and what is said of a cell.
class FieldPuzzle : public Puzzle
{
public:
    /// `region` holds the cells worth seeing.
    FieldPuzzle(Setup setup, const Rules &rules, const Box &region);

    Picture board() const override { return m_board; }
    void conceal(Frame &frame) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;

protected:
    const Rules &rules() const { return m_rules; }
    QString name(Cell cell) const { return m_board.axes.nameOf(cell); }
    QString whyMine(Cell cell) const;
    QString startIsMine() const;
    /// "5 + 2 = 7, over 6"
    QString sumBeside(Cell cell) const;

    /// Answers `--cell`, if it was given. `stateOf` takes the coordinates as digits.
    void
    answerCell(Outcome &outcome,
               const std::function<CellState(const QString &, const QString &)> &stateOf) const;

private:
    Rules m_rules;
    Picture m_board;
};

} // namespace gridstep::minefield
