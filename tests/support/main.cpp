#include "tests/support/suite.h"
#include "ui/window/application.h"

#include <QMetaMethod>
#include <QSettings>
#include <QTemporaryDir>

namespace {

QMap<QString, QObject *(*)()> &suites()
{
    static QMap<QString, QObject *(*)()> all;
    return all;
}

void listTests()
{
    static const QRegularExpression isNoTest("^(init|cleanup)(TestCase)?$|_data$");
    for (const QString &name : suites().keys()) {
        const std::unique_ptr<QObject> suite(suites()[name]());
        const QMetaObject &kind = *suite->metaObject();
        for (int index = kind.methodOffset(); index < kind.methodCount(); ++index) {
            if (const QString function = kind.method(index).name(); !function.contains(isNoTest)) {
                QTextStream(stdout) << name << '.' << function << '\n';
            }
        }
    }
}

} // namespace

bool gridstep::test::addSuite(const char *file, QObject *(*make)()) noexcept
{
    suites().insert(QFileInfo(file).baseName().remove("_test"), make);
    return true;
}

/// Usage: gridstep_tests SUITE [Qt Test's own arguments], or gridstep_tests --list
int main(int argc, char **argv)
{
    // Settings and recovery files go to a folder of this run's own.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("GRIDSTEP_LESSONS", home.filePath("lessons").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const gridstep::Application application(argc, argv);
    QApplication::setOrganizationName("Gridstep tests");

    QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--list") {
        listTests();
        return 0;
    }
    if (!suites().contains(arguments.value(1))) {
        qCritical("Name a suite: %s", qPrintable(suites().keys().join(", ")));
        return 2;
    }
    const std::unique_ptr<QObject> suite(suites().value(arguments.takeAt(1))());
    return QTest::qExec(suite.get(), arguments);
}
