#include "core/grid/random.h"
#include "core/kit/grid_reader.h"
#include "core/kit/puzzle.h"
#include "core/lessons/raptors/board.h"

namespace gridstep::raptors {

Method oneFunction();
Method eight();
Method nested();
Method cast();
Method lines();
Method typo();
Grading grading();

constexpr std::array Table{
    Tile{".", Role::Ground},
    Tile{"RQ#",
         Role::Piece,
         "raptor",
         "raptor",
         {"raptor", "Add or move a raptor",
          "Click a square to add or remove a raptor. Drag to move one"},
         true},
};
constexpr std::array Keys{BesideQueens};
constexpr TileSet Tiles{Table, "use . and R, Q or #, or name the raptors' characters with --pieces",
                        limits::RaptorSquares, Keys};

namespace {

constexpr OptionOf<std::vector<Cell>> Placed(
    "raptor", "Raptors", "put a raptor here; may be repeated",
    {.shape = "ROW,COL", .placement = Placement::Hidden, .isRowFirst = true, .tiedToInput = true});
constexpr OptionOf<Count>
    AtRandom("random", "More raptors", "put this many more on free squares at random",
             {.shape = "N", .least = 0, .placement = Placement::Maker, .tiedToInput = true});

bool isUpsideDown(const Setup &setup)
{
    return setup.options[RowZero] == Origin::Bottom;
}

/// The squares that an action starts from: the input's, or else an empty chessboard.
TileCells squaresOf(Setup &setup)
{
    setup.scene.input = setup.scene.input.value_or(inputOf(phrase("Board"), Tiles, {8, 8}));
    return cellsOf(setup, isUpsideDown(setup));
}

Failure checkOnBoard(const Box &box, const Option &option, Cell cell)
{
    if (box.contains(cell)) {
        return std::nullopt;
    }
    return Error{phrase("%1: %2 is off the board, whose rows are 0 to %3 and columns 0 to %4",
                        option.id, pairText(cell.y, cell.x), box.high.y, box.high.x)};
}

Failure resizeBoard(Setup &setup)
{
    const Count before = std::ranges::count(squaresOf(setup).values(), 1);
    Failure failure = resize(setup, setup.options[Size], isUpsideDown(setup));
    if (const Count lost = before - std::ranges::count(cellsOf(setup).values(), 1); lost > 0) {
        setup.notices << plural("%n raptors were left out by the smaller board.",
                                "%n raptor was left out by the smaller board.", lost);
    }
    return failure;
}

Failure place(Setup &setup)
{
    TileCells squares = squaresOf(setup);
    for (const Cell cell : setup.options[Placed]) {
        if (Failure failure = checkOnBoard(squares.box(), Placed, cell)) {
            return failure;
        }
        if (std::exchange(squares[cell], 1) != 0) {
            return Error{phrase("raptor: there is one at %1 already", pairText(cell.y, cell.x))};
        }
    }
    setCells(setup, std::move(squares), isUpsideDown(setup));
    return std::nullopt;
}

Failure placeAtRandom(Setup &setup)
{
    TileCells squares = squaresOf(setup);
    const Count wanted = setup.options[AtRandom];
    std::vector<Cell> free = squares.placesOf(0);
    if (wanted > std::ssize(free)) {
        return Error{plural("cannot place %1: the board has only %n free squares",
                            "cannot place %1: the board has only %n free square", std::ssize(free),
                            wanted)};
    }
    for (const Cell cell : Random(setup.options[Seed]).choose(std::move(free), wanted)) {
        squares[cell] = 1;
    }
    setCells(setup, std::move(squares), isUpsideDown(setup));
    return std::nullopt;
}

Result<ProblemPtr> pose(Setup setup)
{
    const Box box = gridOf(*setup.scene.input)->cells.box();
    if (const Failure failure = checkOnBoard(box, AskedSquare, setup.options[AskedSquare])) {
        return *failure;
    }
    return posed<Board>(std::move(setup));
}

bool recognises(const QString &text)
{
    Input input{.text = text};
    const auto isQueen = [](const Symbol &symbol) {
        return symbol.meaning == 1 && !QStringView(u"#1").contains(symbol.text());
    };
    return !readBoard(input)
           && (input.symbols.empty() || std::ranges::any_of(input.symbols, isQueen));
}

std::vector<Example> examples()
{
    return {
        {"three", phrase("Three raptors"),
         "...R....\n........\n........\n........\n........\n.R......\n........\n......R.\n"},
        {"empty", phrase("Empty board"), {}, {{"size", "8x8"}}},
        {"tiny", phrase("One on 4 × 4"), "....\n.R..\n....\n....\n"},
        {"five", phrase("Nowhere to hide"), {}, {{"raptor", "0,0,0,1,1,5,4,0,5,4"}}},
        {"paddock", phrase("Paddock"), {}, {{"size", "20x32"}, {"random", "9"}, {"seed", "4"}}},
        {"island", phrase("Island"), {}, {{"size", "100x160"}, {"random", "60"}, {"seed", "1"}}},
    };
}

Scene drawExercise(const Scene &choices, Random &random)
{
    Scene scene{.options = {{RowZero.id, OriginChoices[int(choices.options[RowZero])].id}}};
    scene.options.set(Size, {6, 6});
    scene.options.set(AtRandom, random.between(2, 3));
    scene.options.set(Seed, random.below(1'000'000));
    return scene;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const auto &board = dynamic_cast<const Board &>(*end.puzzle().problem());
    Picture blank = end.puzzle().board();
    blank.spots.clear();
    blank.rays.clear();
    blank.bands.clear();
    Picture solved = blank;
    solved.ground = groundOf([&board](Cell square) {
        const Role attacked = board.hasRaptor(square) ? Role::Piece : Role::Bad;
        return board.isSafe(square) ? Role::Good : attacked;
    });
    const Count safe = outcome.answer.toLongLong();
    return {
        phrase(
            "A raptor attacks like a chess queen: any distance along its row, its column and both "
            "diagonals. Shade every empty square that no raptor attacks. How many are there?"),
        {},
        blank,
        solved,
        plural("%n squares are safe.", "%n square is safe.", safe),
        safe >= 4 && safe <= 12};
}

} // namespace

const Lesson &lesson()
{
    static const Lesson declared{
        .id = "raptors",
        .title = phrase("Raptors"),
        .question = phrase("Raptors attack as chess queens do. How many empty squares are safe?"),
        .answerName = phrase("safe squares"),
        .tiles = &Tiles,
        .options = {RowZero, AskedSquare, AskedWay, Guesses, Pieces, KeepSpaces, TrimSpaces,
                    Header},
        .actions = {{Size, resizeBoard}, {Placed, place}, {AtRandom, placeAtRandom, true}},
        .methods = {oneFunction(), eight(), nested(), cast(), lines(), typo()},
        .examples = examples(),
        .brushes = {{AskedSquare.id, "Ask about a square",
                     "Click a square to ask about it alone; click it again for the whole board",
                     "Whole board"},
                    {Guesses.id, "Mark a guess", "Click the squares that you think are safe",
                     "Clear guesses"}},
        .makerLabel = phrase("Place at random"),
        .editsShowResult = true,
        .opensSolved = true,
        .pictureIsAnswer = true,
        .grading = grading(),
        .read = readBoard,
        .pose = pose,
        .fastest = [](const Options &) { return QString("lines"); },
        .recognises = recognises,
        .drawExercise = drawExercise,
        .exercise = exercise,
    };
    return declared;
}

} // namespace gridstep::raptors
