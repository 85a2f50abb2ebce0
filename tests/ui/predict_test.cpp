#include "tests/support/teacher.h"

// The keys of Predict's yes-no and number questions, against answers worked out here.

namespace gridstep::test {
namespace {

/// Goes through a scene's questions, and returns those of one kind.
std::vector<Question> questionsOf(const Scene &scene, Question::Kind kind)
{
    Teacher teacher;
    teacher.window().files().openScene({scene});
    teacher.settle();
    teacher.press("P");
    Quiz &quiz = teacher.page().quiz();
    std::vector<Question> questions;
    for (Count last = -1; quiz.question() && teacher.player().position() > last;
         quiz.nextQuestion()) {
        last = teacher.player().position();
        if (const Question question = quiz.question().value_or(Question{}); question.kind == kind) {
            questions.push_back(question);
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

    void aSquareIsSafeIfNoRaptorSharesALine()
    {
        const auto keyFor = [](const QString &square) {
            return yesOrNo(questionsOf(sceneOf("raptors square=" + square, "R..\n...\n..."),
                                       Question::Kind::YesNo));
        };
        QCOMPARE(keyFor("1,2"), "yes");
        QCOMPARE(keyFor("2,2"), "no");
        QCOMPARE(keyFor("0,2"), "no");
    }

    void aRuleCanHoldUnlessItClosesACycle()
    {
        const auto keysFor = [](const QString &words, const QString &rules) {
            return yesOrNo(questionsOf(sceneOf(words, rules), Question::Kind::YesNo));
        };
        // The first rule is not asked about.
        QCOMPARE(keysFor("compass", "A N B; B NE C; C W D; C N A"), "yes yes no");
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
};
GRIDSTEP_SUITE(PredictTest)

} // namespace
} // namespace gridstep::test

#include "predict_test.moc"
