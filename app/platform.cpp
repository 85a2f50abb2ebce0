#include "app/platform.h"

#include "app/command.h"
#include "app/terminal.h"

#include <QApplication>

namespace gridstep {
namespace {

template <class Application>
std::unique_ptr<Application> start()
{
    // Qt keeps these, and it is not to take the program's own options for its own.
    static int count = 1;
    static std::string name = "gridstep";
    static std::array<char *, 2> words{name.data(), nullptr};
    QCoreApplication::setOrganizationName("Gridstep");
    QCoreApplication::setApplicationName("gridstep");
    QCoreApplication::setApplicationVersion(GRIDSTEP_VERSION);
    QGuiApplication::setDesktopFileName("gridstep");
    return std::make_unique<Application>(count, words.data());
}

} // namespace

void muteQt(const QString &lastWords)
{
    static QString words;
    words = lastWords;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtFatalMsg) {
            printError("gridstep: " + (words.isEmpty() ? message : words));
            std::_Exit(int(Status::Refused));
        }
    });
}

std::unique_ptr<QGuiApplication> startOffscreen()
{
#ifndef Q_OS_WIN // There is always a desktop there, and the offscreen platform has no fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    return start<QGuiApplication>();
}

std::unique_ptr<QApplication> startOnDisplay()
{
    muteQt(phrase("there is no display to open the window on. Without one, 'gridstep solve' prints "
                  "an answer and 'gridstep render' draws a picture; see 'gridstep --help'."));
    auto application = start<QApplication>();
    qInstallMessageHandler(nullptr);
    return application;
}

} // namespace gridstep
