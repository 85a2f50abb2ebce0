#include "core/run/worker.h"

#include <QElapsedTimer>

namespace gridstep {

Worker::~Worker()
{
    stopAll();
    m_jobs.clear();
}

Worker::RunId Worker::start(const PuzzlePtr &puzzle, Count budget, std::shared_ptr<void> litter)
{
    m_jobs.remove_if([](const Job &job) { return job.isOver.load(); });
    const RunId id = ++m_lastId;
    Job &job = m_jobs.emplace_back();
    job.thread = std::jthread([this, &job, id, puzzle, budget,
                               litter = std::move(litter)](const std::stop_token &stop) mutable {
        litter.reset();
        run(id, *puzzle, budget, stop);
        job.isOver = true;
    });
    return id;
}

void Worker::stopAll()
{
    for (Job &job : m_jobs) {
        job.thread.request_stop();
    }
}

void Worker::run(RunId id, const Puzzle &puzzle, Count budget, const std::stop_token &stop)
{
    constexpr int CountEveryMs = 100;
    QElapsedTimer clock;
    clock.start();
    Listener listener{.stop = stop};
    listener.keep = [&](const ChunkPtr &chunk) {
        emit progressed(id, chunk);
        budget -= chunk->bytes();
        return budget > 0;
    };
    listener.progress = [&](Count steps) {
        if (clock.hasExpired(CountEveryMs)) {
            clock.restart();
            emit counted(id, steps);
        }
    };
    try {
        emit finished(id, solve(puzzle, std::move(listener)));
    } catch (const Cancelled &) {
        return; // Whoever stopped the run knows already.
    } catch (const std::bad_alloc &) {
        emit failed(id, phrase("there is not enough memory for this run; try a smaller input"));
    }
}

} // namespace gridstep
