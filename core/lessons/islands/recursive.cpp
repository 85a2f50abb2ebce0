#include "core/lessons/islands/survey.h"

// The fill that calls itself, and the same with the marking left out.
namespace gridstep::islands {
namespace {

/// Where the run is stopped, the cell that made the last call.
constexpr Value<Cell> Caller{"caller"};
constexpr const char *NeverEnds = "never ends";

struct Filler
{
    Survey survey;
    Recorder &record = survey.record;
    CallStack calls{record, mostCalls(survey.sea.options())};
    bool isStuck = false;

    void fill(Cell here)
    {
        survey.mark(here);
        record.step("mark", here);

        for (const Cell way : survey.sea.ways()) {
            const Cell next = here + way;
            if (!survey.sea.isLike(here, next)) {
                record.step("unlike", next);
            } else if (survey.isMarked(next)) {
                record.step("seen", next);
            } else {
                calls.make("call", next, [&] { fill(next); });
            }
        }
        survey.shade(here);
        record.step("return", here);
    }

    /// With no marks, a cell always makes the same call first. So once a cell is called that is
    /// waiting already, nothing new can happen. The survey's marks serve only to notice that.
    void fillUnmarked(Cell here)
    {
        if (survey.isMarked(here)) {
            isStuck = true;
            record.step("stuck", here);
            CallStack::giveUp();
        }
        survey.chart.hues[here] = Role::Frontier;

        for (const Cell way : survey.sea.ways()) {
            const Cell next = here + way;
            if (survey.sea.isLike(here, next)) {
                record.set(Caller, survey.isMarked(next) ? here : Cell{});
                calls.make("call", next, [&] { fillUnmarked(next); });
            } else {
                record.step("unlike", next);
            }
        }
        record.set(Area, ++survey.chart.sizes.back());
        record.paint(here, Role::None);
        record.step("return", here);
    }
};

Outcome fillEach(const Sea &sea, void (Filler::*fill)(Cell), Recorder &record)
{
    Filler filler{{sea, sea.bucket, record}};
    const bool ends = filler.calls.run([&] {
        filler.survey.run([&](Cell first) {
            if (!sea.bucket) {
                record.step("island", first);
            }
            filler.calls.make("call.first", first, [&] { (filler.*fill)(first); });
        });
    });
    Outcome outcome =
        ends ? filler.survey.outcome() : Outcome{filler.isStuck ? NeverEnds : StackOverflow};
    return std::move(outcome).withDepth(filler.calls.peak());
}

void show(const Sea &sea, const Moment &now, Frame &frame)
{
    sea.show(now, frame);
    showCalls(now, frame, "fill");
    if (now.is("stuck")) {
        const Cell other = now[Caller];
        frame.picture.spots = {{other, Role::Current}, {now.cell(), Role::Current}};
        frame.picture.bands.push_back(
            {Box::around(other).united(Box::around(now.cell())), Role::Wrong});
        for (Chip &call : frame.structures.front().chips) {
            call.role = call.text.endsWith(now.name()) ? Role::Wrong : call.role;
        }
    }
}

/// Asked as a call is about to try its first neighbour.
Ask askWhichIsCalled(const Sea &sea, bool marks)
{
    const auto pose = [&sea, marks](const Moment &now, const Step &) -> std::optional<Question> {
        if (marks ? !now.is("mark") : !now.is("call.first", "call")) {
            return std::nullopt;
        }
        const Cell here = now.cell();
        const auto way = std::ranges::find_if(sea.ways(), [&](Cell each) {
            return sea.isLike(here, here + each)
                   && (!marks || now.marks().at(here + each) == Role::None);
        });
        if (way == sea.ways().end()) {
            return std::nullopt;
        }
        return Question{
            .prompt = phrase("fill%1 tries %2. Which cell does it call first?", now.name(),
                             sea.waysInWords()),
            .reason =
                marks ? phrase("It is the first in that order that is alike and has no mark.")
                      : phrase(
                            "It is the first in that order that is alike. Nothing is ever marked."),
            .cells = {here + *way},
            .spots = {{here, Role::Current}},
            .isTelling = way != sea.ways().begin()};
    };
    return {{"call", "Which cell is called?", 3}, pose};
}

Script script(const Sea &sea, bool marks)
{
    const auto caller = [](const Moment &now) { return now.name(now[Caller]); };
    const auto right = [](const Moment &now) { return grouped(now.rightAnswer()); };
    StepKinds steps{
        {"call.first", Level::Cell, Paints{marks ? Role::None : Role::Frontier},
         say("Call fill on %1.")},
        {"call", Paints{marks ? Role::None : Role::Frontier}, askWhichIsCalled(sea, marks),
         marks ? say("%1 is alike and has no mark: call fill on it, and wait until that returns.")
               : say("%1 is alike: call fill on it, and wait until that returns.")},
        {"unlike", askWhichIsCalled(sea, marks),
         [&sea](const Moment &now) { return sea.whyUnlike(now.cell()); }},
        {"return", Level::Cell, marks ? askWhoCarriesOn("fill") : Ask(),
         say("Every neighbour of %1 has been tried, so its call returns.")},
        overflowStep("fill"),
        marks ? StepKind{"mark", Level::Cell, Paints{Role::Frontier},
                         say("Mark %1. %2", ItsCell, callsBeneath)}
              : StepKind{"stuck", Level::Phase,
                         say("%1 and %2 call each other for ever, as neither is marked. The run "
                             "was stopped here; the right count is %3.",
                             ItsCell, caller, right)},
    };
    if (marks) {
        steps.emplace_back(StepTag("seen"), askWhichIsCalled(sea, marks),
                           say("%1 is marked already, so it is not called again."));
    }
    if (!sea.bucket) {
        steps.emplace_back(
            StepTag("island"), Level::Phase, marks ? askHowLarge(sea) : Ask(),
            say("%1 is land with no mark, so island %2 begins here.", ItsCell, Found));
    }
    Script whole = surveyScript(
        sea, {.solve = std::bind_front(fillEach, std::cref(sea),
                                       marks ? &Filler::fill : &Filler::fillUnmarked),

              .steps = steps,
              .variables = [](const Moment &now) { return Variables{{"here", runningPair(now)}}; },
              .show = std::bind_front(show, std::cref(sea)),
              .legend = {{Role::Current, phrase("here")}, {Role::Frontier, phrase("waiting")}}});
    if (marks) {
        whole.legend.push_back({hueOf(1), phrase("done")});
        whole.reaching = "mark";
        whole.byHand = {
            phrase("Number a cell, and try its neighbours in the order %1. Go on from each new "
                   "like one at once, and try the rest only when you come back.",
                   sea.waysInWords())};
    }
    return whole;
}

} // namespace

Method recursive()
{
    return {"recursive", phrase("Recursive fill"),
            +[](const Sea &sea) { return script(sea, true); }};
}

Method unmarked()
{
    return {"unmarked", phrase("No marks"), +[](const Sea &sea) { return script(sea, false); },
            "stack", phrase("Mark a cell before the calls for its neighbours.")};
}

} // namespace gridstep::islands
