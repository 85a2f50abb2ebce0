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

/// Notes what else an alphabet that was only guessed could be.
void doubtAlphabet(Input &input, const Draft &draft)
{
    const Sheet &sheet = draft.sheet;
    const auto characterOf = [&sheet](int meaning) {
        const auto found = std::ranges::find(sheet.symbols, meaning, &Symbol::meaning);
        return found == sheet.symbols.end() ? QString() : found->text();
    };
    const QString wall = characterOf(Wall);
    const QString floor = characterOf(Floor);
    if (draft.alphabet == nullptr && floor.isEmpty() && !characterOf(Water).isEmpty()) {
        input.doubts.push_back({{{OwnKey.id, "true", phrase("'=' is water")},
                                 {Walls.id, "#", phrase("'=' is the floor")}}});
    }
    if (draft.alphabet == nullptr || !input.dialect.isEmpty() || wall.isEmpty() || floor == " ") {
        return;
    }
    const bool isOfDigits = wall == "0" || wall == "1";
    if (isOfDigits && floor.isEmpty()) {
        Doubt &doubt = doubtTheWall(input, wall, "0", Tiles);
        doubt.ways.push_back({Costs.id, "true", phrase("the numbers are costs")});
        doubt.isConvention = std::min(sheet.cells.width(), sheet.cells.height()) == 1;
    } else if (!floor.isEmpty()) {
        doubtTheWall(input, wall, floor, Tiles).isConvention =
            !isOfDigits || (wall == "1" && !looksLikeWalls(gridOf(input)->cells, Floor, Wall));
    }
}

/// Chooses the alphabet. Numbers need a look at the grid: they may be costs, or have 0 for the
/// wall.
void chooseMazeAlphabet(Input &input, Draft &draft)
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
    chooseAlphabet(draft, Tiles, options);
}

} // namespace

Failure readMaze(Input &input)
{
    auto draft = draftOf(input, Tiles);
    if (!draft) {
        return draft.error();
    }
    chooseMazeAlphabet(input, *draft);
    const bool hasCosts = input.implied[Costs];
    const Box drawn = draft->sheet.cells.box();
    const QString merged = input.given[AsDrawn] ? QString() : mergeRooms(draft->sheet);
    if (!merged.isEmpty() || draft->found.sizeCouldBeRow) {
        input.inVersion1.set(AsDrawn.id, "true");
    }
    Failure failure = applyAlphabet(input, *draft, Tiles);
    const Options &given = input.given;
    if (!hasCosts && !input.unclear && !given.has(Walls.id) && !given[OwnKey]) {
        doubtAlphabet(input, *draft);
    }
    failure = failure ? failure : checkStatedSize(input, *draft, drawn);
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
    return std::nullopt;
}

} // namespace gridstep::maze
