#include "core/grid/random.h"
#include "core/input/files.h"
#include "core/own/any_program.h"
#include "core/own/build.h"
#include "core/own/cpp/rewrite.h"
#include "core/own/run.h"
#include "core/run/replay.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QStandardPaths>

// C++ programs that were not written for Gridstep. What they should print comes from their plain
// runs, and the expected cells and lines are worked out on paper.

namespace gridstep::test {
namespace {

class CppTest : public QObject
{
    Q_OBJECT

    using Records = std::vector<std::vector<own::Word>>;

    struct Keeper : own::Reader
    {
        Records records;

        bool take(own::Words record) override
        {
            records.emplace_back(record.begin(), record.end());
            return true;
        }
        QString whyStopped() const override { return {}; }
    };

    static Program programIn(const QString &name, const QString &group = "cpp")
    {
        const QString folder = sourcePath("tests/data/programs/" + group);
        return {
            .name = name, .text = textOf(folder + u'/' + name), .folder = folder, .mayRun = true};
    }

    static Scene sceneFor(const Program &program, const QString &input, const QString &call = {})
    {
        Scene scene{.lesson = own::noLesson().id, .input = Input{"input", input}, .code = program};
        if (!call.isEmpty()) {
            scene.options.set(own::Call.id, call);
        }
        return scene;
    }

    static own::Job jobFor(const Program &program, const QString &input, const QString &call = {})
    {
        return {program, puzzleOf(sceneFor(program, input, call))->problem()};
    }

    static own::Ending endingOf(const own::Job &job)
    {
        return own::run(job, nullptr, [] {});
    }

    /// Any change that was not marked is now sent as well.
    static Records recordsComparingAll(const own::Job &job)
    {
        own::Built built = own::buildOnce(job.program, true, {}, [] {});
        built.launch.environment["GRIDSTEP_COMPARE_ALL"] = "1";
        Keeper compared;
        own::run(job, built, &compared, [] {});
        return compared.records;
    }

    /// The first is the one that tests/run.sh installs.
    static QByteArray clang()
    {
        return QStandardPaths::findExecutable("clang++-19").isEmpty() ? "clang++" : "clang++-19";
    }

    static Frame frameSaying(Replay &run, const QString &words)
    {
        for (Count step = 0; step <= run.lastStep(); ++step) {
            if (run.frameAt(step).sentence.contains(words)) {
                return run.frameAt(step);
            }
        }
        return {.sentence = "No step says " + words, .drawn = [] { return QJsonObject(); }};
    }

    /// Such as "frontier [[0,1]]".
    static QString cellsOf(const Frame &frame, const QString &name)
    {
        const QJsonValue entry = frame.drawn().value("drawn")[name];
        const QJsonDocument cells(entry["cells"].toArray());
        return entry["as"].toString() + u' '
               + QString(cells.toJson(QJsonDocument::Compact)).remove(u'"');
    }

    static std::optional<own::cpp::Rewritten> rewritten(const QString &text)
    {
        return own::cpp::rewrite(std::array{own::cpp::File{"p.cpp", text.toStdString(), 1, true}},
                                 "f");
    }

private slots:
    void cleanup() { qunsetenv("GRIDSTEP_CXX"); }

    void steppingChangesNothingAndMissesNothing_data()
    {
        QTest::addColumn<QByteArray>("compiler");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("input");
        for (const QByteArray &compiler : {QByteArray("g++"), clang()}) {
            QTest::newRow(compiler + " containers") << compiler << "containers.cpp" << "3";
            QTest::newRow(compiler + " idioms") << compiler << "idioms.cpp" << "2 + 1 2 3 4";
        }
    }
    void steppingChangesNothingAndMissesNothing()
    {
        QFETCH(QByteArray, compiler);
        QFETCH(QString, name);
        QFETCH(QString, input);
        qputenv("GRIDSTEP_CXX", compiler);
        own::Job job = jobFor(programIn(name), input);
        Keeper marked;
        const own::Ending stepped = own::run(job, &marked, [] {});
        QCOMPARE(stepped.notices.join(u' '), QString());
        QVERIFY2(stepped.kind == own::Ending::Kind::Answered, qPrintable(stepped.why));
        QVERIFY(marked.records.size() > 200);
        QVERIFY(marked.records == recordsComparingAll(job));

        job.isWatched = false;
        QCOMPARE(stepped.output, endingOf(job).output);
    }

    void comparingEverythingFindsWhatMarksMiss()
    {
        const QString text =
            "#include <ctime>\nint main() {\n  time_t now = 0;\n  time(&now);\n}\n";
        const own::Job job = jobFor({.name = "p.cpp", .text = text}, {});
        Keeper marked;
        own::run(job, &marked, [] {});
        QVERIFY(recordsComparingAll(job).size() > marked.records.size());
    }

    void aSearchIsDrawnOnItsMaze()
    {
        Replay run =
            Replay::record(puzzleOf(sceneFor(programIn("bfs.cpp", "any"), "3 3\nS..\n.#.\n..E\n")));
        const Frame pushed = frameSaying(run, "puts Cell(1, 0) at the back of frontier");
        QCOMPARE(pushed.drawn()["board"].toObject()["name"].toString(), "maze");
        QCOMPARE(cellsOf(pushed, "frontier"), "frontier [[0,1],[1,0]]");
        QCOMPARE(cellsOf(pushed, "nr, nc"), "marker [[1,0]]");
        VERIFY_SAYS(frameSaying(run, "maze[1][1]").sentence, "maze[1][1] is '#'");
        VERIFY_SAYS(frameSaying(run, "search returns").sentence, "search returns 4.");
        VERIFY_SAYS(run.frameAt(run.lastStep()).sentence, "“4”");
    }

    void roomyArraysAndMacrosAreStepped()
    {
        Replay run = Replay::record(
            puzzleOf(sceneFor(programIn("fill.cpp", "any"), "3 3\n##.\n...\n.##\n")));
        QCOMPARE(cellsOf(frameSaying(run, "sets seen[2][1] to true"), "seen"),
                 "table [[0,0],[0,1],[2,1]]");
        QCOMPARE(run.outcome().value_or(Outcome{}).answer, "2");
    }

    void aPriorityQueueIsInTheOrderOfLeaving()
    {
        const Program program{.name = "p.cpp",
                              .text = R"(class Solution {
            int f(int unused, int other) { return 0; }
          public:
            string f(vector<vector<char>> &grid, vector<pair<int, int>> cells, bool yes = true) {
                priority_queue<pair<int, int>> heap;
                for (auto cell : cells) heap.push(cell);
                auto [r, c] = heap.top();
                heap.pop();
                return string(yes ? 2 : 1, grid[r][c]);
            }
        };)",
                              .mayRun = true};
        const QString call = R"(f([["a","b"],["c","d"],["e","f"]], [[0,1],[1,1],[0,0],[1,0]]))";
        Replay run = Replay::record(puzzleOf(sceneFor(program, {}, call)));
        QCOMPARE(cellsOf(frameSaying(run, "sets r to 1"), "heap"),
                 "frontier [[1,1],[1,0],[0,1],[0,0]]");
        QCOMPARE(run.outcome().value_or(Outcome{}).answer, "dd");

        // Other arguments need no other compile.
        const auto folder = own::buildOnce(program, true, "f", [] {}).folder;
        QCOMPARE(endingOf(jobFor(program, {}, R"(f([["x"]], [[0,0]], false))")).answer, "x");
        VERIFY_SAYS(endingOf(jobFor(program, {}, "f([[1]], [])")).why,
                    "gives 1 where f takes one letter");
        VERIFY_SAYS(endingOf(jobFor(program, {}, "f()")).why, "f(grid, cells, yes)");
        QCOMPARE(own::buildOnce(program, true, "f", [] {}).folder, folder);
    }

    void whatIsReachedIndirectlyIsShown()
    {
        const QString text = R"(#include <bits/stdc++.h>
            struct Map : std::vector<std::string> {};
            struct Node { int cost; std::shared_ptr<Node> before; };
            int main() {
                Map map;
                map.push_back("ab"), map.push_back("cd");
                auto node = std::make_shared<Node>();
                if (map.at(1).at(0) == 'c') node->cost = 7;
                std::complex<int> place(1, 2);
            })";
        Replay run =
            Replay::record(puzzleOf(sceneFor({.name = "p.cpp", .text = text, .mayRun = true}, {})));
        VERIFY_SAYS(frameSaying(run, "test").sentence, "map[1][0] is 'c'");
        VERIFY_SAYS(frameSaying(run, "cost to").sentence, "cost to 7.");
        VERIFY_SAYS(frameSaying(run, "place").sentence, "place to (1, 2).");
    }

    void aCallNeedsNoSteps()
    {
        own::Job job = jobFor(programIn("judge_class.cpp", "any"), {},
                              "cheapest([[1,3,1,2],[1,5,1,9],[4,2,1,1]])");
        job.isWatched = false;
        QCOMPARE(endingOf(job).answer, "8");
    }

    void aFailureIsNamedOnItsLine_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("why");
        QTest::newRow("r") << "20" << "there is no row -1, as they go from 0 to 2";
        QTest::newRow("c") << "21" << "there is no column 4, as they go from 0 to 3";
        QTest::newRow("s") << "22" << "segmentation fault";
        QTest::newRow("d") << "23" << "division by zero";
        QTest::newRow("t") << "24" << "uncaught exception std::runtime_error: no way";
        QTest::newRow("a") << "25" << "the assertion zero == 1 is false";
        QTest::newRow("v") << "29" << "there is no column 2, as they go from 0 to 1";
        QTest::newRow("p") << "30" << "there is nothing to pop";
        QTest::newRow("o") << "10" << "stack overflow";
        QTest::newRow("h") << "6 of faults.h" << "there is no index 4";
        QTest::newRow("e") << "31" << "exit status 3";
    }
    void aFailureIsNamedOnItsLine()
    {
        QFETCH(QString, place);
        QFETCH(QString, why);
        const QString way = QTest::currentDataTag();
        const own::Ending ending = endingOf(jobFor(programIn("faults.cpp"), way));
        VERIFY_SAYS(ending.why, why);
        QCOMPARE(ending.place, place);
        QCOMPARE(ending.output, "begun\n");
        const QMap<QString, Cell> offBoard{{"r", {2, -1}}, {"c", {4, 1}}, {"v", {2, 0}}};
        QVERIFY(ending.index
                == (offBoard.contains(way) ? std::optional(offBoard[way]) : std::nullopt));
    }

    void aRunThatFailsOrIsStoppedKeepsItsSteps()
    {
        for (const auto &[way, last] :
             {std::pair("s", "segmentation fault"), {"o", "stack overflow"}, {"l", "line 28"}}) {
            Replay run = Replay::record(puzzleOf(sceneFor(programIn("faults.cpp"), way)));
            VERIFY_SAYS(frameSaying(run, "prints").sentence, "Line 19 prints “begun”.");
            VERIFY_SAYS(run.frameAt(run.lastStep()).sentence, last);
        }
    }

    void aCompilersErrorIsInTheStudentsOwnTerms()
    {
        const own::Ending ending = endingOf(jobFor(
            {.name = "p.cpp", .text = "int main() {\n  int a[2];\n  a[0] = missing;\n}\n"}, {}));
        QVERIFY(ending.isSyntax);
        QCOMPARE(ending.line, 3);
        QCOMPARE(ending.column, 10);
        VERIFY_SAYS(ending.why, "missing");
    }

    void aFileThatIsMissingIsTheInput()
    {
        own::Job job = jobFor({.name = "p.cpp", .text = R"(#include <cstdio>
            #include <fstream>
            int access, write;
            int main() {
                int first = 0, second = 0;
                std::ifstream(std::string("../days/") + "9") >> first;
                freopen("C:\\Users\\me\\in", "r", stdin);
                scanf("%*d %d", &second);
                printf("%d", first * second);
            })"},
                              "6 7");
        const own::Ending stepped = endingOf(job);
        QCOMPARE(stepped.answer, "42");
        VERIFY_SAYS(stepped.notices.join(u' '), "../days/9");
        job.isWatched = false;
        QCOMPARE(endingOf(job).answer, "42");
    }

    void aHeaderThatComesUnaskedElsewhereIsSupplied()
    {
        const QString text =
            "#include <cstdio>\nint main() { printf(\"%d\", std::min({3, 2, 4})); }\n";
        Keeper keeper;
        const own::Ending ending =
            own::run(jobFor({.name = "p.cpp", .text = text}, {}), &keeper, [] {});
        QCOMPARE(ending.answer, "2");
        VERIFY_SAYS(ending.notices.join(u' '), "lacks an #include");
        QVERIFY(!keeper.records.empty());
    }

    void aFileFromWindowsIsStepped()
    {
        // A byte-order mark, a comment in CP949, and a macro that goes on after a carriage return.
        const QByteArray bytes =
            "\xEF\xBB\xBF#include <cstdio>\r\n// \xB9\xCC\xB7\xCE\r\n#define TWICE(x) \\\r\n"
            "  x + x\r\nint main() {\r\n  int n = TWICE(4);\r\n}\r\n";
        Replay run = Replay::record(
            puzzleOf(sceneFor({.name = "p.cpp", .text = *decodeText(bytes), .mayRun = true}, {})));
        VERIFY_SAYS(frameSaying(run, "sets n").sentence, "Line 6 sets n to 8.");
    }

    void aMissingCompilerIsNamed()
    {
        qputenv("GRIDSTEP_CXX", "no-such-compiler");
        const own::Built built = own::build(programIn("faults.cpp"), true, {}, [] {});
        VERIFY_SAYS(built.failure.value_or(own::Ending{}).why, "install the package g++");
    }

    void whatCannotBeWatchedRunsWithNoSteps()
    {
        const QString text = "#include <cstdio>\nint gridstep;\nint main() { puts(\"7\"); }\n";
        const own::Ending ending = endingOf(jobFor({.name = "p.cpp", .text = text}, {}));
        QCOMPARE(ending.answer, "7");
        VERIFY_SAYS(ending.notices.join(u' '), "with no steps");
    }

    void noTextIsTooMuchForTheRewriter()
    {
        constexpr int Many = 30'000;
        QString doubling = "#define m0 x x\n";
        for (int level = 1; level < 60; ++level) {
            doubling += QString("#define m%1 m%2 m%2\n").arg(level).arg(level - 1);
        }
        const auto inMain = [](const QString &body) { return "int main() { " + body + "; }"; };
        const auto nested = [](const QString &opening, const QString &closing) {
            return opening.repeated(Many) + closing.repeated(Many);
        };
        for (const QString &text :
             {doubling + "m59", "#define f(x) x x\n" + nested("f(", ")"),
              QString("#include \"p.cpp\"\n#include \"p.cpp\"\n"), inMain(nested("(", ")")),
              inMain(nested("{", "}")), inMain(nested("a+", "")), inMain(nested("if(a)", "")),
              inMain(nested("-", "")), inMain(nested("[]{", "};")), inMain("a" + nested("", "[0]")),
              nested("struct a{", "};"), inMain(nested("a<", "")), QString("}{")}) {
            QVERIFY2(!rewritten(text), qPrintable(text.left(60)));
        }
        QVERIFY(rewritten("#if " + nested("(", ")") + "\n#endif\n"));
    }

    void damagedTextIsRewrittenOrRefused()
    {
        const QStringList words = programIn("containers.cpp").text.split(u' ');
        const QRegularExpression bracket(R"([(){}\[\]])");
        Random random(30);
        int accepted = 0;
        for (int round = 0; round < 100; ++round) {
            QStringList damaged = words;
            for (int change = 0; change < 60; ++change) {
                QString &word = damaged[random.below(words.size())];
                const QString &other = words[random.below(words.size())];
                word = word.contains(bracket) || other.contains(bracket) ? word : other;
            }
            accepted += rewritten(damaged.join(u' ')) ? 1 : 0;
        }
        QVERIFY(accepted > 10);
    }
};

GRIDSTEP_SUITE(CppTest)

} // namespace
} // namespace gridstep::test

#include "cpp_test.moc"
