#include "core/lessons/maze/ends.h"

#include "core/lessons/maze/maze.h"

#include <queue>
#include <set>

namespace gridstep::maze {
namespace {

constexpr std::array BothEnds{&StartAt, &GoalAt};

/// A margin does not say which number is the row, nor whether they count from 0. They are taken
/// only if every way of reading them that lands on open cells lands on the same ones.
void takeFromMargins(Input &input, const GridText &found)
{
    const TileCells &cells = gridOf(input)->cells;
    std::set<std::array<Cell, 2>> readings;
    for (const int x : {0, 1}) {
        for (const Coordinate first : {0, 1}) {
            std::array<Cell, 2> ends{};
            bool isOpen = true;
            for (const int end : {0, 1}) {
                if (const std::optional<NumberPair> &pair = found.ends[end]) {
                    ends[end] = {(*pair)[x] - first, (*pair)[1 - x] - first};
                    isOpen = isOpen && cells.contains(ends[end]) && cells[ends[end]] != Wall;
                }
            }
            if (isOpen) {
                readings.insert(ends);
            }
        }
    }
    if (readings.size() != 1) {
        input.whyNoEnds =
            readings.empty()
                ? phrase("the start or the goal by line %1 is in a wall or off the grid",
                         found.endsLine)
                : phrase("the start and the goal by line %1 could be x and y or row and "
                         "column, from 0 or from 1",
                         found.endsLine);
        return;
    }
    for (const int end : {0, 1}) {
        if (const Cell cell = (*readings.begin())[end];
            found.ends[end] && !input.implied.has(BothEnds[end]->id)) {
            input.implied.set(*BothEnds[end], cell);
            input.aboutEnds =
                QStringList{input.aboutEnds,
                            phrase("%1: x = %2, y = %3, from the numbers beside the grid.",
                                   BothEnds[end]->label, cell.x, cell.y)}
                    .join(u' ')
                    .trimmed();
        }
    }
}

/// Dijkstra's algorithm, stopped at the first goal that it takes.
std::optional<Cell> nearestGoal(const Maze &maze, Cell start, const Sheet &sheet)
{
    CellSet done(maze.box());
    using Entry = std::pair<Cost, Count>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (queue.emplace(0, maze.box().indexOf(start)); !queue.empty();) {
        const auto [cost, index] = queue.top();
        const Cell here = maze.box().cellAt(index);
        queue.pop();
        if (sheet.at(here).meaning == GoalMark) {
            return here;
        }
        if (!done.contains(here)) {
            done.insert(here);
            for (const Cell way : maze.ways()) {
                if (maze.allows(here, way) && !done.contains(here + way)) {
                    queue.emplace(cost + maze.costOf(here, way), maze.box().indexOf(here + way));
                }
            }
        }
    }
    return std::nullopt;
}

void chooseGoal(Input &input, const Sheet &sheet)
{
    const auto goals = std::ranges::find(sheet.symbols, GoalMark, &Symbol::meaning);
    if (goals == sheet.symbols.end() || goals->count < 2) {
        return;
    }
    input.alsoRead = {StartAt.id, GoalAt.id, MovesAllowed.id};
    Options options = input.given;
    options.fillFrom(input.implied);
    const auto start = options.find(StartAt);
    if (input.given.has(GoalAt.id) || !start || !sheet.cells.contains(*start)) {
        return;
    }
    const Maze maze({.lesson = &lesson(), .scene = {.input = input}, .options = options}, {});
    if (const auto goal = nearestGoal(maze, *start, sheet)) {
        input.implied.set(GoalAt, *goal);
        input.notices << phrase("Of %1 goals, took the nearest: %2.", goals->count,
                                pairText(goal->x, goal->y));
    } else {
        input.notices << phrase("None of the %1 goals is nearest, as none can be reached.",
                                goals->count);
    }
}

} // namespace

std::vector<Cell> gapsIn(const Grid<std::uint8_t> &cells, std::uint8_t wall, bool mayBeWide)
{
    const Box box = cells.box();
    const auto isGap = [&](Cell cell) {
        return box.contains(cell) && !box.grown(-1).contains(cell) && cells[cell] != wall;
    };
    std::vector<Cell> gaps;
    Count open = 0;
    for (Coordinate y = 0; y <= box.high.y; ++y) {
        const Count stride = y == 0 || y == box.high.y ? 1 : std::max<Count>(box.high.x, 1);
        for (Cell cell{0, y}; cell.x <= box.high.x; cell.x += stride) {
            open += isGap(cell) ? 1 : 0;
            if (isGap(cell) && !isGap(cell - Cell{1, 0}) && !isGap(cell - Cell{0, 1})) {
                gaps.push_back(cell);
            }
        }
    }
    return mayBeWide || open * 2 <= box.width() + box.height() - 2 ? gaps : std::vector<Cell>();
}

void findEnds(Input &input, const Draft &draft)
{
    const TileCells &cells = gridOf(input)->cells;
    const auto isMarked = [&input](const Option *end) { return input.implied.has(end->id); };
    const bool hasNone = std::ranges::none_of(BothEnds, isMarked);
    const bool isLineArt =
        input.dialect == phrase("line art") || input.dialect == phrase("micromouse line art");
    if (draft.found.endsLine > 0 && std::ranges::all_of(BothEnds, isMarked)) {
        input.notices << phrase("Skipped the start and the goal by line %1.", draft.found.endsLine);
    } else if (draft.found.endsLine > 0 && !isLineArt) {
        takeFromMargins(input, draft.found);
    } else if (input.implied[Costs] || (hasNone && input.dialect == phrase("a Stanford maze"))) {
        Options corners;
        corners.set(StartAt, cells.box().low);
        corners.set(GoalAt, cells.box().high);
        input.implied.fillFrom(corners);
        input.aboutEnds =
            hasNone ? phrase("The ends are the top left and the bottom right.") : QString();
    } else if (hasNone && !draft.found.isMap && !input.given.has(Ends.id)) {
        const std::vector<Cell> gaps = gapsIn(cells, Wall, isLineArt);
        if (gaps.size() == 2) {
            input.implied.set(StartAt, gaps[0]);
            input.implied.set(GoalAt, gaps[1]);
            input.aboutEnds = phrase("The ends are the two gaps in the border.");
            // A border with two gaps in it is the maze's edge, whatever spaces lie beyond.
            std::erase_if(input.doubts, [](const Doubt &doubt) {
                return doubt.ways.front().option == TrimSpaces.id;
            });
        } else if (isLineArt || !gaps.empty()) {
            input.whyNoEnds = plural("the border has %n gaps, and not two",
                                     "the border has %n gap, and not two", std::ssize(gaps));
        }
    }
    chooseGoal(input, draft.sheet);
}

} // namespace gridstep::maze
