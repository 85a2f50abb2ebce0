#include "tests/web/reader.h"

// Predict, in a page.

namespace gridstep::test {
namespace {

class WebQuestionsTest : public Reader
{
    Q_OBJECT

private slots:
    void questionsAreAnsweredAndScored()
    {
        open(lectureOf(
            R"({"lesson": "minefield", "options": {"limit": "0"}, "predict": true, "questions": ["mine"]},)"
            R"({"lesson": "maze", "input": {"name": "a", "lines": ["S..", "...", "..E"]}, "methods": ["bfs"], "step": 4, "predict": true, "questions": ["next"]},)"
            R"({"lesson": "galaxies", "predict": true, "input": {"name": "a", "lines": )"
            "[\"#..\", \"...\", \"...\", \"..#\"]}},"
            R"({"lesson": "raptors", "predict": true, "input": {"name": "a", "lines": ["R..", "...", "..."]}},)"
            R"({"lesson": "queens", "options": {"size": "4"}, "step": 2, "predict": true, "questions": ["next"]})"));
        // At limit 0, all four neighbours of the start are mines.
        click("#yes");
        VERIFY_SAYS(text("#verdict"), "Right.");
        press("PageDown n");
        VERIFY_SAYS(text("#verdict"), "You said no; the answer is yes.");
        click("#go-on");
        press("PageDown PageDown PageDown PageDown");
        QCOMPARE(text("#prompt"), "Score: 1 of 2 right. You skipped 2.");

        press(".");
        pick("(0, 2)");
        VERIFY_SAYS(text("#verdict"), "You said (0, 2); the answer is (1, 0).");
        QCOMPARE(count(".pick .wrong"), 1);

        press(".");
        pick("1");
        pick("2");
        QCOMPARE(count(".pick .guess"), 2);
        click("#check", 2); // The second click must not leave the round, or go on.
        VERIFY_SAYS(text("#verdict"), "Right.");

        // (2, 1) is safe, which is no reason why it is wrong.
        press(".");
        VERIFY_SAYS(text("#prompt"), "row 1");
        pick("(2, 1)");
        click("#check");
        QCOMPARE(text("#verdict"),
                 "You said (2, 1); the answer is (1, 2). (2, 1) is not in row 1.");
        QCOMPARE(count(".pick .missed"), 1);

        // The first raptor stands at (0, 0).
        press(".");
        for (const auto &[square, reason] : {std::pair("(3, 1)", "(3, 1) is not in row 1."),
                                             {"(1, 1)", "A raptor attacks (1, 1)."},
                                             {"(1, 3)", "It meets a safe square before (1, 3)."}}) {
            pick(square);
            VERIFY_SAYS(text("#verdict"), QString("the answer is (1, 2). ") + reason);
            press("PageUp");
        }
    }

    void aNumberIsTyped()
    {
        const QByteArray slide = R"({"lesson": "trails", "methods": ["table"], "predict": true,)"
                                 R"("input": {"name": "a", "lines": ["125", "349"]}})";
        open(lectureOf(slide + ',' + slide));
        const auto box = [this] { return evaluate("document.getElementById('number').value"); };
        type("7 or 8");
        press("Enter");
        QCOMPARE(text("#verdict"), "Type a whole number.");
        type("7.5");
        press("Enter");
        QCOMPARE(text("#verdict"), "Type a whole number.");
        type("7.0");
        press("Enter");
        VERIFY_SAYS(text("#verdict"), "Right."); // 1 + 2 + 4.
        QCOMPARE(text("#slide-number"), "1 / 2");

        press("Enter");
        type("16");
        QCOMPARE(box(), "16");
        click("#check", 2);
        VERIFY_SAYS(text("#verdict"), "Right."); // 7 + 9.
        press("PageUp");
        QCOMPARE(box(), "");
        type("8");
        press("Escape");
        QCOMPARE(count("#scrub"), 1);
        press("Home p");
        type("10");
        QCOMPARE(box(), "10");
    }

    void predictBeginsAtTheReadersStep()
    {
        // The trace says where each row begins.
        const Finished trace = runIn(folder().path(), "trace raptors");
        std::vector<int> rowSteps;
        for (const QString &line : trace.out.split(u'\n').filter(R"("event":"row")")) {
            rowSteps.push_back(QJsonDocument::fromJson(line.toUtf8())["step"].toInt());
        }
        QCOMPARE(rowSteps.size(), 8);
        for (const int row : {2, 6}) {
            open(rendered("raptors"), QString("#step=%1").arg(rowSteps[row]));
            press("p");
            VERIFY_SAYS(text("#prompt"), QString("squares of row %1 ").arg(row));
            press("Escape");
            QCOMPARE(step(), rowSteps[row]);
        }
    }
};

GRIDSTEP_SUITE(WebQuestionsTest)

} // namespace
} // namespace gridstep::test

#include "web_questions_test.moc"
