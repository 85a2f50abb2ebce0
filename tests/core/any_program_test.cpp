#include "core/grid/random.h"
#include "core/input/files.h"
#include "core/own/any_program.h"
#include "core/own/checks.h"
#include "core/own/intake.h"
#include "core/own/language.h"
#include "core/own/own_code.h"
#include "core/own/sources.h"
#include "core/run/replay.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QXmlStreamReader>

// Programs that were not written for Gridstep. The expected cells are worked out on paper.

namespace gridstep::test {
namespace {

QString folderOf(const QString &kind)
{
    return sourcePath("tests/data/programs/" + kind);
}

void addRowsOf(const QString &kind)
{
    QTest::addColumn<QStringList>("row");
    const QStringList lines =
        textOf(folderOf(kind) + "/EXPECTED.tsv").split(u'\n', Qt::SkipEmptyParts);
    for (const QString &line : lines.mid(1)) {
        const QStringList row = line.split(u'\t');
        QTest::newRow(qPrintable(row[0] + u' ' + row[1].left(8))) << row;
    }
}

Finished plainly(const QString &folder, const QStringList &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() << "PYTHONUTF8=1" << "PYTHONHASHSEED=0");
    process.setWorkingDirectory(folder);
    process.start(own::pythonDialect().findTool()->path, QStringList{"-B"} + arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished();
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput())};
}

Scene alone(const QString &code, const QString &input = {}, const Options &options = {})
{
    return {.lesson = own::noLesson().id,
            .input = Input{"input", input},
            .options = options,
            .code = Program{.name = "p.py", .text = code, .mayRun = true}};
}

Scene sampleIn(const QString &lesson, const QString &program, const QString &input)
{
    Scene scene = sceneOf(lesson, input.isEmpty() ? input : textOf(folderOf("any/" + input)));
    scene.methods = {Program::MethodId};
    scene.code =
        Program{.name = program, .text = textOf(folderOf("any/" + program)), .mayRun = true};
    return scene;
}

/// A run, and the first of its steps whose sentence has some words.
class Seeing
{
public:
    explicit Seeing(const Scene &scene) : m_run(Replay::record(puzzleOf(scene))) {}

    Frame at(const QString &words, int later = 0)
    {
        for (Count step = 0; step <= m_run.lastStep(); ++step) {
            if (m_run.frameAt(step).sentence.contains(words)) {
                return m_run.frameAt(step + later);
            }
        }
        return {.sentence = "No step says " + words, .drawn = [] { return QJsonObject(); }};
    }
    Frame last() { return m_run.frameAt(m_run.lastStep()); }
    Replay &run() { return m_run; }

private:
    Replay m_run;
};

/// Such as "frontier [[0,1]]".
QString drawnOf(const Frame &frame, const QString &name)
{
    const QJsonValue entry = frame.drawn().value("drawn")[name];
    const QByteArray cells = QJsonDocument(entry["cells"].toArray()).toJson(QJsonDocument::Compact);
    return entry.isObject() ? entry["as"].toString() + u' ' + QString(cells).remove(u'"') : "none";
}

/// Keeps every record of a run.
struct Tap : own::Reader
{
    std::vector<std::vector<own::Word>> records;

    bool take(own::Words record) override
    {
        records.emplace_back(record.begin(), record.end());
        return true;
    }
    QString whyStopped() const override { return {}; }
};

class AnyProgramTest : public QObject
{
    Q_OBJECT

private slots:
    /// The package that the tests install is for the system's own Python.
    void initTestCase()
    {
        qputenv("TERM", "dumb");
        if (plainly(".", {"-c", "import numpy"}).status != 0) {
            qputenv("GRIDSTEP_PYTHON", "/usr/bin/python3");
        }
    }

    void eachKindGivesItsAnswer_data() { addRowsOf("any"); }
    void eachKindGivesItsAnswer()
    {
        QFETCH(QStringList, row);

        const QString options = row[3].replace(u'"', QString(3, u'"')).replace(u'\'', u'"');
        const QString words =
            row[1].isEmpty() ? QString("%1 %2 %3").arg(row[0], row[2], options)
                             : QString("%1 %2 --code %3 %4").arg(row[1], row[2], row[0], options);
        const QJsonObject solved = runIn(folderOf("any"), "solve --json " + words).json();
        QCOMPARE(solved["answer"].toString(), row[4]);
        QCOMPARE(solved.contains("agrees"), !row[1].isEmpty());
        QCOMPARE(solved.contains("correct"), !row[1].isEmpty());

        const Finished traced = runIn(folderOf("any"), "trace --drawn " + words);
        VERIFY_SAYS(traced.json(int(traced.out.count(u'\n')) - 1)["say"].toString(), row[4]);
    }

    void steppingChangesNothing_data() { addRowsOf("faithful"); }
    void steppingChangesNothing()
    {
        QFETCH(QStringList, row);
        const Finished plain = plainly(folderOf("faithful"), {row[0]}, "6\n");
        const Scene scene = alone(*readTextFile(folderOf("faithful/" + row[0])), "6\n");
        for (const Outcome &outcome :
             {solve(*puzzleOf(scene, false)), Seeing(scene).run().outcome().value_or(Outcome{})}) {
            QVERIFY2(!outcome.foundFault, qPrintable(outcome.verdict));
            QCOMPARE(outcome.answer, row[1]);
            QCOMPARE(outcome.fields()["output"].toString(), plain.out);
        }
    }

    void valuesAreShownAsTheyAre_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        const auto add = [](const char *program, const char *variable, const char *value) {
            QTest::addRow("%s %s", program, variable) << program << variable << value;
        };
        add("dataclass_parent", "node", "Node(row=1, col=2, cost=3)");
        add("namedtuple_key", "todo", "{(1, 1)}");
        add("namedtuple_key", "dist", "{(0, 0): 1}");
        add("pq_priority", "todo", "[(0, 0), (1, 1), (2, 2)]");
        add("stale", "ways", "Counter({(1, 1): 0})");
        add("stale", "recent", "OrderedDict({'b': 2, 'a': 1})");
        add("stale", "rows", "[[1, 2]]");
    }
    void valuesAreShownAsTheyAre()
    {
        QFETCH(QString, program);
        QFETCH(QString, variable);
        QFETCH(QString, value);
        Seeing seeing(alone(textOf(folderOf("faithful/" + program + ".py"))));
        QCOMPARE(own::wholeValueOf(seeing.run().cursorAt(seeing.run().lastStep()), variable),
                 variable + " = " + value);
    }

    void aThrowWakesItsGenerator()
    {
        Seeing seeing(alone(textOf(folderOf("faithful/generator_throw.py"))));
        const Frame frame = seeing.at("gen yields 5");
        QCOMPARE(frame.structures.back().chips.back().text, "f()");
    }

    void aPairMeansWhatItIsUsedFor()
    {
        const Frame byRows = Seeing(sampleIn("maze", "x_is_row.py", "maze.txt")).at("puts (1, 0)");
        QCOMPARE(drawnOf(byRows, "todo"), "frontier [[1,0]]");
        QCOMPARE(drawnOf(byRows, "nx, ny"), "marker [[1,0]]");
        QCOMPARE(drawnOf(byRows, "far"), "table [[0,0,0],[1,0,1]]");

        const Frame headed =
            Seeing(sampleIn("maze", "heading_state.py", "maze.txt")).at("puts (1, 1, 0, 1, 0)");
        QCOMPARE(drawnOf(headed, "heap"), "frontier [[1,0]]");
        QCOMPARE(drawnOf(headed, "done"), "cells [[0,0]]");
        QCOMPARE(drawnOf(headed, "dr, dc"), "none");

        const Frame counted =
            Seeing(sampleIn("galaxies factor=1", "not_a_cell.py", "galaxies.txt")).at("total to 4");
        QCOMPARE(counted.drawn()["drawn"].toObject().keys(), QStringList{"stars"});
    }

    void aSearchIsDrawnInEachLanguage()
    {
        for (const char *program : {"Bfs.java", "bfs.cpp"}) {
            const Frame frame = Seeing(sampleIn("maze", program, "maze.txt")).at("puts Cell(2, 0)");
            QCOMPARE(drawnOf(frame, "frontier"), "frontier [[2,0]]");
            QCOMPARE(drawnOf(frame, "nr, nc"), "marker [[2,0]]");
            QCOMPARE(drawnOf(frame, "dist"), "table [[0,0,0],[1,0,1],[2,0,2]]");
        }
    }

    void aRunEndsOnThePictureThatItsSearchLeft()
    {
        for (const char *program : {"Bfs.java", "bfs.cpp"}) {
            const Frame last = Seeing(sampleIn("maze", program, "maze.txt")).last();
            VERIFY_SAYS(last.sentence, "which is right. The grid is as search left it.");
            VERIFY_SAYS(drawnOf(last, "dist"), "[3,5,14]]");
        }
    }

    void theLoopThatReadsTheInputMayCountFromZero()
    {
        Scene scene =
            alone("#include <iostream>\nint a[9][9], sum[9][9], n;\nint main() {\nstd::cin >> n;\n"
                  "for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)\n"
                  "  std::cin >> a[i][j];\n"
                  "for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++)\n"
                  "  sum[i][j] = sum[i][j - 1] + a[i - 1][j - 1];\n}\n",
                  "3\n1 2 3\n4 5 6\n7 8 9\n");
        Seeing seeing(scene);
        QCOMPARE(drawnOf(seeing.at("a[1][2] to 6"), "i, j"), "marker [[1,2]]");
        const Frame summed = seeing.at("sum[1][2] to 3");
        QCOMPARE(drawnOf(summed, "i, j"), "marker [[0,1]]");
        QCOMPARE(drawnOf(summed, "sum"), "table [[0,0,1],[0,1,3]]");
    }

    void anEarlierProblemsBoardIsNotDrawnOnThisOne()
    {
        Seeing seeing(
            alone("def mark(g, sign):\n    for r in range(2):\n        for c in range(3):\n"
                  "            if g[r][c] == 1:\n                g[r][c] = sign\n"
                  "a, b = [[1, 1, 1], [1, 1, 0]], [[1, 0, 0], [0, 0, 1]]\n"
                  "mark(a, 2)\nmark(b, 3)\n",
                  {}, {{"board", "g"}}));
        const Frame frame = seeing.at("[1][2] to 3");
        QCOMPARE(drawnOf(frame, "a"), "none");
        QCOMPARE(frame.picture.text({1, 0}, false).middle, "0");
    }

    void aRoomyTableMayBeUsedFarFromItsCorner()
    {
        Seeing seeing(alone("m = [[0] * 200 for _ in range(200)]\nfor x in range(97, 104):\n"
                            "    m[x][5] = 1\nx, y = 100, 0\nwhile m[x][y] == 0:\n    y += 1\n"));
        QVERIFY(seeing.last().picture.bounds == Box({0, 97}, {5, 103}));
    }

    void aCellMayBeChangedAsItIsRead()
    {
        Seeing seeing(
            alone("n = int(input())\ng = [[0] * n for _ in range(n)]\nfor r in range(n):\n"
                  "    for c, word in enumerate(input().split()):\n"
                  "        g[r][c] = int(word)\n        if g[r][c] == 9:\n"
                  "            g[r][c] = 0\n",
                  "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n"));
        QVERIFY(seeing.last().picture.bounds == Box::ofSize(4, 4));
    }

    void aTableOfNumbersHasNoArrows()
    {
        Seeing seeing(alone("g, best = [[1, 2, 3], [4, 5, 6]], [[0] * 3, [0] * 3]\n"
                            "todo = [(0, (0, 0))]\nfor cur in todo:\n"
                            "    y, x = cur[1][0], cur[1][1] + 1\n    if x < 3:\n"
                            "        best[y][x] = cur[0] + g[y][x]\n"
                            "        todo.append((best[y][x], (y, x)))\n",
                            {}, {{"board", "g"}}));
        QCOMPARE(drawnOf(seeing.last(), "best"), "table [[0,1,2],[0,2,5]]");
    }

    void aLineMayEndInAnyWay()
    {
        for (const QString end : {"\r\n", "\r"}) {
            const Scene scene = alone("x = 1" + end + "print(x + 1)" + end);
            QCOMPARE(puzzleOf(scene)->listing().texts, QStringList({"x = 1", "print(x + 1)"}));
            VERIFY_SAYS(Seeing(scene).at("prints").sentence, "Line 2 prints “2”.");
        }
    }

    void noLineIsSaidToCallMain()
    {
        for (const char *program : {"Bfs.java", "bfs.cpp"}) {
            VERIFY_SAYS(Seeing(sampleIn("maze", program, "maze.txt")).at("main").sentence,
                        "Next, main is called.");
        }
    }

    void aFillIsDrawnInEachLanguage()
    {
        for (const char *program : {"Fill.java", "fill.cpp"}) {
            const Frame frame =
                Seeing(sampleIn("islands", program, "islands.txt")).at("seen[1][0] to true");
            QCOMPARE(drawnOf(frame, "seen"), "table [[0,0],[0,1],[1,0],[1,1]]");
            QCOMPARE(frame.structures.back().chips.size(), 5); // Main, and a call for each cell.
        }
    }

    void queensAreDrawnInEachLanguage()
    {
        for (const auto &[program, name] :
             {std::pair("Queens.java", "this.queens"), {"queens.cpp", "board.queens"}}) {
            QCOMPARE(drawnOf(Seeing(sampleIn("queens size=4", program, {})).at("count to 1"), name),
                     "cells [[0,1],[1,3],[2,0],[3,2]]");
        }
    }

    void aLoopsNumbersAreACellOnlyInThatLoop()
    {
        Seeing seeing(alone("g = input().split()\nfor i in range(2):\n    for j in range(3):\n"
                            "        seen = g[i][j]\nfor i in range(1):\n    other = i\n",
                            "abc def"));
        QCOMPARE(drawnOf(seeing.at("seen to 'f'"), "i, j"), "marker [[1,2]]");
        QCOMPARE(drawnOf(seeing.at("sets other"), "i, j"), "none");
    }

    void everyKindOfTableLiesOnTheBoard_data()
    {
        QTest::addColumn<QString>("program");
        for (const char *name : {"two_tables", "padded_table", "cached_recursion", "numpy_table"}) {
            QTest::newRow(name) << QString(name) + ".py";
        }
    }
    void everyKindOfTableLiesOnTheBoard()
    {
        QFETCH(QString, program);

        QCOMPARE(drawnOf(Seeing(sampleIn("trails", program, "costs.txt")).last(), "best"),
                 "table [[0,0,1],[0,1,4],[0,2,5],[0,3,7],[1,0,2],[1,1,7],[1,2,6],[1,3,15],"
                 "[2,0,6],[2,1,8],[2,2,7],[2,3,8]]");
    }

    void aRoomyTableThatLoopsFillIsCutToItsUse()
    {
        Seeing seeing(alone("far = [[0] * 200 for _ in range(200)]\nfor i in range(199):\n"
                            "    for j in range(199):\n        far[i][j] = 10 ** 6\n"
                            "for i in range(3):\n    for j in range(4):\n"
                            "        far[i][j] = i + j\n"));
        QVERIFY(seeing.last().picture.bounds == Box::ofSize(4, 3));
    }

    void globalsThatAreStillZeroAreNoMarker()
    {
        Seeing seeing(alone("r = c = 0\ng = [[0] * 9 for _ in range(9)]\ninput()\n"
                            "for i in range(1, 4):\n    for j, x in enumerate(input(), 1):\n"
                            "        g[i][j] = x\nprint('read')\nr, c = 2, 3\nprint(g[r][c])\n",
                            "3 3\nabc\ndef\nghi"));
        QCOMPARE(drawnOf(seeing.at("“read”"), "r, c"), "none");
        QCOMPARE(drawnOf(seeing.last(), "r, c"), "marker [[1,2]]");
    }

    void aCellMayBeComplexOrOneIndex()
    {
        const Frame complex =
            Seeing(sampleIn("islands", "complex_cells.py", "islands.txt")).at("adds (1+3j)");
        QCOMPARE(drawnOf(complex, "here"), "marker [[1,3]]");
        const Frame flat =
            Seeing(sampleIn("islands", "flat_array.py", "islands.txt")).at("seen[8] to True");
        QCOMPARE(drawnOf(flat, "at"), "marker [[1,3]]");
        QCOMPARE(drawnOf(flat, "seen"), "table [[0,0],[0,1],[1,0],[1,1],[1,3]]");
    }

    void aTurnedHeadingIsNoCell()
    {
        Seeing seeing(alone(
            "g = {r + c * 1j: v for r, row in enumerate(open(0)) for c, v in enumerate(row)}\n"
            "at, way = 1 + 0j, 1j\nat = at + way * -1j\nprint(g[at])\n",
            "abc\ndef\nghi"));
        QCOMPARE(drawnOf(seeing.last(), "at"), "marker [[2,0]]");
        QCOMPARE(drawnOf(seeing.last(), "way"), "none");
    }

    void trailingSpacesAreNoIndent()
    {
        const QTemporaryDir folder;
        QStringList pictures;
        for (const char *code : {"x = 1\ny = 2\n", "x = 1   \ny = 2\n"}) {
            writeFile(folder.filePath("p.py"), QByteArray(code) + "print(x + y + 0)\n");
            QCOMPARE(runIn(folder.path(), "render queens --code p.py --step 1 -o p.svg").status, 0);
            pictures << textOf(folder.filePath("p.svg"));
        }
        VERIFY_SAYS(pictures[0], "x = 1");
        QVERIFY(pictures[0] == pictures[1]);
    }

    void rowsThatAreOneListAreNamed()
    {
        VERIFY_SAYS(Seeing(sampleIn("islands", "shared_rows.py", "islands.txt"))
                        .at("of seen to True")
                        .sentence,
                    "in 4 rows at once");
    }

    void onlyThePlacedQueensAreDrawn()
    {
        // After (0, 0) has been given up, the list still holds the columns of its last try.
        for (const char *program : {"queens_stale.py", "queens_roomy.py"}) {
            Seeing seeing(sampleIn("queens size=5", program, {}));
            QCOMPARE(drawnOf(seeing.at("column[0] to 1"), "column"), "cells [[0,1]]");
            QCOMPARE(drawnOf(seeing.last(), "column"), "cells []");
        }
    }

    void aLineOutlinesWhatItReadsAndLightsWhatItWrites()
    {
        Seeing seeing(alone(textOf(folderOf("any/edit_distance.py")), {},
                            {{"call", "distance('ab', 'cab')"}}));
        const Frame frame = seeing.at("sets table[2][3] to 1");
        QCOMPARE(frame.board, "table");
        QVERIFY(frame.picture.outlines == std::vector<Cell>({{3, 1}, {2, 2}}));
        QCOMPARE(frame.picture.roleAt({3, 2}), Role::Current);
        QCOMPARE(frame.picture.axes.rulerText(Qt::Horizontal, 1), "1 c");
        QCOMPARE(frame.picture.axes.rulerText(Qt::Vertical, 2), "2 b");
    }

    void theBoardIsTheInputsUnlessAnotherIsPicked()
    {
        const QString code = textOf(folderOf("any/x_is_row.py"));
        const QString input = "2 3\n..#\n#..\n";
        Seeing usual(alone(code, input));
        QCOMPARE(usual.last().board, "maze");
        QCOMPARE(usual.last().picture.inputAfterClick({2, 0}).value_or(QString()),
                 "2 3\n...\n#..\n");
        VERIFY_SAYS(usual.at("maze[1][0] is").sentence, "maze[1][0] is '#', and the test says no.");
        QCOMPARE(
            Seeing(alone(code, input, {{"board", "far"}})).last().picture.text({2, 1}, true).middle,
            "3");
    }

    void aBoardThatItDoesNotHaveIsRefused()
    {
        const Finished refused =
            runIn(folderOf("any"), "trace x_is_row.py maze_sized.txt --board nope");
        QCOMPARE(refused.status, 2);
        VERIFY_SAYS(refused.errors, "no variable nope");
    }

    void aCallThatCannotBeMadeSaysWhy()
    {
        const QString code = textOf(folderOf("any/judge_class.py"));
        const auto verdictOf = [&code](const QString &call) {
            return solve(*puzzleOf(alone(code, {}, {{"call", call}}), false)).verdict;
        };
        VERIFY_SAYS(verdictOf("count([])"), "it has no function count; it has numIslands");
        VERIFY_SAYS(verdictOf("numIslands(open('x'))"), "JSON, or Python's literals");
        VERIFY_SAYS(verdictOf("numIslands(grid=[[true]])"), "The call gives 0.");
        VERIFY_SAYS(solve(*puzzleOf(alone(code), false)).verdict, "such as numIslands(grid)");
    }

    void withNoInputTheFilesBesideItAreRead()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("p.py"), "print(open('day.txt').read())\n");
        writeFile(folder.filePath("day.txt"), "beside");
        QCOMPARE(runIn(folder.path(), "solve p.py").firstLine(), "beside");
        const Finished given = runIn(folder.path(), "solve p.py -", "given");
        QCOMPARE(given.firstLine(), "given");
        VERIFY_SAYS(given.errors, "stood in for the file day.txt");
    }

    void aDeclaredEncodingIsReadAndWritten()
    {
        const QByteArray bytes = *readFile(folderOf("faithful/cp1251.py"));
        QVERIFY(!decodeText(bytes)->contains(QChar::ReplacementCharacter));
        QCOMPARE(encodeText(*decodeText(bytes)), bytes);
    }

    void pythonIsFoundHoweverItIsSetUp()
    {
        const QByteArray usual = qgetenv("GRIDSTEP_PYTHON");
        qputenv("GRIDSTEP_PYTHON",
                "./" + QDir().relativeFilePath(own::pythonDialect().findTool()->path).toUtf8());
        qputenv("PYTHONSAFEPATH", "1");
        const QString answer = solve(*puzzleOf(alone("print(2)"), false)).answer;
        qputenv("GRIDSTEP_PYTHON", usual);
        qunsetenv("PYTHONSAFEPATH");
        QCOMPARE(answer, "2");
    }

    void anSvgHoldsNoControlCharacter()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("p.py"),
                  "x = '\x01'\n" + textOf(folderOf("faithful/svg_escape.py")).toUtf8());
        QCOMPARE(runIn(folder.path(), "render p.py --step end -o p.svg").status, 0);
        QXmlStreamReader svg(textOf(folder.filePath("p.svg")));
        while (!svg.atEnd()) {
            svg.readNext();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    }

    void aProgramThatWritesToTheChannelIsStopped()
    {
        Seeing seeing(alone("import sys\nsys.modules['gridstep_watcher.wire'].words.extend([99999 "
                            "<< 5 | 5, 2])\n"));
        VERIFY_SAYS(seeing.last().sentence, "something other than its steps");
    }

    /// Real records, with words changed at random. The sanitizers find what this does not.
    void noRecordCrashesTheReader()
    {
        Random random(28);
        Count refused = 0;
        for (const char *name :
             {"any/x_is_row.py", "styles/classes.py", "styles/containers.py", "styles/heaps.py"}) {
            const PuzzlePtr real = puzzleOf(alone(textOf(folderOf(name)), "2 3\n..#\n#..\n"));
            Tap tap;
            own::run({real->scene().code.value_or(Program{}), real->problem()}, &tap, [] {});
            for (int trial = 0; trial < qEnvironmentVariable("GRIDSTEP_TRIALS", "150").toInt();
                 ++trial) {
                std::vector<own::Word> words;
                for (const auto &record : tap.records) {
                    words.insert(words.end(), record.begin(), record.end());
                }
                const Count start = trial % 4 == 0 ? 0 : std::ssize(tap.records.front());
                for (Count change = random.between(1, 4); change > 0; --change) {
                    own::Word &word = words[random.between(start, std::ssize(words) - 1)];
                    word = random.below(2) == 0
                               ? words[random.below(std::ssize(words))]
                               : own::Word(std::uint32_t(word) ^ (1U << random.below(32)));
                }
                Script script = real->script();
                script.solve = [&](Recorder &record) {
                    const own::Board none;
                    own::Intake intake(none, int(real->listing().texts.size()), record);
                    intake.lookForBoard("..##..", {});
                    own::Words rest(words);
                    for (std::size_t length = 0;
                         !rest.empty() && (length = own::lengthOf(rest)) <= rest.size();
                         rest = rest.subspan(length)) {
                        if (!intake.take(rest.first(length))) {
                            ++refused;
                            break;
                        }
                    }
                    intake.finish({});
                    return Outcome{};
                };
                Replay run = Replay::record(
                    std::make_shared<Puzzle>(real->problem(), real->method(), script));
                for (Count step = trial % 7; step <= run.lastStep(); step += 7) {
                    QVERIFY(run.frameAt(step).code.lit <= real->listing().texts.size());
                }
            }
        }
        QVERIFY(refused > 0);
    }
};

GRIDSTEP_SUITE(AnyProgramTest)

} // namespace
} // namespace gridstep::test

#include "any_program_test.moc"
