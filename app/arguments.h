#pragma once

#include "app/command.h"
#include "core/kit/lesson.h"

namespace gridstep {

/// Sorts the words after a command's name. If the first is a lesson, only its options pass. A
/// scene's lesson is not yet known, so there those of every lesson do.
Result<Arguments> parseArguments(const Command &command, const QStringList &words);

/// Lets a lesson's file run, as far as the arguments allow.
void letRun(const Lesson &lesson, const Arguments &arguments);

/// An error in the value of an option.
Error wrongValue(const QString &name, const Error &error);

Result<Count> integerOf(const Arguments &arguments, const QString &name, Count fallback,
                        Count least, Count most);
/// One of some words. The first is the default.
Result<QString> choiceOf(const Arguments &arguments, const QString &name,
                         const QStringList &choices);
/// The value of -o.
Result<QString> outputOf(const Arguments &arguments, const QString &sample);

/// Stands for the last step of a run, however long that is.
constexpr Count EndStep = std::numeric_limits<Count>::max();

struct StepRange
{
    Count first = 0;
    Count last = EndStep;
};

/// --step N or --step end.
Result<Count> stepOf(const Arguments &arguments, Count fallback);
/// --steps FROM:TO, where either end may be left out.
Result<StepRange> stepRangeOf(const Arguments &arguments);

/// The lesson's options that were given. One that names a file is that file's text, by `read`.
Result<Options>
optionsOf(const Lesson &lesson, const Arguments &arguments,
          const std::function<Result<QString>(const QString &id, const QString &path)> &read = {});

} // namespace gridstep
