#pragma once

#include <QMutex>
#include <QSet>
#include <QString>

namespace gridstep {

/// The variables of a program that a click has hidden, or shown. A click must not run the program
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

private:
    mutable QMutex m_mutex;
    QSet<QString> m_names;
};

} // namespace gridstep
