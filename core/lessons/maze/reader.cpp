#include "core/lessons/maze/ends.h"
#include "core/lessons/maze/maze.h"
#include "core/lessons/maze/rooms.h"

namespace gridstep::maze {
namespace {

Count kindsOfNumber(const Sheet &sheet)
{
    return std::ranges::count_if(sheet.symbols, &Symbol::isNumber) + (sheet.numbers ? 3 : 0);
}

/// Many different numbers, none of them 0, can only be costs.
bool isPlainlyCosts(const Sheet &sheet)
{
    const auto isNumberOrEnd = [](const Symbol &symbol) {
        return symbol.isNumber() || symbol.character == U'S' || symbol.character == U'E'
               || symbol.character == U'#';
    };
    return kindsOfNumber(sheet) >= 4 && sheet.countOf(u"0") == 0
           && std::ranges::all_of(sheet.symbols, isNumberOrEnd);
}

Failure checkCosts(const Draft &draft)
{
    if (draft.frame.sizeCouldBeRow) {
        return Error{phrase("this line could be the size or a row of costs; write the size as ROWS "
                            "x COLUMNS above the rows"),
                     draft.frame.sizeLine, 1};
    }
    // Each cell counts as 9 at least, as it may yet be painted.
    Count total = 0;
    for (const Count number :
         draft.sheet.numbers ? draft.sheet.numbers->values() : std::vector<std::uint16_t>()) {
        total += std::max<Count>(number, 9);
    }
    return total > limits::TotalCost
               ? Error{phrase("the costs add up to more than %1; use a smaller grid",
                              limits::TotalCost)}
               : Failure();
}

/// Whether the cells that hold a value look like a maze's walls: thin, and nearly all round it.
bool looksLikeWalls(const Grid<std::uint8_t> &cells, std::uint8_t value, std::uint8_t other)
{
    const Box box = cells.box();
    const auto holdsIt = [&](Cell cell) { return cells[cell] == value; };
    if (std::min(box.width(), box.height()) < 5 || std::ranges::count(cells.row(0), other) > 2
        || gapsIn(cells, value, true).size() > 2) {
        return false;
    }
    return std::none_of(cells.values().begin(), cells.values().end() - box.width() - 1,
                        [&](const std::uint8_t &each) {
                            const Cell cell = box.cellAt(&each - cells.values().data());
                            return cell.x < box.high.x && holdsIt(cell)
                                   && holdsIt(cell + Cell{1, 0}) && holdsIt(cell + Cell{0, 1})
                                   && holdsIt(cell + Cell{1, 1});
                        });
}

/// 1 is a wall unless the file says otherwise. Refuses a grid in which the signs are against that.
Failure checkDigits(const Input &input, const Draft &draft)
{
    const Sheet &sheet = draft.sheet;
    const TileCells &cells = gridOf(input)->cells;
    const Box box = cells.box();
    const Symbol &first = sheet.symbols.front();
    if (sheet.countOf(u"0") == 0 && std::min(box.width(), box.height()) > 1) {
        return first.errorAt(0, phrase("the grid has no 0, so its numbers could be costs or walls; "
                                       "give --costs, or --walls 1"));
    }
    Options options = input.given;
    options.fillFrom(input.implied);
    const auto bothEnds = [&](const auto &test) {
        return std::ranges::all_of(std::array{options.find(StartAt), options.find(GoalAt)},
                                   [&](const std::optional<Cell> &end) {
                                       return end && box.contains(*end) && test(*end);
                                   });
    };
    const auto isWall = [&](Cell cell) { return !box.contains(cell) || cells[cell] == Wall; };
    const auto isShutIn = [&](Cell end) { return std::ranges::all_of(neighbours(end), isWall); };
    if (bothEnds(isWall) || (bothEnds(isShutIn) && box.area() > 12)
        || looksLikeWalls(cells, Floor, Wall)) {
        return first.errorAt(
            0, phrase("either '0' or '1' could be the wall here; give --walls 0 or --walls 1"));
    }
    return std::nullopt;
}

/// Whether a way round through the spaces that were dropped could join two places on the border.
bool marginsMatter(const Sheet &sheet)
{
    const Box box = sheet.cells.box();
    const std::array sides{box.column(0), box.row(0), box.column(box.high.x), box.row(box.high.y)};
    Count openings = 0;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        int before = Wall;
        for (const Cell cell : sheet.hasMargin[side] ? sides[side] : Box()) {
            const int meaning = sheet.at(cell).meaning;
            const bool isPlain = meaning == Floor || meaning == GoalMark || meaning == StartMark;
            openings += meaning != Wall && (before == Wall || !isPlain) ? 1 : 0;
            before = isPlain ? meaning : int(Wall);
        }
    }
    return openings > 1;
}

/// Chooses the key. Numbers need a look at the grid: they may be costs, or have 0 for the wall.
void chooseMazeKey(Input &input, Draft &draft)
{
    Options options = input.given;
    const bool isOpen = !options.has(Walls.id) && !options.has(Costs.id);
    if (isOpen && isPlainlyCosts(draft.sheet)) {
        options.set(Costs.id, "true");
        input.notices << phrase("Each number is the cost of entering its cell.");
    }
    if (options[Costs]) {
        input.implied.set(Costs.id, "true");
    } else if (kindsOfNumber(draft.sheet) > 0) {
        draft.hint =
            phrase("give --costs if the numbers are costs, or say which are walls with --walls");
    }
    const Sheet &sheet = draft.sheet;
    const std::uint8_t zero = sheet.symbols.front().character == U'0' ? 0 : 1;
    if (isOpen && sheet.symbols.size() == 2 && sheet.countOf(u"01") == sheet.cells.box().area()
        && looksLikeWalls(sheet.cells, zero, 1 - zero)
        && gapsIn(sheet.cells, zero, false).size() == 2) {
        options.set(Walls.id, "0");
        input.inVersion1.set(Walls.id, "1");
    }
    chooseKey(draft, Tiles, options);
}

} // namespace

Failure readMaze(Input &input)
{
    auto draft = draftOf(input, Tiles);
    if (!draft) {
        return draft.error();
    }
    chooseMazeKey(input, *draft);
    const bool hasCosts = input.implied[Costs];
    const Box drawn = draft->sheet.cells.box();
    const QString merged = input.given[AsDrawn] ? QString() : mergeRooms(draft->sheet);
    if (!merged.isEmpty() || draft->frame.sizeCouldBeRow) {
        input.inVersion1.set(AsDrawn.id, "true");
    }
    Failure failure = applyKey(input, *draft, Tiles);
    failure = failure ? failure : checkFrame(input, *draft, drawn);
    failure = failure || !hasCosts ? failure : checkCosts(*draft);
    if (failure) {
        return failure;
    }

    if (!merged.isEmpty()) {
        input.notices << merged;
    }

    if (input.dialect == phrase("a Moving AI map")) {
        input.implied.set(MovesAllowed.id, "8");
    }
    findEnds(input, *draft);
    if (input.dialect == phrase("a Berkeley layout")) {
        input.notices << phrase("Berkeley's y runs upwards: its y is %1 − y here.", drawn.high.y);
    }
    if (marginsMatter(draft->sheet)) {
        input.notices << phrase(
            "Spaces at the edge were dropped, and could matter; --keep-spaces makes them floor.");
    }
    const bool isGuess = !hasCosts && draft->key != nullptr && draft->key->needs == u"0123"
                         && !input.given.has(Walls.id) && input.storedIn == 0
                         && !input.inVersion1.has(Walls.id);
    if (!isGuess) {
        return std::nullopt;
    }
    input.notices << phrase("In some files 1 is the floor; --walls 0 reads it so.");
    return checkDigits(input, *draft);
}

} // namespace gridstep::maze
