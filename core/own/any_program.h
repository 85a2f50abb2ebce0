#pragma once

#include "core/kit/lesson.h"

// A program with no lesson. It stands where a lesson would, so all that shows a run shows its run.

namespace gridstep::own {

constexpr OptionOf<Characters>
    Call("call", "Call", "call this function of the program, with arguments in JSON or Python",
         {.shape = "'name(arguments)'",
          .least = 1,
          .most = limits::ProgramCharacters,
          .placement = Placement::Hidden,
          .tiedToInput = true});
constexpr OptionOf<Characters> BoardName("board", "Board",
                                         "the variable that is drawn as the board",
                                         {.shape = "NAME",
                                          .least = 1,
                                          .most = 200,
                                          .placement = Placement::Hidden,
                                          .onlyChangesView = true});

/// It has no question and no right answer. Its input is any text, and its one method the program.
const Lesson &noLesson();

inline bool hasLesson(const Problem &problem)
{
    return problem.setup().lesson != &noLesson();
}

/// The input of a program that is given none.
Input noInput();
/// A scene's call, or else its input. A `Stroke` whose `typed` is such a text puts it in its place.
QString givenIn(const Scene &scene);

} // namespace gridstep::own
