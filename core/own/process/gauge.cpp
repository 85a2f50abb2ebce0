#include "core/own/process/gauge.h"

#include <QDir>
#include <QHash>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace gridstep::own {

#ifdef Q_OS_LINUX
namespace {

/// The fields of a file `stat`, by their numbers in the manual page proc(5).
struct ProcessFields
{
    enum Field : std::uint8_t { State = 3, Parent, FirstTime = 14, Threads = 20, Pages = 24 };

    explicit ProcessFields(const QString &folder)
    {
        QFile file(folder + "/stat");
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        afterName = line.mid(line.lastIndexOf(')') + 2).split(' ');
    }

    Count operator[](int field) const { return afterName.value(field - State).toLongLong(); }
    bool isBusy() const { return afterName.value(0) == "R" || afterName.value(0) == "D"; }

    QByteArrayList afterName;
};

QStringList entriesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Unsorted);
}

void addTo(Usage &usage, qint64 process, const ProcessFields &fields)
{
    // Its own time and its finished children's, each in the program and in the kernel.
    for (int field = ProcessFields::FirstTime; field < ProcessFields::FirstTime + 4; ++field) {
        usage.milliseconds += fields[field] * 1000 / sysconf(_SC_CLK_TCK);
    }
    usage.bytes += fields[ProcessFields::Pages] * sysconf(_SC_PAGESIZE);
    usage.threads += fields[ProcessFields::Threads];
    const QString tasks = QString("/proc/%1/task/").arg(process);
    usage.isBusy = usage.isBusy || fields.isBusy()
                   || std::ranges::any_of(entriesIn(tasks), [&tasks](const QString &task) {
                          return ProcessFields(tasks + task).isBusy();
                      });
}

} // namespace

std::optional<Usage> Gauge::read()
{
    QSet<qint64> strangers{0};
    QHash<qint64, ProcessFields> others;
    for (const QString &entry : entriesIn("/proc")) {
        if (const qint64 process = entry.toLongLong(); m_strangers.contains(process)) {
            strangers << process;
        } else if (process > 0) {
            others.emplace(process, "/proc/" + entry);
        }
    }
    Usage usage;
    for (auto each = others.cbegin(); each != others.cend(); ++each) {
        qint64 ancestor = each.key();
        qsizetype depth = 0;
        for (; ancestor != m_process && others.contains(ancestor) && depth <= others.size();
             ++depth) {
            const ProcessFields &fields = *others.constFind(ancestor);
            // One that has ended meanwhile settles nothing.
            ancestor = fields.afterName.size() > 1 ? fields[ProcessFields::Parent] : -1;
        }
        if (ancestor == m_process) {
            addTo(usage, each.key(), each.value());
            usage.grandchildren.insert(0, depth == 2 ? 1 : 0, each.key());
        } else if (strangers.contains(ancestor)) {
            strangers << each.key();
        }
    }
    m_strangers = strangers;
    return usage;
}
#else
std::optional<Usage> Gauge::read()
{
    std::ignore = m_process;
    return std::nullopt;
}
#endif

} // namespace gridstep::own
