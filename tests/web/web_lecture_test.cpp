#include "tests/support/teacher.h"
#include "tests/web/reader.h"

#include <QComboBox>

// A lecture as a page: its slides, and what they keep back.

namespace gridstep::test {
namespace {

class WebLectureTest : public Reader
{
    Q_OBJECT

private slots:
    void slidesKeepTheirTextAndHideTheirAnswers()
    {
        const QByteArray slides =
            R"({"text": ["# Rays", "", "- a <b>b</b> `c`", "", "![plan](plan.png) ", "", "| x |", "|---|", "| 1 |"], "remarks": "Smile"},
            {"lesson": "minefield", "options": {"limit": "1"}, "note": "How many?", "answer": "Five.", "step": "end", "hidden": true})";
        open(lectureOf(slides));
        QCOMPARE(text(".text > *"), "Rays|a <b>b</b> c|plan|x1");
        QVERIFY(!holds(lectureOf(slides), "Smile"));
        press("PageDown");
        QCOMPARE(text("#answer, .tally"), "");
        press("PageDown");
        QCOMPARE(text("#answer, .tally"), "5 reached|Five.");
        QVERIFY(holds(lectureOf(slides, "--remarks"), "Smile"));
        open(lectureOf(slides, "--remarks"));
        QCOMPARE(text("#remarks"), "Smile");

        open(lectureOf(
            R"({"lesson": "minefield", "options": {"limit": "4"}, "step": 0, "hidden": true, "note": "How many?"},)"
            R"({"lesson": "queens", "options": {"size": "4"}, "step": 3, "note": "Now recurse."})"));
        QCOMPARE(text("#note"), "How many?");
        press("End");
        QVERIFY(!text(".tally, .sentence, dd").contains("41"));
        press("Home h");
        VERIFY_SAYS(text(".tally"), "41"); // 2 × 4 × 5 + 1.
        click("#reveal");
        QCOMPARE(step(), 0);
        press("End PageDown");
        VERIFY_SAYS(text(".sentence"), "41");
        press("PageDown");
        QCOMPARE(text("h1, #note, #slide-number"), "Queens|Now recurse.|2 / 2");
        QCOMPARE(step(), 3);
        click(".calls li:last-child");
        QVERIFY(step() < 3);
        press("PageUp");
        QCOMPARE(text("#note, #reveal"), "How many?|Hide answer");
        press("PageUp");
        QCOMPARE(text("#reveal"), "Show answer");
    }

    void usersTextStaysText()
    {
        const QByteArray evil = "</script><img src=x onerror=window.broken=1> %1 &amp;";
        const QByteArray slide =
            R"j({"lesson": "minefield", "options": {"limit": "1"},)j"
            R"j("methods": ["own"], "step": "end", "note": "EVIL",)j"
            R"j("program": {"name": "a.py", "lines": ["word = 'EVIL'", "print(word)", "print(5)"]}},)j"
            R"j({"lesson": "minefield", "options": {"limit": "0"}, "predict": true})j";
        const QString page = lectureOf(QByteArray(slide).replace("EVIL", evil), "--trust");
        open(page);
        for (const char *place : {"#note", ".listing", ".output"}) {
            VERIFY_SAYS(text(place), evil);
        }
        QCOMPARE(evaluate("document.images.length + (window.broken ?? 0)"), 0);
        open(page, "#slide=2&question=1&said=%3Cimg+src%3Dx%3E");
        VERIFY_SAYS(text("#verdict"), "You said <img src=x>;");
        QCOMPARE(evaluate("document.images.length"), 0);
    }

    void theWindowExportsALecture()
    {
        const QString path = folder().filePath("compass.html");
        if (!QFile::exists(path)) {
            Teacher teacher("compass");
            teacher.press("Ctrl+Shift+O");
            teacher.expectDialog([](QDialog &dialog) {
                dialog.findChild<QComboBox *>()->setCurrentText("Web page of the whole lecture");
                dialog.accept();
            });
            teacher.expectPrompt(path);
            teacher.press("Ctrl+E");
            QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("Wrote"), 10 * Patience);
        }
        open(path);

        // A clicker's one button goes through it all.
        const auto slides =
            QJsonDocument::fromJson(textOf(":/scenes/compass.gridstep").toUtf8())["slides"]
                .toArray();
        for (const auto &slide : slides) {
            const QString note = slide.toObject().value("note").toString();
            for (int presses = 0; presses < 40 && text("#note") != note; ++presses) {
                press("PageDown");
            }
            QCOMPARE(text("#note"), note);
        }
    }
};

GRIDSTEP_SUITE(WebLectureTest)

} // namespace
} // namespace gridstep::test

#include "web_lecture_test.moc"
