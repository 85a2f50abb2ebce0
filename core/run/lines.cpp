#include "core/run/lines.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

using LineKind = Listing::Line::Kind;

QString valuesOf(const QStringList &names, const Variables &variables)
{
    QStringList values;
    for (const Variable &variable : variables) {
        // A count that ends as the answer may be hidden.
        if (names.contains(variable.name) && !variable.value.isEmpty() && !variable.isTally) {
            values << phrase("%1 = %2", variable.name, variable.value);
        }
    }
    return values.isEmpty() ? QString() : listed(values);
}

/// The variables that are set in the function that a line, from 0, belongs to.
QStringList localsAt(const Listing &listing, int line)
{
    const std::vector<Listing::Line> &lines = listing.lines;
    while (line > 0 && lines[line].kind != LineKind::Function) {
        --line;
    }
    QStringList locals = lines[line].assigned;
    for (int at = line + 1; at < std::ssize(lines) && lines[at].depth > lines[line].depth; ++at) {
        locals << lines[at].assigned;
    }
    return locals;
}

QString sentenceFor(const Listing::Line &line, std::optional<bool> answer,
                    const Variables &variables)
{
    const QString used = valuesOf(line.names, variables);
    const QString set = valuesOf(line.assigned, variables);
    if (line.kind == LineKind::For && answer) {
        return phrase("This loop has nothing left, so it ends.");
    }
    if (answer) {
        const QString said = *answer ? phrase("true") : phrase("false");
        // In Python, a container alone is a test.
        if (line.head == line.names.back() && line.kind == LineKind::While) {
            return *answer ? phrase("There is something in %1, so go round.", line.head)
                           : phrase("There is nothing in %1, so the loop ends.", line.head);
        }
        return used.isEmpty() ? phrase("The test “%1” is %2.", line.head, said)
                              : phrase("With %1, the test “%2” is %3.", used, line.head, said);
    }
    if (line.kind == LineKind::Function) {
        return phrase("The call of %1 begins, with %2.", line.head, set);
    }
    if (line.kind != LineKind::Plain) {
        return set.isEmpty() ? phrase("The loop takes a turn.")
                             : phrase("The loop takes a turn, with %1.", set);
    }
    const QString statement = line.statement.chopped(line.statement.endsWith(u';') ? 1 : 0);
    if (!set.isEmpty()) {
        return phrase("Now %1.", set);
    }
    return used.isEmpty() ? phrase("Run “%1”.", statement)
                          : phrase("Run “%1”, with %2.", statement, used);
}

/// A step's changes are all recorded with it. Each is shown from the line that makes it.
void showEffectOf(const Listing::Line &line, const Frame &next, Frame &frame,
                  const std::function<Picture()> &nextPicture)
{
    static const QRegularExpression changesList(R"((?:pop|push|poll|append)\w*\()");
    static const QRegularExpression marksCell(R"(\.(?:add|put|insert)\(|\] [-+]?= )");
    if (line.kind == LineKind::Plain && line.statement.contains(changesList)) {
        frame.structures = next.structures;
    } else if (line.kind == LineKind::Plain && line.statement.contains(marksCell)) {
        frame.picture = nextPicture();
    }
}

/// Points where the next step does.
void turnTo(const Frame &next, Frame &frame)
{
    frame.picture.focus = next.picture.focus;
    frame.picture.spots = next.picture.spots;
    frame.picture.bands = next.picture.bands;
    frame.litInput = next.litInput;
}

} // namespace

int linesAfter(const Replay &replay, Count step)
{
    const Trace &trace = replay.trace();
    return step + 1 < trace.size()
               ? std::max(0, int(trace.codeOf(trace.step(step + 1)).ran.size()) - 1)
               : 0;
}

Frame frameBetween(Replay &replay, Count step, int lines)
{
    const Puzzle &puzzle = *replay.puzzle();
    const Frame next = replay.frameAt(step + 1);
    const Variables coming = puzzle.variablesAt(replay.cursorAt(step + 1));
    Frame frame = replay.frameAt(step);
    Variables variables = puzzle.variablesAt(replay.cursorAt(step));
    const auto take = [&](const Variable &fresh) {
        const auto old = std::ranges::find(variables, fresh.name, &Variable::name);
        (old == variables.end() ? variables.emplace_back() : *old) = fresh;
    };

    const auto lineOf = [&puzzle](const CodePath::Line &ran) -> const Listing::Line & {
        return puzzle.listing().lines[ran.number - 1];
    };
    const auto isTurn = [&](const CodePath::Line &ran) {
        return lineOf(ran).kind == LineKind::For && !ran.answer;
    };
    const std::vector<CodePath::Line> &path = next.code.ran;
    const QString ahead =
        next.picture.focus ? replay.cursorAt(step).pair(*next.picture.focus) : "?";
    const bool calls = !puzzle.listing().calledBy(lineOf(path.back())).empty();
    CodePath::Line last = frame.code.ran.back();
    // A variable keeps its value until a line sets it, or a return leaves its function.
    for (auto ran = path.begin(); ran != path.begin() + lines; last = *ran++) {
        const bool hasReturned =
            lineOf(last).statement.startsWith("return") && last.answer != false;
        const QStringList left =
            hasReturned ? localsAt(puzzle.listing(), last.number - 1) : QStringList();
        const Listing::Line &line = lineOf(*ran);
        bool hasArrived = isTurn(*ran) && std::none_of(ran + 1, path.end(), isTurn);
        for (const Variable &fresh : coming) {
            const bool isSet = line.assigned.contains(fresh.name) && ran->answer != false;
            const bool isNew = std::ranges::none_of(variables, [&fresh](const Variable &old) {
                return old.name == fresh.name && !old.value.isEmpty();
            });
            if (isSet || left.contains(fresh.name)
                || (isNew && line.names.contains(fresh.name)
                    && !line.assigned.contains(fresh.name))) {
                take(fresh);
            }
            hasArrived = hasArrived || (isSet && fresh.value == ahead);
        }
        // A call that has not been made yet has not moved anything.
        if (hasArrived && calls) {
            frame.picture.focus = next.picture.focus;
        } else if (hasArrived) {
            turnTo(next, frame);
        }
        if (!calls) {
            // A picture reads its marks from the cursor, which must therefore go there again.
            showEffectOf(line, next, frame, [&] { return replay.frameAt(step + 1).picture; });
        }
    }
    frame.code = {last.number, {path.begin(), path.begin() + lines}};
    frame.sentence = sentenceFor(lineOf(last), last.answer, variables);
    frame.variables = puzzle.variablesFor(frame.code.lit, variables);
    return frame;
}

} // namespace gridstep
