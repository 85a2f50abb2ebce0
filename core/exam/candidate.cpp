#include "core/exam/candidate.h"

#include "core/own/run.h"

namespace gridstep::exam {
namespace {

own::Poll pollFor(const std::stop_token &stop)
{
    return [stop] {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    };
}

own::Job jobFor(const Candidate &candidate, const Task &task)
{
    const bool isRowFirst = task.problem->board().axes.isRowFirst(candidate.program.cells);
    own::Job job{candidate.program, task.problem, isRowFirst != candidate.swapsPairs, false};
    job.program.seconds = candidate.settings.seconds;
    return job;
}

} // namespace

QString Trial::verdict() const
{
    if (isRight() || ending.isUncompiled) {
        return isRight() ? "ok" : "compile error";
    }
    return std::array{"wrong", "no answer", "crash", "timeout"}[int(ending.kind)];
}

Candidate Candidate::of(const Program &program, const Settings &settings,
                        const std::stop_token &stop)
{
    return {program, own::build(program, false, {}, pollFor(stop)), settings, stop};
}

Trial Candidate::attempt(const Task &task) const
{
    Trial trial{task, own::run(jobFor(*this, task), built, nullptr, pollFor(stop))};
    trial.ending.settleAgainst(task.expected);
    trial.ending.output.clear(); // It may be large, and only its answer is wanted.
    trial.ending.errors = trial.ending.errors.right(limits::ProgramCharacters);
    return trial;
}

std::optional<Trial> Candidate::attempt(const TestCase &input) const
{
    const auto task = taskFor(input, settings, stop);
    return task ? std::optional(attempt(*task)) : std::nullopt;
}

own::Ending Candidate::stepThrough(const Task &task) const
{
    own::Job job = jobFor(*this, task);
    job.isWatched = true;
    own::Built watched = own::build(program, true, {}, pollFor(stop));
    watched.launch.hides = built.launch.hides;
    return own::run(job, watched, nullptr, pollFor(stop));
}

} // namespace gridstep::exam
