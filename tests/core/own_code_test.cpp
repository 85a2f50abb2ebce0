#include "core/own/language.h"
#include "core/own/own_code.h"
#include "core/own/text.h"
#include "core/own/variables.h"
#include "tests/support/program.h"

#include "core/run/timeline.h"
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

constexpr const char *Sea = "#.#\n#..\n";

QString programPath(const QString &name)
{
    return sourcePath("tests/data/programs/" + name);
}

Scene sceneWith(const QString &code, const QString &words = "islands", const QString &input = Sea)
{
    Scene scene = sceneOf(words, input);
    scene.methods.prepend(Program::MethodId);
    scene.code = Program{.name = "p.py", .text = code, .mayRun = true};
    return scene;
}

Replay runOf(const QString &code, const QString &words = "islands", const QString &input = Sea)
{
    return Replay::record(puzzleOf(sceneWith(code, words, input)));
}

Frame lastFrameOf(Replay &run)
{
    return run.frameAt(run.lastStep());
}

QString python(const QStringList &arguments)
{
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() << "PYTHONUTF8=1" << "PYTHONHASHSEED=0");
    process.start(own::pythonDialect().findTool()->path, arguments);
    process.write(QByteArray("2 3\n") + Sea);
    process.closeWriteChannel();
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput() + process.readAllStandardError());
}

/// A set has no order to compare.
QString inAnyOrder(QString text, bool isSet)
{
    std::ranges::sort(text.begin(), isSet ? text.end() : text.begin());
    return text;
}

class OwnCodeTest : public QObject
{
    Q_OBJECT

private slots:
    void watchingChangesNothing_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo &file : QDir(programPath("styles")).entryInfoList({"*.py"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void watchingChangesNothing()
    {
        QFETCH(QString, path);
        const QString plain = python({path});
        Replay run = runOf(textOf(path));
        QCOMPARE(lastFrameOf(run).output, plain);
        QCOMPARE(solve(*puzzleOf(sceneWith(textOf(path)), false)).answer,
                 run.outcome().value_or(Outcome{}).answer);
        if (path.endsWith("depth.py")) {
            const QString code = textOf(path) + "print(usual)\n";
            QCOMPARE(solve(*puzzleOf(sceneWith(code), false)).answer, plain.section(u' ', 0, 0));
            return; // sys.settrace takes frames of its own.
        }

        const QTemporaryDir folder;
        QCOMPARE(python({programPath("reference.py"), path, folder.filePath("steps")}), plain);
        const QJsonArray expected =
            QJsonDocument::fromJson(textOf(folder.filePath("steps")).toUtf8()).array();
        qsizetype next = 0;
        int line = 0;
        own::Snapshot before;
        for (Count step = 0; step <= run.lastStep(); ++step) {
            const own::Snapshot &now = own::snapshotAt(run.cursorAt(step));
            if (now.is(own::Record::Line)
                && std::exchange(line, now.head.lineOrFunction()) != now.head.lineOrFunction()) {
                QCOMPARE(line, expected[next]["line"].toInt());
                const std::vector<own::Named> ours = own::variablesAt(before);
                const QJsonObject theirs = expected[next++]["variables"].toObject();
                for (const QString &name : theirs.keys()) {
                    const auto found = std::ranges::find(ours, name, &own::Named::name);
                    const QString place = QString("line %1, %2: ").arg(line).arg(name);
                    QVERIFY2(found != ours.end(), qPrintable(place));
                    const QString wanted = theirs[name].toString();
                    const bool isSet = wanted.startsWith(u'{') && !wanted.contains(u':');
                    QCOMPARE(
                        place + inAnyOrder(own::textOf(before.state, found->value, 10'000), isSet),
                        place + inAnyOrder(wanted, isSet));
                }
            }
            before = now;
        }
        QCOMPARE(next, expected.size());
    }

    void goingBackGivesTheSameFrames()
    {
        Replay run =
            runOf(textOf(programPath("samples/minefield_stack.py")), "minefield limit=11", {});
        QVERIFY(run.lastStep() > Count{3} * Chunk::Steps);
        std::map<Count, Frame> forwards;
        for (Count step = 0; step < run.lastStep();
             step += step % Chunk::Steps == Chunk::Steps - 1 ? 1 : 5461) {
            forwards[step] = run.frameAt(step);
        }
        for (auto kept = forwards.rbegin(); kept != forwards.rend(); ++kept) {
            const Frame frame = run.frameAt(kept->first);
            QCOMPARE(frame.sentence, kept->second.sentence);
            QVERIFY(frame.structures == kept->second.structures);
        }
    }

    void theListingsAreRightAndTheStartersRun()
    {
        for (const Lesson *lesson : lessons()) {
            Scene scene = lesson->sceneOf(lesson->examples.front());
            const QString right = solve(*puzzleOf(scene, false)).answer;
            const Program listing = own::programOf(*puzzleOf(scene));
            scene.methods = {Program::MethodId};
            for (const bool isListing : {true, false}) {
                scene.code = isListing ? listing : own::starterFor(*lesson);
                scene.code->mayRun = true;
                const Outcome outcome =
                    Replay::record(puzzleOf(scene)).outcome().value_or(Outcome{});
                QVERIFY2(!outcome.foundFault, qPrintable(outcome.verdict));
                QVERIFY2(!isListing || outcome.answer == right, qPrintable(outcome.verdict));
            }
        }
    }

    void eachStepSaysWhatItDid()
    {
        Replay run =
            runOf("from collections import deque\ntodo = deque([(0, 0)])\ntodo.append((0, 5))\n"
                  "r, c = todo.popleft()\nif r > 0:\n    pass\nprint('islands', 2)\n");
        QStringList said;
        for (Count step = 0; step <= run.lastStep(); ++step) {
            said << run.frameAt(step).sentence;
            QCOMPARE(run.frameAt(step).output, step == run.lastStep() ? "islands 2\n" : "");
        }
        QCOMPARE(said.join(u'\n'),
                 "Line 1 imports deque.\nLine 2 sets todo to deque([(0, 0)]).\n"
                 "Line 3 puts (0, 5) at the back of todo.\n"
                 "Line 4 takes (0, 0) from the front of todo. It sets r to 0 and c to 0.\n"
                 "The test on line 5 says no.\n"
                 "Line 7 prints “islands 2”. The program answers 2, which is right.");
    }

    void variablesAreDrawnByTheirForm()
    {
        const Scene scene = sceneWith(
            "seen = {(0, 0)}\ntodo = [(3, (1, 0))]\nfar = {(0, 2): 7}\ncame = {(1, 1): (0, "
            "1)}\nrow, col = 1, 2\n"
            "def use(grid):\n    _, at = todo.pop()\n    row, col = came[at]\n    row, col = at\n"
            "    return at in seen, far[at], grid[row][col]\nrows = open(0).read().split()[2:]\n"
            "print(rows[row][col], 2)\nif not rows:\n    use(rows)\n");
        Replay run = Replay::record(puzzleOf(scene));
        const Picture picture = lastFrameOf(run).picture;
        QCOMPARE(picture.marks.at({0, 0}), Role::Done);
        QCOMPARE(picture.marks.at({0, 1}), Role::Frontier);
        QCOMPARE(picture.text({2, 0}, true).middle, "7");
        QVERIFY(picture.text({1, 1}, true).pointer == Cell(0, -1));
        QCOMPARE(picture.tags.size(), 1);
        QCOMPARE(picture.tags.front().name, "row, col");
        QVERIFY(picture.tags.front().cell == Cell(2, 1));

        scene.code.value_or(Program{}).flips->flip("seen");
        QCOMPARE(lastFrameOf(run).picture.marks.at({0, 0}), Role::None);
    }

    void pairsAreDrawnAsTheirNamesSay()
    {
        Replay run =
            runOf("r, c = 0, 2\nseen = {(r, c)}\nprint(3)\n", "maze", "S..E\n....\n....\n");
        QCOMPARE(lastFrameOf(run).picture.marks.at({2, 0}), Role::Done);
    }

    void aFaultIsTheLastStep_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("says");
        QTest::newRow("syntax") << "x = 1\nif x\n    pass\n" << 2 << "Python cannot read line 2";
        QTest::newRow("name") << "def solve(rows):\n    x = 1\n    return y\n" << 3 << "NameError";
        QTest::newRow("depth") << "def f():\n    f()\nf()\n" << 2 << "RecursionError";
        QTest::newRow("cycle") << "x = 0\nwhile True:\n    x = 1 - x\n"
                               << 2 << "Lines 2 and 3 repeat";
        QTest::newRow("time") << "import time\ntime.sleep(99)\n"
                              << 2 << "nothing but wait for 5 seconds";
        QTest::newRow("output") << "x = 0\nwhile True: print('a' * 5000)\n"
                                << 2 << "printed more than";
#ifdef Q_OS_LINUX
        QTest::newRow("memory") << "x = 0\nx = 'a' * 9_000_000_000\n" << 2 << "MemoryError";
#endif
    }

    void aFaultIsTheLastStep()
    {
        QFETCH(QString, code);
        QFETCH(int, line);
        QFETCH(QString, says);
        Scene scene = sceneWith(code);
        scene.code =
            Program{.text = code, .mayRun = true, .seconds = says.contains("wait") ? 1 : 8};
        Replay run = Replay::record(puzzleOf(scene));
        const Frame last = lastFrameOf(run);
        VERIFY_SAYS(last.sentence, says);
        QVERIFY(last.code.isFault);
        QCOMPARE(last.code.lit, line);
    }

    void anIndexOffTheBoardIsShownThere()
    {
        Replay run = runOf("def solve(rows):\n    r, c = 1, 2\n    return rows[r + 1][c]\n");
        const Frame last = lastFrameOf(run);
        QVERIFY(last.picture.focus == Cell(2, 2));
        QCOMPARE(last.structures.front().chips.front().detail, "1, 2");
    }

    void aComparisonPartsAtTheFirstOtherCell()
    {
        const auto partingOf = [](const QString &cells) {
            const auto puzzles = prepareScene(
                sceneWith("seen = set()\nfor cell in " + cells + ":\n    seen.add(cell)\n",
                          "maze method=bfs", "S..E\n"));
            return Timeline::recordUpTo(*puzzles, Timeline::End, Timeline::End, {}).firstParting();
        };
        QVERIFY(!partingOf("(0, 0), (1, 0), (2, 0), (3, 0)"));
        const auto parting = partingOf("(0, 0), (1, 0), (3, 0)").value_or(Timeline::Parting{});
        QCOMPARE(parting.agreed, 2);
        QVERIFY(parting.ofProgram == Cell(3, 0) && parting.ofMethod == Cell(2, 0));
    }

    void whatAProgramCannotBeToldIsRefused()
    {
        VERIFY_SAYS(prepareScene(sceneWith("", "islands", "ABC\nCAB\n")).error().cause,
                    "kinds of land");
    }

    void aProgramIsHeldToTheOptions()
    {
        const auto verdictOn = [](const QString &answer, const QString &words,
                                  const QString &input) {
            return solve(*puzzleOf(sceneWith("print(" + answer + ")", words, input), false))
                .verdict;
        };
        VERIFY_SAYS(verdictOn("1", "islands moves=8", "#.\n.#\n"), "which is right");
        for (const char *root : {"2 ** 0.5", "1.41", "1.414214"}) {
            VERIFY_SAYS(verdictOn(root, "maze moves=8", "S.\n.E\n"), "which is right");
        }
        for (const char *other : {"1", "1.4", "1.42", "1.4145"}) {
            VERIFY_SAYS(verdictOn(other, "maze moves=8", "S.\n.E\n"),
                        "the right answer is 1.41421356");
        }
        VERIFY_SAYS(verdictOn("2", "trails ask=routes", "1 1\n1 1\n"), "which is right");
    }

    void theCommandsRunCodeOnlyWhenAsked()
    {
        const QTemporaryDir folder;
        const QString mark = folder.filePath("ran");
        writeFile(folder.filePath("p.py"),
                  "open(r'" + mark.toUtf8() + "', 'w')\nx = 3\nprint(x)\n");
        QCOMPARE(runIn(folder.path(), "save islands --code p.py -o s.gridstep").status, 0);
        for (const QString command :
             {"solve", "trace", "render -o a.png", "render --slides -o a.pdf"}) {
            const Finished refused = runIn(folder.path(), command + " s.gridstep --unconfined");
            QCOMPARE(refused.status, 2);
            VERIFY_SAYS(refused.errors, "--trust");
        }
        QCOMPARE(runIn(folder.path(), "solve s.gridstep --method stack --unconfined").firstLine(),
                 "4");
        QVERIFY(!QFile::exists(mark));

        const QJsonObject solved =
            runIn(folder.path(), "solve s.gridstep --trust --unconfined --json").json();
        QVERIFY(QFile::exists(mark));
        QCOMPARE(solved["answer"].toString(), "3");
        QCOMPARE(solved["correct"].toString(), "4");
        QVERIFY(solved["agrees"] == false);
        const Finished traced = runIn(folder.path(), "trace islands --code p.py --unconfined");
        QCOMPARE(traced.json()["listing"].toArray().size(), 3);
        QCOMPARE(traced.json(2)["changes"].toObject(), QJsonObject({{"x", "3"}}));

        writeFile(folder.filePath("p.py"), "x = 0\nx = 1 / x\n");
        const Finished failed = runIn(folder.path(), "solve islands --code p.py --json");
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["answer"].toString(), "error");
        QCOMPARE(failed.json()["line"].toInt(), 2);
    }

    void withoutPythonItSaysWhatToInstall()
    {
        const QByteArray usual = qgetenv("GRIDSTEP_PYTHON");
        qputenv("GRIDSTEP_PYTHON", "no-such-python");
        const auto puzzles = prepareScene(sceneWith("print(2)"));
        qputenv("GRIDSTEP_PYTHON", usual);
        VERIFY_SAYS(puzzles.error().cause, "install the package python3");
    }
};

GRIDSTEP_SUITE(OwnCodeTest)

} // namespace
} // namespace gridstep::test

#include "own_code_test.moc"
