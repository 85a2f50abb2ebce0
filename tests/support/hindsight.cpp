#include "tests/support/hindsight.h"

#include "tests/support/scenes.h"

namespace gridstep::test {
namespace {

class Hindsight
{
public:
    Hindsight(Replay &replay, Count step, const Question &question)
        : m_replay(replay), m_trace(replay.trace()), m_step(step), m_question(question)
    {}

    std::optional<Reply> reply(const QString &topic)
    {
        switch (m_question.kind) {
        case Question::Kind::OneCell:
            return Reply{{oneCell(topic)}};
        case Question::Kind::YesNo:
            return valued(yesOrNo(topic), [](bool isYes) { return isYes ? "yes" : "no"; });
        case Question::Kind::Number:
            return valued(number(topic), [](const QString &digits) { return digits; });
        default:
            return Reply{cells()};
        }
    }

private:
    template <class T, class Spell>
    static std::optional<Reply> valued(const std::optional<T> &value, Spell spell)
    {
        return value ? std::optional(Reply{.value = spell(*value)}) : std::nullopt;
    }

    QString eventAt(Count step) const
    {
        return QString::fromStdString(std::string(m_trace.kindOf(m_trace.step(step)).name()));
    }

    Cell cellAt(Count step) const { return m_trace.cellOf(m_trace.step(step)).value_or(Cell{}); }

    /// The first step from here on that is one of these events, or else the last.
    Count next(const QStringList &events, Count from = 1) const
    {
        Count at = m_step + from;
        while (at < m_replay.lastStep() && !events.contains(eventAt(at))) {
            ++at;
        }
        return at;
    }

    Count last(const QString &event) const
    {
        Count at = m_replay.lastStep();
        while (at > m_step && eventAt(at) != event) {
            --at;
        }
        return at;
    }

    /// The numbers that a step's sentence has in a pattern's groups.
    QStringList saidAt(Count step, const QString &pattern)
    {
        const QString sentence =
            m_replay.frameAt(step).sentence.remove(QRegularExpression(",(?=\\d)"));
        return QRegularExpression(pattern).match(sentence).capturedTexts().mid(1) << "?" << "?";
    }

    Cell oneCell(const QString &topic) const
    {
        if (topic == "return") {
            std::vector<Cell> calls;
            for (Count at = 0; at <= m_step + 1; ++at) {
                if (eventAt(at) == "call") {
                    calls.push_back(cellAt(at));
                } else if (eventAt(at) == "return") {
                    calls.pop_back();
                }
            }
            return calls.back();
        }
        const QString lesson = m_replay.puzzle()->lesson().id;
        if (topic == "call" || lesson == "queens") {
            return cellAt(next({topic == "call" ? "call" : "place"}));
        }
        return cellAt(m_step + 1);
    }

    std::optional<bool> yesOrNo(const QString &topic)
    {
        // Of each pair of events, the one that comes first settles it.
        const QMap<QString, std::pair<QString, QStringList>> events{
            {"minefield mine", {"mine", {"push", "call"}}},
            {"minefield again", {"push", {"seen"}}},
            {"minefield counted", {"count", {"mine"}}},
            {"minefield gate", {"open-gate", {"shut-gate"}}},
            {"minefield seed", {"push", {"peek"}}},
            {"raptors ray", {"hit", {"edge"}}},
            {"compass holds", {"holds", {"invalid"}}},
            {"islands joined", {"same", {"union"}}},
            {"queens back", {"return", {"place"}}},
            {"trails again", {"call", {"return"}}}};
        const QString name = m_replay.puzzle()->lesson().id + u' ' + topic;
        if (events.contains(name)) {
            const auto &[yes, no] = events[name];
            return eventAt(next(no + QStringList{yes})) == yes;
        }
        if (name == "compass take") {
            return m_question.prompt.contains(u' ' + saidAt(m_step + 1, "points at ([^,]+),")[0]
                                              + u' ');
        }
        return name == "compass rule" ? std::optional(ruleHolds()) : std::nullopt;
    }

    /// Whether the solver accepts the next rule, together with those before it that it accepts.
    bool ruleHolds() const
    {
        const Puzzle &puzzle = *m_replay.puzzle();
        const QStringList rules = puzzle.problem()->plainForm()
                                      ? puzzle.problem()->plainForm()->split(u'\n').mid(1)
                                      : puzzle.scene().input.value_or(Input{}).text.split(u'\n');
        Scene scene{.lesson = "compass", .options = puzzle.scene().options};
        QString kept;
        bool holds = true;
        for (const QString &rule : rules.first(m_trace.step(m_step + 1).subject + 1)) {
            scene.input = Input{"rules", kept + rule};
            holds = solve(*puzzleOf(scene, false)).answer == "valid";
            kept += holds ? rule + u'\n' : QString();
        }
        return holds;
    }

    std::optional<QString> number(const QString &topic)
    {
        if (topic == "ray") {
            return QString::number(next({"edge", "hit"}) - m_step - 1);
        }
        if (topic == "size") {
            Count size = 0;
            for (Count at = m_step + 2, end = next({"island"}, 2); at < end; ++at) {
                size += eventAt(at) == "mark" || eventAt(at) == "pop" ? 1 : 0;
            }
            return QString::number(size);
        }
        if (topic == "cross") {
            const QStringList sides = saidAt(m_step + 1, "(\\d+) so far and (\\d+) beyond");
            return QString::number(sides[0].toLongLong() * sides[1].toLongLong());
        }
        if (topic == "move") {
            const bool isOfLast = eventAt(m_step + 1) == "open";
            const QStringList columns =
                saidAt(isOfLast ? last("move") : m_step + 1, "its column (\\d+) .* = (\\d+)");
            return QString::number(columns[1].toLongLong()
                                   - (isOfLast ? 0 : columns[0].toLongLong()));
        }
        // The step says the number, among others.
        const bool isSaid = saidAt(m_step + 1, "\\b(" + m_question.value + ")\\b")[0] != "?";
        return QStringList{"pair", "rank", "number"}.contains(topic) && isSaid
                   ? std::optional(m_question.value)
                   : std::nullopt;
    }

    /// The empty lines of a universe, or the squares of this row that no raptor attacks.
    std::vector<Cell> cells() const
    {
        const TileCells &grid = gridOf(*m_replay.puzzle()->scene().input)->cells;
        const Box box = grid.box();
        const bool isYUp = m_replay.puzzle()->axes().yUp;
        const auto isClear = [&](Cell cell) {
            bool isTaken = false;
            for (const Cell other : box) {
                const Cell way = other - cell;
                const bool isInLine =
                    m_question.kind == Question::Kind::Rows ? way.y == 0
                    : m_question.kind == Question::Kind::Columns
                        ? way.x == 0
                        : way.x * way.y == 0 || std::abs(way.x) == std::abs(way.y);
                const Cell stored{other.x, isYUp ? box.high.y - other.y : other.y};
                isTaken = isTaken || (isInLine && grid[stored] != 0);
            }
            return !isTaken;
        };
        const bool isOfSquares = m_question.kind == Question::Kind::Cells;
        std::vector<Cell> clear;
        for (const Cell cell : m_question.kind == Question::Kind::Rows
                                   ? box.column(0)
                                   : box.row(isOfSquares ? m_trace.step(m_step).subject : 0)) {
            if (isClear(cell)) {
                clear.push_back(cell);
            }
        }
        return clear;
    }

    Replay &m_replay;
    const Trace &m_trace;
    Count m_step;
    const Question &m_question;
};

} // namespace

std::optional<Reply> replyInHindsight(Replay &replay, Count step, const QString &topic,
                                      const Question &question)
{
    return Hindsight(replay, step, question).reply(topic);
}

} // namespace gridstep::test
