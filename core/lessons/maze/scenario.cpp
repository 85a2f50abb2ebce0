#include "core/lessons/maze/scenario.h"

#include "core/input/limits.h"
#include "core/input/lines.h"
#include "core/lessons/maze/maze.h"

#include <QRegularExpression>

#include <cmath>

namespace gridstep::maze {
namespace {

bool isVersion(QStringView line)
{
    return line.trimmed().startsWith(u"version", Qt::CaseInsensitive);
}

/// The seven numbers that end a line. The map's name before them may hold anything.
QRegularExpressionMatch matchProblem(QStringView line)
{
    static const QRegularExpression numbers(QString(R"([\s,;]+(-?\d{1,9}))").repeated(6)
                                                + R"([\s,;]+(\d{1,15}(?:\.\d*)?)[\s,;]*$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return numbers.match(line.size() < 1000 ? line.toString() : QString());
}

/// A map may have been renamed, so another name is refused only if the problems do not suit it.
Failure checkName(const TextLine &line, const Scenario &problems, const Input &input,
                  QStringList &notices)
{
    static const QRegularExpression file(R"([^\s,;"/\\]+\.map\b)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto named = file.match(line.text.toString());
    if (!named.hasMatch() || input.name.endsWith(named.captured(), Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const TileCells &cells = gridOf(input)->cells;
    const Count walled = std::ranges::count_if(problems, [&cells](const ScenarioProblem &problem) {
        return cells[problem.start] == Wall || cells[problem.goal] == Wall;
    });
    if (walled * 20 > std::ssize(problems) && input.storedIn == 0) {
        return Error{phrase("this scenario is for %1, not %2, on which %3 of its %4 problems start "
                            "or end in a wall",
                            named.captured(), input.name, walled, std::ssize(problems)),
                     line.number, named.capturedStart() + 1};
    }
    notices << phrase("The scenario is for %1, and this map is %2.", named.captured(), input.name);
    return std::nullopt;
}

} // namespace

bool looksLikeScenario(const QString &text)
{
    const QString head = text.left(2000);
    const auto lines = splitLines(head);
    return lines && std::any_of(lines->begin(), lines->end(), [](const TextLine &line) {
               return line.text.contains(u".map", Qt::CaseInsensitive)
                      && matchProblem(line.text).hasMatch();
           });
}

Result<Scenario> readScenario(const QString &text, const Input &input, QStringList &notices)
{
    const Box map = gridOf(input)->cells.box();
    const auto isTitle = [](QStringView line) {
        return !isVersion(line)
               && std::count_if(line.begin(), line.end(), [](QChar c) { return c.isDigit(); }) < 6;
    };
    const auto lines = contentLines(text, isTitle, notices);
    if (!lines) {
        return lines.error();
    }
    Scenario problems;
    for (const TextLine &line : *lines) {
        if (isBlank(line.text) || (problems.empty() && isVersion(line.text))) {
            continue;
        }
        if (std::ssize(problems) == limits::ScenarioProblems) {
            return Error{
                phrase("there are more than %1 problems; split the file", limits::ScenarioProblems),
                line.number, 1};
        }
        const auto match = matchProblem(line.text);
        if (!match.hasMatch()) {
            return Error{phrase("a problem ends in seven numbers: width, height, start x and y, "
                                "goal x and y, and length"),
                         line.number, 1};
        }
        const auto cellAt = [&match](int field) {
            return Cell{match.captured(field).toLongLong(), match.captured(field + 1).toLongLong()};
        };
        if (cellAt(1) != Cell{map.width(), map.height()}) {
            return Error{phrase("this problem is for a map %1 wide and %2 high, but the map is %3 "
                                "wide and %4 high",
                                cellAt(1).x, cellAt(1).y, map.width(), map.height()),
                         line.number, match.capturedStart(1) + 1};
        }
        for (const int field : {3, 5}) {
            if (!map.contains(cellAt(field))) {
                return Error{phrase("%1 is off the map; x is the column",
                                    pairText(cellAt(field).x, cellAt(field).y)),
                             line.number, match.capturedStart(field) + 1};
            }
        }
        problems.push_back({cellAt(3), cellAt(5), match.captured(7).toDouble()});
    }
    if (problems.empty()) {
        return Error{phrase("the scenario has no problems")};
    }
    const Failure failure = checkName(lines->back(), problems, input, notices);
    return failure ? *failure : Result(std::move(problems));
}

} // namespace gridstep::maze
