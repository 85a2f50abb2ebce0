#include "tests/support/memory.h"
#include "tests/support/teacher.h"

#include <ctime>

#ifdef GRIDSTEP_COUNTS_HEAP
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace gridstep::test {
namespace {

/// The window with runs that are still going, were stopped, or do not fit in memory.
class LongRunsTest : public QObject
{
    Q_OBJECT

    /// Unlike the teacher's own actions, these do not wait for the run.
    static void start(Teacher &teacher, const QString &words, const QString &text = {})
    {
        teacher.window().files().openScene(SceneFile::of(sceneOf(words, text)));
    }

    static void tap(Teacher &teacher, Qt::Key key) { QTest::keyClick(&teacher.window(), key); }

    /// Half a million million pairs, which no run gets to the end of.
    static QString endlessUniverse() { return (QString(1000, u'#') + u'\n').repeated(1000); }

    /// Whether the whole process takes next to no processor time, while this thread sleeps.
    static bool isIdle()
    {
        const std::clock_t before = std::clock();
        QTest::qSleep(200);
        return std::clock() - before < CLOCKS_PER_SEC / 100;
    }

private slots:
    void aCellIsOnlyCalledUnreachedByAWholeRun()
    {
        Teacher teacher;
        const auto noticeAt = [&teacher](Cell cell) {
            teacher.page().board().pointAt(cell);
            tap(teacher, Qt::Key_R);
            return teacher.notice();
        };
        VERIFY_SAYS(noticeAt({10, 0}), "No step of this run reaches");

        // (698, 0) can be reached, and a queue comes to it late.
        teacher.player().setBudget(limits::Megabyte);
        start(teacher, "minefield limit=23 method=queue");
        VERIFY_SAYS(noticeAt({698, 0}), "still going");
        teacher.settle();
        VERIFY_SAYS(noticeAt({698, 0}), QRegularExpression("fits in memory.*not known"));
        start(teacher, "minefield limit=24 method=queue");
        teacher.player().cancel();
        VERIFY_SAYS(noticeAt({698, 0}), QRegularExpression("stopped.*not known"));
    }

    void runsAreOnlyCalledTheSameWhenBothAreWhole()
    {
        Teacher teacher;
        const auto difference = [&teacher] {
            tap(teacher, Qt::Key_D);
            return teacher.notice();
        };
        start(teacher, "minefield limit=3 method=queue method=queue");
        VERIFY_SAYS(difference(), "still going");
        teacher.settle();
        VERIFY_SAYS(difference(), "take the same steps");

        teacher.player().setBudget(limits::Megabyte);
        start(teacher, "minefield limit=23 method=queue method=queue");
        teacher.settle();
        VERIFY_SAYS(difference(), QRegularExpression("fit in memory.*not known"));
        start(teacher, "minefield limit=3 method=stack method=queue");
        teacher.player().cancel();
        VERIFY_SAYS(difference(), QRegularExpression("stopped.*not known"));
    }

    void aStoppedRunIsNotCalledOver()
    {
        Teacher teacher("galaxies");
        start(teacher, "galaxies", endlessUniverse());
        tap(teacher, Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(teacher.player().timeline().last() > 0, Patience);
        tap(teacher, Qt::Key_End);
        VERIFY_SAYS(teacher.sentence(), "has not finished");
        teacher.player().cancel();
        teacher.press("End");
        QVERIFY(!teacher.sentence().contains("is over"));
    }

    void aHiddenRunGivesWayAndComesBackAtTheSameStep_data()
    {
        QTest::addColumn<Count>("wanted");
        QTest::newRow("in the middle") << Count{1'234'567};
        QTest::newRow("at the end") << Player::End;
    }
    void aHiddenRunGivesWayAndComesBackAtTheSameStep()
    {
        QFETCH(Count, wanted);
        Teacher teacher;
        teacher.window().budget().setBytes(8 * limits::Megabyte);
        const Count before = heapBytes();
        start(teacher, "minefield limit=23 method=stack method=queue");
        teacher.settle();
        teacher.player().seek(wanted);
        teacher.player().toggleBreakpoint(1, 3);
        teacher.press("+");
        LessonPage &page = teacher.page();
        const Slide left = page.asSlide();
        const QString sentence = teacher.sentence();
        const Count taken = heapBytes() - before;

        teacher.press("Ctrl+4");
        QVERIFY(heapBytes() - before <= taken / 5);
        QVERIFY(page.asSlide() == left);

        teacher.click("Minefield");
        QCOMPARE(teacher.player().position(), left.step);
        QCOMPARE(teacher.sentence(), sentence);

        QVERIFY(page.asSlide() == left && teacher.player().breakpoints(1).contains(3));
        teacher.press("End");
        QCOMPARE(teacher.answers(), "592,597; 592,597");
    }

    void aHiddenRunStaysWhileThereIsRoom()
    {
        Teacher teacher;
        start(teacher, "minefield limit=23");
        teacher.settle();
        const Player &player = teacher.player();
        teacher.press("Ctrl+5");
        QCOMPARE(player.timeline().last(), 5 * 592'597 + 1);

        // It is the run on show that takes the room, as it grows.
        teacher.window().budget().setBytes(55 * limits::Megabyte);
        teacher.press("Ctrl+5");
        QVERIFY(!player.hasGivenWay());
        start(teacher, "maze size=1000");
        teacher.settle();
        QVERIFY(player.hasGivenWay());
    }

    void aHiddenRunLeavesNoThreadWorking()
    {
        Teacher teacher("galaxies");
        start(teacher, "galaxies", endlessUniverse());
        QTRY_VERIFY_WITH_TIMEOUT(teacher.player().timeline().last() > 50'000, Patience);
        teacher.player().seek(50'000);
        Player &player = teacher.player();
        teacher.press("Ctrl+4");
        QCOMPARE(player.stepsTaken(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), Patience);

        QTest::mouseClick(teacher.find("Galaxies"), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(player.position(), 50'000, Patience);
    }

    void aStoppedRunComesBackStopped()
    {
        Teacher teacher("galaxies");
        teacher.window().budget().setBytes(0);
        start(teacher, "galaxies", endlessUniverse());
        QTRY_VERIFY_WITH_TIMEOUT(teacher.player().timeline().last() > 1'000'000, Patience);
        teacher.player().cancel();
        teacher.press("End");
        const Player &player = teacher.player();
        const Count step = player.position();
        teacher.press("Ctrl+4");
        QVERIFY(player.hasGivenWay());
        teacher.click("Galaxies");
        QVERIFY(player.wasCancelled());
        QCOMPARE(player.position(), step);
    }

    void anEditThatThereIsNoMemoryForIsRefused()
    {
#ifdef GRIDSTEP_COUNTS_HEAP
        Teacher teacher;
        QFile usage("/proc/self/statm");
        QVERIFY(usage.open(QIODevice::ReadOnly));
        const Count inUse = usage.readAll().split(' ').front().toLongLong() * sysconf(_SC_PAGESIZE);
        rlimit usual{};
        getrlimit(RLIMIT_AS, &usual);
        const rlimit tight{rlim_t(inUse + 100 * limits::Megabyte), usual.rlim_max};
        setrlimit(RLIMIT_AS, &tight);
        const auto mend = qScopeGuard([&usual] { setrlimit(RLIMIT_AS, &usual); });

        teacher.enter("Limit", "33"); // Its box has 256 million cells.
        VERIFY_SAYS(teacher.notice(), "not enough memory");
        teacher.press("End");
        QCOMPARE(teacher.answer(), "85");
        QCOMPARE(teacher.roleAt(6, 0), Role::Done);
#else
        QSKIP("This build's memory cannot be limited.");
#endif
    }
};
GRIDSTEP_SUITE(LongRunsTest)

} // namespace
} // namespace gridstep::test

#include "long_runs_test.moc"
