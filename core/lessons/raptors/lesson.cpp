#include "core/lessons/raptors/lesson.h"

#include "core/grid/random.h"
#include "core/input/character_grid.h"
#include "core/input/limits.h"
#include "core/lessons/raptors/raptor_puzzle.h"
#include "core/lessons/raptors/reader.h"

#include <utility>

namespace gridstep::raptors {
namespace {

std::vector<Option> options()
{
    std::vector<Choice> directions;
    directions.reserve(AllDirections.size());
    for (const Direction direction : AllDirections) {
        directions.push_back({lettersOf(direction), nameOf(direction)});
    }
    return {
        {.id = "size",
         .label = phrase("Board"),
         .help = phrase("rows by columns (8 with no file)"),
         .kind = OptionKind::Size,
         .shape = "RxC",
         .tiedToInput = true,
         .startsEmpty = true},
        {.id = "origin",
         .label = phrase("Row 0"),
         .help = phrase("where row 0 is"),
         .kind = OptionKind::Choice,
         .fallback = "top",
         .choices = {{"top", phrase("At the top")}, {"bottom", phrase("At the bottom")}}},
        {.id = "raptor",
         .label = phrase("Raptors"),
         .help = phrase("put a raptor here; may be repeated"),
         .kind = OptionKind::Pairs,
         .shape = "ROW,COL",
         .placement = Placement::Hidden,
         .tiedToInput = true,
         .startsEmpty = true},
        {.id = "random",
         .label = phrase("How many"),
         .help = phrase("put this many more on free squares at random"),
         .shape = "N",
         .least = 0,
         .placement = Placement::Maker,
         .tiedToInput = true,
         .startsEmpty = true,
         .needsSeed = true},
        seedOption(),
        {.id = "square",
         .label = phrase("Ask about"),
         .help = phrase("ask about this square alone"),
         .kind = OptionKind::Pair,
         .shape = "ROW,COL",
         .placement = Placement::More,
         .tiedToInput = true},
        {.id = "direction",
         .label = phrase("Direction"),
         .help = phrase("ask about this direction alone"),
         .kind = OptionKind::Choice,
         .choices = directions,
         .placement = Placement::More},
        {.id = "guess",
         .label = phrase("Guesses"),
         .help = phrase("a square that the class thinks is safe; may be repeated"),
         .kind = OptionKind::Pairs,
         .shape = "ROW,COL",
         .placement = Placement::Hidden,
         .onlyChangesView = true,
         .tiedToInput = true},
    };
}

Failure checkOnBoard(const Board &board, const QString &option, Cell cell)
{
    if (board.contains(cell)) {
        return std::nullopt;
    }
    return Error{phrase("%1: %2 is off the board, whose rows are 0 to %3 and columns 0 to %4",
                        option, pairText(cell.y, cell.x), board.box().high.y, board.box().high.x)};
}

Failure resize(Board &board, Setup &setup)
{
    const auto size = setup.options.numbers("size");
    if (size.empty()) {
        return std::nullopt;
    }
    if (Failure failure = checkGridSize(size[1], size[0], limits::RaptorSquares)) {
        return failure;
    }
    const Count before = std::ssize(board.raptors());
    board.squares = board.squares.resized(size[1], size[0]);
    if (const Count lost = before - std::ssize(board.raptors()); lost > 0) {
        setup.notices << phrase("%1 left out by the smaller board.",
                                counted(lost, "raptor was", "raptors were"));
    }
    return std::nullopt;
}

Failure placeGiven(Board &board, const Setup &setup)
{
    for (const Cell cell : cellsOf(setup.options, "raptor")) {
        if (Failure failure = checkOnBoard(board, "raptor", cell)) {
            return failure;
        }
        if (std::exchange(board.squares[cell], 1) != 0) {
            return Error{phrase("raptor: there is one at %1 already", pairText(cell.y, cell.x))};
        }
    }
    return std::nullopt;
}

Failure placeAtRandom(Board &board, const Setup &setup)
{
    const Count wanted = setup.options.integer("random");
    std::vector<Cell> free;
    for (const Cell cell : wanted > 0 ? board.box() : Box{}) {
        if (!board.hasRaptor(cell)) {
            free.push_back(cell);
        }
    }
    if (wanted > std::ssize(free)) {
        return Error{phrase("cannot place %1: the board has only %2",
                            counted(wanted, "raptor", "raptors"),
                            counted(std::ssize(free), "free square", "free squares"))};
    }
    for (const Cell cell : Random(setup.options.integer("seed")).choose(std::move(free), wanted)) {
        board.squares[cell] = 1;
    }
    return std::nullopt;
}

Result<PuzzlePtr> read(Setup setup)
{
    Board board{{8, 8}, setup.options.text("origin") == "bottom"};
    const Input input = setup.scene.input.value_or(Input{phrase("Board"), {}});
    if (setup.scene.input) {
        auto squares = readBoard(input.text, setup.notices);
        if (!squares) {
            return squares.error().in(input.name);
        }
        board.squares = std::move(*squares);
        if (board.rowZeroIsAtBottom) {
            board.squares.turnUpsideDown();
        }
    }
    Failure failure = resize(board, setup);
    failure = failure ? failure : placeGiven(board, setup);
    failure = failure ? failure : placeAtRandom(board, setup);
    if (failure) {
        return *failure;
    }
    for (const Cell square : cellsOf(setup.options, "square")) {
        if (const Failure offBoard = checkOnBoard(board, "square", square)) {
            return *offBoard;
        }
    }

    if (foldIntoInput(setup, {"size", "raptor", "random", "seed"})) {
        setup.scene.input = Input{input.name, boardText(board)};
    }
    setup.options.setSize("size", board.box().height(), board.box().width());
    setup.summary = phrase("%1 × %2, %3", board.box().height(), board.box().width(),
                           counted(std::ssize(board.raptors()), "raptor", "raptors"));
    return PuzzlePtr(std::make_shared<RaptorPuzzle>(std::move(setup), std::move(board)));
}

bool recognises(const QString &text)
{
    QStringList notices;
    const auto lines = gridLines(text, notices);
    return lines && countSymbols(*lines, u"RQ/") > countSymbols(*lines, u"#")
           && readBoard(text, notices);
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "raptors",
        .title = phrase("Raptors"),
        .question = phrase("Raptors attack as chess queens do. Which empty squares are safe?"),
        .answerName = phrase("safe squares"),
        .options = options(),
        .methods = methods(),
        .examples = examples(),
        .brushes =
            {{"raptor", phrase("Raptor"),
              phrase("Click to add or remove a raptor; drag to move it")},
             {"square", phrase("Ask"),
              phrase("Click a square to ask about it alone; click it again for the whole board")},
             {"guess", phrase("Guess"), phrase("Click the squares that you think are safe")}},
        .makerLabel = phrase("Place at random"),
        .editsShowResult = true,
        .prepare = read,
        .fastest = [](const Options &) { return QString("lines"); },
        .recognises = recognises,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::raptors
