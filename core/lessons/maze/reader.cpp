#include "core/lessons/maze/reader.h"

#include "core/input/character_grid.h"
#include "core/input/limits.h"
#include "core/input/numbers.h"
#include "core/input/row_scanner.h"
#include "core/text/phrase.h"

#include <QRegularExpression>

namespace gridstep::maze {
namespace {

struct Dialect
{
    const char *name;
    std::string_view walls;
    std::string_view floors;
    std::string_view starts;
    std::string_view goals;
    const char *description;

    Alphabet alphabet() const
    {
        const auto text = [](std::string_view symbols) {
            return QString::fromStdString(std::string(symbols));
        };
        return {text(walls) + text(floors) + text(starts) + text(goals), phrase(description),
                text(starts) + text(goals)};
    }
};

constexpr Dialect Plain{
    "plain", "#",
    ". ~",   "SA",
    "EGB",   "a plain maze has # for walls, . or space for floor, ~ for costly ground, S and E"};
constexpr Dialect Stanford{"Stanford", "@", "-",
                           "",         "",  "a Stanford maze has @ for walls and - for floor"};
constexpr Dialect Berkeley{
    "Berkeley", "%", " ", "P", ".", "a Berkeley layout has % for walls, spaces, one P and one dot"};
constexpr Dialect LineArt{
    "line art", "+-|", " ", "", "", "line art has +, - and | for walls and spaces for floor"};
constexpr Dialect Numbers{
    "numbers", "1",  "0",
    "S2",      "F3", "a maze of numbers has 1 for walls, 0 for floor, and S and F, or 2 and 3"};
constexpr Dialect MovingAi{
    "Moving AI", "@OT", ".GSW",
    "",          "",    "a Moving AI map has @, O and T for walls, and ., G, S and W"};

const Dialect &dialectOf(const TextLines &lines)
{
    const Count dashes = countSymbols(lines, u"-");
    const Count corners = countSymbols(lines, u"+|");
    const Count ats = countSymbols(lines, u"@");
    const std::array<std::pair<Count, const Dialect *>, 5> votes{{
        {countSymbols(lines, u"0123"), &Numbers},
        {countSymbols(lines, u"#.~"), &Plain},
        {countSymbols(lines, u"%"), &Berkeley},
        {ats >= corners ? ats + dashes : 0, &Stanford},
        {corners + dashes, &LineArt},
    }};
    const auto best = *std::max_element(
        votes.begin(), votes.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    return best.first == 0 ? Plain : *best.second;
}

Result<Grid<char>> readCells(const TextLines &lines, const Dialect &dialect)
{
    const auto any = [&lines](const auto &test) {
        return std::any_of(lines.begin(), lines.end(), test);
    };
    const bool hasDots = &dialect == &Plain && countSymbols(lines, u".") > 0;
    const bool hasInnerSpace = any([](const TextLine &line) {
        return line.text.trimmed().contains(u' ') || line.text.trimmed().contains(u'\u00a0');
    });
    const bool isSeparated =
        hasSeparatedCells(lines) && (hasDots || any([](const TextLine &line) {
                                         return line.text.contains(u',') || line.text.contains(u';')
                                                || line.text.trimmed().contains(u'\t');
                                     }));
    const bool canHaveSpaces = dialect.floors.find(' ') != std::string_view::npos;
    if (canHaveSpaces && !isSeparated && (hasInnerSpace || !hasDots)) {
        return readSpacedGrid(lines, dialect.alphabet(), limits::MapCells);
    }

    auto cells = readGrid(lines, dialect.alphabet(), limits::MapCells);
    // Rows of different lengths are an error, unless spaces at their start are the missing floor.
    const bool isRagged = any([&lines](const TextLine &line) {
        return indentOf(line.text) != indentOf(lines.front().text);
    });
    return !cells && canHaveSpaces && !isSeparated && isRagged
               ? readSpacedGrid(lines, dialect.alphabet(), limits::MapCells)
               : cells;
}

Result<Plan> planOf(const Grid<char> &cells, const Dialect &dialect, const TextLines &lines)
{
    std::array<Terrain, 128> terrains{};
    for (const char wall : dialect.walls) {
        terrains[wall] = Terrain::Wall;
    }
    terrains['~'] = Terrain::Costly;
    terrains['W'] = Terrain::Water;
    Plan plan{.terrain = cells.converted([&terrains](char c) { return terrains[c]; }),
              .dialect = phrase(dialect.name)};

    const std::string_view all(cells.values().data(), cells.values().size());
    for (const auto &[symbols, place] :
         {std::pair(dialect.starts, &plan.start), std::pair(dialect.goals, &plan.goal)}) {
        for (const char symbol : symbols) {
            const std::size_t at = all.find(symbol);
            if (at == std::string_view::npos) {
                continue;
            }
            const Cell cell = cells.box().cellAt(Count(at));
            if (*place) {
                const TextLine &line = lines[std::min<Count>(cell.y, std::ssize(lines) - 1)];
                return Error{phrase(place == &plan.start
                                        ? "%1 is a second start, and there can be only one"
                                        : "%1 is a second goal, and there can be only one",
                                    quoted(QLatin1Char(symbol))),
                             line.number,
                             line.text.indexOf(QLatin1Char(symbol), 0, Qt::CaseInsensitive) + 1};
            }
            *place = cell;
        }
    }
    return plan;
}

/// Takes the two gaps in the border for the start and the goal. A wide gap counts as one.
void useGaps(Plan &plan, QStringList &notices)
{
    const Box box = plan.terrain.box();
    const auto isGap = [&](Cell cell) {
        return box.contains(cell) && !box.grown(-1).contains(cell)
               && plan.terrain[cell] != Terrain::Wall;
    };
    std::vector<Cell> gaps;
    for (const Cell cell : box) {
        if (isGap(cell) && !isGap(cell - Cell{1, 0}) && !isGap(cell - Cell{0, 1})) {
            gaps.push_back(cell);
        }
    }
    if (gaps.size() == 2) {
        plan.start = gaps[0];
        plan.goal = gaps[1];
    } else {
        notices << phrase("The border has %1, so the start and the goal are not known.",
                          counted(std::ssize(gaps), "gap", "gaps"));
    }
}

QRegularExpressionMatch matchHeader(QStringView line)
{
    static const QRegularExpression header(
        R"(^[\s"]*(?|(type)[\s,;]+octile|(height|width)[\s,;]+(\S+?)|(map))[\s,;"]*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return header.match(line.left(60).toString());
}

Result<Plan> readMovingAi(TextLines lines)
{
    std::array<Count, 2> size{};
    auto line = lines.begin();
    for (; line != lines.end() && matchHeader(line->text).hasMatch(); ++line) {
        const auto match = matchHeader(line->text);
        if (match.capturedLength(2) > 0) {
            const auto number = parseInteger(match.captured(2), 1, limits::GridSide);
            if (!number) {
                return Error{phrase("%1: %2", match.captured(1), number.error().cause),
                             line->number, match.capturedStart(2) + 1};
            }
            size[match.captured(1).toLower() == "height" ? 1 : 0] = *number;
        }
    }
    const Count lastOfHeader = (line - 1)->number;
    if (size[0] == 0 || size[1] == 0) {
        return Error{phrase("the header needs a height and a width"), lastOfHeader, 1};
    }
    if (const Failure failure = checkGridSize(size[0], size[1], limits::MapCells)) {
        return Error{failure->cause, lastOfHeader, 1};
    }
    lines.erase(lines.begin(), line);
    if (std::ssize(lines) != size[1]) {
        return Error{phrase("the header says %1, but there are %2", counted(size[1], "row", "rows"),
                            Count(lines.size())),
                     lastOfHeader + std::min(size[1], std::ssize(lines)), 1};
    }

    const auto cells = readGrid(lines, MovingAi.alphabet(), limits::MapCells);
    if (!cells) {
        return cells.error();
    }
    if (cells->width() != size[0]) {
        return Error{phrase("the header says %1, but the rows have %2",
                            counted(size[0], "column", "columns"), cells->width()),
                     lastOfHeader + 1, 1};
    }
    auto plan = planOf(*cells, MovingAi, lines);
    if (plan) {
        plan->usualMoves = 8;
    }
    return plan;
}

} // namespace

Result<Plan> readPlan(const QString &text, QStringList &notices)
{
    static const QRegularExpression mapHeader(
        R"((?:^|[\r\n])\W*(?:type\W+octile|height\W+\d+\W+width\b))",
        QRegularExpression::CaseInsensitiveOption);
    if (mapHeader.match(text.left(2000)).hasMatch()) {
        const auto lines = contentLines(
            text, [](QStringView line) { return !matchHeader(line).hasMatch(); }, notices);
        if (!lines) {
            return lines.error();
        }
        if (!lines->empty() && matchHeader(lines->front().text).hasMatch()) {
            return readMovingAi(*lines);
        }
    }

    const auto lines = gridLines(text, notices);
    if (!lines) {
        return lines.error();
    }
    const Dialect &dialect = dialectOf(*lines);
    const auto cells = readCells(*lines, dialect);
    auto plan = cells ? planOf(*cells, dialect, *lines) : cells.error();
    if (plan && &dialect == &LineArt) {
        useGaps(*plan, notices);
    }
    if (plan && &dialect == &Stanford) {
        plan->start = plan->terrain.box().low;
        plan->goal = plan->terrain.box().high;
    }
    return plan;
}

} // namespace gridstep::maze
