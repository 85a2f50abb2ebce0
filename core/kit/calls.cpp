#include "core/kit/calls.h"

#include "core/kit/puzzle.h"
#include "core/text/direction_names.h"

namespace gridstep {
namespace {

QString stateOfNewest(const Moment &now)
{
    if (now.is("overflow.*")) {
        return phrase("cannot call");
    }
    return now.is("return.*") ? phrase("returns") : phrase("running");
}

} // namespace

StepKind overflowStep(const QString &function, Subject subject)
{
    const Say why = [function, subject](const Moment &now) {
        const QString call = function
                             + (subject == Subject::Cell ? now.axes().nameOf(now.cell())
                                                         : u'(' + grouped(now.item()) + u')');
        const Count depth = now.sizeOf(Calls);
        return depth == mostCalls(now.puzzle().options()) && now.puzzle().options().has(Depth.id)
                   ? plural(
                         "Stack overflow: %1 cannot be called, as only %n calls are allowed at "
                         "once.",
                         "Stack overflow: %1 cannot be called, as only %n call is allowed at once.",
                         depth, call)
                   : phrase("Stack overflow: %1 cannot be called, as this program holds only %2 "
                            "calls at once.",
                            call, depth);
    };
    return {"overflow", Level::Phase, subject, why};
}

std::optional<Count> runningCall(const Moment &now)
{
    const std::size_t above = now.is("call.*") ? 1 : 0;
    const std::vector<Count> calls = now.topOf(Calls, 2);
    return calls.size() > above ? std::optional(calls[above]) : std::nullopt;
}

QString runningPair(const Moment &now)
{
    const std::optional<Count> call = runningCall(now);
    return call ? now.pair(now.cellOf(*call)) : QString();
}

QString callsBeneath(const Moment &now)
{
    const Count waiting = now.sizeOf(Calls) - 1;
    return waiting == 0
               ? phrase("It is the only call on the stack.")
               : plural("%n calls wait for this one.", "%n call waits for this one.", waiting);
}

Ask askWhoCarriesOn(const QString &function)
{
    const auto pose = [function](const Moment &now, const Step &next) -> std::optional<Question> {
        const bool hasJustReturned = now.is("return.*"); // That call is still on show.
        const std::vector<Count> calls = now.topOf(Calls, 2);
        if (calls.size() < 2 || hasJustReturned) {
            return std::nullopt;
        }
        const auto callOf = [&](Cell cell) { return function + now.axes().nameOf(cell); };
        const Cell caller = now.cellOf(calls[1]);
        return Question{
            .prompt = phrase("%1 is about to return. Which cell's call carries on then?",
                             callOf(now.cellOf(next))),
            .reason = phrase("%1 made this call, and has waited for it.", callOf(caller)),
            .cells = {caller},
            .spots = {{now.cellOf(next), Role::Current}},
            .isTelling = now.sizeOf(Calls) > 3,
            // The stack would name it. The arrows on the grid take some thought.
            .prepare = [](Frame &frame) {
                for (Structure &stack : frame.structures) {
                    stack.detail = phrase("covered for this question");
                    stack.chips.clear();
                    stack.more = 0;
                }
            }};
    };
    return {{"return", "Which call carries on?"}, pose};
}

Structure callStack(const Moment &now, const std::function<QString(Count item)> &textOf,
                    const std::function<QString(Count item, Count made)> &waitsFor)
{
    const Count depth = now.sizeOf(Calls);
    Structure stack{.title = phrase("Call stack"),
                    .detail = depth == 0 ? phrase("empty") : phrase("%1 deep, newest first", depth),
                    .columns = 1};
    std::optional<Count> made;
    for (const auto &[item, step] : now.entriesOnTop(Calls, Structure::MostChips)) {
        stack.chips.push_back({.text = textOf(item),
                               .role = made ? Role::Frontier : Role::Current,
                               .detail = made ? waitsFor(item, *made) : stateOfNewest(now),
                               .step = step});
        made = item;
    }
    stack.more = depth - std::ssize(stack.chips);
    return stack;
}

void showCalls(const Moment &now, Frame &frame, const QString &function)
{
    const auto textOf = [&](Count item) { return function + now.axes().nameOf(now.cellOf(item)); };
    frame.structures.push_back(callStack(now, textOf, [&](Count item, Count made) {
        const Cell way = now.cellOf(made) - now.cellOf(item);
        return std::max(std::abs(way.x), std::abs(way.y)) == 1
                   ? phrase("called %1", screenNameOf(directionOf(way, now.axes().yUp)))
                   : phrase("called %1", now.axes().nameOf(now.cellOf(made)));
    }));

    // Older calls than these are left to the colour of their cells.
    constexpr Count LongestDrawn = 5000;
    Ray chain{.role = Role::Frontier, .isChain = true};
    for (const Count item : now.topOf(Calls, LongestDrawn)) {
        chain.cells.push_back(now.cellOf(item));
    }
    if (chain.cells.empty()) {
        return;
    }
    const Cell here = chain.cells.front();
    std::ranges::reverse(chain.cells);
    chain.grows = now.is("call.*");
    frame.picture.rays.push_back(std::move(chain));
    frame.picture.spots.push_back({here, Role::Current});
    if (now.is("overflow.*")) {
        frame.picture.spots.push_back({now.cell(), Role::Wrong});
        addToLegend(frame.legend, {Role::Wrong, phrase("overflow")});
    }
}

} // namespace gridstep
