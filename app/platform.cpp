#include "app/platform.h"

#include "app/command.h"
#include "app/terminal.h"
#include "ui/window/application.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

template <class Kind>
std::unique_ptr<Kind> start()
{
    // Qt keeps these, and it is not to take the program's own options for its own.
    static int count = 1;
    static std::string name = "gridstep";
    static std::array<char *, 2> words{name.data(), nullptr};
    QCoreApplication::setOrganizationName("Gridstep");
    QCoreApplication::setApplicationName("gridstep");
    QCoreApplication::setApplicationVersion(GRIDSTEP_VERSION);
    QGuiApplication::setDesktopFileName("gridstep");
    return std::make_unique<Kind>(count, words.data());
}

[[noreturn]] void giveUp(const QString &cause)
{
    printError("gridstep: " + cause);
    std::_Exit(int(Status::Refused));
}

} // namespace

void muteQt()
{
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtFatalMsg) {
            giveUp(message);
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
    // The warnings on the way say what is wrong. Qt's last words are only to install it again.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        static QStringList reasons;
        if (type != QtDebugMsg && (type != QtFatalMsg || reasons.isEmpty())) {
            reasons << message.simplified().remove(QRegularExpression(R"(\.$)"));
        }
        if (type == QtFatalMsg) {
            giveUp(phrase(
                "the window cannot be opened, and Qt says: %1. With no display, 'gridstep solve' "
                "prints an answer and 'gridstep render' draws a picture; see 'gridstep --help'.",
                reasons.join("; ")));
        }
    });
    auto application = start<Application>();
    qInstallMessageHandler(nullptr);
    return application;
}

} // namespace gridstep
