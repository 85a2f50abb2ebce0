#include "core/grid/changes.h"
#include "core/lessons/islands/sea.h"

// How image libraries do it. A run is a stretch of like land in one row. The first pass joins each
// run to those that it touches in the row above, and the second hands out the islands' numbers.

namespace gridstep::islands {
namespace {

struct Run
{
    std::int32_t parent; ///< An earlier run of its island, or itself. In the end, its island.
    std::int16_t row;
    std::int16_t begin;
    std::int16_t end;
    std::uint8_t kind;

    Cell first() const { return {begin, row}; }
};

/// For the picture: from a run's first cell to that of the run that it was hung under.
struct Arrow
{
    std::int32_t across;
    std::int32_t down;
};

constexpr Layer<Arrow> Arrows{"arrows"};
constexpr Value<Cell> RootAbove{"a"};
constexpr Value<Cell> OwnRoot{"b"};

struct Labeller
{
    const Sea &sea;
    Recorder &record;
    ZeroedArray<Run> runs{sea.box().area()};
    std::int32_t count = 0;

    std::int32_t find(std::int32_t run)
    {
        while (runs[run].parent != run) {
            run = runs[run].parent = runs[runs[run].parent].parent;
        }
        return run;
    }

    /// Joins the sets of two roots, and returns the root of both.
    std::int32_t join(std::int32_t a, std::int32_t b, Cell above)
    {
        record.set(RootAbove, runs[a].first());
        record.set(OwnRoot, runs[b].first());
        if (a == b) {
            record.step("same", above);
            return a;
        }
        const std::int32_t earlier = std::min(a, b);
        Run &later = runs[std::max(a, b)];
        later.parent = earlier;
        const Cell way = runs[earlier].first() - later.first();
        record.change(Arrows, later.first(), {}, {std::int32_t(way.x), std::int32_t(way.y)});
        record.step("union", above);
        return earlier;
    }

    void joinRuns()
    {
        const int reach = sea.hasDiagonals ? 1 : 0;
        std::vector<int> room;
        std::int32_t above = 0; // The first run of the row above that may still be touched.
        for (std::int16_t y = 0; y < sea.box().height(); ++y) {
            const std::span<const std::uint8_t> row = sea.cells().row(y);
            const std::span<const int> edges = changesIn(row, room);
            const std::int32_t first = count;
            for (std::size_t at = 0; at + 1 < edges.size(); ++at) {
                runs[count] = {count, y, std::int16_t(edges[at]), std::int16_t(edges[at + 1]),
                               row[edges[at]]};
                count += row[edges[at]] != 0 ? 1 : 0; // Water is written over.
            }
            record.touch(std::ssize(row));
            record.step("row", y);

            for (std::int32_t own = first; own < count; ++own) {
                const Run run = runs[own];
                shade(run, hueOf(own));
                record.step("run", run.first());
                while (above < first && runs[above].end + reach <= run.begin) {
                    ++above;
                }
                std::int32_t root = own;
                for (auto other = above; other < first && runs[other].begin < run.end + reach;
                     ++other) {
                    if (runs[other].kind == run.kind) {
                        root = join(find(other), root, runs[other].first());
                    }
                }
            }
            above = first;
        }
    }

    /// A parent comes before its children, so it has its number by the time that they ask.
    std::vector<Count> numberRuns()
    {
        std::vector<Count> sizes;
        for (std::int32_t own = 0; own < count; ++own) {
            Run &run = runs[own];
            const bool isRoot = run.parent == own;
            if (isRoot) {
                sizes.push_back(0);
                record.set(Found, std::ssize(sizes));
            }
            run.parent = isRoot ? std::int32_t(sizes.size()) : runs[run.parent].parent;
            sizes[run.parent - 1] += run.end - run.begin;
            shade(run, hueOf(run.parent), run.parent);
            record.step(isRoot ? StepTag("name") : "copy", run.first());
        }
        return sizes;
    }

    void shade(const Run &run, Role hue, Count number = 0)
    {
        for (Cell cell = run.first(); record.isKeeping() && cell.x < run.end; ++cell.x) {
            record.paint(cell, hue);
            record.change(Numbers, cell, Count{0}, number);
        }
    }
};

Outcome solve(const Sea &sea, Recorder &record)
{
    Labeller labeller{sea, record};
    labeller.runs.expectNoGaps();
    labeller.joinRuns();
    std::vector<Count> sizes = labeller.numberRuns();
    record.step("done");
    return sea.outcomeOf(std::move(sizes), record);
}

Cell parentOf(const Moment &now, Cell run)
{
    const Arrow arrow = now[Arrows](run);
    return run + Cell{arrow.across, arrow.down};
}

Cell rootOf(const Moment &now, Cell run)
{
    while (parentOf(now, run) != run) {
        run = parentOf(now, run);
    }
    return run;
}

Box cellsOf(const Sea &sea, Cell run)
{
    Box box = Box::around(run);
    while (sea.isLike(run, box.high + Cell{1, 0})) {
        ++box.high.x;
    }
    return box;
}

Variables variables(const Moment &now)
{
    const bool joins = now.is("same", "union");
    const QString run = now.is("row", "done") ? QString() : now.latestPair("run", "name", "copy");
    if (now.is("name", "copy", "done")) {
        return {{"run", run}, {"count", grouped(now[Found]), true}};
    }
    return {{"row", now.latestItem("row")},
            {"run", run},
            {"above", now.pairAt("same", "union")},
            {"a", joins ? now.pair(now[RootAbove]) : QString()},
            {"b", joins ? now.pair(now[OwnRoot]) : QString()}};
}

void show(const Sea &sea, const Moment &now, Frame &frame)
{
    sea.show(now, frame);
    Picture &picture = frame.picture;
    if (!now.is("name", "copy", "done")) {
        const Count sets = now.countOf("run") - now.countOf("union");
        frame.tally = {plural("sets", "set", sets), grouped(sets)};
    }
    if (!now.is("done")) {
        const Cell run = now.latestCell("run", "name", "copy");
        picture.bands.push_back(
            {now.is("row") ? sea.box().row(now.item()) : cellsOf(sea, run), Role::Current});
    }
    if (now.is("same", "union")) {
        picture.bands.push_back({cellsOf(sea, now.cell()), Role::Frontier});
    }
    // On a large grid only the arrows near the action are drawn.
    constexpr Coordinate Reach = 24;
    const Cell near = picture.focus.value_or(Cell{0, now.is("row") ? now.item() : 0});
    for (const Cell cell : Box::around(near, Reach).intersected(sea.box())) {
        if (parentOf(now, cell) != cell && (now[Numbers](cell) == 0 || cell == picture.focus)) {
            const bool isNew = now.is("union") && (cell == now[RootAbove] || cell == now[OwnRoot]);
            picture.rays.push_back({.cells = {cell, parentOf(now, cell)},
                                    .role = isNew ? Role::Current : Role::Ghost,
                                    .grows = isNew,
                                    .isChain = true});
        }
    }
    frame.structures = {
        {.title = phrase("First pass"),
         .detail = now.is("name", "copy", "done") ? phrase("over") : phrase("so far"),
         .chips = {{plural("%n runs", "%n run", now.countOf("run")), Role::Ground},
                   {plural("%n joins", "%n join", now.countOf("union")), Role::Ground}}}};
}

std::optional<Question> askWhetherJoined(const Moment &now, const Step &next)
{
    const Cell run = now.latestCell("run");
    const Cell above = now.cellOf(next);
    const bool isSame = rootOf(now, run) == rootOf(now, above);
    return yesOrNo(phrase("Follow the arrows. Are the runs at %1 and %2 in one set already?",
                          now.name(run), now.name(above)),
                   isSame,
                   phrase("They lead to %1 and %2.", now.name(rootOf(now, run)),
                          now.name(rootOf(now, above))),
                   {{run, Role::Current}, {above, Role::Current}})
        .tellingIf(!now.is("run"));
}

Result<Script> script(const Sea &sea)
{
    if (sea.bucket) {
        return Error{phrase("runs labels the whole grid, so it cannot fill one patch; use a fill")};
    }
    const Ask areJoined{{"joined", "Are they in one set?", 4}, askWhetherJoined};
    const auto length = [&sea](const Moment &now) { return cellsOf(sea, now.cell()).width(); };
    const auto number = [](const Moment &now) { return now[Numbers](now.cell()); };
    const auto parent = [](const Moment &now) { return now.name(parentOf(now, now.cell())); };
    const Say joined = [](const Moment &now) {
        const Cell root = rootOf(now, now.cell());
        return phrase(
            "It touches the run at %1, whose root differs. Hang the later root, %2, under %3.",
            now.name(), now.name(now[RootAbove] == root ? now[OwnRoot] : now[RootAbove]),
            now.name(root));
    };
    const StepKinds steps{
        {"row", Milestone, say("Cut row %1 into runs: stretches of like land.")},
        {"run", Level::Cell,
         sayCount("The run of %n cells from %1 starts as a set of its own.",
                  "The run of %n cell at %1 starts as a set of its own.", length, ItsCell)},
        {"same", areJoined, say("It touches the run at %1 too, which is in its set already.")},
        {"union", Level::Cell, areJoined, joined},
        {"name", Level::Cell,
         say("Second pass: the run at %1 is a root, so it begins island %2.", ItsCell, number)},
        {"copy", Level::Cell,
         say("Second pass: the run at %1 hangs under %2, so it is in island %3.", ItsCell, parent,
             number)},
        {"done", Milestone, [&sea](const Moment &now) { return sea.summary(now); }},
    };
    return Script{
        .solve = std::bind_front(solve, std::cref(sea)),
        .steps = steps,
        .variables = variables,
        .show = std::bind_front(show, std::cref(sea)),
        .legend = {{Role::Current, phrase("this run")},
                   {Role::Frontier, phrase("touched above")},
                   {hueOf(1), phrase("a run")}},
        .layers = 2,
        .byHand = {phrase("Go row by row. Ring each run of land, and draw a line to each run that "
                          "it touches in the row above. Then count the groups.")}};
}

} // namespace

Method runs()
{
    return {"runs", phrase("Label by runs"), script};
}

} // namespace gridstep::islands
