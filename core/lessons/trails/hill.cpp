#include "core/lessons/trails/hill.h"

#include "core/input/numbers.h"
#include "core/kit/grid_reader.h"

#include <QRegularExpression>

namespace gridstep::trails {
namespace {

constexpr Tile costing(const char *digit, const Brush &brush = {})
{
    return {.characters = digit,
            .role = toneOf(Role::Sand, (digit[0] - '0') / 10.0),
            .brush = brush,
            .number = digit[0] - '0'};
}

constexpr std::array Table{
    Tile{.characters = "1", .role = Role::Sand, .name = "a cost of 1"},
    Tile{"#",
         Role::Blocked,
         nullptr,
         "rock",
         {"rock", "Draw rocks", "Drag to draw or rub out rocks"}},
    costing("2", {"cost", "Change costs",
                  "Click to count a cost round from 1 to 9; drag from it to spread it"}),
    costing("3"),
    costing("4"),
    costing("5"),
    costing("6"),
    costing("7"),
    costing("8"),
    costing("9"),
    Tile{.characters = "0", .role = Role::Sand, .name = "a cost of 0"},
    Tile{.characters = "N", .role = toneOf(Role::Sand, 1), .number = Tile::OwnNumber},
};

constexpr Count TypedRock = -1;

std::uint8_t tileFor(Count cost)
{
    if (cost == TypedRock || cost == 0 || cost == 1) {
        return std::array{Rock, Zero, One}[cost + 1];
    }
    return std::uint8_t(cost > 9 ? Count{Larger} : cost);
}

Result<std::vector<Count>> costsIn(const QString &typed, Count room)
{
    static const QRegularExpression gaps(R"([\s,;]+)");
    std::vector<Count> costs;
    for (const QString &word : typed.split(gaps, Qt::SkipEmptyParts)) {
        const auto cost = word == "#" ? TypedRock : parseInteger(word, 0, limits::CellNumber);
        if (!cost) {
            return cost.error();
        }
        costs.push_back(*cost);
    }
    if (std::ssize(costs) > room) {
        return Error{
            phrase("it has %1 costs, and the row has room for %2", std::ssize(costs), room)};
    }
    return costs;
}

QString guessRocks(Input &input, const Sheet &sheet)
{
    // Costs mean nothing to a count of routes, so there 0 and 1 are more likely ground and rock.
    if (sheet.countOf(u"01") == sheet.cells.box().area() && sheet.symbols.size() == 2
        && !input.isOfOldScene() && !input.given[OwnKey]) {
        input.alsoRead = {Asked.id};
        if (input.given[Asked] != Wanted::Routes) {
            input.notices << phrase("Read 0 and 1 as costs; --walls 1 makes 1 a rock.");
            return "#";
        }
        doubtTheWall(input, "1", "0", Tiles)
            .ways.push_back({OwnKey.id, "true", phrase("the numbers are costs")});
        return "1";
    }
    for (const QString rock : {"*", "X"}) {
        if (sheet.countOf(rock) > 0 && sheet.countOf(u"#") == 0) {
            doubtTheWall(input, rock, ".", Tiles).ways.resize(sheet.countOf(u".") > 0 ? 2 : 1);
            return rock;
        }
    }
    return "#";
}

} // namespace

constexpr TileSet Tiles{Table,
                        "use digits, whole numbers with spaces between them or dots, and # "
                        "for a rock, or name the rocks with --walls",
                        limits::MapCells};

Failure readHill(Input &input)
{
    Options &given = input.given;
    const Options asGiven = given;
    if (input.isOfOldScene()) {
        given.set(Header.id, "no"); // In those, what could be a row was one.
    }
    auto draft = draftOf(input, Tiles);
    given = asGiven;
    if (!draft) {
        return draft.error();
    }
    const QString rocks =
        given.has(Walls.id) ? given.text(Walls.id) : guessRocks(input, draft->sheet);
    for (Symbol &symbol : draft->sheet.symbols) {
        if (rocks.contains(symbol.text(), Qt::CaseInsensitive)) {
            symbol.meaning = Rock;
        } else if (symbol.isNumber()) {
            symbol.meaning = tileFor(symbol.character - U'0');
        } else if (symbol.character == U'.' || given.has(Walls.id)) {
            symbol.meaning = One;
        }
    }
    const Failure failure = applyAlphabet(input, *draft, Tiles);
    return failure ? failure : checkStatedSize(input, *draft, draft->sheet.cells.box());
}

Hill::Hill(Setup setup) : GridProblem(std::move(setup), {.rowFirst = true})
{
    if (countsRoutes) {
        m_setup.answerName = phrase("routes");
        m_setup.question =
            phrase("A route goes right and down, corner to corner, and keeps off the rocks. "
                   "How many are there?");
    }
}

Picture Hill::board() const
{
    Picture picture = GridProblem::board();
    if (countsRoutes) {
        picture.ground = groundOf(
            [this](Cell cell) { return cells()[cell] == Rock ? Role::Blocked : Role::Ground; });
        return picture;
    }
    if (m_numbers != nullptr) {
        const double largest = std::max<double>(std::ranges::max(m_numbers->values()), 9);
        picture.ground = groundOf([this, largest](Cell cell) {
            return cells()[cell] == Rock ? Role::Blocked
                                         : toneOf(Role::Sand, double(costOf(cell)) / largest);
        });
    }
    picture.text = [this](Cell cell, bool) {
        return CellText{isOpen(cell) ? u'+' + QString::number(costOf(cell)) : QString()};
    };
    picture.explain = [this, usual = picture.explain](Cell cell) {
        return isOpen(cell) ? phrase("%1: costs %2", usual(cell), costOf(cell)) : usual(cell);
    };
    return picture;
}

bool Hill::grabs(const QString &brush, Cell cell) const
{
    return brush != Typing.id && GridProblem::grabs(brush, cell);
}

Failure Hill::checkTyped(const Stroke &stroke) const
{
    const auto costs = costsIn(stroke.typed, box().width() - stroke.cells.front().x);
    return costs ? Failure() : costs.error();
}

std::optional<Scene> Hill::edit(const Stroke &stroke) const
{
    if (stroke.brush != Typing.id) {
        return GridProblem::edit(stroke);
    }
    Cell cell = stroke.cells.front();
    const auto costs = costsIn(stroke.typed, box().width() - cell.x);
    if (!costs || costs->empty() || !box().contains(cell)) {
        return std::nullopt;
    }
    const auto typed = std::make_shared<TileGrid>(grid());
    const auto numbers =
        std::ranges::max(*costs) <= 9
            ? nullptr
            : std::make_shared<NumberGrid>(
                  m_numbers != nullptr ? *m_numbers : NumberGrid(box().width(), box().height()));
    for (const Count cost : *costs) {
        typed->cells[cell] = tileFor(cost);
        if (cost > 9) {
            (*numbers)[cell] = std::uint16_t(cost);
            typed->numbers = numbers;
        }
        ++cell.x;
    }
    Scene edited = scene();
    edited.input = editedInput(typed);
    return edited;
}

} // namespace gridstep::trails
