#include "core/grid/random.h"
#include "tests/support/scenes.h"

// The searches that take fewer cells than the plain ones, held against those.
namespace gridstep::test {
namespace {

class MazeShortcutsTest : public QObject
{
    Q_OBJECT

private slots:
    void theyFindWhatThePlainSearchesFind()
    {
        Random random(5);
        for (int round = 0; round < 1500; ++round) {
            const Box box = Box::ofSize(random.between(2, 14), random.between(1, 14));
            const Count walls = random.below(45);
            const Cell start = random.cellIn(box);
            const Cell goal = random.cellIn(box);
            QString text;
            for (const Cell cell : box) {
                const char open =
                    round % 5 == 0 && cell != start && random.below(6) == 0 ? '=' : '.';
                text += random.below(100) < walls ? '#' : open;
                text += cell.x == box.high.x ? "\n" : "";
            }
            const QString words = QString("maze start=%1,%2 goal=%3,%4 ")
                                      .arg(start.x)
                                      .arg(start.y)
                                      .arg(goal.x)
                                      .arg(goal.y);
            for (const auto &[method, plain] :
                 {std::pair("method=bidirectional", "method=bfs"),
                  {"moves=8 method=jps", "moves=8 method=dijkstra"}}) {
                const Outcome outcome = solved(words + method, text);
                QCOMPARE(text + words + outcome.answer,
                         text + words + answerTo(words + plain, text));
                const QJsonArray path = outcome.fields()["path"].toArray();
                for (qsizetype i = 1; i < path.size(); ++i) {
                    const Cell cell = cellFromJson(path[i]);
                    QVERIFY(Box::around(cellFromJson(path[i - 1]), 1).contains(cell));
                    QVERIFY(cell == goal || text[cell.y * (box.width() + 1) + cell.x] != u'#');
                }
            }
        }
    }

    void jumpPointsMatchEveryPublishedLength()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        for (const QString name : {"arena", "Berlin_0_256", "AR0011SR", "random512-10-0"}) {
            const QString path = publicPath("movingai/" + name + ".map");
            Scene scene = sceneOf("maze method=jps", textOf(path));
            scene.options.set("scen", textOf(path + ".scen"));
            const Outcome outcome = solve(*puzzleOf(scene, false));
            QVERIFY(!outcome.foundFault && outcome.answer.toInt() > 100);
        }
    }

    void jumpPointsRefuseWhatTheyCannotDo()
    {
        VERIFY_SAYS(refusalOf("maze method=jps"), "eight moves");
        VERIFY_SAYS(refusalOf("maze method=jps moves=8", "S~E\n"), "even ground");
        VERIFY_SAYS(refusalOf("maze method=jps moves=8 start=0,0", "=.E\n"), "on land");
    }
};
GRIDSTEP_SUITE(MazeShortcutsTest)

} // namespace
} // namespace gridstep::test

#include "maze_shortcuts_test.moc"
