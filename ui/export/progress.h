#pragma once

#include "core/trace/recorder.h"

namespace gridstep {

/// Lets a long job report how far it is, and be stopped.
struct Progress
{
    std::function<void(Count done, Count total)> report;
    std::stop_token stop;

    /// Throws `Cancelled` if the job is to stop.
    void reach(Count done, Count total) const
    {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        if (report) {
            report(done, total);
        }
    }
};

} // namespace gridstep
