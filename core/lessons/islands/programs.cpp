#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/lessons/islands/sea.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::islands {
namespace {

TestCases testCases(Random &random)
{
    const char *joinsUpLate = "...##..###/##.###..#./##...###../.#.##...##/###.#.####/"
                              ".#.####.#./####.###.#/##.#....../#.##.#.###";
    TestCases cases =
        writtenCases({".", "#", "##", "#/#", "#.#", "#/./#", "#./.#", ".#/#.", "#.#/###", ".#/##",
                      "###/#.#/###", "..#/#.#/###", "##/.#", joinsUpLate});
    // No island is too large for Python's usual depth of recursion.
    addGrids(cases, 28, [&](Count) { return random.below(2) == 0 ? "#" : "."; });
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "rows", .cases = testCases, .border = "."};
}

Result<QString> Sea::plainText() const
{
    const std::uint8_t kinds = isMixed() ? 255 : 1;
    const TileGrid plain(
        Tiles, cells().converted([kinds](std::uint8_t kind) { return std::min(kind, kinds); }));
    return QString("%1 %2\n").arg(box().height()).arg(box().width()) + plain.text({});
}

QString Sea::untold() const
{
    return isMixed() ? phrase("several kinds of land") : QString();
}

QJsonObject Sea::constants() const
{
    return {{"DIRECTIONS", tuplesOf(ways(), true)},
            {"REACH", int(hasDiagonals)},
            {"BUCKET", tupleOf(bucket.value_or(Cell{}), true)},
            {"MOST_CALLS", qint64(mostCalls(options()))}};
}

std::vector<Mistake> Sea::mistakes() const
{
    const auto withCorners = [this] {
        Scene joined = scene();
        joined.options.set(MovesAllowed.id, "8");
        return solve(**prepareFastest(*setup().lesson, joined)).answer;
    };
    std::vector<Mistake> all = leavingOutEach(ways(), false, [this](Cell way) {
        const auto lame = std::make_shared<Sea>(*this);
        std::erase(lame->m_ways, way);
        return solve(**Puzzle::of(lame, *setup().lesson->method("queue"))).answer;
    });
    all.push_back(
        {"corners",
         phrase("It joins cells that touch only at a corner. Look at its list of neighbours."),
         {},
         withCorners});
    return all;
}

} // namespace gridstep::islands
