#include "core/own/parting.h"

#include "core/own/own_code.h"
#include "core/own/text.h"
#include "core/own/variables.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

/// So many of the method's steps are followed, which takes a moment.
constexpr Count MostFollowed = 5000;

/// For each line of a changed text, the line of the old one that it is, or stands in place of. Both
/// count from 1, and a new line has 0.
std::vector<int> oldLinesOf(const QStringList &changed, const QStringList &old)
{
    // The fewest lines to add, drop or replace, as for an edit distance.
    Grid<int> edits(old.size() + 1, changed.size() + 1);
    const auto replacing = [&](Cell at) {
        const bool isSame = changed[at.y - 1].trimmed() == old[at.x - 1].trimmed();
        return edits[at - Cell{1, 1}] + (isSame ? 0 : 1);
    };
    for (const Cell at : edits.box()) {
        edits[at] =
            at.x == 0 || at.y == 0
                ? int(at.x + at.y)
                : std::min({replacing(at), edits[at - Cell{1, 0}] + 1, edits[at - Cell{0, 1}] + 1});
    }
    std::vector<int> lines(changed.size() + 1);
    for (Cell at = edits.box().high; at.x > 0 && at.y > 0;) {
        if (edits[at] == replacing(at)) {
            lines[at.y--] = int(at.x--);
        } else {
            --(edits[at] == edits[at - Cell{1, 0}] + 1 ? at.x : at.y);
        }
    }
    return lines;
}

/// A method rounds costs and abridges long numbers. It writes a pair as Python does.
bool agree(QString shown, QString real)
{
    static const QRegularExpression decoration(R"(\w*[({]|[\s,'")}])");
    bool isNumber = false;
    const double number = shown.replace("∞", "inf").remove(decoration).toDouble(&isNumber);
    real.remove(decoration);
    return shown == real || shown.contains(u'^')
           || (isNumber && std::abs(number - real.toDouble()) < 0.006);
}

class Follower
{
public:
    Follower(const Replay &program, const PuzzlePtr &origin)
        : m_program(program.snapshot()),
          m_method(Replay::recordUntil([](const Trace &) { return true; }, origin, {},
                                       limits::TraceBytes)),
          m_listing(origin->listing()),
          m_label(origin->method().label),
          m_old(origin->program().split(u'\n')),
          m_oldLines(oldLinesOf(program.puzzle()->listing().texts, m_old))
    {}

    Parting follow()
    {
        const Count most = std::min(m_method.trace().size(), MostFollowed);
        const Count last = m_program.trace().size() - 1;
        for (Count step = 0; step <= last && m_taken < MostFollowed && !isStopped(); ++step) {
            m_first = m_taken == 0 ? step : m_first;
            if (const QString difference = differenceAt(step); !difference.isEmpty()) {
                const Count lit = lastOnTheLine(step);
                const QString where =
                    m_changed > 0 && m_changed != m_line
                        ? phrase("It first parts from “%1” on line %2, after your line %3.",
                                 m_label, m_line, m_changed)
                        : phrase("It first parts from “%1” on line %2.", m_label, m_line);
                return {lit, where + u' ' + difference};
            }
        }
        if (m_taken == m_method.trace().size()) {
            return {{}, phrase("It takes the same steps as “%1”.", m_label), m_first};
        }
        if (m_taken == most || isStopped() || !m_program.hasEveryStep()) {
            return {
                {},
                phrase(
                    "It agrees with “%1” on the first %2 steps, which are all that were compared.",
                    m_label, m_taken),
                m_first};
        }
        return {last, phrase("It ends where “%1” goes on. %2", m_label, whatItDoes())};
    }

private:
    const Listing::Mark *expected() const
    {
        const Trace &trace = m_method.trace();
        return m_taken < trace.size() ? &m_listing.marks[trace.kindOf(trace.step(m_taken)).mark]
                                      : nullptr;
    }

    /// A line that calls a helper is over only when that returns.
    Count lastOnTheLine(Count step)
    {
        Count at = step;
        while (at > 0 && step - at < 100 && m_program.frameAt(at).code.lit != m_line) {
            --at;
        }
        return m_program.frameAt(at).code.lit == m_line ? at : step;
    }

    bool isStopped() const { return expected() != nullptr && expected()->isStop; }

    QString whatItDoes()
    {
        return expected() == nullptr
                   ? phrase("The method has ended by then.")
                   : phrase("The method's next step is: %1",
                            m_method.puzzle()->sentence(m_method.cursorAt(m_taken)));
    }

    /// The listing's line that one of the program's stands for, or null.
    const Listing::Line *listed(int line) const
    {
        const auto found =
            std::ranges::find(m_listing.lines, m_oldLines[line], &Listing::Line::number);
        return found == m_listing.lines.end() ? nullptr : &*found;
    }

    QString differenceAt(Count step)
    {
        const Snapshot &now = snapshotAt(m_program.cursorAt(step));
        const Count depth = now.state.calls.size();
        const int line =
            std::min(now.is(Record::Call) ? now.state.function(now.state.running()).line
                                          : now.state.line.lineOrFunction(),
                     int(m_oldLines.size()) - 1);
        const Listing::Line *own = listed(line);
        const QString text = m_program.puzzle()->listing().texts.value(line - 1).trimmed();
        m_changed = text == m_old.value(m_oldLines[line] - 1).trimmed() ? m_changed : line;
        if (own != nullptr && now.head.answer()) {
            const bool isTurn = own->kind == Listing::Line::Kind::For && now.head.answer() == true;
            return ran(line, isTurn ? std::nullopt : now.head.answer(), now);
        }
        if (own != nullptr && own->kind == Listing::Line::Kind::Function) {
            return now.is(Record::Call) ? ran(line, {}, now) : QString();
        }
        if (own != nullptr && own->kind == Listing::Line::Kind::Plain && now.is(Record::Line)) {
            if (own->statement.startsWith("return") || !m_listing.calledBy(*own).empty()) {
                return ran(line, {}, now);
            }
            m_unfinished = {line, depth};
        }
        // Any other statement has its effects only when the helpers that it calls have returned.
        const Trace &trace = m_program.trace();
        const bool calls =
            step + 1 < trace.size() && trace.kindOf(trace.step(step + 1)).name() == "call";
        if (m_unfinished.first > 0 && m_unfinished.second == depth && !calls) {
            return ran(std::exchange(m_unfinished.first, 0), {}, now);
        }
        return {};
    }

    QString ran(int line, std::optional<bool> answer, const Snapshot &now)
    {
        m_line = line;
        for (const Listing::Mark &mark : m_listing.marks) {
            if (mark.isStop || mark.answer != answer
                || &m_listing.lines[mark.line - 1] != listed(line)) {
                continue;
            }
            if (&mark != expected()) {
                return answer ? phrase("There the test says %1. %2", *answer ? "yes" : "no",
                                       whatItDoes())
                              : whatItDoes();
            }
            const std::vector<Named> real = variablesAt(now);
            for (const Variable &shown :
                 m_method.puzzle()->variablesAt(m_method.cursorAt(m_taken))) {
                const auto same = std::ranges::find(real, shown.name, &Named::name);
                const bool isComing = listed(line)->assigned.contains(shown.name)
                                      && !m_listing.calledBy(*listed(line)).empty();
                if (same != real.end() && same->isNear && !shown.value.isEmpty() && !isComing
                    && !agree(shown.value, textOf(now.state, same->value, 200))) {
                    return phrase("There %1 is %2, and the method has %3.", shown.name,
                                  textOf(now.state, same->value), shown.value);
                }
            }
            ++m_taken;
        }
        return {};
    }

    Replay m_program;
    Replay m_method;
    const Listing &m_listing;
    QString m_label;
    QStringList m_old;
    std::vector<int> m_oldLines;
    Count m_taken = 0; ///< How many of the method's steps the program has matched.
    Count m_first = 0;
    Count m_changed = 0; ///< The last line to run that is not as it was.
    Count m_line = 0;
    std::pair<int, Count> m_unfinished; ///< A statement's line, and the depth of its call.
};

} // namespace

Parting partingOf(const Replay &program)
{
    const Puzzle &puzzle = *program.puzzle();
    const Program code = puzzle.scene().code.value_or(Program{});
    const PuzzlePtr origin = code.mayRun ? originOf(code, puzzle.problem()) : nullptr;
    // A program that could not begin has only the step of its error.
    return origin && !origin->isWatched() && program.trace().size() > 1
               ? Follower(program, origin).follow()
               : Parting{};
}

} // namespace gridstep::own
