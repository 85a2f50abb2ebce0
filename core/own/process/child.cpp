#include "core/own/process/child.h"

#include "core/own/process/confinement.h"
#include "core/own/process/folder.h"
#include "core/own/process/gauge.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

namespace gridstep::own {
namespace {

// A group holds a process and all that it starts.
#ifdef Q_OS_WIN
qint64 groupOf(const QProcess &process)
{
    // A job ends with its last handle, and so also if this program is killed.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    const HANDLE child =
        OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(process.processId()));
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child);
    CloseHandle(child);
    return reinterpret_cast<qint64>(job);
}

void killGroup(qint64 group)
{
    CloseHandle(reinterpret_cast<HANDLE>(group));
}
#else
qint64 groupOf(const QProcess &process)
{
    return process.processId();
}

void killGroup(qint64 group)
{
    kill(-pid_t(group), SIGKILL);
}
#endif

QProcessEnvironment environmentOf(const Launch &launch, const QString &scratch, bool isConfined)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (isConfined) {
        environment.clear();
        environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
        environment.insert("HOME", scratch);
        environment.insert("LANG", "C.UTF-8");
        environment.insert("TERM", "dumb");
    }
    environment.insert("TMPDIR", scratch);
    for (const QString &name : launch.environment.keys()) {
        environment.insert(name, launch.environment[name]);
    }
    return environment;
}

class Child
{
public:
    explicit Child(const Launch &launch)
        : m_launch(launch), m_isConfined(launch.isConfined && !whyUnconfinable())
    {}
    ~Child()
    {
        if (m_group > 0) {
            killGroup(m_group);
        }
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Child)

    Failure start()
    {
        const QString scratch = m_isConfined ? ConfinedScratch : makeScratch();
        const QStringList words = m_isConfined ? confined(m_launch) : m_launch.words;
        m_process.setProcessEnvironment(environmentOf(m_launch, scratch, m_isConfined));
        m_process.setStandardInputFile(m_launch.input.isEmpty() ? QProcess::nullDevice()
                                                                : m_launch.input);
        if (!m_isConfined) {
            m_process.setWorkingDirectory(m_launch.writes.isEmpty() ? scratch : m_launch.writes);
        }
#ifdef Q_OS_UNIX
        m_process.setChildProcessModifier(setApart);
#endif
        m_process.start(words.value(0), words.mid(1));
        if (m_process.processId() > 0) {
            m_folder.guard(m_process.processId());
        }
        if (!m_process.waitForStarted(-1)) {
            return Error{
                phrase("%1 cannot be started: %2", words.value(0), m_process.errorString())};
        }
        m_group = groupOf(m_process);
        m_gauge = Gauge(m_process.processId());
        m_process.setReadChannel(QProcess::StandardError);
        return std::nullopt;
    }

    /// Waits a moment for output. Returns whether the process is still going.
    bool wait()
    {
        constexpr int Milliseconds = 20;
        QElapsedTimer waited;
        waited.start();
        m_process.waitForReadyRead(Milliseconds);
        m_process.waitForFinished(0);
        // Only this time counts: while Gridstep is busy with its output, it may be held up.
        m_nanosecondsUnread += waited.nsecsElapsed();
        return m_process.state() != QProcess::NotRunning;
    }

    /// The limit that it has passed, if any.
    Exit::Limit measure()
    {
        using enum Exit::Limit;
        if (m_nextReading.hasExpired()) {
            const Count waited = std::exchange(m_nanosecondsUnread, 0) / 1'000'000;
            m_usage = m_gauge.read().value_or(Usage{m_usage.milliseconds + waited, 0, 0, true});
            m_millisecondsIdle += m_usage.isBusy ? 0 : waited;
            m_nextReading.setRemainingTime(MillisecondsBetweenReadings);
        }
        for (const auto &[isPassed, limit] :
             {std::pair(m_usage.bytes > m_launch.bytes, Memory),
              {m_usage.threads > limits::Threads, Threads},
              {m_usage.milliseconds > m_launch.seconds * 1000, Time},
              {m_millisecondsIdle > limits::waitingSeconds(m_launch.seconds) * 1000, Waiting}}) {
            if (isPassed) {
                return limit;
            }
        }
        return None;
    }

    void askToEnd()
    {
#ifdef Q_OS_LINUX
        // Bubblewrap passes no signal on, and the program is its child's child.
        if (m_isConfined) {
            for (const qint64 process : m_gauge.read().value_or(Usage{}).grandchildren) {
                kill(pid_t(process), SIGTERM);
            }
            return;
        }
#endif
        m_process.terminate();
    }

    QByteArray takeOutput() { return m_process.readAllStandardOutput(); }
    QByteArray takeErrors() { return m_process.readAllStandardError(); }
    int status() const
    {
        const bool hasCrashed = m_process.exitStatus() == QProcess::CrashExit;
        return m_process.exitCode() + (hasCrashed ? Exit::Signalled : 0);
    }

private:
    static constexpr int MillisecondsBetweenReadings = 40;

#ifdef Q_OS_UNIX
    /// Runs in the new process, before the program.
    static void setApart()
    {
        setsid(); // It has no terminal then, and is in one group with whatever it starts.
        const rlimit none{};
        setrlimit(RLIMIT_CORE, &none);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        personality(ADDR_NO_RANDOMIZE); // So even a stray pointer does the same each time.
#endif
    }
#endif

    QString makeScratch() const
    {
        const QDir scratch(m_folder.pathFor("scratch"));
        scratch.mkpath(".");
        for (const QString &name : m_launch.links.keys()) {
            scratch.mkpath(QFileInfo(name).path());
            QFile::copy(m_launch.links[name], scratch.filePath(name));
        }
        return scratch.path();
    }

    const Launch &m_launch;
    bool m_isConfined;
    Folder m_folder;
    QProcess m_process;
    qint64 m_group = 0; ///< Its process group, or on Windows its job.

    Gauge m_gauge{0};
    Usage m_usage;
    QDeadlineTimer m_nextReading{MillisecondsBetweenReadings};
    Count m_nanosecondsUnread = 0;
    Count m_millisecondsIdle = 0;
};

} // namespace

Exit execute(const Launch &launch, const Poll &poll,
             const std::function<bool(const QByteArray &)> &listen)
{
    constexpr int MillisecondsToEnd = 2000;
    Child child(launch);
    if (const Failure failure = child.start()) {
        return {.errors = failure->cause.toUtf8()};
    }
    Exit exit;
    QDeadlineTimer grace(QDeadlineTimer::Forever);
    for (bool isGoing = true; isGoing && !grace.hasExpired();) {
        if (poll) {
            poll();
        }
        isGoing = child.wait();
        exit.output += child.takeOutput();
        const bool isHeard = !listen || listen(child.takeErrors());
        exit.errors += child.takeErrors();
        if (exit.limit != Exit::Limit::None) {
            exit.output.truncate(limits::OutputCharacters);
            continue;
        }
        if (!isHeard || exit.output.size() + exit.errors.size() > limits::OutputCharacters) {
            exit.limit = isHeard ? Exit::Limit::Output : Exit::Limit::Listener;
        } else if (isGoing) {
            exit.limit = child.measure();
        }
        if (exit.limit != Exit::Limit::None && isGoing) {
            child.askToEnd();
            grace.setRemainingTime(listen ? MillisecondsToEnd : 0);
        }
    }
    exit.status = child.status();
    return exit;
}

} // namespace gridstep::own
