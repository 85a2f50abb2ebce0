#pragma once

#include "core/own/build.h"

// Running a program in any other way: by the teacher's command, or as the executable that it is.

namespace gridstep::own {

/// The words of a command, as a shell would part them, with a {} where the program's file goes. The
/// files that they name are given by their whole paths, since it will start in another folder.
Result<QStringList> wordsOfCommand(const QString &command);

/// The program is one that was handed in.
Built buildCommand(const QStringList &words, const Program &program);

} // namespace gridstep::own
