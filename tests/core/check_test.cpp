#include "tests/support/memory.h"
#include "tests/support/scenes.h"

#include <deque>
#include <set>

namespace gridstep::test {
namespace {

QJsonObject judged(const QString &words, const QString &log, const QString &input = {})
{
    Scene scene = sceneOf(words, input);
    scene.visits = Input{"log", QString(log).replace(u'|', u'\n')};
    return solve(*puzzleOf(scene)).fields();
}

class CheckTest : public QObject
{
    Q_OBJECT

private slots:
    void verdicts_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<int>("line");
        const auto row = [](const QString &words, const QString &input, const QString &log,
                            const QString &verdict, int line) {
            QTest::newRow(qPrintable(words + ": " + log))
                << words << input << log << verdict << line;
        };
        row("minefield limit=1", {}, "0 0|0,1|(-1, 0)|visited (1, 0)|0 -1", "ok", 0);
        row("minefield limit=1", {}, "(0,\u00a00) d=0|\x1b[31m0 1\x1b[0m|-1 0|1 0|0 -1", "ok", 0);
        row("minefield limit=1", {}, "Starting|0 0|1 0|2 0", "blocked", 4);
        row("minefield limit=5 axis=1", {}, "0 0|1 0|2 0", "blocked", 3);
        row("minefield limit=1", {}, "0 0|1 0|0 0", "repeat", 3);
        row("minefield limit=2", {}, "0 0|1 1", "jump", 2);
        row("minefield limit=2", {}, "1 0|0 0", "jump", 1);
        row("minefield limit=2", {}, "0 0|1 0|2 0", "incomplete", 0);
        row("minefield limit=2 method=queue", {}, "0 0|1 0|2 0|0 1", "order", 3);
        row("minefield limit=9 method=queue", {}, "0 0|1 0|7 0", "jump", 3);
        row("minefield limit=9 method=queue", {}, "0 0|1 0", "incomplete", 0);
        row("minefield limit=1 start=5,0", {}, "5 0", "blocked", 1);
        row("maze", "S..\n.#E", "0 0|1 0|2 0|2 1", "ok", 0);
        row("maze method=bfs", "S..\n.#E", "0 0|1 0|2 0|2 1", "order", 3);
        row("maze", "S..\n.#E", "0 0|1 0|1 1", "blocked", 3);
        row("maze", "S..\n.#E", "0 0|0 1", "incomplete", 0);
        row("raptors", "R..\n...\n...", "2 1|1 2", "ok", 0);
        row("raptors", "R..\n...\n...", "2 1|1 1", "blocked", 2);
        row("raptors", "R..\n...\n...", "2 1", "incomplete", 0);
    }
    void verdicts()
    {
        QFETCH(QString, words);
        QFETCH(QString, input);
        QFETCH(QString, log);
        const QJsonObject report = judged(words, log, input);
        QTEST(report["verdict"].toString(), "verdict");
        QTEST(report["line"].toInt(), "line");
    }

    void theSentenceNamesLineAndCause()
    {
        VERIFY_SAYS(judged("minefield limit=9 start=18,0", "18 0|19 0")["message"].toString(),
                    "Line 2: (19, 0) is a mine: its digits add up to 10.");
    }

    void otherOutputIsCounted()
    {
        const QJsonObject report = judged("minefield limit=2", "Limit is 2|0 0|1 0|Done in 3 ms");
        QCOMPARE(report["skipped"].toInt(), 2);
        QCOMPARE(report["missing"].toInt(), 13 - 2);
        Scene scene = sceneOf("minefield");
        scene.visits = Input{"log", "Hello"};
        QVERIFY(!prepareScene(scene));
    }

    void simpleSlipsGetAHint()
    {
        VERIFY_SAYS(judged("maze", "0 0|0 1|0 2|1 2", "S..\n##E")["message"].toString(), "swapped");
        VERIFY_SAYS(
            judged("minefield limit=1", "700 700|701 700|699 700|700 701|700 699")["message"]
                .toString(),
            QRegularExpression("700.*(off|offset)"));
    }

    void aFaultIsGivenUnderTheReadingThatGetsFurthest()
    {
        const QJsonObject report = judged("minefield limit=2", "9 9|10 9|9 10|8 9|9 8|11 9|12 9");
        QCOMPARE(report["verdict"].toString(), "blocked");
        QCOMPARE(report["line"].toInt(), 7);
        VERIFY_SAYS(report["hint"].toString(), "offset of (9, 9)");
        VERIFY_SAYS(judged("maze method=bfs", "0 0|1 0|2 0|2 1", "S..\n.#E")["message"].toString(),
                    "before (0, 1)");
        QCOMPARE(
            judged("minefield limit=1", "0 0|1 0|0 1|-1 0")["missed"].toArray().first().toArray(),
            QJsonArray({0, -1}));
        VERIFY_SAYS(
            judged("raptors", "Enter the board: 2 1|1 2", "R..\n...\n...")["verdict"].toString(),
            "ok");
    }

    void aSetMustJoinUpAndAPathMayRunBackwards()
    {
        const auto as = [](const QString &kind, const QString &log) {
            Scene scene = sceneOf("maze", "S...E");
            scene.visits = Input{"log", QString(log).replace(u'|', u'\n')};
            scene.log.kind = kind;
            return solve(*puzzleOf(scene)).fields();
        };
        QCOMPARE(as("set", "0 0|4 0")["verdict"].toString(), "jump");
        QCOMPARE(as("path", "4 0|3 0|2 0|1 0|0 0")["verdict"].toString(), "ok");
        QCOMPARE(as("path", "0 0|1 0|3 0|4 0")["verdict"].toString(), "jump");
        VERIFY_SAYS(as({}, "4 0|3 0|2 0|1 0|0 0")["hint"].toString(), "as a path");
    }

    void theWholeMinefieldPasses()
    {
        const auto digitsOf = [](Coordinate n) { return std::abs(n / 100 + n / 10 % 10 + n % 10); };
        QString log;
        std::set seen{Cell{}};
        for (std::deque queue{Cell{}}; !queue.empty(); queue.pop_front()) {
            log +=
                QString::number(queue.front().x) + u' ' + QString::number(queue.front().y) + u'\n';
            for (const Cell next : neighbours(queue.front())) {
                if (digitsOf(next.x) + digitsOf(next.y) <= 23 && seen.insert(next).second) {
                    queue.push_back(next);
                }
            }
        }
        const QJsonObject report = judged("minefield method=queue", log);
        QCOMPARE(report["verdict"].toString(), "ok");
        QCOMPARE(report["visited"].toInt(), 592'597);
    }

    void aShortLogOfAHugeFieldIsCheapToPlay()
    {
        Scene scene = sceneOf("minefield limit=27 method=queue");
        scene.visits = Input{"log", "0 0"};
        const PuzzlePtr puzzle = puzzleOf(scene);
        Replay replay = Replay::record(puzzle);
        QCOMPARE(replay.outcome().value_or(Outcome{}).fields()["missing"].toInt(), 4216357 - 1);
        QCOMPARE(replay.frameAt(0).picture.roleAt({1, 0}), Role::Ground);
        const Picture end = replay.frameAt(replay.lastStep()).picture;
        QCOMPARE(end.roleAt({0, 0}), Role::Done);
        QCOMPARE(end.roleAt({1, 0}), Role::Missed);
        QCOMPARE(end.roleAt({-1998, 0}), Role::Missed);
        QCOMPARE(end.roleAt({1999, 0}), Role::Mine);
        QCOMPARE(end.roleAt({2000, 0}), Role::Ground); // Safe, but behind the mines.

        // Playing takes the cursor's role for each cell of the box, and nothing for each missed
        // one.
        SKIP_WITHOUT_HEAP_COUNT();
        const Count before = heapBytes();
        Replay again = Replay::record(puzzle);
        again.frameAt(again.lastStep());
        QVERIFY(heapBytes() - before < Count{4001} * 4001 * 3 / 2);
    }
};
GRIDSTEP_SUITE(CheckTest)

} // namespace
} // namespace gridstep::test

#include "check_test.moc"
