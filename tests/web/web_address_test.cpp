#include "tests/web/reader.h"

// A page's address, and its manners inside another page.

namespace gridstep::test {
namespace {

class WebAddressTest : public Reader
{
    Q_OBJECT

    QString hash() { return evaluate("location.hash").toString(); }
    QString onShow()
    {
        return text("#note, #answer, #place, #prompt, #verdict, #progress, .sentence, .tally, .lit")
               + QString::number(count(".pick .guess, .pick .wrong, .asides rect"));
    }

private slots:
    void aCopiedAddressOpensWhatWasOnShow()
    {
        const QString page = lectureOf(
            R"({"lesson": "minefield", "options": {"limit": "1"}, "step": 2, "hidden": true},)"
            R"({"lesson": "minefield", "options": {"limit": "1"}, "step": 2, "note": "Why?", "answer": "So."},)"
            R"({"lesson": "raptors", "predict": true, "input": {"name": "a", "lines": ["R...", "....", "....", "...."]}},)"
            R"({"lesson": "queens", "options": {"size": "4"}, "step": "end"})");
        const auto reopens = [&](const QString &awaited) {
            VERIFY_SOON(hash().contains(QRegularExpression(awaited)));
            const QString before = onShow();
            open(page, hash());
            QCOMPARE(onShow(), before);
        };
        open(page, "#language=java");
        press("ArrowRight");
        reopens("step=3");
        VERIFY_SAYS(text(".lit code"), ";");
        press("h");
        reopens("answer");
        QCOMPARE(text(".tally"), "5 reached");
        press(". PageDown");
        reopens("slide=2.*answer");
        QCOMPARE(text("#answer"), "So.");

        press(". PageDown PageDown");
        pick("(2, 1)");
        pick("(3, 3)");
        reopens("picked=.*%3B");
        QCOMPARE(count(".pick .guess"), 2);
        click("#check");
        reopens("said.*said");
        VERIFY_SAYS(text("#verdict"), "You said (2, 1) and (3, 3)");
        press("PageDown PageDown PageDown");
        reopens("question=4");
        QCOMPARE(text("#prompt"), "Score: 0 of 1 right. You skipped 2.");

        press(".");
        click(".asides rect");
        reopens("from=");
        QCOMPARE(count(".asides rect"), 2);

        for (const char *odd : {"#slide=99&step=x", "#slide=3&question=99&said=&picked=%",
                                "#slide=3&step=-4&question=1.5&beat=7&from=1e9&language=fortran"}) {
            open(page, odd);
            QCOMPARE(count(".board"), 1);
        }
    }

    void theAddressFollowsWhilePlaying()
    {
        open(rendered("minefield --limit 6"));
        press("Space");
        QSet<QString> whilePlaying;
        const auto looked = [&] {
            const QJsonValue now =
                evaluate("[document.getElementById('play').textContent, location.hash]");
            whilePlaying << (now[0] == "Pause" ? now[1].toString() : QString());
            return whilePlaying.size();
        };
        VERIFY_SOON(looked() >= 4);
        press("Space");
        QVERIFY(step() > 0);
        COMPARE_SOON(hash(), QString("#step=%1").arg(step()));
    }

    void inAnotherPageItWaitsForTheReader()
    {
        const QString page =
            lectureOf(R"({"lesson": "trails", "methods": ["table"], "predict": true,)"
                      R"("input": {"name": "a", "lines": ["12", "34"]}})");
        // Given as text, the frame can be looked into. It also has no address to write to.
        const QString course = folder().filePath("course.html");
        writeFile(
            course,
            R"(<meta charset=utf-8><p class=text style="height:3000px">Week 3</p><iframe width=900 height=500 srcdoc=")"
                + textOf(page).toHtmlEscaped().toUtf8() + R"("></iframe>)");
        open(course);
        const auto inside = [this](const QString &id, const QString &property) {
            return evaluate("frames[0].document.getElementById('" + id + "')?." + property);
        };
        VERIFY_SOON(inside("quiz", "hidden") == false);
        QCOMPARE(evaluate("scrollY + ' ' + document.activeElement.localName"), "0 body");

        evaluate("scrollTo(0, 2900), 0");
        click("iframe");
        type("7");
        press("Enter");
        VERIFY_SOON(inside("verdict", "textContent").toString().startsWith("Right."));
        QCOMPARE(evaluate("document.querySelector('iframe').getBoundingClientRect().top > 0"),
                 true);
    }
};

GRIDSTEP_SUITE(WebAddressTest)

} // namespace
} // namespace gridstep::test

#include "web_address_test.moc"
