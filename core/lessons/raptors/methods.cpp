#include "core/lessons/raptors/lesson.h"

#include "core/lessons/raptors/solvers.h"

namespace gridstep::raptors {
namespace {

/// A method's events, given the lines of its own ones and of a ray's aim, walk, edge and hit.
/// Each direction's lines come `stride` after the last one's.
EventKinds eventsAt(std::initializer_list<std::pair<Event, int>> lines,
                    std::array<int, RayEventCount> rayLines, int stride = 0)
{
    EventKinds kinds{
        {.name = "row", .level = Level::Phase, .subject = Subject::None},
        {.name = "square", .asks = true},
        {.name = "safe", .level = Level::Cell, .paints = Role::Safe, .asks = true},
        {.name = "danger", .level = Level::Cell, .paints = Role::Danger, .asks = true},
        {.name = "raptor", .level = Level::Phase},
        {.name = "stuck", .level = Level::Phase},
        {.name = "done", .level = Level::Phase, .subject = Subject::None},
    };
    for (const auto &[event, line] : lines) {
        kinds[int(event)].line = line;
    }
    for (const Direction direction : AllDirections) {
        const int shift = stride * int(direction);
        kinds.push_back(
            {.name = "aim", .line = rayLines[0] + shift, .asks = direction == Direction::N});
        kinds.push_back({.name = "walk", .line = rayLines[1] + shift});
        kinds.push_back({.name = "edge", .line = rayLines[2] + shift});
        kinds.push_back({.name = "hit", .line = rayLines[3] + shift, .level = Level::Cell});
    }
    return kinds;
}

std::vector<LegendEntry> legend()
{
    return {{Role::Current, phrase("being checked")},
            {Role::Safe, phrase("safe")},
            {Role::Danger, phrase("in danger")},
            {Role::Raptor, phrase("raptor")}};
}

Method looking(const QString &id, const QString &label, const QString &columnStep)
{
    return {.id = id,
            .label = label,
            .listing =
                {
                    "for each empty square:",
                    "  for (dRow, dCol) in directions:",
                    "    row, col = square",
                    "    repeat:",
                    "      row += dRow; col += " + columnStep,
                    "      if off the board: next direction",
                    "      if raptor(row, col): danger",
                    "  no danger seen: safe",
                    "return the safe squares",
                },
            .events = eventsAt({{Event::Row, 1},
                                {Event::Square, 1},
                                {Event::Danger, 7},
                                {Event::Safe, 8},
                                {Event::Done, 9}},
                               {3, 5, 6, 7}),
            .legend = legend()};
}

Method eight()
{
    QStringList listing{
        "for each empty square:",
        "  if any function says yes: danger",
        "  else: safe",
        "return the safe squares",
    };
    const std::array<std::pair<QString, QString>, 8> functions{{
        {"north", "row += up"},
        {"northEast", "row += up; col += 1"},
        {"east", "col += 1"},
        {"southEast", "row -= up; col += 1"},
        {"south", "row -= up"},
        {"southWest", "row -= up; col -= 1"},
        {"west", "col -= 1"},
        {"northWest", "row += up; col -= 1"},
    }};
    for (const auto &[name, move] : functions) {
        listing << "function " + name + "(row, col):" << "  repeat: " + move
                << "    if off the board: return no" << "    if raptor(row, col): return yes";
    }
    return {.id = "eight",
            .label = phrase("Eight functions"),
            .listing = listing,
            .events = eventsAt({{Event::Row, 1},
                                {Event::Square, 1},
                                {Event::Danger, 2},
                                {Event::Safe, 3},
                                {Event::Done, 4}},
                               {5, 6, 7, 8}, 4),
            .legend = legend()};
}

Method cast()
{
    Method method{
        .id = "cast",
        .label = phrase("Cast rays from raptors"),
        .listing =
            {
                "for each raptor:",
                "  for (dRow, dCol) in directions:",
                "    row, col = raptor",
                "    repeat: row += dRow; col += dCol",
                "      if off the board: next direction",
                "      if a raptor: next direction",
                "      mark (row, col) as in danger",
                "each empty square not marked is safe",
                "return the safe squares",
            },
        .events = eventsAt({{Event::Raptor, 1}, {Event::Safe, 8}, {Event::Done, 9}}, {3, 7, 5, 6}),
        .legend = legend()};
    for (const Direction direction : AllDirections) {
        EventKind &walk = method.events[int(eventOf(RayEvent::Walk, direction))];
        walk.paints = Role::Danger;
        walk.level = Level::Cell;
    }
    return method;
}

Method lines()
{
    return {.id = "lines",
            .label = phrase("Mark whole lines"),
            .listing =
                {
                    "for each raptor at (row, col):",
                    "  mark row, col, row+col and row-col",
                    "for each empty square (row, col):",
                    "  if any of its four is marked: danger",
                    "  else: safe",
                    "return the safe squares",
                },
            .events = eventsAt({{Event::Raptor, 2},
                                {Event::Row, 3},
                                {Event::Danger, 4},
                                {Event::Safe, 5},
                                {Event::Done, 6}},
                               {}),
            .legend = legend()};
}

} // namespace

std::vector<Method> methods()
{
    Method typo = looking("typo", phrase("One-letter typo"), "dRow");
    typo.isFlawed = true;
    typo.events[int(Event::Stuck)].line = 5;
    typo.legend.push_back({Role::Wrong, phrase("stuck")});
    return {looking("look", phrase("Look out from each square"), "dCol"), eight(), cast(), lines(),
            typo};
}

} // namespace gridstep::raptors
