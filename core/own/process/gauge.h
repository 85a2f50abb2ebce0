#pragma once

#include "core/grid/cell.h"

#include <QList>
#include <QSet>

#include <optional>

namespace gridstep::own {

/// What a process and all that it has started are using.
struct Usage
{
    Count milliseconds = 0; ///< Of processor time, so far.
    Count bytes = 0;        ///< Of memory in use, which an untouched stack or array is not.
    Count threads = 0;
    bool isBusy = false; ///< Some thread runs, or would if the machine had a core to spare.
    QList<qint64> grandchildren;
};

/// Reads that from Linux's /proc.
class Gauge
{
public:
    explicit Gauge(qint64 process) : m_process(process) {}

    /// Unset on other systems.
    std::optional<Usage> read();

private:
    qint64 m_process;
    QSet<qint64> m_strangers; ///< Those that are known not to descend from it.
};

} // namespace gridstep::own
