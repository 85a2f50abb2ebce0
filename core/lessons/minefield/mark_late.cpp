#include "core/kit/frontier.h"
#include "core/lessons/minefield/field.h"
#include "core/text/direction_names.h"

// A well-known mistake: a cell is marked when it leaves the stack, not when it goes in. Until then
// another neighbour can stack it again, and it is counted each time.
namespace gridstep::minefield {
namespace {

enum Event : std::uint8_t {
    Start = FirstOwnEvent,
    Take,
    TakeAgain,
    Seen,
    Outside,
    Mine,
    Push,
    PushAgain,
    Done
};

struct Times
{
    std::int32_t stacked;
    std::int32_t taken;
};
constexpr Layer<Times> Turns{0};

Outcome fillMarkingLate(const Field &field, Recorder &record)
{
    const Mines mines(field, *field.enclosure);
    CellSet marked(mines.box());
    Stack<Cell> stack(record);
    CellValues turns(record, Turns); // Only for the picture.
    Count area = 0;

    if (mines.isMine(field.start)) {
        record.step(StartIsMine, field.start);
        record.step(Nothing);
        return field.outcomeOf(std::move(marked), record);
    }
    stack.push(field.start);
    turns.set(field.start, {1, 0});
    record.step(Start, field.start);

    for (const std::array<Cell, 4> ways = field.ways(); !stack.empty();) {
        const Cell here = stack.pop();
        marked.insert(here);
        ++area;
        const Times times{turns[here].stacked, turns[here].taken + 1};
        turns.set(here, times);
        record.paint(here, times.stacked > times.taken ? Role::Path : Role::Done);
        record.step(times.taken > 1 ? TakeAgain : Take, here);

        for (const Cell way : ways) {
            const Cell next = here + way;
            if (marked.contains(next)) {
                record.step(Seen, next);
            } else if (mines.isOutside(next)) {
                record.step(Outside, next);
            } else if (mines.isMine(next)) {
                record.step(Mine, next);
            } else {
                stack.push(next);
                turns.set(next, {turns[next].stacked + 1, 0});
                record.step(turns[next].stacked > 1 ? PushAgain : Push, next);
            }
        }
    }
    record.step(Done);
    Outcome outcome = field.outcomeOf(std::move(marked), record).withPeak(stack.peak());
    outcome.answer = QString::number(area);
    return outcome;
}

constexpr const char *Code = R"(
if start is a mine: return 0            @mine.start @done.nothing
stack.push(start); area = 0             @push.start
while stack is not empty:
  here = stack.pop()                    <pop.*
  mark here; area = area + 1            @pop.*
  for next in %1:
    if marked(next): continue           @seen
    if outside(next): continue          @outside
    if digitSum(next) > limit: continue @mine
    stack.push(next)                    @push @push.again
return area                             @done
)";

constexpr auto Area = [](const Moment &now) { return now.countOf(maskOf(Take, TakeAgain)); };

void show(const Moment &now, Frame &frame)
{
    frame.tally = {phrase("counted"), grouped(Area(now))};
    frame.variables = {{"here", {}}, {"next", {}}, {"area", frame.tally.value, true}};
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
    if (!now.is(StartIsMine, Nothing, Start, Done)) {
        const Cell here = now.latestCell(Take, TakeAgain);
        frame.picture.spots.push_back({here, Role::Current});
        frame.variables[0].value = now.axes().nameOf(here);
        frame.variables[1].value = here == now.cell() ? QString() : now.axes().nameOf(now.cell());
    }
}

std::optional<Question> askWhetherItIsStacked(const Moment &now, const Step &next)
{
    const Cell cell = now.cellOf(next);
    return yesOrNo(phrase("%1 is next. Does it go on the stack?", now.name(cell)),
                   next.event != Seen,
                   next.event == Seen ? phrase("It was marked when it was taken.")
                                      : phrase("It is waiting already, but nothing has marked it."),
                   {{cell, Role::Guess}});
}

Result<Script> script(const Field &field)
{
    const Ask ask{{"again", words("Does it go on the stack?"), 4}, askWhetherItIsStacked};
    const auto extra = [](const Moment &now) { return now.countOf(maskOf(TakeAgain)); };
    const auto cells = [](const Moment &now) { return now.countOf(maskOf(Take)); };
    const StepKinds steps{
        {Start, "push.start", Level::Phase, Paints{Role::Frontier},
         say("Put the start, %1, on the stack. It is not marked yet.")},
        {Take, "pop", Level::Cell,
         say("Take %1 from the top of the stack. Only now is it marked and counted.")},
        {TakeAgain, "pop.again", Level::Cell,
         say("Take %1 from the stack again. Nothing checks its mark, so it is counted again.")},
        {Seen, "seen", ask, say("%1 is marked already.")},
        {Outside, "outside", say("%1 is outside the edge, so the walker cannot go there.")},
        {Mine, "mine", Paints{Role::Bad}, field.askIsItAMine(),
         [&](const Moment &now) { return field.whyMine(now.cell()); }},
        {Push, "push", Paints{Role::Frontier}, field.askIsItAMine(),
         say("%1 is safe: put it on the stack, with no mark.")},
        {PushAgain, "push.again", Paints{Role::Path}, ask,
         say("%1 is waiting already, but it has no mark, so it goes on the stack again.")},
        {Done, "done", Milestone,
         say("It counted %1, but reached only %2: the other %3 were cells counted again.", Area,
             cells, extra)},
    };
    return fillScript(field, {.solve = std::bind_front(fillMarkingLate, std::cref(field)),
                              .code = QString(Code).arg(namesOf(field.order())),
                              .steps = steps,
                              .show = show,
                              .legend = {{Role::Path, phrase("waits twice")}},
                              .layers = 1});
}

} // namespace

Method markLate()
{
    return {"mark-late", phrase("Mark late"), script, "bitwise"};
}

} // namespace gridstep::minefield
