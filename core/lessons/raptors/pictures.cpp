#include "core/lessons/raptors/raptor_puzzle.h"

#include <set>

namespace gridstep::raptors {
namespace {

QString withSign(Coordinate step)
{
    return std::array{"−1", "0", "+1"}[step + 1];
}

/// Every square from one to another, along a row, column or diagonal.
std::vector<Cell> squaresBetween(Cell from, Cell to)
{
    const Cell step{std::clamp<Coordinate>(to.x - from.x, -1, 1),
                    std::clamp<Coordinate>(to.y - from.y, -1, 1)};
    std::vector<Cell> cells{from};
    while (cells.back() != to) {
        cells.push_back(cells.back() + step);
    }
    return cells;
}

} // namespace

std::optional<RaptorPuzzle::RayState> RaptorPuzzle::rayAt(const Cursor &cursor, Direction direction)
{
    const Step origin = cursor.latest(Event::Square, Event::Raptor);
    const Step step =
        cursor.latest(eventOf(RayEvent::Aim, direction), eventOf(RayEvent::Walk, direction),
                      eventOf(RayEvent::Edge, direction), eventOf(RayEvent::Hit, direction));
    if (step.index <= origin.index) {
        return std::nullopt;
    }
    return RayState{direction, RayEvent(step.event - int(eventOf(RayEvent::Aim, direction))),
                    cursor.cellOf(origin), cursor.cellOf(step)};
}

std::optional<RaptorPuzzle::RayState> RaptorPuzzle::latestRay(const Cursor &cursor)
{
    // Directions are taken in order, so the latest is the last that has begun.
    std::optional<RayState> latest;
    for (const Direction direction : AllDirections) {
        if (const auto ray = rayAt(cursor, direction)) {
            latest = ray;
        }
    }
    return latest;
}

std::vector<Ray> RaptorPuzzle::threatsTo(Cell square) const
{
    std::vector<Ray> rays;
    for (const Direction direction : AllDirections) {
        if (const auto raptor = m_board.raptorSeen(square, direction);
            raptor && !m_board.hasRaptor(square)) {
            rays.push_back({.cells = {*raptor, square}, .role = Role::Wrong, .hasHead = true});
        }
    }
    return rays;
}

Picture RaptorPuzzle::board() const
{
    const auto self = share(this);
    Picture picture{.bounds = m_board.box(), .extent = m_board.box(), .axes = axesOf(m_board)};
    picture.ground = groundOf([self, squares = m_board.squares.values().data(),
                               width = m_board.box().width()](Cell cell) {
        const Role empty = ((cell.x + cell.y) & 1) == 0 ? Role::OpenDark : Role::Open;
        return squares[cell.y * width + cell.x] != 0 ? Role::Raptor : empty;
    });
    picture.explain = [self](Cell cell) { return self->explain(cell); };
    picture.raysAt = [self](Cell cell) { return self->threatsTo(cell); };
    return picture;
}

void RaptorPuzzle::conceal(Frame &frame) const
{
    frame.picture.explain = name;
    frame.picture.raysAt = nullptr;
}

Structure RaptorPuzzle::directionTable(std::optional<Direction> lit) const
{
    using enum Direction;
    Structure table{.title = phrase("Directions"), .detail = "dRow, dCol", .columns = 3};
    for (const Direction direction : {NW, N, NE, W, E, SW, S, SE}) {
        const Cell offset = m_board.offset(direction);
        table.chips.push_back({withSign(offset.y) + ", " + withSign(offset.x),
                               direction == lit ? Role::Current : Role::Open});
        if (direction == W) {
            table.chips.emplace_back(); // (0, 0) is no direction.
        }
    }
    return table;
}

void RaptorPuzzle::showGuesses(Picture &picture, bool judged) const
{
    for (const Cell guess : m_guesses) {
        const Role verdict = isSafe(guess) ? Role::Safe : Role::Wrong;
        if (judged || picture.marks.at(guess) == Role::None) {
            picture.spots.push_back({guess, judged ? verdict : Role::Guess});
        }
    }
    if (judged && !m_guesses.empty()) {
        picture.marks = {};
        picture.ground = groundOf([self = share(this)](Cell cell) {
            const Role threatened = self->m_board.hasRaptor(cell) ? Role::Raptor : Role::Danger;
            return self->isSafe(cell) ? Role::Missed : threatened;
        });
    }
}

std::optional<Frame> RaptorPuzzle::instantResult() const
{
    if (showsAPart() || method().isFlawed) {
        return std::nullopt;
    }
    const Count safe = countSafe();
    Frame frame{.picture = board(),
                .line = method().events[int(Event::Done)].line,
                .sentence = summary(safe),
                .tally = {phrase("safe"), grouped(safe)},
                .structure = directionTable(std::nullopt)};
    // Worked out once, in order: a frame reads a large board several times over.
    const Box box = m_board.box();
    const auto roles = std::make_shared<Grid<Role>>(box.width(), box.height());
    for (Coordinate y = 0; y < box.height(); ++y) {
        Role *row = &(*roles)[{0, y}];
        for (Coordinate x = 0; x < box.width(); ++x) {
            row[x] = m_lines.threaten({x, y}) ? Role::Danger : Role::Safe;
        }
    }
    for (const Cell raptor : m_raptors) {
        (*roles)[raptor] = Role::Raptor;
    }
    frame.picture.ground = groundOf<Role>(roles, std::identity());
    showGuesses(frame.picture, true);
    return frame;
}

void RaptorPuzzle::describeRays(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<Event>();
    const bool isStuck = cursor.count(Event::Stuck) > 0;
    const bool isUnderWay = event >= Event::FirstRayEvent || isStuck;
    auto latest = latestRay(cursor);
    if (!isUnderWay) {
        latest.reset();
    }
    const bool keepsRays = (m_square && looksOut()) || (event == Event::Safe && looksOut())
                           || (isUnderWay && !looksOut());
    for (const Direction direction : AllDirections) {
        const auto ray = rayAt(cursor, direction);
        const bool isLatest = latest && latest->direction == direction;
        if (!ray || !(isLatest || keepsRays)) {
            continue;
        }
        Ray drawn{.cells = squaresBetween(ray->from, ray->at),
                  .role = looksOut() ? Role::Current : Role::Wrong,
                  .grows = isLatest && ray->event != RayEvent::Edge};
        if (ray->event == RayEvent::Edge) {
            drawn.cells.pop_back();
        }
        drawn.numbered =
            looksOut() ? int(drawn.cells.size()) - (ray->event == RayEvent::Hit ? 2 : 1) : 0;
        if (ray->event == RayEvent::Hit && looksOut() && !isLatest) {
            drawn.role = Role::Wrong;
        }
        frame.picture.rays.push_back(drawn);
    }

    frame.structure = directionTable(latest ? std::optional(latest->direction) : std::nullopt);
    const Step origin = cursor.latest(Event::Square, Event::Raptor);
    const bool hasOrigin = latest || event == Event::Square || event == Event::Raptor;
    frame.variables = {
        {looksOut() ? "square" : "raptor", hasOrigin ? name(cursor.cellOf(origin)) : QString()},
        {"row, col", {}},
        {"dRow, dCol", {}}};
    if (hasOrigin && looksOut()) {
        frame.picture.spots.push_back(
            {cursor.cellOf(origin), isStuck ? Role::Wrong : Role::Current, isStuck ? "" : "?"});
    }
    if (latest) {
        const Cell offset = m_board.offset(latest->direction);
        frame.variables[1].value = name(latest->at);
        frame.variables[2].value = phrase("(%1, %2)", withSign(offset.y), withSign(offset.x));
        frame.picture.focus =
            m_board.contains(latest->at) ? std::optional(latest->at) : std::nullopt;
    }
    if (isStuck) {
        frame.picture.callout = phrase("row += 0; col += 0, for ever");
    }
}

void RaptorPuzzle::describeLines(const Cursor &cursor, Frame &frame) const
{
    constexpr Count MostDrawn = 40;
    const Count marked = cursor.count(Event::Raptor);
    const auto event = cursor.event<Event>();
    std::array<std::set<Coordinate>, 4> lines;
    for (const Cell raptor : std::span(m_raptors).first(marked).last(std::min(marked, MostDrawn))) {
        const bool isNew = event == Event::Raptor && raptor == cursor.cell();
        for (const Direction direction :
             event == Event::Done ? std::span<const Direction>() : AllDirections) {
            Cell end = raptor;
            while (m_board.contains(end + m_board.offset(direction))) {
                end = end + m_board.offset(direction);
            }
            frame.picture.rays.push_back({.cells = {raptor, end},
                                          .role = isNew ? Role::Wrong : Role::Ghost,
                                          .grows = isNew});
        }
    }

    const auto keysOf = [](Cell cell) {
        return std::array{cell.y, cell.x, cell.y + cell.x, cell.y - cell.x};
    };
    const std::array names{"row", "col", "row+col", "row−col"};
    const auto here = cursor.trace().cellOf(cursor.step());
    frame.structure = {.title = phrase("Marked lines"),
                       .detail = phrase("from %1", counted(marked, "raptor", "raptors"))};
    for (int kind = 0; kind < 4; ++kind) {
        for (const Cell raptor : std::span(m_raptors).first(marked).last(
                 std::min<Count>(marked, Structure::MostChips / 4))) {
            lines[kind].insert(keysOf(raptor)[kind]);
        }
        for (const Coordinate key : lines[kind]) {
            frame.structure.chips.push_back(
                {phrase("%1 %2", names[kind], key),
                 here && keysOf(*here)[kind] == key ? Role::Current : Role::Open});
        }
        frame.variables.push_back({names[kind], here ? grouped(keysOf(*here)[kind]) : QString()});
    }
}

void RaptorPuzzle::describe(const Cursor &cursor, Frame &frame) const
{
    const bool isOver = cursor.event<Event>() == Event::Done;
    const char *whenOver = showsAPart() ? "safe, of what was asked" : "safe";
    frame.tally = {phrase(isOver ? whenOver : "safe so far"), grouped(cursor.count(Event::Safe))};
    showGuesses(frame.picture, isOver && !showsAPart() && !method().isFlawed);
    if (m_method == MethodId::Lines) {
        describeLines(cursor, frame);
    } else {
        describeRays(cursor, frame);
    }

    if (cursor.event<Event>() == Event::Row) {
        frame.picture.bands.push_back(
            {{{0, cursor.item()}, {m_board.box().high.x, cursor.item()}}, Role::Current});
    }
    if (m_square && isOver) {
        frame.picture.focus = m_square;
        if (!looksOut()) {
            frame.picture.rays = threatsTo(*m_square);
        }
    }
}

} // namespace gridstep::raptors
