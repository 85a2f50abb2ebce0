#include "core/kit/calls.h"
#include "core/lessons/trails/numbers.h"

#include <cmath>

// Asking for the two numbers that a cell needs, with and without a memo of those already found.
namespace gridstep::trails {
namespace {

/// How often each cell has been asked.
constexpr Layer<Count> Asks{"asks"};

/// Each tone is three times as many asks as the last.
Role heatOf(Count asks)
{
    return toneOf(Role::Heat,
                  std::ceil(std::log(double(asks)) / std::log(3.0) - 1e-9) / Tones + 1e-9);
}

template <class Rule, bool HasMemo>
struct Solver
{
    using Number = typename Rule::Number;

    const Hill &hill;
    Recorder &record;
    Table table{hill, record};
    CellValues<Count> asks{record, Asks};
    CallStack calls{record, mostCalls(hill.options())};
    Grid<Number> memo{HasMemo ? hill.box().width() : 0, hill.box().height()};
    Count made = 0;

    Number numberOf(Cell cell)
    {
        if (cell == hill.start) {
            return giveBack("return.start", cell, Rule::ofStart(hill.costOf(cell)));
        }
        if (HasMemo && table[cell].isKnown) {
            return giveBack("return.memo", cell, memo[cell]);
        }
        const Number above = ask("call.up", cell + Up);
        const Number left = ask("call.left", cell + Left);
        const Number number = Rule::from(above, left, hill.costOf(cell));
        if (HasMemo) {
            memo[cell] = number;
        }
        return giveBack("return", cell, number);
    }

    /// Rocks and the cells off the grid are not called.
    Number ask(const StepTag &why, Cell cell)
    {
        Number number = Rule::None;
        if (hill.isOpen(cell)) {
            ++made;
            if (!HasMemo || record.isKeeping()) {
                asks.set(cell, asks[cell] + 1);
                record.paint(cell, Role::Frontier);
            }
            calls.make(why, cell, [&] { number = numberOf(cell); });
        }
        return number;
    }

    Number giveBack(const StepTag &how, Cell cell, const Number &number)
    {
        table.set(cell, Rule::entryOf(number), HasMemo);
        if (!HasMemo && record.isKeeping()) {
            record.paint(cell, heatOf(asks[cell]));
        }
        record.step(how, cell);
        return number;
    }
};

/// Plain recursion remembers no number, so its cells say how often they were asked.
template <class AsksOf>
void writeAsks(const Hill &hill, const AsksOf &asksOf, Picture &picture)
{
    picture.explain = [&hill, asksOf](Cell cell) {
        return plural("%1 has been asked %n times", "%1 has been asked %n time", asksOf(cell),
                      hill.axes().nameOf(cell));
    };
    picture.text = [usual = hill.board().text, asksOf](Cell cell, bool roomy) {
        const CellText cost = usual ? usual(cell, roomy) : CellText{};
        return asksOf(cell) == 0
                   ? cost
                   : CellText{"×" + QString::number(asksOf(cell)), roomy ? cost.middle : QString()};
    };
}

void showHeatAtEnd(const Hill &hill, const CellValues<Count> &asks, Picture &picture)
{
    const auto kept = std::make_shared<Grid<Count>>(hill.box().width(), hill.box().height());
    for (const Cell cell : hill.box()) {
        (*kept)[cell] = asks[cell];
    }
    writeAsks(hill, [kept](Cell cell) { return (*kept)[cell]; }, picture);
    picture.ground = groundOf([kept, &hill](Cell cell) {
        const Role cold = hill.isOpen(cell) ? Role::Ground : Role::Blocked;
        return (*kept)[cell] > 0 ? heatOf((*kept)[cell]) : cold;
    });
}

template <class Rule, bool HasMemo>
Outcome solve(const Hill &hill, Recorder &record)
{
    Solver<Rule, HasMemo> solver{hill, record};
    typename Rule::Number number = Rule::None;
    const bool ends = solver.calls.run([&] { number = solver.ask("call.first", hill.goal); });
    Outcome outcome = ends ? std::move(solver.table).finish(Rule::answer(number), HasMemo)
                           : Outcome{StackOverflow};
    if (outcome.picture && !HasMemo) {
        showHeatAtEnd(hill, solver.asks, *outcome.picture);
        outcome.notices << phrase("It made %1 calls.", solver.made);
    }
    return std::move(outcome).with("calls", qint64(solver.made)).withDepth(solver.calls.peak());
}

/// A cell is asked once for each time that the cell below it or on its right is.
double callsNeeded(const Hill &hill)
{
    std::vector<double> row(hill.box().width() + 1);
    row[hill.goal.x] = 1;
    double total = 0;
    for (Coordinate y = hill.goal.y; y >= 0; --y) {
        for (Coordinate x = hill.goal.x; x >= 0; --x) {
            row[x] = hill.isOpen({x, y}) ? row[x] + row[x + 1] : 0;
            total += row[x];
        }
    }
    return total;
}

Failure checkSize(const Hill &hill, bool hasMemo)
{
    if (hasMemo) {
        return hill.countsRoutes && hill.box().area() > limits::CountedCells
                   ? Error{phrase(
                         "a memo of exact counts is kept for up to %1 cells; use the table",
                         limits::CountedCells)}
                   : Failure();
    }
    const double calls = callsNeeded(hill);
    if (calls <= limits::Calls) {
        return std::nullopt;
    }
    QString number = phrase("more than 10^308");
    if (calls < 9e15) {
        number = grouped(Count(calls));
    } else if (std::isfinite(calls)) {
        number = Entry{Count(std::log10(calls) * 1e6), 1}.text(hill);
    }
    return Error{phrase("plain recursion would need %1 calls here, and the limit is %2; use the "
                        "memo or the table, or a smaller grid",
                        number, limits::Calls)};
}

Variables variables(const Hill &hill, const Moment &now)
{
    const std::optional<Count> call = runningCall(now);
    const Variable goal{"goal", now.pair(hill.goal)};
    if (!call) {
        const QString none = Entry{}.text(hill);
        return {{"cell", now.pairAt("trace")},
                goal,
                {"answer", now.is("call.first") ? none : numberAt(hill, now, hill.goal), true}};
    }
    // What the calls that have come back have given so far.
    const Cell cell = now.cellOf(*call);
    Entry known{};
    for (const Cell before : {cell + Up, cell + Left}) {
        if (before == now.cell() && !now.is("return")) {
            break;
        }
        const Entry given = hill.isOpen(before) ? now[Entries](before) : Entry{};
        known = given.hasRoute && (!known.hasRoute || given.value < known.value) ? given : known;
    }
    known = hill.countsRoutes && now.is("return") ? now[Entries](cell) : known;
    return {{"cell", now.pair(cell)},
            {"before", now.pairAt("call.*", "overflow")},
            {hill.countsRoutes ? "total" : "least",
             now.is("return.start", "return.memo") ? QString() : known.text(hill)},
            goal};
}

void show(const Hill &hill, bool hasMemo, const Moment &now, Frame &frame)
{
    const Count whole = !hasMemo && now.is("done") ? hill.box().area() : 0;
    showNumbers(hill, now, hasMemo ? now.countOf("trace") : whole, frame);
    if (!hasMemo) {
        writeAsks(hill, now[Asks], frame.picture);
    }
    showCalls(now, frame, hill.countsRoutes ? "ways" : "best");
    frame.tally = {plural("calls", "call", now.addedTo(Calls)), grouped(now.addedTo(Calls))};
    frame.tallyIsAnswer = false;
}

Ask askWhetherAskedBefore(bool hasMemo)
{
    const auto pose = [hasMemo](const Moment &now, const Step &next) -> std::optional<Question> {
        if (!now.is("call.up", "call.left")) {
            return std::nullopt;
        }
        const bool isKnown = now[Entries](now.cell()).isKnown;
        QString reason = isKnown && !hasMemo
                             ? phrase("It has worked its number out before, but nothing kept that.")
                             : phrase("Its number is not known yet.");
        reason = now.tagOf(next).is("return.memo") ? phrase("Its number is in the memo.") : reason;
        return yesOrNo(phrase("%1 has just been asked. Does it make calls of its own?", now.name()),
                       !now.tagOf(next).is("return.memo"), reason, {{now.cell(), Role::Current}})
            .tellingIf(isKnown);
    };
    return {{"again", "Does it call again?"}, pose};
}

template <bool HasMemo>
Result<Script> script(const Hill &hill)
{
    if (const Failure failure = checkSize(hill, HasMemo)) {
        return *failure;
    }
    const auto sum = [&hill](const Moment &now) { return sumFor(hill, now, now.cell()); };
    const auto number = [&hill](const Moment &now) { return now[Entries](now.cell()).text(hill); };
    const auto asks = [](const Moment &now) { return now[Asks](now.cell()); };
    const Ask again = askWhetherAskedBefore(HasMemo);
    StepKinds steps{
        {"call.first", Level::Phase, say("Ask for the number of the last cell, %1.")},
        {"call.up", again,
         sayCount("Ask the cell above, %1. It has now been asked %n times.",
                  "Ask the cell above, %1, for the first time.", asks, ItsCell)},
        {"call.left", again,
         sayCount("Ask the cell on the left, %1. It has now been asked %n times.",
                  "Ask the cell on the left, %1, for the first time.", asks, ItsCell)},
        {"return.start", Level::Cell,
         say("%1 is the start, so it returns %2 at once.", ItsCell, number)},
        {"return", Level::Cell, HasMemo ? askForNumber(hill) : Ask(),
         HasMemo ? say("%1 keeps its number in the memo, and returns it: %2.", ItsCell, sum)
                 : say("%1 returns %2, and forgets it.", ItsCell, sum)},
        overflowStep(hill.countsRoutes ? "ways" : "best"),
    };
    Script whole{.solve = std::bind_front(hill.countsRoutes ? solve<RouteCount, HasMemo>
                                                            : solve<LeastCost, HasMemo>,
                                          std::cref(hill)),
                 .variant = hill.countsRoutes ? "_routes" : "",
                 .variables = std::bind_front(variables, std::cref(hill)),
                 .show = std::bind_front(show, std::cref(hill), HasMemo),
                 .legend = legendFor(hill),
                 .layers = 2};
    whole.legend.insert(whole.legend.begin() + 1, {Role::Frontier, phrase("waits for a call")});
    if (HasMemo) {
        steps.emplace_back(
            StepTag("return.memo"), Level::Cell, again,
            say("%1 is in the memo, so it returns %2 with no more calls.", ItsCell, number));
        whole.byHand = {
            phrase("Start from the bottom right. A cell asks the one above it, and then the one on "
                   "its left. Write each number down as soon as it is known, and never work it out "
                   "twice. List the cells as they get their numbers."),
            {phrase("Cell"), phrase("Number")},
            [number](const Moment &now) {
                const bool isNew =
                    now.is("return") || (now.is("return.start") && now[Asks](now.cell()) == 1);
                return isNew ? QStringList{now.name(), number(now)} : QStringList();
            }};
    } else {
        *std::ranges::find(whole.legend, toneOf(Role::Depth, 0.5),
                           &LegendEntry::role) = {heatOf(20), phrase("× times asked")};
        whole.byHand = {
            phrase("Start from the bottom right. A cell asks the one above it and the one on its "
                   "left, and keeps nothing. Count the calls too, the first included.")};
    }
    whole.steps = steps + closingSteps(hill, HasMemo);
    return whole;
}

} // namespace

Method memo()
{
    return {"memo", phrase("Recursion with a memo"), script<true>};
}

Method recursive()
{
    return {"recursive", phrase("Plain recursion"), script<false>};
}

} // namespace gridstep::trails
