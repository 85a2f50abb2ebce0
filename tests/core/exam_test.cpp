#include "core/exam/candidate.h"
#include "core/exam/exam.h"
#include "core/own/own_code.h"
#include "core/text/csv.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace gridstep::test {
namespace {

QJsonObject tested(const QString &lesson, const QString &text, Count seed = 1)
{
    return exam::testProgram({"p.py", text}, *exam::paperFor({*findLesson(lesson), seed, 60}))
        .fields;
}

QString sampleProgram(const QString &name)
{
    return textOf(sourcePath("tests/data/programs/samples/" + name));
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
        QFETCH(QString, mistake);
        const Finished run = runIn(sourcePath("tests/data/programs/samples"),
                                   QString("test %1 %2 --json --seed 1 --seconds %3")
                                       .arg(lesson, program, verdict == "timeout" ? "1" : "60"));
        const QJsonValue result = run.json().value("results").toArray().first();
        QCOMPARE(result["verdict"].toString(), verdict);
        const QMap<QString, QString> evident{{"maze_inf999.py", "small-infinity"},
                                             {"maze_no_costs.py", "ignores-costs"},
                                             {"trails_inf9999.py", "small-infinity"},
                                             {"islands_shared_rows.py", "shared-rows"}};
        QCOMPARE(result["mistake"].toString(), evident.value(program, mistake));
        QCOMPARE(run.status, verdict == "ok" ? 0 : 1);
    }

    /// So they fail on every seed.
    void theSubtleSamplesFailOnInputsThatEverySeedHas()
    {
        for (const QString name : {"maze_astar_over", "maze_inf999", "maze_meets_early",
                                   "trails_falsy", "trails_inf9999", "trails_one_column"}) {
            const Lesson *lesson = *findLesson(name.section(u'_', 0, 0));
            exam::Paper paper = *exam::paperFor({lesson, 1, 60});
            const std::vector<exam::Task> others = exam::paperFor({lesson, 2})->tasks;
            std::erase_if(paper.tasks, [&others](const exam::Task &task) {
                return std::ranges::count(others, task.input, &exam::Task::input) == 0;
            });
            const auto candidate =
                exam::Candidate::of({"p.py", sampleProgram(name + ".py")}, paper.settings, {});
            QVERIFY2(std::any_of(paper.tasks.rbegin(), paper.tasks.rend(),
                                 [&](const exam::Task &task) {
                                     return candidate.attempt(task).verdict() == "wrong";
                                 }),
                     qPrintable(name));
        }
    }

    void aMistakeIsNamedOnlyIfItExplainsEveryAnswer_data()
    {
        for (const char *column : {"sample", "right", "wrong", "mistake"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::newRow("islands, -1") << "islands_recursive.py" << "0 <= r < height and 0 <= c"
                                     << "-2 < r < height and -2 < c" << "wraps-round";
        QTest::newRow("islands, 0") << "islands_recursive.py" << "0 <= r" << "0 < r" << "";
        QTest::newRow("maze, no way up")
            << "maze_dijkstra.py" << "(x, y - 1), " << "" << "missing-direction";
        QTest::newRow("minefield, no way left")
            << "minefield_stack.py" << "(-1, 0), " << "" << "missing-direction";
    }

    void aMistakeIsNamedOnlyIfItExplainsEveryAnswer()
    {
        QFETCH(QString, sample);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        const QJsonObject result =
            tested(sample.section(u'_', 0, 0), sampleProgram(sample).replace(right, wrong));
        QCOMPARE(result["verdict"].toString(), "wrong");
        QTEST(result["mistake"].toString(), "mistake");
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
        QTest::newRow("islands") << "islands" << "(0, -1), " << "" << "missing-direction";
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
