#include "core/lessons/maze/scenario.h"

#include "core/input/limits.h"
#include "core/input/lines.h"
#include "core/text/phrase.h"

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

Result<Scenario> readScenario(const QString &text, const Box &map, QStringList &notices)
{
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
    return problems;
}

} // namespace gridstep::maze
