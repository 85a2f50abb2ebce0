#include "core/lessons/islands/sea.h"

// No fill at all: each cell starts as a set of its own, and joins the sets of the like neighbours
// that came before it. A set is a tree of parents, and its root stands for it.
namespace gridstep::islands {
namespace {

/// It is all zero for a cell that is in no set yet.
struct Node
{
    std::int16_t parentX;
    std::int16_t parentY;
    std::int32_t size; ///< Of the set, if the cell is its root.

    Cell parent() const { return {parentX, parentY}; }
    Node under(Cell root) const { return {std::int16_t(root.x), std::int16_t(root.y), size}; }
};
constexpr Layer<Node> Nodes{"nodes"};
constexpr Value<Cell> Neighbour{"neighbour"};
constexpr Value<Cell> Top{"top"}; ///< The root that the latest find came to.

constexpr Value<Cell> FirstRoot{"first root"};

struct Forest
{
    const Sea &sea;
    Recorder &record;
    CellValues<Node> nodes{record, Nodes};
    CallStack calls{record, mostCalls(sea.options())};
    Watched<Count> sets{record, Found};

    /// The root of a cell's set. The cells on the way then point straight at it.
    Cell find(Cell cell, const StepTag &why)
    {
        Cell root = cell;
        calls.make(why, cell, [&] {
            const Cell parent = nodes[cell].parent();
            if (parent != cell) {
                root = find(parent, "call.up");
                nodes.set(cell, nodes[cell].under(root));
            }
            record.set(Top, root);
            const StepTag climbed = parent == root ? StepTag("return") : "return.shorten";
            record.step(parent == cell ? StepTag("return.root") : climbed, cell);
        });
        return root;
    }

    /// Hanging the smaller tree under the larger keeps every tree low.
    void unite(Cell one, Cell other)
    {
        Cell small = find(one, "call");
        record.set(FirstRoot, small);
        Cell large = find(other, "call.other");
        if (small == large) {
            record.step("same", large);
            return;
        }
        if (nodes[small].size > nodes[large].size) {
            std::swap(small, large);
        }
        nodes.set(small, nodes[small].under(large));
        nodes.set(large, Node{.size = nodes[large].size + nodes[small].size}.under(large));
        sets += -1;
        record.step("union", small);
    }

    void joinAll()
    {
        for (const Cell cell : sea.box()) {
            if (sea.bucket ? !sea.isLike(*sea.bucket, cell) : !sea.isLand(cell)) {
                record.step("skip", cell);
                continue;
            }
            nodes.set(cell, Node{.size = 1}.under(cell));
            sets += 1;
            record.step("make", cell);

            for (const Cell way : sea.ways()) {
                const Cell next = cell + way;
                if (way.y > 0 || (way.y == 0 && way.x > 0)) {
                    continue; // That one's turn is still to come.
                }
                record.set(Neighbour, next);
                if (sea.isLike(cell, next)) {
                    unite(cell, next);
                } else {
                    record.step("unlike", next);
                }
            }
        }
    }
};

template <class NodeOf>
Cell rootOf(Cell cell, const NodeOf &nodeOf)
{
    while (nodeOf(cell).parent() != cell) {
        cell = nodeOf(cell).parent();
    }
    return cell;
}

Outcome solve(const Sea &sea, Recorder &record)
{
    Forest forest{sea, record};
    if (!forest.calls.run([&] { forest.joinAll(); })) {
        return Outcome{StackOverflow}.withDepth(forest.calls.peak());
    }
    // The islands are numbered as a fill would meet them.
    const auto nodeOf = [&forest](Cell cell) { return forest.nodes[cell]; };
    std::vector<Count> sizes;
    CellSet named(sea.box());
    for (const Cell cell : sea.bucket ? Box::around(*sea.bucket) : sea.box()) {
        if (const Cell root = nodeOf(cell).size > 0 ? rootOf(cell, nodeOf) : cell;
            nodeOf(root).size > 0 && !named.contains(root)) {
            named.insert(root);
            sizes.push_back(nodeOf(root).size);
            record.change(Numbers, root, Count{0}, Count{std::ssize(sizes)});
            record.set(Area, sizes.back());
            record.step("name", root);
        }
    }
    record.step("done");
    return sea.outcomeOf(std::move(sizes), record).withDepth(forest.calls.peak());
}

void drawForest(const Sea &sea, const Moment &now, Picture &picture)
{
    const auto nodeOf = now[Nodes];
    const auto numberOf = now[Numbers];
    // At the end, the bucket's set is the only one that matters.
    const auto isShown = [=, isLast = sea.bucket && now.is("name", "done")](Cell cell) {
        return nodeOf(cell).size > 0 && (!isLast || numberOf(rootOf(cell, nodeOf)) > 0);
    };
    picture.ground = groundOf([=, &sea](Cell cell) {
        if (!isShown(cell)) {
            return Tiles.tiles[sea.cells()[cell]].role;
        }
        const Cell root = rootOf(cell, nodeOf);
        return hueOf(numberOf(root) > 0 ? numberOf(root) : root.x + 3 * root.y);
    });
    picture.text = [=, usual = picture.text, numbers = !sea.bucket](Cell cell, bool roomy) {
        if (!isShown(cell)) {
            return usual ? usual(cell, roomy) : CellText{};
        }
        const Cell root = rootOf(cell, nodeOf);
        if (numberOf(root) > 0 && numbers) {
            return CellText{QString::number(numberOf(root))};
        }
        return CellText{root == cell ? QString::number(nodeOf(cell).size) : QString()};
    };
    // On a large grid only the arrows near the action are drawn.
    constexpr Coordinate Reach = 24;
    for (const Cell cell :
         Box::around(picture.focus.value_or(Cell{}), Reach).intersected(sea.box())) {
        if (const Node node = nodeOf(cell);
            isShown(cell) && node.parent() != cell && numberOf(rootOf(cell, nodeOf)) == 0) {
            const bool isNew = now.is("union", "return.shorten") && cell == now.cell();
            picture.rays.push_back({.cells = {cell, node.parent()},
                                    .role = isNew ? Role::Current : Role::Ghost,
                                    .grows = isNew,
                                    .isChain = true});
        }
    }
}

Variables variables(const Sea &sea, const Moment &now)
{
    if (now.is("name", "done")) {
        return {{"root", now.latestPair("name")},
                {"count", sea.bucket ? QString() : grouped(now.countOf("name")), true}};
    }
    const bool hasBoth = now.is("same", "union");
    const auto pairIf = [&now](bool isSet, Cell cell) {
        return isSet ? now.pair(cell) : QString();
    };
    return {{"here", now.latestPair("skip", "make")},
            {"cell", pairIf(!now.is("skip", "make"), now[Neighbour])},
            {"x", runningPair(now)},
            {"a", pairIf(hasBoth || now.is("call.other"), now[FirstRoot])},
            {"b", pairIf(hasBoth, now[Top])},
            {"low", now.pairAt("union")},
            {"top", now.is("union") ? now.pair(now[Nodes](now.cell()).parent()) : QString()}};
}

void show(const Sea &sea, const Moment &now, Frame &frame)
{
    showCalls(now, frame, "find");
    frame.picture.rays.clear(); // The parents' arrows are the chain.
    drawForest(sea, now, frame.picture);
    frame.tally = {plural("sets", "set", now[Found]), grouped(now[Found])};
    if (now.is("name", "done")) {
        std::erase_if(frame.legend,
                      [](const LegendEntry &entry) { return entry.role == Role::None; });
        frame.tally = sea.bucket ? Variable{phrase("filled"), grouped(now[Area])} : frame.tally;
    } else if (!now.is("skip")) {
        frame.picture.bands.push_back({Box::around(now.latestCell("make")), Role::Current});
    }
}

/// Asked before the first find for a pair.
std::optional<Question> askWhetherJoined(const Sea &sea, const Moment &now, const Step &)
{
    if (!now.is("make", "unlike", "same", "union")) {
        return std::nullopt;
    }
    const Cell cell = now.latestCell("make");
    const auto isAhead = [&](Cell way) {
        return (way.y < 0 || (way.y == 0 && way.x < 0)) && sea.isLike(cell, cell + way);
    };
    const auto from = now.is("make") ? sea.ways().begin()
                                     : std::ranges::find(sea.ways(), now[Neighbour] - cell) + 1;
    const Cell next = cell + *std::find_if(from, sea.ways().end(), isAhead);
    const Cell one = rootOf(cell, now[Nodes]);
    const Cell other = rootOf(next, now[Nodes]);
    return yesOrNo(phrase("Follow the arrows. Are %1 and %2 in the same set already?",
                          now.name(cell), now.name(next)),
                   one == other,
                   one == other
                       ? phrase("Both lead to the root %1.", now.name(one))
                       : phrase("Their roots are %1 and %2.", now.name(one), now.name(other)),
                   {{cell, Role::Current}, {next, Role::Current}})
        .tellingIf(one != cell);
}

Script script(const Sea &sea)
{
    const auto top = [](const Moment &now) { return now.name(now[Top]); };
    const auto number = [](const Moment &now) { return now[Numbers](now.cell()); };
    const Say unlike = [&sea](const Moment &now) { return sea.whyUnlike(now.cell()); };
    const Say joined = [](const Moment &now) {
        const Node node = now[Nodes](now.cell());
        const Count all = now[Nodes](node.parent()).size;
        return phrase("The roots differ. Hang %1, with a set of %2, under %3, with a set of %4: "
                      "that makes %5.",
                      now.name(), node.size, now.name(node.parent()), all - node.size, all);
    };
    const StepKinds steps{
        {"skip", unlike},
        {"make", Level::Cell, say("%1 starts as a set of its own: it is its own parent.")},
        {"unlike", unlike},
        {"call",
         Ask{{"joined", "Are they in one set?", 4},
             std::bind_front(askWhetherJoined, std::cref(sea))},
         say("Find the root of %1.")},
        {"call.other", say("Find the root of %1.")},
        {"call.up", say("Follow the arrow to its parent, %1, and find the root of that.")},
        {"return.root", say("%1 is its own parent, so it is the root.")},
        {"return", say("The root of %1 is %2, which it points at already.", ItsCell, top)},
        {"return.shorten",
         say("The root of %1 is %2. Point straight at it, so that the way is shorter next time.",
             ItsCell, top)},
        {"same", say("Both have the root %1, so they are in one set already.")},
        {"union", Level::Cell, joined},
        {"name", Level::Phase,
         sea.bucket
             ? say("The bucket's cell has the root %1, whose set has size %2.", ItsCell, Area)
             : say("The set with the root %1 is island %2. Its size is %3.", ItsCell, number,
                   Area)},
        overflowStep("find"),
        {"done", Milestone, [&sea](const Moment &now) { return sea.summary(now); }},
    };
    const auto rowAt = [](const Moment &now) {
        const Cell root = now.is("union") ? now[Nodes](now.cell()).parent() : Cell{};
        return now.is("union")
                   ? QStringList{now.name(), now.name(root), grouped(now[Nodes](root).size)}
                   : QStringList();
    };
    return {
        .solve = std::bind_front(solve, std::cref(sea)),
        .variant = sea.bucket ? "_bucket" : "",
        .steps = steps,
        .variables = std::bind_front(variables, std::cref(sea)),
        .show = std::bind_front(show, std::cref(sea)),
        .legend = {{Role::Current, phrase("in find")},
                   {hueOf(1), phrase("a set")},
                   {Role::None, phrase("a root shows its set's size")}},
        .box = sea.box().grown(1),
        .layers = 2,
        .byHand = {phrase("Go in reading order. Join each cell to its like neighbours that came "
                          "before it, in the order %1. Hang the root of the smaller set under that "
                          "of the larger; in a tie, hang this cell's. List each merge.",
                          sea.waysInWords()),
                   {phrase("Root"), phrase("Goes under"), phrase("New size")},
                   rowAt}};
}

} // namespace

Method unionFind()
{
    return {"union-find", phrase("Union-find"), script};
}

} // namespace gridstep::islands
