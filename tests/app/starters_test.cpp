#include "tests/support/program.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

/// The programs that a student starts from, each compiled and run as the student would.
class StartersTest : public QObject
{
    Q_OBJECT

    static void addStarters(const QString &suffix)
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("path");
        for (const Lesson *lesson : lessons()) {
            QTest::newRow(qPrintable(lesson->id))
                << lesson->id << sourcePath("resources/starters/" + lesson->id + suffix);
        }
    }

    /// The command has the starter as $1, and a folder of its own to work in.
    static void checkStarter(const QString &tool, const QString &command)
    {
        QFETCH(QString, lesson);
        QFETCH(QString, path);
        if (QStandardPaths::findExecutable(tool).isEmpty()) {
            QSKIP(qPrintable(tool + " is not installed."));
        }
        const QTemporaryDir folder;
        QProcess shell;
        prepare(shell, folder.path());
        shell.start("sh", {"-c", command, "sh", path});
        shell.write(runIn({}, "input " + lesson).out.toUtf8());
        shell.closeWriteChannel();
        QVERIFY(shell.waitForFinished(Patience));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError());
        QCOMPARE(shell.readAllStandardOutput().trimmed(), lesson == "compass" ? "valid" : "0");
    }

private slots:
    void pythonReadsThePlainForm_data() { addStarters(".py"); }
    void pythonReadsThePlainForm() { checkStarter("python3", R"(python3 "$1")"); }

    void javaCompilesAndReadsIt_data() { addStarters(".java"); }
    void javaCompilesAndReadsIt()
    {
        checkStarter("javac", R"(javac -Xlint:all -Werror -d . "$1" && java Main)");
    }

    void cppCompilesAndReadsIt_data() { addStarters(".cpp"); }
    void cppCompilesAndReadsIt()
    {
        checkStarter("c++", R"(c++ -std=c++17 -Wall -Werror "$1" -o starter && ./starter)");
    }
};
GRIDSTEP_SUITE(StartersTest)

} // namespace
} // namespace gridstep::test

#include "starters_test.moc"
