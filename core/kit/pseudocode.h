#pragma once

#include "core/kit/script.h"

// A method's pseudocode is indented text. Tags at the end of a line say what steps run it:
//
//     @pop      the step's own line; the first of these is the one that is lit
//     <pop      the step runs this before its own
//     >pop      the step runs this after its own
//     @pop:no   the line is a test, and here it says no; a test otherwise says yes
//     @pop.*    each of "pop", "pop.goal" and so on
//
// The way to a tagged line needs no tags, as the indents tell it: the step also runs the headers
// round the line, out to the nearest loop, and gets past the tests above it that would have left
// the block (with continue, break, return or stop) and a while that has ended. A header that is
// tagged for another step is that step's, and is left out.

namespace gridstep {

struct Pseudocode
{
    QStringList lines; ///< Without their tags.
    EventKinds events; ///< By number, each with the lines that it runs.
    /// For the method's author: tags with no step, steps with no line, lines that no step runs.
    QStringList faults;
};

Pseudocode readPseudocode(const QString &code, const StepKinds &steps);

} // namespace gridstep
