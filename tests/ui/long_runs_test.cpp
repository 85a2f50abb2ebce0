#include "tests/support/teacher.h"

namespace gridstep::test {
namespace {

constexpr int Patience = 120'000;

/// The window with runs that are still going, were stopped, or do not fit in memory.
class LongRunsTest : public QObject
{
    Q_OBJECT

    /// Unlike the teacher's own actions, these do not wait for the run.
    static void start(Teacher &teacher, const QString &words, const QString &text = {})
    {
        teacher.window().files().openScene({sceneOf(words, text)});
    }

    static void tap(Teacher &teacher, Qt::Key key) { QTest::keyClick(&teacher.window(), key); }

    /// Half a million million pairs, which no run gets to the end of.
    static QString endlessUniverse() { return (QString(1000, u'#') + u'\n').repeated(1000); }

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
        teacher.press("H");
        start(teacher, "galaxies", endlessUniverse());
        QTRY_VERIFY_WITH_TIMEOUT(teacher.player().timeline().last() > 0, Patience);
        teacher.player().cancel();
        teacher.press("End");
        VERIFY_SAYS(teacher.sentence(), "has not finished");
    }
};
GRIDSTEP_SUITE(LongRunsTest)

} // namespace
} // namespace gridstep::test

#include "long_runs_test.moc"
