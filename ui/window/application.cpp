#include "ui/window/application.h"

#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace gridstep {

Application::Application(int &count, char **words) : QApplication(count, words)
{
#ifndef QT_NO_SESSIONMANAGER
    connect(this, &QGuiApplication::commitDataRequest, this, &Application::mayEnd,
            Qt::DirectConnection);
#endif
    catchEndingSignals();
}

bool Application::notify(QObject *receiver, QEvent *event)
try {
    return QApplication::notify(receiver, event);
} catch (const std::bad_alloc &) {
    QMetaObject::invokeMethod(this, &Application::memoryRanOut, Qt::QueuedConnection);
    return true;
}

void Application::catchEndingSignals()
{
#ifdef Q_OS_UNIX
    // A handler may do next to nothing, so it passes its signal down a pipe to the event loop.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, this), &QSocketNotifier::activated,
            this, [this] {
                int number = SIGTERM;
                std::ignore = read(ends[0], &number, sizeof number);
                emit mayEnd();
                std::ignore = std::raise(number);
            });
    struct sigaction passOn{};
    passOn.sa_handler = [](int number) { std::ignore = write(ends[1], &number, sizeof number); };
    passOn.sa_flags = SA_RESETHAND | SA_RESTART; // A second signal ends even a window that hangs.
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // Under nohup, a signal that is ignored stays so.
        if (struct sigaction old{};
            sigaction(number, nullptr, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(number, &passOn, nullptr);
        }
    }
#endif
}

} // namespace gridstep
