#include "core/lesson_files/file_lesson.h"
#include "core/lesson_files/from_program.h"
#include "core/run/worksheet.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

// A teacher's own file: what it may say, what is wrong with it, and where it runs.

namespace gridstep::test {
namespace {

QString dots()
{
    return textOf(sourcePath("tests/data/lessons/dots.lesson.py"));
}

/// A lesson of any text, whose one method has these lines.
QString lessonOfLines(const QStringList &body, const QString &parameters = "rows")
{
    return "'''T\n\nQ'''\nEXAMPLES = {'e': 'ab\\ncd'}\ndef method(" + parameters + "):\n    "
           + body.join("\n    ") + "\nMETHODS = [method]\n";
}

class OwnLessonTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    void put(const QString &name, const QString &text)
    {
        writeFile(m_folder.filePath(name), text.toUtf8());
    }
    Finished run(const QString &words, const QByteArray &input = {})
    {
        return runIn(m_folder.path(), words, input);
    }
    QStringList sentencesOf(const QString &text)
    {
        put("t.lesson.py", text);
        const Finished traced = run("trace t.lesson.py");
        QStringList all;
        for (int line = 1; line < traced.out.count(u'\n'); ++line) {
            all << traced.json(line)["say"].toString();
        }
        return all;
    }

private slots:
    void aMistakeIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *from, const char *to, const char *message) {
            QTest::newRow(message) << from << to << message;
        };
        add("{total}", "{totl}", ":18:1: the sentence names {totl}, but there is no such variable");
        add("{total}", "{total", ":18:1: the braces in this sentence");
        add(".##", ".#x", ":9:1: in row 2 of the example 'Two rows', 'x' is no kind of cell");
        add(".##", ".#", ":9:1: in row 2 of the example 'Two rows', there are 2 cells");
        add("FLAWED = [first_row]", "",
            ":22:1: two right methods disagree on 'Two rows': count gives 3, and first_row gives "
            "2");
        add("FLAWED = [first_row]", "FLAWED = [count]", ":27:1: count is the first of METHODS");
        add("[count, first_row]", "[count]", ":27:1: first_row is in FLAWED, so put it in METHODS");
        add("[count,", "[cont,", ":26:1: there is no function cont");
        add("[count,", "[\"count\",", ":26:1: list each method by its function's name");
        add("light blue", "mauve", ":5:1: there is no colour 'mauve'");
        add("\"#\": ", "\"##\": ", ":5:1: each key of CELLS should be one ASCII character");
        add("step=1", "step", ":14:1: step would be an option");
        add("(rows):", "():", ":22:1: first_row needs a first parameter");
        add("\nHow many dots?\n", "", ":1:1: a lesson begins with a text in three quotes");
        add("FLAWED", "FLAWS", ":27:1: nothing uses FLAWS; call it FLAWED");
        add("  #: Now {total}.", "\n#: Now {it}.", ":19:1: the sentence names {it}");
        add("EXAMPLES", "SAMPLES", ": the lesson needs EXAMPLES");
        add("count(\".\")  #", "count(\".\"  #", ":18:1: this ( is never closed");
        add("in rows:", "in rows", ":17:20: SyntaxError");
        add("total = 0", "total = 1 // 0",
            ":16:1: count fails on this input, with ZeroDivisionError");
        add("return total", "pass", ":14:1: count neither returns an answer nor prints one");
    }
    void aMistakeIsNamedWithItsLine()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        put("dots.lesson.py", dots().replace(from, to));
        const Finished solved = run("solve dots.lesson.py");
        QCOMPARE(solved.status, 2);
        VERIFY_SAYS(solved.errors, "dots.lesson.py" + message);
    }

    void aMistakeStopsEveryCommandThatRunsIt()
    {
        put("dots.lesson.py", dots().remove("FLAWED = [first_row]"));
        put("p.py", "print(3)");
        for (const char *words : {"trace dots.lesson.py", "render dots.lesson.py -o a.png",
                                  "test dots.lesson.py p.py", "solve dots.lesson.py --code p.py"}) {
            const Finished finished = run(words);
            QVERIFY2(finished.status == 2 && finished.errors.contains("disagree"), words);
        }
    }

    void itReadsAlikeHoweverItWasSaved()
    {
        for (const QString &text : {dots().replace("\n", "\r\n"), dots().replace("\n", "  \n"),
                                    QChar(QChar::ByteOrderMark) + dots().replace("    ", "\t"),
                                    dots()
                                        .replace(QString(3, u'"'), "'''")
                                        .replace("step=1):", "step: int = 1) -> int:")}) {
            put("dots.lesson.py", text);
            QCOMPARE(run("solve dots.lesson.py --example two-rows --my-step 2").firstLine(), "6");
        }
        for (const char *grid : {"#..\r\n.##\r\n", "2 3\n#..\n.##\n", "#,.,.\n.,#,#",
                                 "[\"#..\", \".##\"]", "\n  #..  \n  .##\n\n"}) {
            QVERIFY2(run("solve dots.lesson.py -", grid).firstLine() == "3", grid);
        }
        VERIFY_SAYS(run("solve dots.lesson.py -", "#..\n.x#\n").errors, ":2:2: 'x'");
    }

    void aSentenceIsSaidWhenItsLineHasRun()
    {
        const QStringList body{"def twice(n):  #: In with {n}.",
                               "    return 2 * n  #: Out of {n}.",
                               "n = twice(1 +",
                               "          2)  #: n is {n},",
                               "#: and then {n + 1:03} {{so}}.",
                               "for row in rows:  #: Row {row!r}.",
                               "    if row == 'cd':  #: The last.",
                               "        continue  #: On.",
                               "    else:  #: Not '#: yet'.",
                               "        text = '#: no sentence'",
                               "while n > 4: n -= 1  #: Down to {n}.",
                               "return n"};
        QCOMPARE(sentencesOf(lessonOfLines(body)).join(u'|'),
                 "In with 3.|Out of 3.|n is 6, and then 007 {so}.|Row 'ab'.|Not '#: yet'.|Row "
                 "'cd'.|The last.|On.|"
                 "Down to 5.|Down to 4.|The answer is 4.");
    }

    void withNoSentenceEveryLineIsAStep()
    {
        QCOMPARE(sentencesOf(lessonOfLines({"n = len(rows)", "return n"})).join(u'|'),
                 "Call method, with rows = ['ab', 'cd'].|Line 2 sets n to 2.|Line 3 is about to "
                 "return.|method returns 2.|The answer is 2.");
    }

    void aLongRunIsCutIntoChunksUnharmed()
    {
        const QStringList said = sentencesOf(lessonOfLines(
            {"for i in range(17000):", "    j = i + 1", "    k = j  #: {k}", "return k"}));
        QCOMPARE(said.size(), 17001);
        QCOMPARE(said.mid(16383, 2).join(u' '), "16384 16385");
    }

    void parametersAreOptions()
    {
        put("t.lesson.py", "\"\"\"T\n\nQ\"\"\"\nfrom typing import Literal\n"
                               + lessonOfLines({"return [n, x, word, on, off, way]"},
                                               "rows, n=-1, x=0.5, word='ax', on=True, off=False, "
                                               "way: Literal['a', 'b'] = 'b'"));
        QCOMPARE(run("solve t.lesson.py").firstLine(), "[-1, 0.5, 'ax', True, False, 'b']");
        QCOMPARE(run("solve t.lesson.py --n 7 --x 2.5 --word 1 --on no --off --way a").firstLine(),
                 "[7, 2.5, '1', False, True, 'a']");
        VERIFY_SAYS(run("solve t.lesson.py --way c").errors, "not one of a and b");
        QCOMPARE(run("save t.lesson.py --n 3 -o t.gridstep").status, 0);
        VERIFY_SAYS(run("solve t.gridstep --trust --word z").firstLine(), "[3, 0.5, 'z'");
    }

    void noOptionIsTakenForACommandsOwn()
    {
        QString help = run("--help").out;
        for (const char *command :
             {"solve", "trace", "render", "save", "check", "test", "worksheet"}) {
            help += run(command + QString(" --help")).out;
        }
        int count = 0;
        for (const auto &match : QRegularExpression("--([a-z-]+)").globalMatch(help)) {
            QCOMPARE(lesson_files::idOf(lesson_files::Parameter{match.captured(1)}),
                     "my-" + match.captured(1));
            ++count;
        }
        QVERIFY(count > 50);
    }

    void aSceneHoldsTheTextAndWaitsForTrust()
    {
        put("maze.lesson.py", dots());
        QCOMPARE(run("save maze.lesson.py --method first-row -o s.gridstep").status, 0);
        QVERIFY(QFile::remove(m_folder.filePath("maze.lesson.py")));
        for (const char *words : {"solve s.gridstep", "render s.gridstep --slides -o a.pdf",
                                  "worksheet s.gridstep -o a.pdf"}) {
            const Finished refused = run(words);
            QVERIFY2(refused.status == 2 && refused.errors.contains("--trust"), words);
        }
        const QJsonObject answer = run("solve s.gridstep --trust --json").json();
        QCOMPARE(answer["lesson"].toString() + answer["answer"].toString()
                     + answer["correct"].toString(),
                 "maze23");
        QCOMPARE(
            runIn(sourcePath("tests/data"), "solve scene-v3-lesson.gridstep --trust").firstLine(),
            "9");
    }

    void itIsShownUnrunAndRunsConfined()
    {
        const QString trace = m_folder.filePath("trace.txt");
        put("t.lesson.py",
            lessonOfLines({"import os",
                           "return os.path.exists('" + m_folder.filePath("t.lesson.py") + "')"}));
        QCOMPARE(run("solve t.lesson.py").firstLine(), "False");
        QCOMPARE(run("solve t.lesson.py --unconfined").firstLine(), "True");
        put("t.lesson.py", lessonOfLines({"return 1"}) + "open('" + trace + "', 'w')\n");
        VERIFY_SAYS(run("t.lesson.py --help").out, "t: Q");
        QCOMPARE(run("input t.lesson.py --unconfined").out, "ab\ncd\n");
        QVERIFY(!QFile::exists(trace));
        run("solve t.lesson.py --unconfined");
        QVERIFY(QFile::exists(trace));
    }

    void theFoldersLessonsAreListedAndNoneNeedsPython()
    {
        const QDir folder(lessonsFolder());
        QVERIFY(folder.mkpath("."));
        writeFile(folder.filePath("dots.lesson.py"), dots().toUtf8());
        writeFile(folder.filePath("bad.lesson.py"), "x = 1");
        QCOMPARE(run("solve dots").firstLine(), "3");
        const QByteArray python = qgetenv("GRIDSTEP_PYTHON");
        qputenv("GRIDSTEP_PYTHON", "/no/python");
        const Finished listed = run("lessons --json");
        const Finished refused = run("solve rot");
        const Finished builtIn = run("solve islands");
        qputenv("GRIDSTEP_PYTHON", python);
        QVERIFY(QDir(folder).removeRecursively());
        QCOMPARE(listed.json()["lessons"].toArray().size(), 14);
        VERIFY_SAYS(listed.errors, "bad.lesson.py:1:1:");
        VERIFY_SAYS(refused.errors, "Python 3.9 or later");
        QCOMPARE(builtIn.firstLine(), "4");
    }

    void aClassIsTestedInThreeLanguages()
    {
        put("dots.lesson.py", dots());
        QVERIFY(QDir(m_folder.path()).mkpath("class"));
        put("class/a.py", "def solve(rows):\n    return ''.join(rows).count('.')");
        put("class/b.cpp", "#include <iostream>\nint main() { int n = 0; for (char c; std::cin >> "
                           "c;) n += c == '.'; std::cout << \"Dots: \" << n; }");
        put("class/c.java", "class Main { public static void main(String[] a) { var in = new "
                            "java.util.Scanner(System.in); in.nextLine();\n"
                            "System.out.println(in.nextLine().replace(\"#\", \"\").length()); } }");
        QStringList rows;
        for (const QJsonValue row :
             run("test dots.lesson.py class --seed 1 --json").json()["results"].toArray()) {
            rows << (row["verdict"].toString() + u' ' + row["mistake"].toString()).trimmed();
        }
        QCOMPARE(rows.join(u'|'), "ok|ok|wrong first-row");
    }

    void anAnswerMayBeSaidInAnotherLanguagesWay_data()
    {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("program");
        QTest::addColumn<bool>("agrees");
        const auto add = [](const char *right, const char *program, bool agrees) {
            QTest::addRow("%s %s", right, program) << right << program << agrees;
        };
        add("True", "print('yes')", true);
        add("False", "print('true')", false);
        add("[(1, 2), (3, 4)]", "print('1 2\\n3 4')", true);
        add("[2, 3]", "print('1 2 3')", false);
        add("3", "def solve(rows): return [1, 3]", false);
        add("3", "def solve(rows): return 3.0", true);
        add("-1", "print('Minutes: 1')", false);
        add("'Ab'", "print('ab')", false);
        add("['#.', '.#']", "def solve(rows): return ['.#', '#.']", false);
    }
    void anAnswerMayBeSaidInAnotherLanguagesWay()
    {
        QFETCH(QString, right);
        QFETCH(QString, program);
        QFETCH(bool, agrees);
        put("t.lesson.py", lessonOfLines({"return " + right}));
        put("p.py", program);
        QCOMPARE(run("solve t.lesson.py --code p.py --json").json()["agrees"], QJsonValue(agrees));
    }

    void aProgramBecomesALessonWithTheSameAnswer_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString &line :
             textOf(sourcePath("tests/data/programs/any/EXPECTED.tsv")).split(u'\n').mid(1)) {
            if (const QStringList row = line.split(u'\t');
                row[0].endsWith(".py") && row[1].isEmpty()) {
                QTest::newRow(qPrintable(row[0])) << row;
            }
        }
        QTest::newRow("globals") << QStringList{"../faithful/shares_globals.py", "",
                                                "../faithful/six.txt", "", "21"};
    }
    void aProgramBecomesALessonWithTheSameAnswer()
    {
        QFETCH(QStringList, row);
        const QString folder = sourcePath("tests/data/programs/any/");
        const QString given =
            row[2].isEmpty() ? row[3].section(u'\'', 1, -2) : textOf(folder + row[2]);
        const auto text = lesson_files::lessonFrom({row[0], textOf(folder + row[0])}, given);
        QVERIFY(text);
        put("made.lesson.py", *text);
        const Finished solved = run("solve made.lesson.py");
        QVERIFY2(solved.firstLine() == row[4], qPrintable(solved.out + solved.errors + *text));
        put("again.py", run("code made.lesson.py").out);
        QCOMPARE(run("solve made.lesson.py --code again.py --json").json()["agrees"],
                 QJsonValue(true));
    }

    void aWorksheetHasTheBoardAsItWasGiven()
    {
        const QStringList body{"grid = [list(row) for row in rows]",
                               "for r in range(2):", "    for c in range(2):",
                               "        grid[r][c] = grid[r][c].upper()  #: Done.", "return 4"};
        const LessonFile &file = LessonFile::of("t.lesson.py", lessonOfLines(body));
        file.trust = LessonFile::Trust::Confined;
        const auto exercise = exerciseFor(**findLesson(file.id), {file.id}, 1);
        QVERIFY(exercise);
        QCOMPARE(exercise->blank.text({1, 1}, false).middle
                     + exercise->solved.text({1, 1}, false).middle,
                 "dD");
    }

    void theManualsLessonAndTheNewOneWork()
    {
        const auto blocks = QRegularExpression("(?s)```python\n(.*?)```")
                                .globalMatch(textOf(":/docs/own-lesson.md"));
        QString text;
        for (const auto &block : blocks) {
            text += block.captured(1);
        }
        put("fire.lesson.py", text);
        // All but the two trees on the right burn, and of a line only half does in two ways.
        QCOMPARE(run("solve fire.lesson.py").firstLine(), "7");
        QCOMPARE(run("solve fire.lesson.py --example line --method two-ways").firstLine(), "2");
        QCOMPARE(run("worksheet fire.lesson.py --count 1 -o a.pdf --key k.csv").status, 0);
        put("new.lesson.py", textOf(":/lesson-files/new.lesson.py"));
        QCOMPARE(run("solve new.lesson.py").firstLine(), "5");
    }
};
GRIDSTEP_SUITE(OwnLessonTest)

} // namespace
} // namespace gridstep::test

#include "own_lesson_test.moc"
