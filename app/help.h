#pragma once

#include "app/command.h"

namespace gridstep {

struct Lesson;

/// Every command in a line, and then the options of the window, which is the first.
void printOverview(const std::vector<Command> &commands);
void printHelp(const Command &command);
/// A lesson's problem, methods, options and examples.
void printLesson(const Lesson &lesson);

} // namespace gridstep
