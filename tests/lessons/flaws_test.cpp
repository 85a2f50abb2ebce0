#include "tests/support/scenes.h"

namespace gridstep::test {
namespace {

/// A flawed method is set against the right answer to the question that is on show.
class FlawsTest : public QObject
{
    Q_OBJECT

private slots:
    void theEndGivesTheRightAnswerToWhatWasAsked_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("right");
        const auto add = [](const char *words, const char *text, const char *right) {
            QTest::newRow(words) << QString(words) << QString(text) << QString(right);
        };
        // The patch at (0, 2) has 4 + 4 + 5 + 1 cells, in its four rows.
        add("islands method=unmarked at=0,2", nullptr, "the right count is 14.");
        add("islands method=unmarked", nullptr, "the right count is 4.");
        // Of the eight empty squares, the two below the raptor have it to their north.
        const char *board = ".R.\n...\n...\n";
        add("raptors method=typo direction=N", board, "6 squares have no raptor to the north.");
        add("raptors method=typo direction=E", board, "7 squares have no raptor to the east.");
        add("raptors method=typo direction=N square=2,1", board, "dc, (2, 1) is in danger.");
        add("raptors method=typo square=2,0", board, "dc, (2, 0) is safe.");
        add("raptors method=typo", board, "the count of safe squares is 2.");
        // One empty column lies between, and becomes two.
        add("galaxies method=off-by-one pair=1,2", "#.#\n",
            "says: Galaxies 1 and 2 start 2 apart and end up 3");
        add("queens method=no-undo size=6", nullptr, "The right count is 4.");
        add("queens method=no-undo size=6 first=true", nullptr, "The right count is 1.");
        add("minefield method=count-safe limit=3 axis=12", nullptr, "only 25 can be reached");
        add("trails method=greedy", "1 1 9\n2 9 9\n1 1 1\n", "the cheapest route costs 6.");
    }
    void theEndGivesTheRightAnswerToWhatWasAsked()
    {
        QFETCH(QString, words);
        QFETCH(QString, text);
        QFETCH(QString, right);
        Replay replay = Replay::record(puzzleOf(sceneOf(words, text)));
        VERIFY_SAYS(replay.frameAt(replay.lastStep()).sentence + u' '
                        + replay.outcome().value_or(Outcome{}).details.join(u' '),
                    right);
    }

    void theVerdictIsOnThatQuestionToo()
    {
        const Outcome stuck = solved("islands method=unmarked at=0,2");
        QCOMPARE(stuck.correctShown().value_or(""), "14");
        QCOMPARE(stuck.correct.value_or(""), "4"); // The JSON's answer is for the whole sea.
        QVERIFY(stuck.isWrong() && !solved("islands method=unmarked at=0,0", "#.##\n").isWrong());
    }
};
GRIDSTEP_SUITE(FlawsTest)

} // namespace
} // namespace gridstep::test

#include "flaws_test.moc"
