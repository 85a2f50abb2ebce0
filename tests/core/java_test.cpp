#include "core/own/any_program.h"
#include "core/own/language.h"
#include "core/own/process/folder.h"
#include "core/own/text.h"
#include "core/own/variables.h"
#include "core/run/replay.h"
#include "tests/support/program.h"

#include <QJsonArray>

// Java programs under their watcher. Each text is compiled once, whatever its inputs.

namespace gridstep::test {
namespace {

class JavaTest : public QObject
{
    Q_OBJECT

    static QString folder() { return sourcePath("tests/data/programs/java"); }

    static Program programIn(const QString &name)
    {
        return {.name = name,
                .text = textOf(folder() + u'/' + name),
                .folder = folder(),
                .mayRun = true};
    }

    static Scene sceneFor(const Program &program, const QString &input, const QString &call = {})
    {
        Scene scene{.lesson = own::noLesson().id, .input = Input{"input", input}, .code = program};
        if (!call.isEmpty()) {
            scene.options.set(own::Call.id, call);
        }
        return scene;
    }

    static Replay stepped(const Program &program, const QString &input = {},
                          const QString &call = {})
    {
        return Replay::record(puzzleOf(sceneFor(program, input, call)));
    }

    static Outcome outcomeOf(const Replay &run) { return run.outcome().value_or(Outcome{}); }

    /// All of a value, with keys in an order of their own.
    static QString wholeText(const own::State &state, own::Datum value)
    {
        const own::Object *object = state.objectOf(value);
        if (object == nullptr) {
            return own::textOf(state, value, 1000);
        }
        QStringList items;
        for (Count at = 0; at < object->items.size(); at += object->hasKeys() ? 2 : 1) {
            if (object->items[at] != own::Unset) {
                items << wholeText(state, object->items[at])
                             + (object->hasKeys() ? u':' + wholeText(state, object->items[at + 1])
                                                  : QString());
            }
        }
        if (object->hasKeys()) {
            items.sort();
        }
        return u'[' + items.join(", ") + u']';
    }

    static QMap<QString, QString> valuesAt(Replay &run, Count step)
    {
        const own::Snapshot &now = own::snapshotAt(run.cursorAt(step));
        QMap<QString, QString> values{{"(line)", QString::number(now.state.line.lineOrFunction())}};
        for (const own::Named &named : own::variablesAt(now)) {
            values[named.name] += wholeText(now.state, named.value);
        }
        return values;
    }

private slots:
    void initTestCase()
    {
        if (!own::javaDialect().findTool()) {
            QSKIP("No JDK is installed.");
        }
    }

    void steppingChangesNothing()
    {
        // Since Java 22, a source that is run must lie in its package's folder.
        const own::Folder copy;
        const QString path = "course/week3/Tour.java";
        QVERIFY(!own::writeInto(copy.path(), {{path, programIn("Everything.java").text.toUtf8()}}));
        QProcess plain;
        plain.start(own::javaDialect().findTool()->path,
                    {"-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
                     copy.pathFor(path)});
        QVERIFY(plain.waitForFinished(120'000));

        Program program = programIn("Everything.java");
        Replay fast = stepped(program);
        QCOMPARE(outcomeOf(fast).notices, QStringList());
        QCOMPARE(outcomeOf(fast).answer, "42");
        QCOMPARE(outcomeOf(fast).fields()["output"].toString(),
                 QString::fromUtf8(plain.readAllStandardOutput()));
        VERIFY_SAYS(fast.frameAt(fast.lastStep()).output, "größer");
        VERIFY_SAYS(fast.frameAt(fast.lastStep()).output, "done\n42");

        program.name = "Slowly.java"; // So that it is built anew.
        qputenv("GRIDSTEP_COMPARE_ALL", "1");
        Replay slow = stepped(program);
        qunsetenv("GRIDSTEP_COMPARE_ALL");
        QVERIFY(fast.lastStep() > 400);
        QCOMPARE(fast.lastStep(), slow.lastStep());
        for (Count step = 0; step <= fast.lastStep(); ++step) {
            QCOMPARE(valuesAt(fast, step), valuesAt(slow, step));
        }
    }

    void aFailureIsOnItsLineAndKeepsItsSteps_data()
    {
        QTest::addColumn<QString>("input");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::addColumn<std::optional<Cell>>("index");
        const auto add = [](const char *input, int line, const char *words,
                            std::optional<Cell> index = {}) {
            QTest::newRow(input) << input << line << words << index;
        };
        add("column", 17, "ArrayIndexOutOfBoundsException", Cell{2, 1});
        add("row", 18, "Index -1 out of bounds for length 3", Cell{1, -1});
        add("letter", 19, "StringIndexOutOfBoundsException", Cell{5, 1});
        add("null", 20, "because \"grid[r + 1]\" is null");
        add("recursion", 8, "StackOverflowError");
        add("thread", 24, "ArithmeticException: / by zero");
        add("exit", 26, "System.exit(3)");
        add("loop", 27, "coming back to line 27");
        add("cast", 30, "class Faults cannot be cast to class java.lang.Comparable");
        add("static", 62, "NumberFormatException");
    }
    void aFailureIsOnItsLineAndKeepsItsSteps()
    {
        QFETCH(QString, input);
        QFETCH(int, line);
        QFETCH(QString, words);
        QFETCH(std::optional<Cell>, index);

        Replay run = stepped(programIn("Faults.java"), input);
        const own::Ending ending =
            own::snapshotAt(run.cursorAt(run.lastStep())).verdict.value_or(own::Verdict{}).ending;
        VERIFY_SAYS(ending.why, words);
        QVERIFY(!ending.why.contains("gridstep"));
        QVERIFY(!valuesAt(run, run.lastStep()).contains("size"));
        QCOMPARE(ending.line, line);
        QCOMPARE(ending.index, index);
        QCOMPARE(valuesAt(run, run.lastStep())["grid"], "[[1, 2], [3, 4], null]");
    }

    void itsInputStandsInForAFile()
    {
        const Outcome outcome = outcomeOf(stepped(programIn("Faults.java"), "file\nb\nc\n"));
        QCOMPARE(outcome.answer, "3");
        VERIFY_SAYS(outcome.notices.join(u' '), "day1/in.txt");
    }

    void anAnswerThatIsWrittenToAFileCounts()
    {
        QCOMPARE(outcomeOf(stepped(programIn("Faults.java"), "judge")).answer, "42");
    }

    void itsArgumentsNameItsInputAndItsOutput()
    {
        const Program program{
            .name = "Main.java",
            .text = "import java.io.*; class Main {\n"
                    "public static void main(String[] args) throws IOException {\n"
                    "try (var in = new FileReader(args[1]); var out = new FileWriter(args[2])) {\n"
                    "in.transferTo(out); } } }",
            .mayRun = true};
        QCOMPARE(outcomeOf(stepped(program, "a\nb\n")).answer, "b");
    }

    void onlyTheFilesThatItUsesAreLookedFor()
    {
        const auto named = own::javaDialect().filesNamedIn;
        QCOMPARE(
            named("import java.util.Queue; class Main { int N, M = 2; Queue<Cell> f(int[][] A) {"
                  "return A.length + B.size(N); } }"),
            QStringList({"Cell.java", "B.java"}));
        const QStringList packaged =
            named("package aoc.day1; import aoc.util.Grid; import aoc.day1.lib.*; Grid g; Cell c;");
        for (const char *path : {"../util/Grid.java", "lib/Cell.java", "Cell.java"}) {
            QVERIFY2(packaged.contains(path), path);
        }
    }

    void aFileBesideItIsStepped()
    {
        Replay run = stepped(programIn("Faults.java"), "beside");
        QStringList sentences;
        for (Count step = 0; step <= run.lastStep(); ++step) {
            sentences << run.frameAt(step).sentence;
        }
        VERIFY_SAYS(sentences.join(u' '), "Line 3 of Twice.java is about to return. of returns 42");
    }

    void aHeapIsInTheOrderThatItsItemsLeave()
    {
        for (const char *kind : {"heap", "sorted"}) {
            Replay run = stepped(programIn("Faults.java"), kind);
            QCOMPARE(valuesAt(run, run.lastStep())["heap"], outcomeOf(run).answer);
        }
    }

    void objectsThatAreDoneWithAreLetGo()
    {
        Replay run = stepped(programIn("Faults.java"), "many");
        QCOMPARE(valuesAt(run, run.lastStep())["recent"], "[[29998], [29999]]");
        QCOMPARE(valuesAt(run, run.lastStep())["grid"], "[[1, 2], [3, 4], null]");
        QVERIFY(own::snapshotAt(run.cursorAt(run.lastStep())).state.objects.size() < 15'000);
    }

    void aCallsArgumentsGetTheirTypes()
    {
        const auto answerTo = [](const QString &call) {
            const Outcome outcome =
                solve(*puzzleOf(sceneFor(programIn("Judged.java"), {}, call), false));
            return outcome.foundFault ? outcome.verdict : outcome.answer;
        };
        QCOMPARE(answerTo(R"(mixed([["a"], "bc"], [[1, 5000000000]], 2, "x\\y"))"),
                 R"([b=5000000000, 2.0, x\y])");
        VERIFY_SAYS(answerTo(R"(mixed([["ab"]], [], 2, ""))"),
                    "argument 1 of mixed does not fit its type, char[][]");
        VERIFY_SAYS(answerTo("mixed(1)"), "mixed takes 4 arguments, and the call has 1");
        QCOMPARE(answerTo("flip([true, true])"), "[false, true]");
        VERIFY_SAYS(answerTo("flop()"), "it has no method flop; it has flip, mixed, twice");
        QCOMPARE(answerTo("twice(21)"), "42");
    }

    void aCompilersErrorIsInTheStudentsTerms()
    {
        const auto verdictOn = [](const QString &text) {
            const Program program{.name = "a b.java", .text = text, .mayRun = true};
            return outcomeOf(stepped(program, {}, "f()")).verdict;
        };
        VERIFY_SAYS(verdictOn("class Solution { int f() { return nope; } }"),
                    "line 1, at column 35. cannot find symbol: variable nope");
        VERIFY_SAYS(verdictOn("class Solution {\r\nint f(int n) {\r\nreturn f(\"\", n); } }"),
                    "line 3, at column 8. method f in class Solution cannot be applied to given "
                    "types; required: int; found: String,int.");
    }

    void withNoJdkItSaysWhatToInstall()
    {
        const QByteArray path = qgetenv("PATH");
        const QByteArray home = qgetenv("JAVA_HOME");
        qputenv("PATH", folder().toUtf8());
        qputenv("JAVA_HOME", folder().toUtf8());
        const auto tool = own::javaDialect().findTool();
        qputenv("PATH", path);
        qputenv("JAVA_HOME", home);
        QVERIFY(!tool);
        VERIFY_SAYS(tool.error().cause, "install the package default-jdk");
    }

    void whatCannotBeWatchedIsRunPlain()
    {
        const Program program{.name = "Main.java",
                              .text = "class Main { static int gridstep = 7;\n"
                                      "public static void main(String[] a) {\n"
                                      "System.out.println(gridstep); } }",
                              .mayRun = true};
        const Outcome outcome = outcomeOf(stepped(program));
        QCOMPARE(outcome.answer, "7");
        VERIFY_SAYS(outcome.notices.join(u' '), "It was run with no steps");
    }
};

GRIDSTEP_SUITE(JavaTest)

} // namespace
} // namespace gridstep::test

#include "java_test.moc"
