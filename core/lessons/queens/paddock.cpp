#include "core/lessons/queens/paddock.h"

#include "core/frame/diagram.h"

namespace gridstep::queens {
namespace {

std::vector<Cell> inReadingOrder(std::vector<Cell> cells)
{
    std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    return cells;
}

} // namespace

Failure Paddock::check(Setup &setup)
{
    const Count side = setup.options[Side];
    const std::vector<Cell> fixed = inReadingOrder(setup.options[Fixed]);
    for (const Cell cell : fixed) {
        if (!Box::ofSize(side, side).contains(cell)) {
            return Error{phrase("raptor: %1 is off the board, whose rows and columns are 0 to %2",
                                pairText(cell.y, cell.x), side - 1)};
        }
    }
    if (const auto twice = std::ranges::adjacent_find(fixed); twice != fixed.end()) {
        return Error{phrase("raptor: there is one at %1 already", pairText(twice->y, twice->x))};
    }
    return std::nullopt;
}

Paddock::Paddock(Setup setup) : Problem(std::move(setup)), fixed(inReadingOrder(options()[Fixed]))
{
    m_setup.summary = phrase("%1 × %2", side, side);
    m_setup.ask(stopsAtFirst ? phrase("Raptors attack as chess queens do. Can %1 stand on this "
                                      "board so that none attacks another?",
                                      Setup::FieldMark)
                             : phrase("Raptors attack as chess queens do. In how many ways can %1 "
                                      "stand on this board so that none attacks another?",
                                      Setup::FieldMark),
                side);
}

Coordinate Paddock::freeRowFrom(Coordinate row) const
{
    for (const Cell raptor : fixed) {
        row += raptor.y == row ? 1 : 0;
    }
    return row;
}

std::span<const Direction> Paddock::waysToLook() const
{
    // A row has only one raptor, and below it there are none but those that are fixed.
    using enum Direction;
    static constexpr std::array Ways{N, NW, NE, S, SW, SE};
    return std::span(Ways).first(fixed.empty() ? 3 : 6);
}

Failure Paddock::checkSize(Count largest) const
{
    if (side <= largest || stopsAtFirst) {
        return std::nullopt;
    }
    return Error{phrase(
        "size %1 has too many solutions to find with this method: searches with steps go up to "
        "size %2, and the method bitmask, for solve, to %3. Or stop at the first solution",
        side, LargestStepped, LargestCounted)};
}

Outcome Paddock::outcomeOf(Count solutions, const Columns &first) const
{
    Outcome outcome{.answer = QString::number(solutions)};
    if (stopsAtFirst) {
        outcome.alsoSaid = solutions > 0 ? "yes" : "no";
    }
    if (!clashes.empty()) {
        const auto [one, other] = clashes.front();
        outcome.notices << phrase("The fixed raptors at %1 and %2 attack each other.",
                                  pairText(one.y, one.x), pairText(other.y, other.x));
    }
    return std::move(outcome).with("first", toJson(first));
}

Picture Paddock::board() const
{
    Picture picture{.bounds = box, .extent = box, .axes = {.rowFirst = true}};
    picture.ground = groundOf([this](Cell cell) {
        const Role empty = (cell.x + cell.y) % 2 == 0 ? Role::GroundDark : Role::Ground;
        return std::ranges::find(fixed, cell) == fixed.end() ? empty : Role::Mover;
    });
    picture.explain = [axes = picture.axes](Cell cell) { return axes.nameOf(cell); };
    flagAttacks(picture, clashes);
    return picture;
}

std::optional<Scene> Paddock::edit(const Stroke &stroke) const
{
    const Cell cell = stroke.cells.back();
    if (!box.contains(cell)) {
        return std::nullopt;
    }
    std::vector<Cell> raptors = fixed;
    if (std::erase(raptors, cell) == 0) {
        raptors.push_back(cell);
    }
    Scene edited = scene();
    edited.options.set(Fixed, raptors);
    return edited;
}

} // namespace gridstep::queens
