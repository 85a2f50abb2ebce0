#include "core/own/child.h"

#include "core/text/phrase.h"

#include <QDir>
#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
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

} // namespace

Child::~Child()
{
    kill();
    m_process.waitForFinished();
}

Failure Child::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(pathFor(name));
    if (!m_folder.isValid() || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0
        || !file.flush()) {
        return Error{phrase("no temporary file can be written: %1", file.errorString())};
    }
    return std::nullopt;
}

Failure Child::start(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    if (!m_folder.isValid() || !QDir().mkdir(pathFor("empty"))) {
        return Error{phrase("no temporary folder can be made: %1", m_folder.errorString())};
    }
    if (Failure failure = write("input.txt", input)) {
        return failure;
    }
    // Python then gives the same run each time, and reads and writes UTF-8.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONHASHSEED", "0");
    environment.insert("PYTHONUTF8", "1");
    environment.insert("OPENBLAS_NUM_THREADS", "1"); // NumPy would set memory aside for each core.
    m_process.setProcessEnvironment(environment);
    m_process.setStandardInputFile(pathFor("input.txt"));
    m_process.setWorkingDirectory(pathFor("empty"));
#ifdef Q_OS_UNIX
    m_process.setChildProcessModifier([] {
        setsid(); // Whatever it starts is then in one group with it.
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL); // In case this program is killed itself.
#endif
    });
#endif
    m_process.start(program, arguments);
    if (!m_process.waitForStarted()) {
        return Error{phrase("%1 cannot be started: %2", program, m_process.errorString())};
    }
    m_group = groupOf(m_process);
    m_process.setReadChannel(QProcess::StandardError);
    return std::nullopt;
}

bool Child::wait()
{
    constexpr int Milliseconds = 20;
    m_process.waitForReadyRead(Milliseconds);
    m_process.waitForFinished(0);
    return m_process.state() != QProcess::NotRunning;
}

void Child::kill()
{
    if (m_group > 0) {
        killGroup(std::exchange(m_group, 0));
    }
    m_process.kill();
}

} // namespace gridstep::own
