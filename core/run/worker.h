#pragma once

#include "core/input/limits.h"
#include "core/kit/puzzle.h"

#include <QObject>

#include <atomic>
#include <list>
#include <thread>

namespace gridstep {

/// Runs solvers on threads of their own. Its signals are emitted there, and arrive queued, perhaps
/// long after their run was stopped: a receiver must check the run's id.
class Worker : public QObject
{
    Q_OBJECT

public:
    using RunId = quint64;

    using QObject::QObject;
    /// Stops every run, and waits for the threads to end.
    ~Worker() override;

    /// Past `budget` bytes of steps, the run goes on in silence.
    /// The thread first lets go of `litter`, such as an old run that is slow to free.
    RunId start(const PuzzlePtr &puzzle, Count budget = limits::TraceBytes,
                std::shared_ptr<void> litter = {});

    /// Asks every run to stop, and does not wait.
    void stopAll();

signals:
    void progressed(quint64 run, const gridstep::ChunkPtr &chunk);
    /// How many steps a long run has taken, a few times a second.
    void counted(quint64 run, qint64 steps);
    void finished(quint64 run, const gridstep::Outcome &outcome);
    void failed(quint64 run, const QString &cause);

private:
    void run(RunId id, const Puzzle &puzzle, Count budget, const std::stop_token &stop);

    struct Job
    {
        std::atomic<bool> isOver = false;
        std::jthread thread;
    };
    std::list<Job> m_jobs;
    RunId m_lastId = 0;
};

} // namespace gridstep
