#include "core/exam/exam.h"
#include "core/own/own_code.h"
#include "core/text/csv.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace gridstep::test {
namespace {

QJsonObject tested(const QString &lesson, const QString &text, Count seconds = 60)
{
    return exam::testProgram({"p.py", text}, {*findLesson(lesson), 1, seconds}).fields;
}

void addRowsOf(const QString &path, std::initializer_list<const char *> columns)
{
    for (const char *column : columns) {
        QTest::addColumn<QString>(column);
    }
    for (const QString &line : textOf(sourcePath(path)).split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        QTestData &row = QTest::newRow(qPrintable(line.section(u'\t', 1, 1)));
        for (qsizetype column = 0; column < std::ssize(columns); ++column) {
            row << line.section(u'\t', column, column);
        }
    }
}

class ExamTest : public QObject
{
    Q_OBJECT

    static QString programOf(const QString &words)
    {
        return own::programOf(*puzzleOf(sceneOf(words))).text;
    }

private slots:
    void theSampleLogs_data()
    {
        addRowsOf("tests/data/logs/EXPECTED.tsv",
                  {"lesson", "log", "options", "verdict", "mistake"});
    }

    void theSampleLogs()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, log);
        QFETCH(QString, options);
        const QJsonObject report =
            runIn(sourcePath("tests/data/logs"),
                  QString("check %1 %2 --json --visits %3").arg(lesson, options, log))
                .json();
        QTEST(report["verdict"].toString(), "verdict");
        QTEST(report["mistake"].toString(), "mistake");
        VERIFY_SAYS(report["message"].toString(), "Checked on " + lesson);
    }

    void aCoursesSolutionIsAPath()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        QCOMPARE(
            runIn(publicPath("."),
                  "check maze mazes/cs106b_17x37.maze --as path --visits more/cs106b_17x37.soln")
                .firstLine(),
            "ok");
    }

    void theSamplePrograms_data()
    {
        addRowsOf("tests/data/programs/samples/EXPECTED.tsv",
                  {"lesson", "program", "verdict", "mistake"});
    }

    void theSamplePrograms()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, program);
        QFETCH(QString, verdict);
        const QTemporaryDir folder;
        QString path = sourcePath("tests/data/programs/samples/" + program);
        if (program.endsWith(".cpp")) {
            QCOMPARE(QProcess::execute("c++", {"-std=c++17", path, "-o", folder.filePath("built")}),
                     0);
            path = folder.filePath("built");
        }
        const Finished run =
            runIn(folder.path(), QString(R"(test %1 "%2" --json --seed 1 --seconds %3)")
                                     .arg(lesson, path, verdict == "timeout" ? "2" : "60"));
        const QJsonValue result = run.json().value("results").toArray().first();
        QCOMPARE(result["verdict"].toString(), verdict);
        QTEST(result["mistake"].toString(), "mistake");
        QCOMPARE(run.status, verdict == "ok" ? 0 : 1);
    }

    void aSolutionPassesAndItsMutationIsCaught_data()
    {
        for (const char *column : {"lesson", "right", "wrong", "mistake"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::newRow("minefield")
            << "minefield" << "if outside(cell):" << "if min(cell) < 0:" << "one-quadrant";
        QTest::newRow("galaxies") << "galaxies method=sweep" << "else factor" << "else factor + 1"
                                  << "off-by-one";
        QTest::newRow("raptors") << "raptors" << "c < len(rows[0])" << "c < len(rows)" << "swapped";
        QTest::newRow("compass") << "compass" << R"("E", "W")" << R"("N", "S")" << "";
        QTest::newRow("maze") << "maze method=dijkstra" << R"("~": 5)" << R"("#": 5)" << "";
        QTest::newRow("islands") << "islands" << "(0, -1), " << "" << "";
        QTest::newRow("queens") << "queens" << ", (-1, 1)" << "" << "one-diagonal";
        QTest::newRow("trails") << "trails" << "min(up, left)" << "(up if up < inf else left)"
                                << "";
    }

    void aSolutionPassesAndItsMutationIsCaught()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QString text = programOf(lesson);
        lesson = lesson.section(u' ', 0, 0);
        const QJsonObject passed = tested(lesson, text);
        QCOMPARE(passed["verdict"].toString(), "ok");
        QCOMPARE(passed["passed"].toInt(), passed["cases"].toInt());

        const QJsonObject caught = tested(lesson, text.replace(right, wrong));
        QVERIFY(caught["verdict"].toString() != "ok");
        QTEST(caught["mistake"].toString(), "mistake");
        const QString input = caught["input"].toString();
        QVERIFY2(input.section(u'\n', 1).remove(u' ').remove(u'\n').size() <= 6, qPrintable(input));
    }

    void aFaultOnLargeInputsIsShrunk()
    {
        const QJsonObject result =
            tested("islands", programOf("islands").replace("return count", "return min(count, 3)"));
        QCOMPARE(result["expected"].toString(), "4");
        QCOMPARE(result["input"].toString().count(u'#'), 4);
    }

    void anIndexThatWrapsRoundIsCaught()
    {
        QCOMPARE(tested("maze", programOf("maze method=dijkstra")
                                    .replace("(cell[0] + dx,", "((cell[0] + dx) % 3,")
                                    .replace("return path", "return g[goal]"))["verdict"]
                     .toString(),
                 "wrong");
    }

    void eachFailureHasItsVerdict()
    {
        QCOMPARE(tested("queens", "def solve(n):\n    pass\n")["verdict"].toString(), "no answer");
        QCOMPARE(tested("queens", "def solve(n)\n")["verdict"].toString(), "crash");
        VERIFY_SAYS(tested("queens", "while True:\n    print('a' * 9999)\n")["message"].toString(),
                    "printed more than");
        // It fits "one-diagonal" at size 2, but only there.
        QVERIFY(!tested("queens", "def solve(n):\n    return [1, 1, 0, 2, 10, 4, 40, 92][n - 1]\n")
                     .contains("mistake"));
    }

    void aClassIsGradedInOneCommand()
    {
        const QTemporaryDir folder;
        for (int student = 10; student < 40; ++student) {
            const QString home = folder.filePath("=class/" + QString::number(student));
            QVERIFY(QDir().mkpath(home));
            writeFile(home + "/notes.txt", "no program");
            writeFile(home + "/queens.py", "print([1, 0, 0, 2, 10, 4, 40, "
                                               + QByteArray(student == 12 ? "91" : "92")
                                               + "][int(input()) - 1])\n");
        }
        const Finished run = runIn(
            folder.path(), R"(test queens =class --seconds 60 --csv all.csv -o fail.gridstep)");
        QCOMPARE(run.status, 1);
        VERIFY_SAYS(run.errors, "29 of 30 pass");
        VERIFY_SAYS(textOf(folder.filePath("all.csv")), "\n'=class/12/queens.py,wrong,7,8,");
        QCOMPARE(runIn(folder.path(), "solve fail.gridstep --trust").firstLine(), "91");
        QCOMPARE(runIn(folder.path(),
                       R"(test queens =class/11/queens.py --seconds 60 --with "python3 {}")")
                     .firstLine(),
                 "ok");
        QCOMPARE(runIn(folder.path(), R"(test queens =class --with "no-such-command {}")").status,
                 2);
    }

    void eachNameGetsASheetOfItsOwn()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("names.txt"), "One, A\r\n\r\n@two\r\n");
        QCOMPARE(
            runIn(folder.path(),
                  "worksheet raptors --names names.txt --count 1 --seed 1 -o s.pdf --key k.csv")
                .status,
            0);
        const QStringList key = textOf(folder.filePath("k.csv")).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(key.size(), 3);
        QVERIFY(key[1].startsWith("\"One, A\",") && key[2].startsWith("'@two,"));
        QVERIFY(key[1].section("gridstep", 1) != key[2].section("gridstep", 1));
        QCOMPARE(csvOf({{"-1", "+a", "say \"b\""}}), "'-1,'+a,\"say \"\"b\"\"\"\r\n");
    }
};

GRIDSTEP_SUITE(ExamTest)

} // namespace
} // namespace gridstep::test

#include "exam_test.moc"
