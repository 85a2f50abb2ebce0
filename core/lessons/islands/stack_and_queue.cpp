#include "core/kit/frontier.h"
#include "core/lessons/islands/survey.h"

namespace gridstep::islands {
namespace {

/// Marks every island, each from its first cell. Returns the most cells that waited at once.
template <class StackOrQueue>
Count fillEach(Survey &survey)
{
    Recorder &record = survey.record;
    StackOrQueue frontier(record);

    survey.run([&](Cell first) {
        survey.mark(first);
        frontier.push(first);
        record.step("island", first);

        while (!frontier.empty()) {
            const Cell here = frontier.pop();
            survey.shade(here);
            record.step("pop", here);

            for (const Cell way : survey.sea.ways()) {
                const Cell next = here + way;
                if (!survey.sea.isLike(here, next)) {
                    record.step("unlike", next);
                } else if (survey.isMarked(next)) {
                    record.step("seen", next);
                } else {
                    survey.mark(next);
                    frontier.push(next);
                    record.step("push", next);
                }
            }
        }
    });
    return frontier.peak();
}

void show(const Sea &sea, Takes takes, const Moment &now, Frame &frame)
{
    sea.show(now, frame);
    frame.structures = {waitingCells(now, takes)};
    if (now.is("pop", "unlike", "seen", "push")) {
        frame.picture.spots.push_back({now.latestCell("pop"), Role::Current});
    }
}

template <Takes Which>
Script script(const Sea &sea)
{
    constexpr bool IsStack = Which == Takes::Newest;
    const auto solve = [&sea](Recorder &record) {
        Survey survey(sea, sea.bucket, record);
        const Count peak = fillEach<Waiting<Cell, IsStack>>(survey);
        return survey.outcome().withPeak(peak);
    };
    const StepKinds steps{
        {"island", Level::Phase, Paints{Role::Frontier}, askHowLarge(sea),
         sea.bucket ? say("Start at %1: mark it, and let it wait its turn.")
                    : say("%1 is land with no mark, so island %2 begins here. Mark it, and let it "
                          "wait its turn.",
                          ItsCell, Found)},
        {"pop", Level::Cell, sayTaken(Which), askWhichIsNext(Which)},
        {"unlike", [&sea](const Moment &now) { return sea.whyUnlike(now.cell()); }},
        {"seen", say("%1 is marked already.")},
        {"push", Paints{Role::Frontier},
         IsStack ? say("%1 is alike and has no mark: mark it, and put it on the stack.")
                 : say("%1 is alike and has no mark: mark it, and put it in the queue.")},
    };
    const QString how = phrase("%1 Each time you take a cell, number it, and try its neighbours in "
                               "the order %2. Put in each like one that has never been in.",
                               IsStack ? phrase("Use a stack (last in, first out).")
                                       : phrase("Use a queue (first in, first out)."),
                               sea.waysInWords());
    return surveyScript(sea, {.solve = solve,

                              .steps = steps,
                              .variables =
                                  [](const Moment &now) {
                                      return Variables{{"here", now.is("skip", "island")
                                                                    ? QString()
                                                                    : now.latestPair("pop")}};
                                  },
                              .show = std::bind_front(show, std::cref(sea), Which),
                              .legend = {{Role::Current, phrase("here")},
                                         {Role::Frontier, phrase("waiting")},
                                         {hueOf(1), phrase("done")}},
                              .reaching = "pop.*",
                              .byHand = {how}});
}

} // namespace

Chart surveyAside(const Sea &sea, std::optional<Cell> only, const Recorder &record)
{
    Recorder aside = record.aside();
    Survey survey(sea, only, aside);
    fillEach<Stack<Cell>>(survey);
    return std::move(survey.chart);
}

Method stackFill()
{
    return {"stack", phrase("Stack (depth first)"), script<Takes::Newest>};
}

Method queueFill()
{
    return {"queue", phrase("Queue (breadth first)"), script<Takes::Oldest>};
}

} // namespace gridstep::islands
