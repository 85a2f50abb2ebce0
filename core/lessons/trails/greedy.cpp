#include "core/kit/frontier.h"
#include "core/lessons/trails/numbers.h"

// A well-known mistake: the cheaper next step need not lie on the cheaper route.
namespace gridstep::trails {
namespace {

constexpr Value<Count> Total{"total"};
constexpr Value<Cell> From{"from"};
constexpr List Walked{"walked"};
constexpr Cell Right{1, 0};
constexpr Cell Down{0, 1};

Outcome walk(const Hill &hill, Recorder &record)
{
    Watched<Count> total(record, Total);
    std::vector<Cell> route;

    for (Cell here = hill.start; hill.isOpen(here);) {
        route.push_back(here);
        total += hill.costOf(here);
        record.add(Walked, here);
        record.step(here == hill.start ? StepTag("start") : "move", here);

        const bool goesRight =
            hill.isOpen(here + Right)
            && (!hill.isOpen(here + Down) || hill.costOf(here + Right) <= hill.costOf(here + Down));
        record.set(From, here);
        here = here + (goesRight ? Right : Down);
    }

    const bool arrives = !route.empty() && route.back() == hill.goal;
    Count least = 0;
    const std::vector<Cell> cheapest =
        record.isKeeping() ? cheapestRoute(hill) : std::vector<Cell>();
    for (const Cell cell : cheapest) {
        least += hill.costOf(cell);
    }
    for (std::size_t i = 0; i < cheapest.size() && (!arrives || least < total); ++i) {
        record.paint(cheapest[i],
                     i < route.size() && route[i] == cheapest[i] ? Role::Path : Role::Missed);
    }
    record.step(arrives ? StepTag("done") : "stuck");
    return outcomeOf(hill, arrives ? QString::number(total) : "no route",
                     arrives ? route : std::vector<Cell>())
        .with("calls", 0);
}

Variables variables(const Hill &hill, const Moment &now)
{
    const Cell stuckAt = now.sizeOf(Walked) > 0 ? now[From] + Down : hill.start;
    return {{"here", now.is("stuck") ? now.pair(stuckAt) : now.latestPair("start", "move")},
            {"total", grouped(now[Total])},
            {"goal", now.pair(hill.goal)}};
}

void show(const Hill &hill, const Moment &now, Frame &frame)
{
    frame.tally = {phrase("paid"), grouped(now[Total])};
    frame.tallyIsAnswer = false;
    const auto costOf = [&](Count item) { return u'+' + grouped(hill.costOf(now.cellOf(item))); };
    frame.structures = {
        entriesOf(now, Walked, Takes::Newest, phrase("Costs paid"), Role::Path, costOf)};
    Ray &route = frame.picture.rays.emplace_back(Ray{.role = Role::Path, .grows = now.is("move")});
    for (const Count item : now.frontOf(Walked, now.sizeOf(Walked))) {
        route.cells.push_back(now.cellOf(item));
    }
}

Result<Script> script(const Hill &hill)
{
    if (hill.countsRoutes) {
        return Error{
            phrase("a greedy walk follows one route, so it cannot count them; ask for the cost")};
    }
    const Say move = [&hill](const Moment &now) {
        const Cell other = now[From] + (now.cell() == now[From] + Right ? Down : Right);
        return hill.isOpen(other)
                   ? phrase("%1 costs %2, and %3 costs %4. Take the first: the total is now %5.",
                            now.name(), hill.costOf(now.cell()), now.name(other),
                            hill.costOf(other), now[Total])
                   : phrase("The only way on is %1, which costs %2: the total is now %3.",
                            now.name(), hill.costOf(now.cell()), now[Total]);
    };
    const Say done = [](const Moment &now) {
        return now.rightAnswer() == QString::number(now[Total])
                   ? phrase("The walk costs %1. This time no route is cheaper.", now[Total])
                   : phrase("The walk costs %1, but the cheapest route costs %2.", now[Total],
                            grouped(now.rightAnswer()));
    };
    const Say stuck = [](const Moment &now) {
        return now.rightAnswer() == "no route"
                   ? phrase("The walk cannot go on, and there is indeed no route.")
                   : phrase("The walk is stuck and never turns back, but there is a route that "
                            "costs %1.",
                            grouped(now.rightAnswer()));
    };
    const auto pose = [&hill](const Moment &now, const Step &next) -> std::optional<Question> {
        return Question{
            .prompt = phrase("Where does the greedy walk go from %1?", now.name()),
            .reason = phrase("It takes the cheaper open cell of the two, and in a tie goes right."),
            .cells = {now.cellOf(next)},
            .spots = {{now.cell(), Role::Current}},
            .isTelling = hill.isOpen(now.cell() + Right) && hill.isOpen(now.cell() + Down)};
    };
    const StepKinds steps{
        {"start", Level::Phase, Paints{Role::Path},
         say("Start at %1, which costs %2.", ItsCell, Total)},
        {"move", Level::Cell, Paints{Role::Path}, move,
         Ask{{"next", "Where does it go?", 3}, pose}},
        {"stuck", Milestone, stuck},
        {"done", Milestone, done},
    };
    return Script{.solve = std::bind_front(walk, std::cref(hill)),
                  .steps = steps,
                  .variables = std::bind_front(variables, std::cref(hill)),
                  .show = std::bind_front(show, std::cref(hill)),
                  .legend = {{toneOf(Role::Sand, 0.5), phrase("+ its own cost")},
                             {Role::Path, phrase("the walk")},
                             {Role::Missed, phrase("cheaper route")}}};
}

} // namespace

Method greedy()
{
    return {"greedy",
            phrase("Greedy walk"),
            script,
            "table",
            phrase("The cheaper next cell may not be on the cheapest route."),
            {{Asked.id, "cost"}}};
}

} // namespace gridstep::trails
