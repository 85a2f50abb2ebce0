#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"

#include <boost/multiprecision/cpp_int.hpp>
#include <future>

// The area with no search, by the blocks and gates that digits.h describes.

namespace gridstep::minefield {
namespace {

constexpr List Filled{"filled"};

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;
/// f[k][b]: how many cells can be reached in a block of side 10^k with budget b.
using Table = std::vector<std::vector<Integer>>;

Table fillTable(Count limit, Recorder &record)
{
    Table f{std::vector<Integer>(limit + 1, 1)};
    Stack<Count> filled(record, Filled);
    for (Count k = 1; k <= limit / 9 + 2; ++k) {
        f.emplace_back(limit + 1);
        // A block on the way has an open gate, so its budget is 9k - 1 at least.
        for (Count b = std::min(9 * k - 1, limit); b <= limit; ++b) {
            // d is the sum of the next digit of x and the next digit of y.
            for (Count d = 0; d <= std::min<Count>(18, b) && (d == 0 || isGateOpen(b - d, k - 1));
                 ++d) {
                const Count digitPairs = std::min(d, 18 - d) + 1;
                f[k][b] += f[k - 1][b - d] * digitPairs;
            }
            filled.push(k * (limit + 1) + b);
            record.step("entry", k * (limit + 1) + b);
        }
        record.poll();
    }
    return f;
}

QString areaFrom(const Table &f, Count limit)
{
    // Each half axis belongs to two quadrants, and the origin to all four.
    return digitsOf(4 * (f.back().back() - Integer(firstMine(limit).toStdString())) + 1);
}

/// The largest m for which ten blocks of side 10^m can be drawn.
constexpr Count LargestDrawn = 14;

/// Ten by ten blocks of side 10^m, on which the idea is explained.
struct Blocks
{
    Count m = 1;
    Coordinate left = 0;
    Count budget = 0; ///< Of the first block.

    /// At depth 0 the largest blocks; at 1, those inside the one at the region's tip.
    static Blocks at(Count depth, Count limit)
    {
        const Blocks all{std::clamp<Count>(firstMine(limit).size() - 1, 1, LargestDrawn), 0, limit};
        return depth == 0 ? all
                          : Blocks{all.m - 1, all.lastOpen() * all.side(), limit - all.lastOpen()};
    }

    Coordinate side() const { return std::llround(std::pow(10.0, double(m))); }
    Box block(Cell index) const
    {
        return {Cell{left, 0} + index * side(), Cell{left - 1, -1} + (index + Cell{1, 1}) * side()};
    }
    /// The last block along the axis that can be entered.
    Count lastOpen() const { return std::clamp<Count>(budget + 1 - 9 * m, 0, 9); }
    Cell gateInto(Count index) const { return {left + index * side() - 1, 0}; }
};

/// The explanation, and the table that its sentences quote.
struct Formula
{
    Count limit;
    const Field &field;
    std::shared_future<Table> table = std::async(std::launch::deferred, [limit = limit] {
        Recorder silent;
        return fillTable(limit, silent);
    });

    QString entry(Count item) const
    {
        return abridged(digitsOf(table.get()[item / (limit + 1)][item % (limit + 1)]));
    }

    Outcome solve(Recorder &record) const
    {
        Outcome outcome{.answer = "0"};
        if (limit < 0) {
            outcome.notices << field.startIsMine();
        } else {
            if (record.isKeeping()) {
                table.wait(); // Here, so that the window's thread need not work it out.
            }
            record.step("quadrant");
            for (Count depth = 0; depth < std::min<Count>(2, Blocks::at(0, limit).m); ++depth) {
                record.step(depth == 0 ? StepTag("blocks") : "blocks.again", depth);
                record.step("budgets", depth);
                if (Blocks::at(depth, limit).lastOpen() > 0) {
                    record.step("open-gate", depth);
                }
                if (Blocks::at(depth, limit).lastOpen() < 9) {
                    record.step("shut-gate", depth);
                }
            }
            outcome.answer = areaFrom(fillTable(limit, record), limit);
        }
        record.step(limit < 0 ? StepTag("done.nothing") : "done");
        field.answerCell(outcome, [this](const QString &x, const QString &y) {
            return stateByGates(x, y, limit);
        });
        return outcome;
    }

    Blocks blocksAt(const Moment &now) const { return Blocks::at(now.item(), limit); }
    /// The block whose gate a step looks at.
    Count gatedAt(const Moment &now) const
    {
        return blocksAt(now).lastOpen() + (now.is("shut-gate") ? 1 : 0);
    }

    Question askAboutGate(const Moment &now, const Step &next) const
    {
        const Blocks blocks = Blocks::at(next.subject, limit);
        const Count gated = blocks.lastOpen() + (now.tagOf(next).is("shut-gate") ? 1 : 0);
        const Cell gate = blocks.gateInto(gated);
        Question question = yesOrNo(
            phrase("The cheapest gate into the block with budget %1 is %2. Is it open? The "
                   "limit is %3.",
                   blocks.budget - gated, now.name(gate), limit),
            now.tagOf(next).is("open-gate"), field.sumAsReason(gate), {{gate, Role::Guess}});
        question.prepare = [gate](Frame &frame) { frame.picture.extent = Box::around(gate, 6); };
        return question;
    }

    StepKinds steps() const
    {
        const Ask isItOpen{{"gate", "Is the gate open?", 4},
                           std::bind_front(&Formula::askAboutGate, *this)};
        const auto side = [*this](const Moment &now) { return blocksAt(now).side(); };
        const auto gate = [*this](const char *sentence) -> Say {
            return [*this, sentence](const Moment &now) {
                const Cell cell = blocksAt(now).gateInto(gatedAt(now));
                return filled(sentence, blocksAt(now).budget - gatedAt(now), now.name(cell),
                              digitSum(cell));
            };
        };
        const Say filledIn = [*this](const Moment &now) {
            return phrase("A block of side 10^%1 with budget %2 has %3 reachable cells: the sum "
                          "over its smaller blocks whose gates are open.",
                          now.item() / (limit + 1), now.item() % (limit + 1), entry(now.item()));
        };
        const Say done = [*this](const Moment &now) {
            return phrase(
                "Four quadrants of %1, less the half axes that they share, give %2 cells.",
                entry(now.latest("entry").subject), abridged(areaFrom(table.get(), limit)));
        };
        return {
            {"quadrant", Milestone,
             say("The four quadrants mirror each other, so count one. What follows is a sketch, "
                 "not a proof.")},
            {"blocks", Milestone,
             say("Cut it into blocks of side %1. The cells of a block share their leading digits.",
                 side)},
            {"blocks.again", Milestone,
             say("Inside a block is the same puzzle again, in blocks of side %1.", side)},
            {"budgets", Milestone,
             say("The leading digits use up part of the limit %1. What is left is the block's "
                 "budget.",
                 limit)},
            {"open-gate", Milestone, isItOpen,
             gate("The cheapest gate into the block with budget %1 is %2, with sum %3: it is "
                  "safe, so the block is entered.")},
            {"shut-gate", Milestone, isItOpen,
             gate("The cheapest gate into the block with budget %1 is %2, a mine with sum "
                  "%3: that block is cut off.")},
            {"entry", Level::Cell, Subject::Item, filledIn},
            {"done", Milestone, done},
            {"done.nothing", Milestone, [*this](const Moment &) { return field.startIsMine(); }},
        };
    }

    void showBlocks(const Moment &now, Frame &frame) const
    {
        const Blocks blocks = blocksAt(now);
        Picture &picture = frame.picture;
        const Box shown = Box::ofSize(10, 10).intersected(Box::around({}, blocks.lastOpen() + 1));
        for (const Cell index : shown) {
            const Count budget = blocks.budget - index.x - index.y;
            const QString label = now.is("budgets") ? grouped(budget) : phrase("budget %1", budget);
            picture.bands.push_back({blocks.block(index), Role::Ground,
                                     now.is("blocks", "blocks.again") ? QString() : label});
        }
        picture.extent = blocks.block(shown.low).united(blocks.block(shown.high));
        if (now.is("open-gate", "shut-gate")) {
            const Cell gate = blocks.gateInto(gatedAt(now));
            picture.spots.push_back({gate, now.is("shut-gate") ? Role::Mine : Role::Current});
            picture.focus = gate;
            field.finish(now, frame);
            picture.extent = Box::around(gate, 6);
        }
    }

    void showTable(const Moment &now, Frame &frame) const
    {
        const auto textOf = [this](Count item) {
            return phrase("f(%1, %2) = %3", item / (limit + 1), item % (limit + 1), entry(item));
        };
        frame.structures = {
            entriesOf(now, Filled, Takes::Newest, phrase("Table"), Role::Done, textOf)};
        const Count item = now.latest("entry").subject;
        const Count k = item / (limit + 1);
        const Count b = item % (limit + 1);

        // One such block lies on the axis, where the leading digits first use up the rest.
        if (const QString leading = firstMine(limit - b - 1);
            now.is("entry") && leading.size() + k <= LargestDrawn + 1) {
            const Box block = Blocks{k}.block({leading.toLongLong(), 0});
            frame.picture.bands.push_back({block, Role::Frontier, phrase("budget %1", b)});
            frame.picture.extent = block.grown(block.width() / 2);
        }
    }

    Variables variables(const Moment &now) const
    {
        const Variable given{"limit", grouped(limit)};
        if (now.is("quadrant", "done.nothing")) {
            return {given, {"budget", now.is("quadrant") ? given.value : QString()}};
        }
        if (!now.is("entry", "done")) {
            const Blocks blocks = blocksAt(now);
            return {{"m", grouped(blocks.m)},
                    {"budget", grouped(blocks.budget)},
                    {"n", now.is("blocks.*") ? QString() : grouped(blocks.lastOpen())},
                    given};
        }
        const Count item = now.latest("entry").subject;
        const Blocks last = Blocks::at(now.latest("budgets").subject, limit);
        const Integer quarter = table.get().back().back() - Integer(firstMine(limit).toStdString());
        return {{"k", grouped(item / (limit + 1))},
                {"b", grouped(item % (limit + 1))},
                given,
                {"budget", grouped(last.budget - last.lastOpen())},
                {"quarter", now.is("done") ? abridged(digitsOf(quarter)) : QString(), true}};
    }

    void show(const Moment &now, Frame &frame) const
    {
        frame.tally = {phrase("area"), limit < 0 ? "0" : "…"};
        if (now.is("quadrant")) {
            frame.picture.bands.push_back({{{0, 0}, frame.picture.extent.high}, Role::Ground});
        } else if (!now.is("entry", "done.*")) {
            showBlocks(now, frame);
        } else if (limit >= 0) {
            showTable(now, frame);
            frame.tally.value = now.is("done") ? abridged(areaFrom(table.get(), limit)) : "…";
        }
    }
};

Result<Script> script(const Field &field)
{
    if (field.edge || field.start != Cell{}) {
        return Error{phrase("the formula is for a start at (0, 0) with no axis or box; clear "
                            "those, or use a search")};
    }
    if (field.limit > limits::FormulaLimit) {
        return Error{
            phrase("the formula goes up to limit %1; use a smaller limit, or a search inside a box",
                   limits::FormulaLimit)};
    }
    Picture board = field.board();
    board.ground = groundFor(field.limit, Role::Done);
    board.explain = [sum = board.explain, &field](Cell cell) {
        const CellState state =
            stateByGates(QString::number(cell.x), QString::number(cell.y), field.limit);
        return std::array{sum(cell), phrase("%1. It is cut off", sum(cell)),
                          phrase("%1. It can be reached", sum(cell))}[int(state)];
    };
    const Formula formula{field.limit, field};
    QStringList notices;
    if (field.setup().wantsSteps && firstMine(field.limit).size() > LargestDrawn + 1) {
        notices << phrase("The region is wider than the picture, which ends at ±10^15.");
    }
    return Script{.solve = std::bind_front(&Formula::solve, formula),
                  .steps = formula.steps(),
                  .variables = std::bind_front(&Formula::variables, formula),
                  .show = std::bind_front(&Formula::show, formula),
                  .legend = {{Role::Done, phrase("reachable")},
                             {Role::CutOff, phrase("safe, but cut off")},
                             {Role::Mine, phrase("mine")}},
                  .box = Box{},
                  .board = board,
                  .notices = notices};
}

} // namespace

QString areaByFormula(Count limit)
{
    Recorder silent;
    return limit < 0 ? QStringLiteral("0") : areaFrom(fillTable(limit, silent), limit);
}

Method formula()
{
    return {"formula", phrase("Formula (no search)"), script};
}

} // namespace gridstep::minefield
