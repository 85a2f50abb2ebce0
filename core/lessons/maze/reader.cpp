#include "core/input/character_grid.h"
#include "core/input/numbers.h"
#include "core/input/row_scanner.h"
#include "core/lessons/maze/maze.h"

#include <QRegularExpression>

namespace gridstep::maze {
namespace {

struct Dialect
{
    Words name;
    std::string_view walls;
    std::string_view floors;
    std::string_view starts;
    std::string_view goals;
    Words description;

    Alphabet alphabet() const
    {
        const auto text = [](std::string_view symbols) {
            return QString::fromStdString(std::string(symbols));
        };
        return {text(walls) + text(floors) + text(starts) + text(goals), description,
                text(starts) + text(goals)};
    }
};

constexpr Dialect Plain{
    words("plain"),
    "#",
    ". ~=",
    "SA",
    "EGB",
    words("a plain maze has # for walls, . or space for floor, ~ for costly ground, S and E")};
constexpr Dialect Stanford{
    words("Stanford"), "@", "-", "", "", words("a Stanford maze has @ for walls and - for floor")};
constexpr Dialect Berkeley{words("Berkeley"),
                           "%",
                           " ",
                           "P",
                           ".",
                           words("a Berkeley layout has % for walls, spaces, one P and one dot")};
constexpr Dialect LineArt{words("line art"),
                          "+-|",
                          " ",
                          "",
                          "",
                          words("line art has +, - and | for walls and spaces for floor")};
constexpr Dialect Numbers{
    words("numbers"),
    "1",
    "0",
    "S2",
    "F3",
    words("a maze of numbers has 1 for walls, 0 for floor, and S and F, or 2 and 3")};
constexpr Dialect MovingAi{words("Moving AI"),
                           "@OT",
                           ".GSW",
                           "",
                           "",
                           words("a Moving AI map has @, O and T for walls, and ., G, S and W")};

const Dialect &dialectOf(const TextLines &lines)
{
    const Count dashes = countSymbols(lines, u"-");
    const Count corners = countSymbols(lines, u"+|");
    const Count ats = countSymbols(lines, u"@");
    const std::array<std::pair<Count, const Dialect *>, 5> votes{{
        {countSymbols(lines, u"0123"), &Numbers},
        {countSymbols(lines, u"#.~="), &Plain},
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

/// Gives the input its model, and the start and the goal that it names.
Failure interpret(Input &input, const Grid<char> &cells, const Dialect &dialect,
                  const TextLines &lines)
{
    std::array<std::uint8_t, 128> terrains{};
    for (const char wall : dialect.walls) {
        terrains[wall] = Wall;
    }
    terrains['~'] = Costly;
    terrains['W'] = terrains['='] = Water;
    input.model = std::make_shared<TileGrid>(
        Tiles, cells.converted([&terrains](char c) { return terrains[c]; }));
    input.dialect = dialect.name;

    const std::string_view all(cells.values().data(), cells.values().size());
    for (const auto &[symbols, end] :
         {std::pair(dialect.starts, &StartAt), {dialect.goals, &GoalAt}}) {
        for (const char symbol : symbols) {
            const std::size_t at = all.find(symbol);
            if (at == std::string_view::npos) {
                continue;
            }
            const Cell cell = cells.box().cellAt(Count(at));
            if (input.implied.has(end->id)) {
                const TextLine &line = lines[std::min<Count>(cell.y, std::ssize(lines) - 1)];
                const QString second = quoted(QLatin1Char(symbol));
                return Error{end == &StartAt
                                 ? phrase("%1 is a second start, and there can be only one", second)
                                 : phrase("%1 is a second goal, and there can be only one", second),
                             line.number,
                             line.text.indexOf(QLatin1Char(symbol), 0, Qt::CaseInsensitive) + 1};
            }
            input.implied.set(*end, cell);
        }
    }
    return std::nullopt;
}

/// Takes the two gaps in the border for the start and the goal. A wide gap counts as one.
void useGaps(Input &input)
{
    const TileCells &cells = gridOf(input)->cells;
    const Box box = cells.box();
    const auto isGap = [&](Cell cell) {
        return box.contains(cell) && !box.grown(-1).contains(cell) && cells[cell] != Wall;
    };
    std::vector<Cell> gaps;
    for (const Cell cell : box) {
        if (isGap(cell) && !isGap(cell - Cell{1, 0}) && !isGap(cell - Cell{0, 1})) {
            gaps.push_back(cell);
        }
    }
    if (gaps.size() == 2) {
        input.implied.set(StartAt, gaps[0]);
        input.implied.set(GoalAt, gaps[1]);
    } else {
        input.notices << plural("The border has %n gaps, so the start and the goal are not known.",
                                "The border has %n gap, so the start and the goal are not known.",
                                std::ssize(gaps));
    }
}

QRegularExpressionMatch matchHeader(QStringView line)
{
    static const QRegularExpression header(
        R"(^[\s"]*(?|(type)[\s,;]+octile|(height|width)[\s,;]+(\S+?)|(map))[\s,;"]*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return header.match(line.left(60).toString());
}

Failure readMovingAi(Input &input, TextLines lines)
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
        return Error{plural("the header says %n rows, but there are %1",
                            "the header says %n row, but there are %1", size[1],
                            Count(lines.size())),
                     lastOfHeader + std::min(size[1], std::ssize(lines)), 1};
    }

    const auto cells = readGrid(lines, MovingAi.alphabet(), limits::MapCells);
    if (!cells) {
        return cells.error();
    }
    if (cells->width() != size[0]) {
        return Error{plural("the header says %n columns, but the rows have %1",
                            "the header says %n column, but the rows have %1", size[0],
                            cells->width()),
                     lastOfHeader + 1, 1};
    }
    input.implied.set(MovesAllowed.id, "8");
    return interpret(input, *cells, MovingAi, lines);
}

} // namespace

Failure readMaze(Input &input)
{
    static const QRegularExpression mapHeader(
        R"((?:^|[\r\n])\W*(?:type\W+octile|height\W+\d+\W+width\b))",
        QRegularExpression::CaseInsensitiveOption);
    if (mapHeader.match(input.text.left(2000)).hasMatch()) {
        const auto lines = contentLines(
            input.text, [](QStringView line) { return !matchHeader(line).hasMatch(); },
            input.notices);
        if (!lines) {
            return lines.error();
        }
        if (!lines->empty() && matchHeader(lines->front().text).hasMatch()) {
            return readMovingAi(input, *lines);
        }
    }

    const auto lines = gridLines(input.text, input.notices);
    if (!lines) {
        return lines.error();
    }
    const Dialect &dialect = dialectOf(*lines);
    const auto cells = readCells(*lines, dialect);
    if (Failure failure = cells ? interpret(input, *cells, dialect, *lines) : cells.error()) {
        return failure;
    }
    if (&dialect == &LineArt) {
        useGaps(input);
    }
    if (&dialect == &Stanford) {
        input.implied.set(StartAt, cells->box().low);
        input.implied.set(GoalAt, cells->box().high);
    }
    return std::nullopt;
}

} // namespace gridstep::maze
