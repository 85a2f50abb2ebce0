#pragma once

#include "core/kit/options.h"
#include "core/kit/script.h"
#include "core/trace/call_stack.h"

// What every recursive method says and shows.
namespace gridstep {

constexpr OptionOf<Count>
    Depth("depth", "Deepest recursion allowed",
          "the most calls that a recursive method may have waiting; Python allows 1,000",
          {.shape = "N", .least = 1, .placement = Placement::More});

/// The answer of a run that went too deep.
constexpr const char *StackOverflow = "stack overflow";

inline Count mostCalls(const Options &options)
{
    return options.find(Depth).value_or(limits::CallDepth);
}

/// The step, tagged "overflow", at which a call to this function is refused.
StepKind overflowStep(const QString &function, Subject subject = Subject::Cell);

/// The item of the call whose line this step is on. At the step "call" that is the caller.
std::optional<Count> runningCall(const Moment &now);
/// The same as a variable's value, for a function of a cell.
QString runningPair(const Moment &now);

/// For a sentence: "9 calls wait beneath this one."
QString callsBeneath(const Moment &now);

/// For the step "return" of a function of a cell.
Ask askWhoCarriesOn(const QString &function);

/// The calls that have not returned, newest first. `waitsFor` is given a call and the one that it
/// made.
Structure callStack(const Moment &now, const std::function<QString(Count item)> &textOf,
                    const std::function<QString(Count item, Count made)> &waitsFor);

/// For a function of a cell: adds the call stack, and draws the chain of calls with the running one
/// at its end.
void showCalls(const Moment &now, Frame &frame, const QString &function);

} // namespace gridstep
