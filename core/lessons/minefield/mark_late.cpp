#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"

// A well-known mistake: a cell is marked when it leaves the stack, not when it goes in. Until then
// another neighbour can stack it again, and it is counted each time.
namespace gridstep::minefield {
namespace {

struct Times
{
    std::int32_t stacked;
    std::int32_t taken;
};
constexpr Layer<Times> Turns{"turns"};

Outcome fillMarkingLate(const Field &field, Recorder &record)
{
    const Mines mines(field, *field.enclosure);
    CellSet marked(mines.box());
    Stack<Cell> stack(record);
    CellValues turns(record, Turns); // Only for the picture.
    Count area = 0;

    if (mines.isMine(field.start)) {
        record.step("mine.start", field.start);
        record.step("done.nothing");
        return field.outcomeOf(std::move(marked), record);
    }
    stack.push(field.start);
    turns.set(field.start, {1, 0});
    record.step("push.start", field.start);

    for (const std::array<Cell, 4> ways = field.ways(); !stack.empty();) {
        const Cell here = stack.pop();
        marked.insert(here);
        ++area;
        const Times times{turns[here].stacked, turns[here].taken + 1};
        turns.set(here, times);
        record.paint(here, times.stacked > times.taken ? Role::Path : Role::Done);
        record.step(times.taken > 1 ? StepTag("pop.again") : "pop", here);

        for (const Cell way : ways) {
            const Cell next = here + way;
            if (marked.contains(next)) {
                record.step("seen", next);
            } else if (mines.isOutside(next)) {
                record.step("outside", next);
            } else if (mines.isMine(next)) {
                record.step("mine", next);
            } else {
                stack.push(next);
                turns.set(next, {turns[next].stacked + 1, 0});
                record.step(turns[next].stacked > 1 ? StepTag("push.again") : "push", next);
            }
        }
    }
    record.step("done");
    Outcome outcome = field.outcomeOf(std::move(marked), record).withPeak(stack.peak());
    outcome.answer = QString::number(area);
    return outcome;
}

constexpr auto Area = [](const Moment &now) { return now.countOf("pop", "pop.again"); };

void show(const Moment &now, Frame &frame)
{
    frame.tally = {phrase("counted"), grouped(Area(now))};
    Structure &stack = frame.structures.emplace_back(waitingCells(now, Takes::Newest));
    for (auto chip = stack.chips.begin();
         const Count item : now.topOf(Frontier, Structure::MostChips)) {
        (chip++)->role = now.marks().at(now.cellOf(item));
    }
    frame.picture.text = [turns = now[Turns], box = now.marks().box,
                          usual = frame.picture.text](Cell cell, bool roomy) {
        if (box.contains(cell) && turns(cell).stacked > 1) {
            return CellText{"×" + QString::number(turns(cell).stacked)};
        }
        return usual ? usual(cell, roomy) : CellText{};
    };
    if (!now.is("mine.start", "done.nothing", "push.start", "done")) {
        const Cell here = now.latestCell("pop", "pop.again");
        frame.picture.spots.push_back({here, Role::Current});
    }
}

std::optional<Question> askWhetherItIsStacked(const Moment &now, const Step &next)
{
    const Cell cell = now.cellOf(next);
    return yesOrNo(
        phrase("%1 is next. Does it go on the stack?", now.name(cell)), !now.tagOf(next).is("seen"),
        now.tagOf(next).is("seen") ? phrase("It was marked when it was taken.")
                                   : phrase("It is waiting already, but nothing has marked it."),
        {{cell, Role::Guess}});
}

Result<Script> script(const Field &field)
{
    const Ask ask{{"again", "Does it go on the stack?", 4}, askWhetherItIsStacked};
    const auto extra = [](const Moment &now) { return now.countOf("pop.again"); };
    const auto cells = [](const Moment &now) { return now.countOf("pop"); };
    const StepKinds steps{
        {"push.start", Level::Phase, Paints{Role::Frontier},
         say("Put the start, %1, on the stack. It is not marked yet.")},
        {"pop", Level::Cell,
         say("%1 came off the top of the stack. Only now is it marked and counted.")},
        {"pop.again", Level::Cell,
         say("%1 came off the stack again. Nothing checks its mark, so it is counted again.")},
        {"seen", ask, say("%1 is marked already.")},
        {"outside", say("%1 is outside the edge, so the walker cannot go there.")},
        {"mine", Paints{Role::Mine}, field.askIsItAMine(),
         [&](const Moment &now) { return field.whyMine(now.cell()); }},
        {"push", Paints{Role::Frontier}, field.askIsItAMine(),
         say("%1 is safe: put it on the stack, with no mark.")},
        {"push.again", Paints{Role::Path}, ask,
         say("%1 is waiting already, but it has no mark, so it goes on the stack again.")},
        {"done", Milestone,
         say("It counted %1, but reached only %2: the other %3 were cells counted again.", Area,
             cells, extra)},
    };
    return fillScript(field, {.solve = std::bind_front(fillMarkingLate, std::cref(field)),

                              .steps = steps,
                              .variables =
                                  [](const Moment &now) {
                                      return Variables{{"here", now.latestPair("pop.*")},
                                                       {"area", grouped(Area(now)), true}};
                                  },
                              .show = show,
                              .legend = {{Role::Path, phrase("waits twice")}},
                              .layers = 1});
}

} // namespace

Method markLate()
{
    return {"mark-late", phrase("Mark late"), script, "bitwise", markingLate().advice};
}

} // namespace gridstep::minefield
