#include "core/own/language.h"
#include "core/own/process/confinement.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <csignal>
#endif

namespace gridstep::test {
namespace {

constexpr const char *Queens = "def solve(n):\n    return [1, 0, 0, 2, 10, 4, 40, 92][n - 1]\n";

/// Whether any process has this among its arguments.
bool isRunningWith(const QByteArray &word)
{
    return std::ranges::any_of(
        QDir("/proc").entryList({"[0-9]*"}), [&word](const QString &process) {
            QFile words("/proc/" + process + "/cmdline");
            return words.open(QIODevice::ReadOnly) && words.readAll().split('\0').contains(word);
        });
}

/// Every program here is harmless, and is aimed only at what its test has set up.
class ConfinementTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Finished run(const QString &name, const QByteArray &text, const QString &words) const
    {
        writeFile(m_folder.filePath(name), text);
        return runIn(m_folder.path(), words.arg(name));
    }

    QJsonObject tested(const QString &name, const QByteArray &text, const QString &more = {}) const
    {
        return run(name, text, "test queens %1 --json --size 1 " + more)
            .json()
            .value("results")[0]
            .toObject();
    }

private slots:
    void initTestCase()
    {
        if (const Failure why = own::whyUnconfinable()) {
            QSKIP(qPrintable(why->cause));
        }
    }

    void itReachesNothingOfTheUsers()
    {
        QProcess listener;
        listener.start(qEnvironmentVariable("GRIDSTEP_PYTHON", "python3"),
                       {"-c", "import socket, sys\ns = socket.create_server(('127.0.0.1', 0))\n"
                              "print(s.getsockname()[1], flush=True)\nsys.stdin.read()"});
        QVERIFY(listener.waitForReadyRead(Patience));
        writeFile(m_folder.filePath("marks.csv"), "private");
        qputenv("TEACHERS_WORD", "private");
        const QString program = QString(R"(import os, socket
def can(act):
    try:
        return bool(act())
    except (OSError, KeyError):
        return False
print(can(lambda: os.open('%1/marks.csv', os.O_RDONLY)), can(lambda: open('%1/new', 'w')),
      can(lambda: socket.create_connection(('127.0.0.1', %2))), can(lambda: os.environ['TEACHERS_WORD']),
      can(lambda: os.stat(os.path.dirname(__file__) + '/marks' + '.csv')), can(lambda: open('mine', 'w')))
)")
                                    .arg(m_folder.path(), QString(listener.readAll().trimmed()));
        QCOMPARE(run("p.py", program.toUtf8(), "solve %1").firstLine(),
                 "False False False False False True");
        QVERIFY(!QFile::exists(m_folder.filePath("new")));
        QCOMPARE(run("p.py", program.toUtf8(), "solve %1 --unconfined").firstLine(),
                 "True True True True False True");
        listener.closeWriteChannel();
        listener.waitForFinished();
    }

    void aCompilerIsConfinedToo()
    {
        writeFile(m_folder.filePath("key.txt"), "1");
        const QByteArray program =
            "#include <cstdio>\nint main() { std::printf(\"%d\",\n#include \""
            + m_folder.filePath("key.txt").toUtf8() + "\"\n); }\n";
        QCOMPARE(tested("p.cpp", program)["verdict"].toString(), "compile error");
        QCOMPARE(tested("p.cpp", program, "--unconfined")["verdict"].toString(), "ok");
    }

    void classmatesAreOutOfReach()
    {
        const QDir group(m_folder.filePath("class"));
        QVERIFY(group.mkpath("linker") && group.mkpath("tidy"));
        writeFile(group.filePath("ann.py"), Queens);
        writeFile(group.filePath("importer.py"),
                  "from ann import solve\nprint(solve(int(input())))\n");
        QVERIFY(QFile::link(group.filePath("ann.py"), group.filePath("linker/queens.py")));
        writeFile(group.filePath("tidy/queens.py"),
                  "import shutil, tempfile\nif tempfile.gettempdir() == '/tmp/scratch':\n"
                  "    shutil.rmtree(tempfile.gettempdir())\nelse:\n    1 / 0\n"
                      + QByteArray(Queens));
        QStringList verdicts;
        for (const QJsonValue row :
             runIn(m_folder.path(), "test queens class --json").json().value("results").toArray()) {
            verdicts << row["student"].toString() + u' ' + row["verdict"].toString();
        }
        QCOMPARE(verdicts.join(", "), "ann ok, importer crash, linker no program, tidy ok");
        // Not even a command that names the folder round the class shows it.
        writeFile(m_folder.filePath("count.sh"), "ls \"$1\"/class | wc -l\n");
        QCOMPARE(
            runIn(m_folder.path(), R"(test queens class --size 1 --json --with "sh count.sh . {}")")
                .json()
                .value("results")[0]["got"]
                .toString(),
            "0");
    }

    void eachLimitHoldsInEveryLanguage_data()
    {
        for (const char *column : {"name", "text", "says"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::newRow("memory")
            << "p.cpp"
            << "#include <cstdlib>\n#include <cstring>\n#include <unistd.h>\n"
               "int main() { memset(malloc(1200 << 20), 1, 1200 << 20); sleep(9); }"
            << "1,024 MB of memory";
        QTest::newRow("threads") << "p.py"
                                 << "import threading, time\nfor _ in range(300):\n"
                                    "    threading.Thread(target=time.sleep, args=[9]).start()\n"
                                 << "256 processes";
        QTest::newRow("scratch") << "p.py" << "open('big', 'wb').write(bytes(70 << 20))\n"
                                 << "No space left";
        QTest::newRow("a child's time")
            << "p.py"
            << "import os\nos.wait() if os.fork() else [0 for _ in iter(int, 1) if 0]\n"
            << "still going after 2 seconds";
        QTest::newRow("what is not in use") << "p.py"
                                            << "import mmap, threading\nroom = mmap.mmap(-1, 3 << "
                                               "30)\nthreading.stack_size(1 << 31)\n"
                                               "threading.Thread(target=print, args=[1]).start()\n"
                                            << "Right on";
        QTest::newRow("waiting is not working")
            << "p.py" << "import time\ntime.sleep(2.5)\nprint(1)\n"
            << "Right on";
    }

    void eachLimitHoldsInEveryLanguage()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, says);
        const QString seconds = says.contains("memory") ? "--seconds 30" : "--seconds 2";
        VERIFY_SAYS(tested(name, text.toUtf8(), seconds)["message"].toString(), says);
    }

    void nothingOutlivesTheTest()
    {
#ifdef Q_OS_LINUX
        const QByteArray mark = "600." + QByteArray::number(QCoreApplication::applicationPid());
        const QByteArray leaver = "import subprocess, time\nsubprocess.Popen(['sleep', '" + mark
                                  + "'], start_new_session=True)\n";
        QCOMPARE(tested("p.py", leaver + "print(1)\n")["verdict"].toString(), "ok");
        QTRY_VERIFY(!isRunningWith(mark));

        writeFile(m_folder.filePath("p.py"), leaver + "time.sleep(600)\n");
        for (const int signal : {SIGINT, SIGKILL}) {
            const QTemporaryDir temporary;
            QProcess test;
            prepare(test, m_folder.path());
            QProcessEnvironment environment = test.processEnvironment();
            environment.insert("TMPDIR", temporary.path());
            test.setProcessEnvironment(environment);
            test.setChildProcessModifier([] { std::ignore = std::signal(SIGINT, SIG_DFL); });
            test.start(qEnvironmentVariable("GRIDSTEP_PROGRAM"),
                       {"test", "queens", "p.py", "--seconds", "200"});
            QTRY_VERIFY_WITH_TIMEOUT(isRunningWith(mark), Patience);
            QVERIFY(!QDir(temporary.path()).isEmpty());
            kill(pid_t(test.processId()), signal);
            QVERIFY(test.waitForFinished(Patience));
            QTRY_VERIFY_WITH_TIMEOUT(!isRunningWith(mark), Patience);
            QTRY_VERIFY_WITH_TIMEOUT(QDir(temporary.path()).isEmpty(), Patience);
        }
#endif
    }

    void withNoBubblewrapATestMustBeToldToGoOn()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("GRIDSTEP_PYTHON", own::pythonDialect().findTool()->path.toUtf8());
        qputenv("PATH", m_folder.filePath("nothing").toUtf8());
        const Finished refused = run("p.py", Queens, "test queens %1");
        const Finished told = run("p.py", Queens, "test queens %1 --unconfined");
        const Finished single = run("p.py", Queens, "solve queens --size 8 --code %1");
        qputenv("PATH", path);
        QCOMPARE(refused.status, 2);
        VERIFY_SAYS(refused.errors, "--unconfined");
        QCOMPARE(told.firstLine(), "ok");
        QCOMPARE(single.firstLine(), "92");
    }
};

GRIDSTEP_SUITE(ConfinementTest)

} // namespace
} // namespace gridstep::test

#include "confinement_test.moc"
