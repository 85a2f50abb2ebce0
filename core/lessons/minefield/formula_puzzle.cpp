#include "core/lessons/minefield/field_puzzle.h"

#include "core/input/limits.h"
#include "core/lessons/minefield/ground.h"

#include <mutex>

namespace gridstep::minefield {
namespace {

/// The largest m for which ten blocks of side 10^m can be drawn.
constexpr Count LargestDrawn = 14;

Coordinate powerOfTen(Count m)
{
    Coordinate power = 1;
    for (Count i = 0; i < m; ++i) {
        power *= 10;
    }
    return power;
}

/// The last reachable coordinate on an axis, or as far as can be drawn.
Coordinate reachOf(Count limit)
{
    const QString mine = firstMine(limit);
    return mine.size() > LargestDrawn + 1 ? FarthestCoordinate - 1
                                          : std::max<Coordinate>(mine.toLongLong() - 1, 0);
}

/// Ten by ten blocks of side 10^m, on which the idea is explained.
struct Blocks
{
    Count m = 1;
    Coordinate left = 0;
    Count budget = 0; ///< Of the first block.

    Coordinate side() const { return powerOfTen(m); }
    Box block(Cell index) const
    {
        return {Cell{left, 0} + index * side(), Cell{left - 1, -1} + (index + Cell{1, 1}) * side()};
    }
    /// The last block along the axis that can be entered.
    Count lastOpen() const { return std::clamp<Count>(budget + 1 - 9 * m, 0, 9); }
    Cell gateInto(Count index) const { return {left + index * side() - 1, 0}; }
};

/// The minefield as the formula shows it.
class FormulaPuzzle : public FieldPuzzle
{
public:
    FormulaPuzzle(Setup given, const Rules &set)
        : FieldPuzzle(std::move(given), set, Box::around({}, reachOf(set.limit)))
    {}

    TraceLayout layout() const override { return {method().events, Box{}, 0}; }
    Outcome solve(Recorder &record) const override;
    Picture board() const override;
    QString sentence(const Cursor &cursor) const override;
    void describe(const Cursor &cursor, Frame &frame) const override;
    void conceal(Frame &) const override {}

private:
    Count limit() const { return rules().limit; }
    Blocks blocksAt(Count depth) const;
    void explain(Recorder &record) const;
    QString gateSentence(const Blocks &blocks, Count index) const;
    void describeBlocks(const Cursor &cursor, Frame &frame) const;
    void describeEntry(const Cursor &cursor, Frame &frame) const;

    /// The table that sentences quote. The worker fills it before it records any step.
    const AreaTable &table(Recorder &&record = Recorder({}, {})) const
    {
        const std::scoped_lock lock(m_mutex);
        return m_table ? *m_table : m_table.emplace(limit(), record);
    }

    mutable std::mutex m_mutex;
    mutable std::optional<AreaTable> m_table;
};

/// The largest blocks first, then those inside the one at the region's tip.
Blocks FormulaPuzzle::blocksAt(Count depth) const
{
    Blocks blocks{std::clamp<Count>(firstMine(limit()).size() - 1, 1, LargestDrawn), 0, limit()};
    for (; depth > 0; --depth) {
        blocks = {blocks.m - 1, blocks.left + blocks.lastOpen() * blocks.side(),
                  blocks.budget - blocks.lastOpen()};
    }
    return blocks;
}

void FormulaPuzzle::explain(Recorder &record) const
{
    record.step(FormulaEvent::Quadrant);
    for (Count depth = 0; depth < std::min<Count>(2, blocksAt(0).m); ++depth) {
        record.step(FormulaEvent::Blocks, depth);
        record.step(FormulaEvent::Budgets, depth);
        if (blocksAt(depth).lastOpen() > 0) {
            record.step(FormulaEvent::OpenGate, depth);
        }
        if (blocksAt(depth).lastOpen() < 9) {
            record.step(FormulaEvent::ShutGate, depth);
        }
    }
}

Outcome FormulaPuzzle::solve(Recorder &record) const
{
    Outcome outcome{.answer = "0"};
    if (limit() < 0) {
        outcome.notices << startIsMine();
    } else {
        if (record.isKeeping()) {
            table(record.aside());
        }
        explain(record);
        outcome.answer = AreaTable(limit(), record).area();
    }
    record.step(FormulaEvent::Area);
    answerCell(outcome, [this](const QString &x, const QString &y) {
        return stateByFormula(x, y, limit());
    });
    return outcome;
}

Picture FormulaPuzzle::board() const
{
    Picture picture = FieldPuzzle::board();
    picture.ground = formulaGround(limit());
    picture.explain = [sum = picture.explain, limit = limit()](Cell cell) {
        const CellState state =
            stateByFormula(QString::number(cell.x), QString::number(cell.y), limit);
        return state == CellState::Mine
                   ? sum(cell)
                   : phrase(state == CellState::CutOff ? "%1 but cut off" : "%1 and reachable",
                            sum(cell));
    };
    return picture;
}

QString FormulaPuzzle::gateSentence(const Blocks &blocks, Count index) const
{
    const Cell gate = blocks.gateInto(index);
    return phrase(rules().isMine(gate) ? "The cheapest gate into the block with budget %1 is %2, a "
                                         "mine with sum %3: that block is cut off."
                                       : "The cheapest gate into the block with budget %1 is %2, "
                                         "with sum %3: it is safe, so the block is entered.",
                  blocks.budget - index, name(gate), digitSum(gate));
}

QString FormulaPuzzle::sentence(const Cursor &cursor) const
{
    const auto event = cursor.event<FormulaEvent>();
    if (event == FormulaEvent::Area) {
        if (limit() < 0) {
            return startIsMine();
        }
        return phrase("Four quadrants of %1, less the half axes that they share, give %2 cells.",
                      abridged(table().entry(AreaTable::digitsFor(limit()), limit())),
                      abridged(table().area()));
    }
    if (event == FormulaEvent::Entry) {
        const Count k = cursor.item() / (limit() + 1);
        const Count b = cursor.item() % (limit() + 1);
        return phrase("A block of side 10^%1 with budget %2 has %3 reachable cells: the sum over "
                      "its smaller blocks whose gates are open.",
                      k, b, abridged(table().entry(k, b)));
    }
    const Blocks blocks = blocksAt(cursor.item());
    switch (event) {
    case FormulaEvent::Quadrant:
        return phrase("The four quadrants mirror each other, so count one. What follows is a "
                      "sketch, not a proof.");
    case FormulaEvent::Blocks:
        return phrase(
            cursor.item() == 0
                ? "Cut it into blocks of side %1. The cells of a block share their leading digits."
                : "Inside a block is the same puzzle again, in blocks of side %1.",
            blocks.side());
    case FormulaEvent::Budgets:
        return phrase(
            "The leading digits use up part of the limit %1. What is left is the block's budget.",
            limit());
    default:
        return gateSentence(blocks, blocks.lastOpen() + (event == FormulaEvent::ShutGate ? 1 : 0));
    }
}

void FormulaPuzzle::describeBlocks(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<FormulaEvent>();
    const Blocks blocks = blocksAt(cursor.item());
    Picture &picture = frame.picture;
    const Coordinate shown = std::min<Count>(blocks.lastOpen() + 2, 10);
    for (const Cell index : Box::ofSize(shown, shown)) {
        picture.bands.push_back({blocks.block(index), Role::Open,
                                 event == FormulaEvent::Blocks
                                     ? QString()
                                     : phrase(event == FormulaEvent::Budgets ? "%1" : "budget %1",
                                              blocks.budget - index.x - index.y)});
    }
    picture.extent = blocks.block({0, 0}).united(blocks.block({shown - 1, shown - 1}));
    frame.variables = {{"m", grouped(blocks.m)}, {"budget", {}}, {"9m", grouped(9 * blocks.m)}};

    if (event == FormulaEvent::OpenGate || event == FormulaEvent::ShutGate) {
        const Count index = blocks.lastOpen() + (event == FormulaEvent::ShutGate ? 1 : 0);
        const Cell gate = blocks.gateInto(index);
        picture.spots.push_back({gate, rules().isMine(gate) ? Role::Mine : Role::Current});
        picture.focus = gate;
        picture.callout = sumBeside(gate);
        picture.extent = Box::around(gate, 6);
        frame.variables[1].value = grouped(blocks.budget - index);
    }
}

void FormulaPuzzle::describeEntry(const Cursor &cursor, Frame &frame) const
{
    const Step latest = cursor.latest(FormulaEvent::Entry);
    const Count k = latest.subject / (limit() + 1);
    const Count b = latest.subject % (limit() + 1);
    frame.variables = {
        {"k", grouped(k)}, {"b", grouped(b)}, {"f(k, b)", abridged(table().entry(k, b))}};
    frame.structure = {.title = phrase("Table"),
                       .detail =
                           phrase("%1 filled, newest first", cursor.count(FormulaEvent::Entry))};
    for (Count back = 0;
         back < std::min<Count>(cursor.count(FormulaEvent::Entry), Structure::MostChips / 2);
         ++back) {
        const Count item = cursor.trace().step(latest.index - back).subject;
        frame.structure.chips.push_back(
            {phrase("f(%1, %2) = %3", item / (limit() + 1), item % (limit() + 1),
                    abridged(table().entry(item / (limit() + 1), item % (limit() + 1)))),
             latest.index - back == cursor.index() ? Role::Current : Role::Reached});
    }
    frame.structure.more = cursor.count(FormulaEvent::Entry) - std::ssize(frame.structure.chips);

    // One such block lies on the axis, where the leading digits first use up the rest.
    const QString leading = firstMine(limit() - b - 1);
    if (latest.index == cursor.index() && leading.size() + k <= LargestDrawn + 1) {
        const Box block = Blocks{k, leading.toLongLong() * powerOfTen(k)}.block({0, 0});
        frame.picture.bands.push_back({block, Role::Frontier, phrase("budget %1", b)});
        frame.picture.extent = block.grown(block.width() / 2);
    }
}

void FormulaPuzzle::describe(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<FormulaEvent>();
    const bool isOver = event == FormulaEvent::Area;
    frame.tally = {phrase("area"), "…"};
    if (limit() < 0) {
        frame.tally.value = "0";
    } else if (event == FormulaEvent::Quadrant) {
        frame.picture.bands.push_back({{{0, 0}, frame.picture.extent.high}, Role::Open});
    } else if (event == FormulaEvent::Entry || isOver) {
        describeEntry(cursor, frame);
        frame.tally.value = isOver ? abridged(table().area()) : frame.tally.value;
    } else {
        describeBlocks(cursor, frame);
    }
}

} // namespace

Result<PuzzlePtr> formulaPuzzle(Setup setup, const Rules &rules)
{
    if (rules.edge || rules.start != Cell{}) {
        return Error{phrase("the formula is for a start at (0, 0) with no axis or box; clear "
                            "those, or use a search")};
    }
    if (rules.limit > limits::FormulaLimit) {
        return Error{
            phrase("the formula goes up to limit %1; use a smaller limit, or a search inside a box",
                   limits::FormulaLimit)};
    }
    if (setup.wantsSteps && firstMine(rules.limit).size() > LargestDrawn + 1) {
        setup.notices << phrase("The region is wider than the picture, which ends at ±10^15.");
    }
    return PuzzlePtr(std::make_shared<FormulaPuzzle>(std::move(setup), rules));
}

} // namespace gridstep::minefield
