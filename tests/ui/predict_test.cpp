#include "core/run/round.h"
#include "tests/support/teacher.h"
#include "tests/support/text_probe.h"

// Predict's keys, against answers worked out here, and its rounds in the window.

namespace gridstep::test {
namespace {

/// All of a scene's questions of one kind.
std::vector<Question> questionsOf(const Scene &scene, Question::Kind kind,
                                  const QStringList &topics = {})
{
    Timeline timeline(Replay::record(puzzleOf(scene)));
    std::vector<Question> questions;
    for (Count step = 0; step < timeline.last(); ++step) {
        if (const auto question = questionAt(timeline, step, topics);
            question && question->kind == kind) {
            questions.push_back(*question);
        }
    }
    return questions;
}

/// Of some replies, those that the questions take for right.
QString accepted(const std::vector<Question> &questions, const QStringList &replies)
{
    QStringList right;
    for (const Question &question : questions) {
        for (const QString &reply : replies) {
            if (isRight({.value = reply}, question)) {
                right << reply;
            }
        }
    }
    return right.join(u' ');
}

QString yesOrNo(const std::vector<Question> &questions)
{
    return accepted(questions, {"yes", "no"});
}

class PredictTest : public QObject
{
    Q_OBJECT

private slots:
    void aCellIsAMineIfItsDigitsAddUpToMoreThanTheLimit()
    {
        const auto digitsOf = [](Coordinate n) { return std::abs(n / 10 + n % 10); };
        const auto questions =
            questionsOf(sceneOf("minefield limit=4 start=10,-11"), Question::Kind::YesNo);
        QStringList expected;
        for (const Question &question : questions) {
            const Cell cell = question.spots.at(0).cell;
            expected << (digitsOf(cell.x) + digitsOf(cell.y) > 4 ? "yes" : "no");
        }
        QVERIFY(expected.contains("yes") && expected.contains("no"));
        QCOMPARE(yesOrNo(questions), expected.join(u' '));
    }

    void aRayMeetsARaptorThatSharesItsLine()
    {
        const auto keyFor = [](const QString &square) {
            return yesOrNo(questionsOf(sceneOf("raptors square=" + square, "R..\n...\n..."),
                                       Question::Kind::YesNo));
        };
        // From north, clockwise.
        QCOMPARE(keyFor("1,2"), "no no no no no no no no");
        QCOMPARE(keyFor("2,2"), "no no no no no no no yes");
        QCOMPARE(keyFor("0,2"), "no no no no no no yes no");
    }

    void aCellsNumberIsWhatItsMethodRanksBy()
    {
        // The reeds cost 5. The flag is three moves from the start.
        const auto keysFor = [](const QString &method) {
            return accepted(
                questionsOf(sceneOf("maze method=" + method, "S~.E"), Question::Kind::Number),
                {"0", "1", "2", "5", "6", "7"});
        };
        QCOMPARE(keysFor("dijkstra"), "5 6 7");
        QCOMPARE(keysFor("astar"), "7 7 7");
        QCOMPARE(keysFor("greedy"), "2 1 0");
    }

    void aRuleCanHoldUnlessItClosesACycle()
    {
        const auto keysFor = [](const QString &words, const QString &rules) {
            return yesOrNo(questionsOf(sceneOf(words, rules), Question::Kind::YesNo, {"rule"}));
        };
        // The first rule is not asked about, and nor is any after a clash.
        QCOMPARE(keysFor("compass", "A N B; B NE C; C W D; C N A; D N B"), "yes yes no");
        QCOMPARE(keysFor("compass", "A NW B; A N B"), "yes");
        QCOMPARE(keysFor("compass strict=true", "A NW B; A N B"), "no");
    }

    void galaxiesLandAndLieApartAsTheEmptyLinesGrow()
    {
        // Row 1 and columns 1, 2 and 4 are empty, so the galaxies land on (row, column) (0, 0),
        // (0, 3002) and (1001, 2001). First their columns are asked for, and then the three pairs.
        QStringList numbers;
        for (int number = 0; number <= 5000; ++number) {
            numbers << QString::number(number);
        }
        QCOMPARE(accepted(questionsOf(sceneOf("galaxies factor=1000", "#....#\n......\n...#.."),
                                      Question::Kind::Number),
                          numbers),
                 "2001 0 2997 1998 3002 3002 2002");
    }

    void theClickerRevealsAndGoesOnToAScore()
    {
        Teacher teacher("compass");
        teacher.window().files().openScene(
            SceneFile::of(sceneOf("compass", "A N B; B NE C; C W D; C N A; D N B")));
        teacher.settle();
        teacher.press("P");
        teacher.choose("Questions", "Can it hold?");
        VERIFY_SAYS(teacher.sentence(), "Can B NE C hold");
        teacher.press("Y PgDown");
        teacher.click("Skip");
        VERIFY_SAYS(teacher.sentence(), "The answer is yes. It closes no cycle");
        teacher.press("PgDown Y");
        VERIFY_SAYS(teacher.sentence(), "You said yes; the answer is no");
        teacher.press("PgDown");
        QCOMPARE(teacher.sentence(), "Score: 1 of 2 right. 1 more was skipped.");

        teacher.click("Ask the missed again");
        VERIFY_SAYS(teacher.sentence(), "Can C W D hold");
        teacher.press("PgDown PgUp Y PgDown N PgDown");
        QCOMPARE(teacher.sentence(), "Score: 2 of 2 right.");
        teacher.press("PgDown");
        QVERIFY(!teacher.words().contains("Invalid"));
        teacher.enter("Guess at the answer", "no");
        QCOMPARE(teacher.notice(), "It gives invalid, as you guessed.");
    }

    void leavingARoundLeavesTheAnswerAsItWas()
    {
        Teacher teacher;
        teacher.press("P P");
        QVERIFY(!teacher.page().document().isAnswerHidden());
        teacher.press("H P P");
        QVERIFY(!teacher.page().quiz().isOn());
        QVERIFY(teacher.page().document().isAnswerHidden());
    }

    void theLastAnswerStaysUnderTheScore()
    {
        Teacher teacher("galaxies");
        teacher.press("P");
        QString last;
        while (!teacher.page().quiz().isScoring()) {
            last = teacher.page().quiz().question().value().reason;
            teacher.press("Q");
        }
        const ClassView view = teacher.page().classView();
        QVERIFY(view.isJudged);
        QCOMPARE(view.question.value().reason, last);
        VERIFY_SAYS(teacher.sentence(), "That was the last of");
    }

    void theNextCellIsNotPointedAt()
    {
        for (const char *lesson : {"minefield", "maze"}) {
            Teacher teacher(lesson);
            teacher.press("P");
            teacher.choose("Questions", "Which cell is next?");
            const Picture &picture = teacher.page().board().picture();
            // The four neighbours of the start wait, lettered as they went in.
            QStringList labels;
            for (const Spot &spot : picture.spots) {
                QCOMPARE(spot.role, Role::Frontier);
                labels << spot.label;
            }
            QCOMPARE(labels, QStringList({"A", "B", "C", "D"}));
            QVERIFY(!picture.focus);
            VERIFY_SAYS(teacher.words(), "here – cell –");
            QCOMPARE(teacher.page().quiz().question().value_or(Question{}).cells,
                     std::vector{picture.spots[lesson == QString("maze") ? 0 : 3].cell});
        }
    }

    void theUsualMixComesSoonToTheCloseCalls()
    {
        Timeline timeline(Replay::record(puzzleOf(sceneOf("minefield limit=6"))));
        QStringList sums;
        for (const Count position : planRound(timeline, 0, Timeline::End, {})) {
            if (const auto question = questionAt(timeline, position, {"mine"})) {
                const Cell cell = question->spots.at(0).cell;
                sums << QString::number(std::abs(cell.x) + std::abs(cell.y));
            }
        }
        sums.sort();
        QCOMPARE(sums, QStringList({"6", "6", "7", "7"}));
    }

    void aQuestionForANumberDoesNotSwallowTheClickersKeys()
    {
        Teacher teacher("galaxies");
        teacher.press("P");
        teacher.choose("Questions", "How far apart?");
        // They are 7 columns apart, and three of those are empty.
        teacher.press("1 0 Return");
        VERIFY_SAYS(teacher.sentence(), "Right.");
        teacher.press("Q Right");
        VERIFY_SAYS(teacher.sentence(), "The answer is 7.");
    }

    void aWrongSquareNamesItsAttacker()
    {
        Teacher teacher("raptors");
        teacher.press("P");
        VERIFY_SAYS(teacher.sentence(), "row 1");
        teacher.clickCell(1, 4);
        teacher.click("Check");
        VERIFY_SAYS(teacher.sentence(), "(1, 4) is attacked by the raptor at (0, 3)");
    }
};
GRIDSTEP_SUITE(PredictTest)

} // namespace
} // namespace gridstep::test

#include "predict_test.moc"
