#pragma once

#include "core/grid/cell.h"

#include <QMutex>
#include <QSet>
#include <QString>

namespace gridstep {

/// The variables of a program that a click has hidden, or shown, and the caller that one has asked
/// for. A click must not run the program
/// again, so all its runs share one of these, on whatever thread they are drawn.
class Flips
{
public:
    QSet<QString> names() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_names;
    }

    void flip(const QString &name)
    {
        const QMutexLocker lock(&m_mutex);
        if (!m_names.remove(name)) {
            m_names.insert(name);
        }
    }

    /// Asks for the variables of the call at a depth, for as long as that step is on show.
    void lookAt(Count step, Count depth)
    {
        const QMutexLocker lock(&m_mutex);
        m_look = {step, depth};
    }
    /// 0 for the running call's.
    Count depthAt(Count step) const
    {
        const QMutexLocker lock(&m_mutex);
        return m_look.first == step ? m_look.second : 0;
    }

private:
    std::pair<Count, Count> m_look;
    mutable QMutex m_mutex;
    QSet<QString> m_names;
};

} // namespace gridstep
