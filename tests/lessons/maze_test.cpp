#include "core/grid/random.h"
#include "core/kit/scene_file.h"
#include "tests/support/scenes.h"

#include <numbers>
#include <utility>

namespace gridstep::test {
namespace {

constexpr double Never = 1e9;

double moveCost(const QStringList &rows, Cell from, Cell to, int moves)
{
    const auto at = [&rows](Coordinate x, Coordinate y) { return rows[y][x]; };
    const Cell gap = to - from;
    const bool isDiagonal = gap.x != 0 && gap.y != 0;
    if (std::max(std::abs(gap.x), std::abs(gap.y)) != 1 || (isDiagonal && moves == 4)
        || at(to.x, to.y) == u'#' || at(from.x, to.y) == u'#' || at(to.x, from.y) == u'#') {
        return Never;
    }
    return (isDiagonal ? std::numbers::sqrt2 : 1) * (at(to.x, to.y) == u'~' ? 5 : 1);
}

/// From corner to corner, by relaxing every move until nothing changes.
double plainCost(const QStringList &rows, int moves)
{
    const Box box = Box::ofSize(rows[0].size(), rows.size());
    std::vector<double> costs(box.area(), Never);
    costs[0] = 0;
    for (std::vector<double> before; std::exchange(before, costs) != costs;) {
        for (const Cell from : box) {
            for (const Cell to : Box::around(from, 1).intersected(box)) {
                costs[box.indexOf(to)] =
                    std::min(costs[box.indexOf(to)],
                             costs[box.indexOf(from)] + moveCost(rows, from, to, moves));
            }
        }
    }
    return costs.back();
}

Outcome solvedScenario(const QString &map, const QString &scenario)
{
    Scene scene = sceneOf("maze", map);
    scene.options.set("scen", scenario);
    return solve(*puzzleOf(scene, false));
}

class MazeTest : public QObject
{
    Q_OBJECT

private slots:
    void theCoursesOwnFiles()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        const QStringList lines =
            textOf(publicPath("INDEX.tsv")).split(u'\n').filter(QRegularExpression("^mazes/"));
        QVERIFY(!lines.isEmpty());
        for (const QString &line : lines) {
            for (const char *method : {"bfs", "dijkstra", "astar"}) {
                QCOMPARE(answerTo(QString("maze method=") + method,
                                  textOf(publicPath(line.section(u'\t', 0, 0)))),
                         line.section(u'\t', 1, 1));
            }
        }
    }

    void everyMovingAiProblem()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        const QFileInfoList maps = QDir(publicPath("movingai")).entryInfoList({"*.map"});
        QVERIFY(!maps.isEmpty());
        for (const QFileInfo &map : maps) {
            const QString scenario = textOf(map.filePath() + ".scen");
            const Outcome outcome = solvedScenario(textOf(map.filePath()), scenario);
            QCOMPARE(outcome.answer.toInt(), scenario.trimmed().count(u'\n'));
            QVERIFY(!outcome.foundFault);
        }
    }

    void searchesAgreeWithPlainRelaxing()
    {
        Random random(5);
        for (int i = 0; i < 200; ++i) {
            QStringList rows(random.between(2, 9), QString(random.between(2, 9), u'.'));
            for (QString &row : rows) {
                for (QChar &c : row) {
                    c = QStringView(u"##~~......")[random.below(10)];
                }
            }
            rows.front().front() = u'S';
            rows.back().back() = u'E';
            const int moves = i % 2 == 0 ? 4 : 8;
            const double best = plainCost(rows, moves);
            for (const QString method : {"dijkstra", "astar", "astar heuristic=euclidean", "bfs",
                                         "dfs", "greedy", "astar weight=3"}) {
                const Outcome outcome = solved(
                    QString("maze moves=%1 method=%2").arg(moves).arg(method), rows.join(u'\n'));
                const QJsonArray path = outcome.fields()["path"].toArray();
                QCOMPARE(outcome.answer == "no path", best >= Never);
                QCOMPARE(path.isEmpty(), best >= Never);
                double walked = 0;
                for (qsizetype step = 1; step < path.size(); ++step) {
                    walked += moveCost(rows, cellFromJson(path[step - 1]), cellFromJson(path[step]),
                                       moves);
                }
                QVERIFY(std::abs(walked - outcome.answer.toDouble()) < 1e-7);
                if (walked > best + 1e-7) {
                    QVERIFY(method != "dijkstra" && method != "astar"
                            && !method.contains("euclidean"));
                    QVERIFY(std::abs(outcome.fields()["shortest"].toString().toDouble() - best)
                            < 1e-7);
                }
            }
        }
    }

    void anEditedMapKeepsItsWaterAndItsMoves()
    {
        const PuzzlePtr map = puzzleOf(sceneOf(
            "maze start=0,0 goal=2,0", "type octile\nheight 3\nwidth 3\nmap\n.W.\n.W.\n...\n"));
        const Scene edited = map->problem()->edit({"costly", {{1, 2}}}).value_or(Scene{});
        const auto saved = parseSceneFile(QString::fromUtf8(sceneFileBytes(SceneFile::of(edited))));
        QCOMPARE(saved->view.scene.input.value_or(Input{}).text, ".=.\n.=.\n.~.\n");
        QCOMPARE(saved->view.scene.options.text("moves"), "8");
        QCOMPARE(solve(*puzzleOf(saved->view.scene)).answer, "10");
    }

    void manhattanWithDiagonalsIsWarnedOf()
    {
        const QString text = sample("astar_manhattan.txt");
        QCOMPARE(answerTo("maze moves=8", text), "5.82842712");
        VERIFY_SAYS(puzzleOf(sceneOf("maze moves=8 method=astar heuristic=manhattan", text))
                        ->notices()
                        .join(u' '),
                    "miss");
    }

    void cornersAreNeitherSqueezedNorClipped()
    {
        QCOMPARE(answerTo("maze moves=8", sample("corner_squeeze.txt")), "no path");
        QCOMPARE(answerTo("maze moves=8", sample("corner_clip.txt")), "2");
    }

    void inAScenarioXIsTheColumn()
    {
        QCOMPARE(
            solvedScenario(sample("xy.map"), sample("xy.map.scen")).fields()["lengths"].toArray(),
            QJsonArray({4, 0}));
        VERIFY_SAYS(refusalOf("maze start=0,0 goal=0,4", sample("xy.map")), "off the map");
        VERIFY_SAYS(refusalOf("maze", sample("xy.map")), "--start");
    }

    void aFailedSearchShowsNoPath()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("maze", sample("no_path.txt"))));
        const Picture picture = replay.frameAt(replay.lastStep()).picture;
        QCOMPARE(replay.outcome().value_or(Outcome{}).answer, "no path");
        QVERIFY(picture.rays.empty());
        for (const Cell cell : picture.bounds) {
            QVERIFY(picture.roleAt(cell) != Role::Path);
        }
    }

    void aSecondSearchFindsTheSame()
    {
        const PuzzlePtr puzzle = puzzleOf(sceneOf("maze", sample("edit_during_run.txt")));
        QCOMPARE(solve(*puzzle).answer, "4");
        QCOMPARE(solve(*puzzle).answer, "4");
    }

    void dialects_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");
        QTest::newRow("plain") << "S#E\n.#.\n..." << "6";
        QTest::newRow("plain, short rows") << "A#B\n #\n  \n###" << "6";
        QTest::newRow("Stanford") << "-@-\n---" << "3";
        QTest::newRow("Berkeley") << "%%%%%\n%P%.%\n%   %\n%%%%%" << "4";
        QTest::newRow("line art") << "+ +-+\n|   |\n+-+ +" << "4";
        QTest::newRow("numbers") << "2,1,3\n0,0,0" << "4";
        QTest::newRow("numbers, with letters") << "S,1,F\n0,0,0" << "4";
    }
    void dialects()
    {
        QFETCH(QString, text);
        QFETCH(QString, answer);
        QCOMPARE(answerTo("maze", text), answer);
        const QString name = QString(QTest::currentDataTag()).section(u',', 0, 0);
        const QString notices = puzzleOf(sceneOf("maze", text))->setup().notices.join(u' ');
        QCOMPARE(notices.isEmpty(), name == "plain");
        QVERIFY(
            notices.contains(name == "numbers" ? "'1' as wall" : QString(name).remove("plain")));
    }

    void waterIsNotEnteredFromLand()
    {
        const QString map = "type octile\nheight 1\nwidth 3\nmap\nWW.\n";
        QCOMPARE(answerTo("maze start=0,0 goal=2,0", map), "2");
        QCOMPARE(answerTo("maze start=2,0 goal=0,0", map), "no path");
    }

    void anUnknownDialectNamesItsCharacter()
    {
        VERIFY_SAYS(refusalOf("maze", "S.#\n.X.\n#.E"), "input:2:2: 'X'");
    }

    void theBacktrackerMakesATree()
    {
        const QStringList rows = puzzleOf(sceneOf("maze generate=backtracker size=15x21 seed=8"))
                                     ->scene()
                                     .input.value_or(Input{})
                                     .asText()
                                     .split(u'\n', Qt::SkipEmptyParts);
        const auto isOpen = [&rows](Cell cell) {
            return rows.value(cell.y).mid(cell.x, 1).contains(QRegularExpression("[^#]"));
        };
        int cells = 0;
        int links = 0;
        for (const Cell cell : Box::ofSize(21, 15)) {
            if (isOpen(cell)) {
                ++cells;
                links += int(isOpen(cell + Cell{1, 0})) + int(isOpen(cell + Cell{0, 1}));
                QVERIFY(
                    answerTo(QString("maze goal=%1,%2").arg(cell.x).arg(cell.y), rows.join(u'\n'))
                    != "no path");
            }
        }
        QCOMPARE(links, cells - 1);
    }
};
GRIDSTEP_SUITE(MazeTest)

} // namespace
} // namespace gridstep::test

#include "maze_test.moc"
