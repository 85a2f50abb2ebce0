#include "core/run/player.h"
#include "tests/support/memory.h"
#include "tests/support/scenes.h"

#include <set>

namespace gridstep::test {
namespace {

constexpr int Patience = 120'000;

std::vector<PuzzlePtr> minefield(const QString &words)
{
    return *prepareScene(sceneOf("minefield " + words));
}

QString answerOf(const Player &player, int lane = 0)
{
    return player.timeline().lane(lane).outcome().value_or(Outcome{}).answer;
}

class PlayerTest : public QObject
{
    Q_OBJECT

private slots:
    void theSolverRunsOnAnotherThread()
    {
        std::atomic<bool> wasElsewhere = false;
        Count steps = 0;
        QString answer;
        Worker worker;
        connect(
            &worker, &Worker::progressed, this,
            [&] { wasElsewhere = QThread::currentThread() != thread(); }, Qt::DirectConnection);
        connect(&worker, &Worker::progressed, this,
                [&](quint64, const ChunkPtr &chunk) { steps += chunk->size(); });
        connect(&worker, &Worker::finished, this,
                [&](quint64, const Outcome &outcome) { answer = outcome.answer; });
        worker.start(minefield("limit=23").front());
        QTRY_COMPARE_WITH_TIMEOUT(answer, "592597", Patience);
        QVERIFY(wasElsewhere);
        // The start, a pop and four looks for each cell, and the end.
        QCOMPARE(steps, 1 + 5 * 592'597 + 1);
    }

    void rapidRestartsLeaveNoStaleStep()
    {
        Player player;
        for (int i = 0; i < 60; ++i) {
            player.load(minefield(i % 2 == 0 ? "limit=25" : "limit=24 method=queue"), Player::End);
            QTest::qWait(i % 4);
        }
        player.load(minefield("limit=3"), Player::End);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isRunning(), Patience);
        QTest::qWait(50);
        QCOMPARE(answerOf(player), "25");
        QCOMPARE(player.timeline().last(), 5 * 25 + 1);
    }

    void goingAwayInMidRunIsSafe()
    {
        for (int wait = 0; wait < 12; ++wait) {
            Player player;
            player.load(minefield("limit=33 method=stack method=queue"));
            player.play();
            QTest::qWait(wait);
            QVERIFY(player.isRunning());
        }
    }

    void cancellingKeepsTheStepsSoFar()
    {
        Player player;
        player.load(minefield("limit=33"));
        QTRY_VERIFY_WITH_TIMEOUT(player.timeline().last() > 0, Patience);
        player.cancel();
        const Count kept = player.timeline().last();
        QTest::qWait(50);
        QVERIFY(player.wasCancelled());
        QCOMPARE(player.timeline().last(), kept);
    }

    void pastTheBudgetTheAnswerIsWhole()
    {
        Player player;
        player.setBudget(limits::Megabyte);
        player.load(minefield("limit=23"), Player::End);
        QTRY_VERIFY_WITH_TIMEOUT(!player.isRunning(), Patience);
        QCOMPARE(answerOf(player), "592597");
        QVERIFY(player.timeline().last() < limits::Megabyte); // A step takes more than a byte.
        VERIFY_SAYS(player.frames().front().sentence, "not kept");
        QCOMPARE(player.frames().front().picture.roleAt({698, 0}), Role::Done);
    }

    void aStepTakesFourteenBytesAtMost()
    {
        SKIP_WITHOUT_HEAP_COUNT();
        const PuzzlePtr puzzle = minefield("limit=26").front();
        const Count before = heapBytes();
        Replay replay = Replay::record(puzzle);
        replay.cursorAt(replay.lastStep());
        QVERIFY(heapBytes() - before <= 14 * replay.trace().size());
    }

    void aBudgetBoundsWhatIsReallyAllocated()
    {
        SKIP_WITHOUT_HEAP_COUNT();
        constexpr Count Budget = 80 * limits::Megabyte;
        const PuzzlePtr puzzle = minefield("limit=27").front();
        const Count before = heapBytes();
        Replay replay = Replay::record(puzzle, {}, Budget);
        replay.cursorAt(replay.lastStep());
        QVERIFY(!replay.hasEveryStep());

        // Beside its steps, a run has two roles and a bit for each cell of its box.
        const Count steps = heapBytes() - before - puzzle->layout().box.area() * 17 / 8;
        QVERIFY2(steps > Budget * 9 / 10 && steps < Budget * 13 / 10, qPrintable(grouped(steps)));
    }

    void seekingAcrossChunksUndoesEveryChange()
    {
        const PuzzlePtr puzzle = minefield("limit=18").front();
        Replay wandering = Replay::record(puzzle);
        for (const Count step : {wandering.lastStep(), Count{Chunk::Steps}, Count{70'000},
                                 Count{Chunk::Steps - 1}, Count{0}}) {
            Replay fresh = wandering.snapshot();
            const Frame expected = fresh.frameAt(step);
            const Frame seen = wandering.frameAt(step);
            QCOMPARE(seen.structures, expected.structures);
            for (const Cell cell : expected.picture.marks.box) {
                QVERIFY(seen.picture.marks.at(cell) == expected.picture.marks.at(cell));
            }
        }
    }

    void aSeekGivesWhatAPlainReplayDoes()
    {
        Replay replay = Replay::record(minefield("limit=18").front());
        const Trace &trace = replay.trace();
        const Box box = trace.layout().box;
        for (const Count target :
             {Count{40'000}, Count{9}, replay.lastStep(), Count{2} * Chunk::Steps, Count{90'001}}) {
            std::vector<Role> roles(box.area());
            std::vector<Count> stack;
            Count peak = 0;
            for (Count index = 0; index <= target; ++index) {
                const Step step = trace.step(index);
                const EventKind &kind = trace.kindOf(step);
                if (kind.paints != Role::None) {
                    roles[step.subject] = kind.paints;
                }
                if (kind.name() == "push") {
                    stack.push_back(step.subject);
                } else if (kind.name() == "pop") {
                    stack.pop_back();
                }
                peak = std::max(peak, std::ssize(stack));
            }

            const Cursor &cursor = replay.cursorAt(target);
            QVERIFY(std::equal(roles.begin(), roles.end(), cursor.marks().roles->data()));
            QCOMPARE(cursor.peakFrontier(), peak);
            QCOMPARE(cursor.topOf(Frontier, box.area()), std::vector(stack.rbegin(), stack.rend()));
        }
    }

    void aResultThatNeedsNoRunComesFirst()
    {
        const auto puzzles = *prepareScene(sceneOf("raptors size=3 raptor=0,0"));
        Player player;
        player.load(puzzles, Player::End);
        QCOMPARE(player.frames().front().tally.value, "2");
        QTRY_COMPARE(answerOf(player), "2");

        player.load(puzzles, Player::End);
        player.cancel();
        QTest::qWait(50);
        QCOMPARE(player.timeline().lane(0).trace().size(), 0);
    }

    void aLongSeekLeavesTheSameNumbersAsShortOnes()
    {
        Replay leaping = Replay::record(
            puzzleOf(sceneOf("maze size=200 generate=scatter seed=1 moves=8 method=astar")));
        Replay walking = leaping.snapshot();
        const Count middle = leaping.lastStep() / 2;
        for (Count step = 0; step < middle; step += 1000) {
            walking.cursorAt(step);
        }
        leaping.cursorAt(leaping.lastStep());
        while (walking.prepareCursor()) {
        }
        const auto seen = leaping.cursorAt(middle)[Layer<Count>{"routes"}];
        const auto expected = walking.cursorAt(middle)[Layer<Count>{"routes"}];
        Count reached = 0;
        for (const Cell cell : Box::ofSize(200, 200)) {
            QCOMPARE(seen(cell), expected(cell));
            reached += seen(cell) != 0 ? 1 : 0;
        }
        QVERIFY(reached > 100);
    }

    void aCellShowsNoCostBeforeTheSearchComesToIt()
    {
        for (const QString method : {"bfs", "dfs", "astar"}) {
            Replay replay = Replay::record(
                puzzleOf(sceneOf("maze size=12 generate=scatter seed=1 moves=8 method=" + method)));
            const Trace &trace = replay.trace();
            replay.cursorAt(replay.lastStep());
            std::set<Cell> pushed;
            for (Count index = 1; index < replay.lastStep(); ++index) {
                if (const Step step = trace.step(index); trace.kindOf(step).name() == "push") {
                    pushed.insert(trace.layout().box.cellAt(step.subject));
                }
                const Picture picture = replay.frameAt(index).picture;
                for (const Cell cell : picture.bounds) {
                    QCOMPARE(picture.explain(cell).contains("from"), pushed.contains(cell));
                }
            }
            QVERIFY(!pushed.empty());
        }
    }

    void idleTimePreparesSeeksAndMovesNothing()
    {
        Player player;
        player.load(minefield("limit=20"), 7);
        QTRY_VERIFY(!player.isRunning());
        Replay &replay = player.timeline().lane(0);
        const Marks marks = player.frames().front().picture.marks;
        const std::vector<Role> before(marks.roles->data(), marks.roles->data() + marks.box.area());

        // Each turn of the event loop prepares a chunk.
        QVERIFY(replay.trace().size() > Count{10} * Chunk::Steps);
        for (Count step = 0; step < replay.trace().size(); step += Chunk::Steps) {
            QCoreApplication::processEvents();
        }
        QVERIFY(!replay.prepareCursor());
        QVERIFY(std::equal(before.begin(), before.end(), marks.roles->data()));
    }

    void aBreakpointOnTheCountStopsAtEachNewCell()
    {
        Player player;
        player.load(minefield("limit=1"));
        QTRY_VERIFY(!player.isRunning());
        player.toggleBreakpoint(0, int(player.timeline().lane(0).puzzle()->listing().texts.indexOf(
                                       "    stack.append(cell)"))
                                       + 1);
        for (const auto &[forwards, area] : {std::pair(true, "2"), {true, "3"}, {false, "2"}}) {
            player.runToBreakpoint(forwards);
            QCOMPARE(player.frames().front().tally.value, area);
        }
    }

    void untilASpeedIsSetAnyRunTakesUnderTwoMinutes()
    {
        Player player;
        const auto secondsFor = [&player](Count from, Count to) {
            double seconds = 0;
            for (Count at = from, stride = 1 + (to - from) / 2000; at < to; at += stride) {
                player.seek(at);
                seconds += double(stride) / player.speed();
            }
            return seconds;
        };
        player.load(minefield("limit=23"));
        QTRY_VERIFY_WITH_TIMEOUT(!player.isRunning(), Patience);
        const double whole = secondsFor(0, player.timeline().last());
        QVERIFY2(whole > 60 && whole < 120, qPrintable(QString::number(whole)));

        // A short run goes at a pace that can be read.
        player.load(minefield("limit=1"));
        QTRY_VERIFY(!player.isRunning());
        QCOMPARE(player.speed(), 4);

        // The 100 rows take a thousandth of the steps, but not of the time.
        player.load(*prepareScene(sceneOf("galaxies", (QString(5, u'#') + u'\n').repeated(100))));
        QTRY_VERIFY_WITH_TIMEOUT(!player.isRunning(), Patience);
        QVERIFY(secondsFor(0, 101) > 15);
        QCOMPARE(player.pace().bounds().at(1), 101);
        player.setSpeed(7);
        QCOMPARE(player.speed(), 7);
    }

    void stackAndQueuePartAtTheSecondPop()
    {
        Player player;
        player.load(minefield("limit=3 method=stack method=queue"));
        QTRY_VERIFY(!player.isRunning());
        QCOMPARE(answerOf(player, 1), "25");
        QCOMPARE(player.timeline().stepOf(0, player.timeline().firstDifference().value_or(0)), 6);
    }
};
GRIDSTEP_SUITE(PlayerTest)

} // namespace
} // namespace gridstep::test

#include "player_test.moc"
