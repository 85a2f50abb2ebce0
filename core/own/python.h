#pragma once

#include "core/kit/problem.h"
#include "core/own/records.h"

#include <functional>

// Running a student's Python under the watcher in resources/watcher.
namespace gridstep::own {

struct Job
{
    Program program;
    ProblemPtr problem; ///< It must have a `plainText`.
    bool isRowFirst = true;
    bool isWatched = true;
};

/// How a run ended.
struct Ending
{
    enum class Kind : std::uint8_t { Answered, NoAnswer, Failed, Stopped };

    Kind kind = Kind::NoAnswer;
    QString answer;
    QString returned; ///< What a call gave back, if one was made.
    QString output;   ///< All that it printed.
    QString how;      ///< How it was called, and what was taken for its answer.
    QStringList notices;
    QString why; ///< If there is no answer: the exception, or a clause that says what happened.
    int line = 0;
    int column = 0;            ///< Of a syntax error, from 1.
    QString place;             ///< The line as it is named, with its file.
    bool isSyntax = false;     ///< It could not even begin.
    std::optional<Cell> index; ///< One that was out of range.

    static Ending stopped(const QString &why) { return {.kind = Kind::Stopped, .why = why}; }
    static Ending forTime(Count seconds);
    static Ending forOutput();
};

/// Is given the records of a watched run.
class Reader
{
public:
    virtual ~Reader() = default;
    /// Is given one record, with all that follows it. Returns whether to go on.
    virtual bool take(Words record) = 0;
    /// Why not.
    virtual QString whyStopped() const = 0;
};

/// The system's Python, or what to install.
Result<QString> findPython();

/// Runs a job to its end. `poll` is called many times a second, and may throw.
Ending run(const Job &job, Reader *reader, const std::function<void()> &poll);

/// The last number or verdict on the last line that a program printed, as a lesson would give it.
std::optional<QString> answerIn(const QString &printed, const Problem &problem);

/// The characters of a record `Constant`, `Outline` or `End`.
QString lettersIn(Words record);

} // namespace gridstep::own
