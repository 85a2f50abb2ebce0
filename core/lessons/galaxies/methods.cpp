#include "core/lessons/galaxies/lesson.h"

#include "core/lessons/galaxies/solvers.h"

namespace gridstep::galaxies {
namespace {

/// A method's events. Each has one name and size, and `lines` says where this method has it.
EventKinds eventsAt(std::initializer_list<std::pair<Event, int>> lines)
{
    const auto phase = [](std::string_view name) {
        return EventKind{.name = name, .level = Level::Phase, .subject = Subject::None};
    };
    const auto item = [](std::string_view name, bool asks = false) {
        return EventKind{
            .name = name, .level = Level::Cell, .subject = Subject::Item, .asks = asks};
    };
    const auto bulk = [](std::string_view name) {
        return EventKind{.name = name, .level = Level::Phase, .subject = Subject::Item};
    };
    EventKinds kinds{
        phase("scan-rows"),    item("row", true),
        phase("scan-columns"), item("column", true),
        phase("open"),         {.name = "move", .level = Level::Cell, .asks = true},
        phase("pairs"),        item("pair", true),
        phase("done"),         item("insert-row"),
        item("insert-column"), bulk("collect"),
        bulk("sweep-rows"),    item("cross-row"),
        bulk("sweep-columns"), item("cross-column"),
    };
    for (const auto &[event, line] : lines) {
        kinds[int(event)].line = line;
    }
    return kinds;
}

std::vector<LegendEntry> legend()
{
    return {{Role::Galaxy, phrase("galaxy")},
            {Role::Gap, phrase("empty line")},
            {Role::Current, phrase("being looked at")}};
}

Method byOffsets(const QString &id, const QString &label, const QString &growth)
{
    Method method{.id = id,
                  .label = label,
                  .listing =
                      {
                          "for each row:",
                          "  if it has no galaxy: it is empty",
                          "for each column:",
                          "  if it has no galaxy: it is empty",
                          "growth = " + growth,
                          "for each galaxy:",
                          "  move by growth * empty lines before",
                          "for each pair (a, b):",
                          "  total += rows apart + columns apart",
                          "return total",
                      },
                  .events = eventsAt({{Event::ScanRows, 1},
                                      {Event::Row, 2},
                                      {Event::ScanColumns, 3},
                                      {Event::Column, 4},
                                      {Event::Open, 5},
                                      {Event::Move, 7},
                                      {Event::WalkPairs, 8},
                                      {Event::Pair, 9},
                                      {Event::Done, 10}}),
                  .legend = legend()};
    method.legend.push_back({Role::Ghost, phrase("yet to move")});
    return method;
}

Method copy()
{
    return {.id = "copy",
            .label = phrase("Copy rows and columns"),
            .listing =
                {
                    "for each row:",
                    "  if it has no galaxy: it is empty",
                    "for each column:",
                    "  if it has no galaxy: it is empty",
                    "insert factor - 1 at each empty row",
                    "insert factor - 1 at each empty column",
                    "find the galaxies in the new grid",
                    "for each pair (a, b):",
                    "  total += rows apart + columns apart",
                    "return total",
                },
            .events = eventsAt({{Event::ScanRows, 1},
                                {Event::Row, 2},
                                {Event::ScanColumns, 3},
                                {Event::Column, 4},
                                {Event::InsertRow, 5},
                                {Event::InsertColumn, 6},
                                {Event::Collect, 7},
                                {Event::WalkPairs, 8},
                                {Event::Pair, 9},
                                {Event::Done, 10}}),
            .legend = legend()};
}

Method sweep()
{
    Method method{.id = "sweep",
                  .label = phrase("Sweep each axis"),
                  .listing =
                      {
                          "for lines in rows, columns:",
                          "  before = 0",
                          "  for each line:",
                          "    before += its galaxies",
                          "    after = galaxies - before",
                          "    width = factor if empty, else 1",
                          "    total += width * before * after",
                          "return total",
                      },
                  .events = eventsAt({{Event::SweepRows, 2},
                                      {Event::SweepColumns, 2},
                                      {Event::CrossRow, 7},
                                      {Event::CrossColumn, 7},
                                      {Event::Done, 8}}),
                  .legend = legend()};
    method.legend.push_back({Role::Reached, phrase("swept")});
    return method;
}

} // namespace

std::vector<Method> methods()
{
    Method offByOne = byOffsets("off-by-one", phrase("Add the whole factor"), "factor");
    offByOne.isFlawed = true;
    offByOne.legend.push_back({Role::Wrong, phrase("a line too many")});
    return {byOffsets("pairs", phrase("Move, then walk the pairs"), "factor - 1"), copy(), sweep(),
            offByOne};
}

} // namespace gridstep::galaxies
