#include "tests/support/browser.h"
#include "tests/support/program.h"
#include "tests/support/teacher.h"

#include <QComboBox>

// Exported pages, in a real browser.

namespace gridstep::test {
namespace {

constexpr QSize Phone(390, 844);
class WebPageTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;
    std::unique_ptr<Browser> m_page;

    QString path() const { return m_folder.filePath("page.html"); }

    void render(const QString &words, const QString &fragment = {}, QSize screen = {1366, 768})
    {
        const Finished finished = runIn(m_folder.path(), "render " + words + " -o page.html");
        QVERIFY2(finished.status == 0, qPrintable(finished.errors));
        m_page->open(path(), fragment, screen);
    }

    void renderSlides(const QByteArray &slides, const QString &options = {})
    {
        writeFile(m_folder.filePath("talk.gridstep"),
                  R"({"format": "gridstep-scene", "version": 2, "slides": [)" + slides + "]}");
        render("talk.gridstep --slides " + options);
    }

    int step() const { return m_page->text("#place").section(u' ', 1, 1).remove(u',').toInt(); }
    void pick(const QString &name) const { m_page->click(".pick[aria-label='" + name + "'] rect"); }

private slots:
    void initTestCase()
    {
        if (Browser::program().isEmpty()) {
            QSKIP("Chromium is not installed.");
        }
        m_page = std::make_unique<Browser>();
    }
    void cleanup() { QCOMPARE(m_page->faults(), QStringList()); }

    void textAndAnswersGoAlongButRemarksOnlyIfAsked()
    {
        const QByteArray slides =
            R"({"text": ["# Rays", "", "- a <b>b</b> `c`", "", "![plan](plan.png) ", "", "| x |", "|---|", "| 1 |"], "remarks": "Smile"},
            {"lesson": "raptors", "note": "How many?", "answer": "Ten.", "step": "end", "hidden": true})";
        renderSlides(slides);
        QCOMPARE(m_page->text(".text > *"), "Rays|a <b>b</b> c|plan|x1");
        QVERIFY(!m_page->evaluate("JSON.stringify(page).includes('Smile')").toBool(true));
        m_page->press("PageDown");
        QCOMPARE(m_page->text("#answer, .tally"), "");
        m_page->press("PageDown");
        QCOMPARE(m_page->text("#answer, .tally"), "10 safe|Ten.");
        renderSlides(slides, "--remarks");
        QCOMPARE(m_page->text("#remarks"), "Smile");
    }

    void threeRaptorsAreWholeSmallAndSayWhatTheTraceSays()
    {
        render("raptors", "#step=326");
        QVERIFY(QFileInfo(path()).size() < 2'000'000);
        QCOMPARE(m_page->text("#place"), "Step 326 of 1,445");
        QCOMPARE(m_page->text("#sampled"), "");
        const Finished trace = runIn(m_folder.path(), "trace raptors");
        const QJsonArray listing = trace.json()["listing"].toArray();
        const QString drawing = "document.querySelector('.board').innerHTML.length + "
                                "document.querySelector('.board').textContent";
        const QJsonValue before = m_page->evaluate(drawing);
        for (const auto &[key, wanted] : {std::pair("ArrowRight", 327),
                                          {"End", 1445},
                                          {"ArrowLeft", 1444},
                                          {"Home", 0},
                                          {"ArrowLeft", 0},
                                          {"PageDown", 1}}) {
            m_page->press(key);
            const QJsonObject expected = trace.json(wanted + 1);
            QCOMPARE(step(), wanted);
            QCOMPARE(m_page->text(".sentence"), expected["say"].toString());
            QCOMPARE(m_page->text(".lit code"), listing[expected["line"].toInt() - 1].toString());
            QVERIFY(m_page->evaluate(drawing) != before);
        }
        QTRY_COMPARE_WITH_TIMEOUT(m_page->evaluate("location.hash"), "#step=1", Patience);
        m_page->evaluate("location.hash = 'step=326'");
        QTRY_COMPARE_WITH_TIMEOUT(step(), 326, Patience);
        QCOMPARE(m_page->evaluate(drawing), before);
    }

    void theMouseAndAFingerStepPlayAndScrub()
    {
        render("maze --method bfs --steps 10:60");
        QCOMPARE(step(), 10);
        m_page->click("#forward");
        QCOMPARE(step(), 11);
        m_page->click("#scrub");
        QCOMPARE(step(), 35);
        m_page->click("#back");
        m_page->press(" ");
        QTRY_VERIFY_WITH_TIMEOUT(step() > 35, Patience);
        m_page->click("#first");
        QCOMPARE(m_page->text("#play"), "Play");
        QCOMPARE(step(), 10);

        m_page->open(path(), {}, Phone);
        QCOMPARE(m_page->evaluate("document.documentElement.scrollWidth"), Phone.width());
        m_page->touch("#forward");
        QTRY_COMPARE_WITH_TIMEOUT(step(), 11, Patience);
        m_page->touch(".board", 0.8, 0.2);
        QTRY_COMPARE_WITH_TIMEOUT(step(), 12, Patience);
        m_page->touch(".board", 0.2, 0.8);
        QTRY_COMPARE_WITH_TIMEOUT(step(), 11, Patience);
        m_page->touch("#scrub", 0.03, 1);
        QTRY_COMPARE_WITH_TIMEOUT(step(), 60, Patience);
    }

    void aComparisonEndsWithItsTable()
    {
        render("minefield --limit 3 --method stack --compare queue --compare scanline",
               "#step=end");
        QCOMPARE(m_page->count(".board"), 3);
        QCOMPARE(m_page->text("td:nth-child(2)"), "25|25|25"); // A diamond: 2 × 3 × 4 + 1.
    }

    void aLongRunIsSampledAndSaysSo()
    {
        render("minefield --limit 19 --frames 12");
        VERIFY_SAYS(m_page->text("#sampled"), "holds 12 of its steps");
        const QString reached =
            "(c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data"
            ".filter((red, i, all) => i % 4 == 0 && all[i + 2] > red + "
            "80).length)(document.querySelector('canvas'))";
        const int atFirst = m_page->evaluate(reached).toInt();
        m_page->press("End");
        VERIFY_SAYS(m_page->text(".tally"), "102,485");
        QCOMPARE(m_page->evaluate(reached).toInt() / 1000, 102); // A blue pixel a cell.
        QVERIFY(atFirst < 10);
    }

    void slidesKeepTheirNotesAndHideTheirAnswers()
    {
        renderSlides(
            R"({"lesson": "minefield", "options": {"limit": "4"}, "step": 0, "hidden": true, "note": "How many?"},)"
            R"({"lesson": "queens", "options": {"size": "4"}, "step": 3, "note": "Now recurse."})");
        QCOMPARE(m_page->text("#note"), "How many?");
        m_page->press("End");
        QVERIFY(!m_page->text(".tally, .sentence, dd").contains("41"));
        m_page->press("Home");
        m_page->press("р", "KeyH");
        VERIFY_SAYS(m_page->text(".tally"), "41"); // 2 × 4 × 5 + 1.
        m_page->click("#reveal");
        QCOMPARE(step(), 0);
        m_page->press("End");
        m_page->press("PageDown");
        VERIFY_SAYS(m_page->text(".sentence"), "41");
        m_page->press("PageDown");
        QCOMPARE(m_page->text("h1, #note, #slide-number"), "Queens|Now recurse.|2 / 2");
        QCOMPARE(step(), 3);
        m_page->click(".calls li:last-child");
        QVERIFY(step() < 3);
        m_page->press("PageUp");
        QCOMPARE(m_page->text("#note, #reveal"), "How many?|Hide answer");
        m_page->press("PageUp");
        QCOMPARE(m_page->text("#reveal"), "Show answer");
    }

    void questionsAreAnsweredAndScored()
    {
        renderSlides(
            R"({"lesson": "minefield", "options": {"limit": "0"}, "predict": true, "questions": ["mine"]},)"
            R"({"lesson": "maze", "input": {"name": "a", "lines": ["S..", "...", "..E"]}, "methods": ["bfs"], "step": 4, "predict": true, "questions": ["next"]},)"
            R"({"lesson": "galaxies", "predict": true, "input": {"name": "a", "lines": )"
            "[\"#..\", \"...\", \"...\", \"..#\"]}}");
        // At limit 0, all four neighbours of the start are mines.
        m_page->click("#yes");
        VERIFY_SAYS(m_page->text("#verdict"), "Right.");
        m_page->press("PageDown");
        m_page->press("n");
        VERIFY_SAYS(m_page->text("#verdict"), "You said no; the answer is yes.");
        for (int press = 0; press < 5; ++press) {
            m_page->click("#go-on");
        }
        QCOMPARE(m_page->text("#prompt"), "Score: 1 of 2 right. You skipped 2.");

        m_page->press(".");
        pick("(0, 2)");
        VERIFY_SAYS(m_page->text("#verdict"), "You said (0, 2); the answer is (1, 0).");
        QCOMPARE(m_page->count(".pick .wrong"), 1);

        m_page->press(".");
        pick("1");
        pick("2");
        QCOMPARE(m_page->count(".pick .guess"), 2);
        m_page->click("#check");
        VERIFY_SAYS(m_page->text("#verdict"), "Right.");
    }

    void aNumberIsTyped()
    {
        writeFile(m_folder.filePath("hill.txt"), "12\n34\n");
        render("trails hill.txt --method table");
        m_page->press("p");
        m_page->type("many");
        m_page->press("Enter");
        QCOMPARE(m_page->text("#verdict"), "Type a whole number.");
        m_page->evaluate("document.activeElement.select()");
        m_page->type(" 7");
        m_page->press("Enter");
        VERIFY_SAYS(m_page->text("#verdict"), "Right."); // 1 + 2 + 4.
        m_page->press("Escape");
        QCOMPARE(m_page->count("#scrub"), 1);
    }

    void usersTextStaysText()
    {
        const QByteArray evil = "</script><img src=x onerror=window.broken=1> %1 &amp;";
        const QByteArray slide =
            R"j({"lesson": "minefield", "options": {"limit": "1"},)j"
            R"j("methods": ["own"], "step": "end", "note": "EVIL",)j"
            R"j("program": {"name": "a.py", "lines": ["word = 'EVIL'", "print(word)", "print(5)"]}})j";
        renderSlides(QByteArray(slide).replace("EVIL", evil), "--trust");
        for (const char *place : {"#note", ".listing", ".output"}) {
            VERIFY_SAYS(m_page->text(place), evil);
        }
        QCOMPARE(m_page->evaluate("document.images.length + (window.broken ?? 0)"), 0);
    }

    void theWindowExportsALecture()
    {
        Teacher teacher("compass");
        teacher.press("Ctrl+Shift+O");
        teacher.expectDialog([](QDialog &dialog) {
            dialog.findChild<QComboBox *>()->setCurrentText("Web page of the whole lecture");
            dialog.accept();
        });
        teacher.expectPrompt(m_folder.filePath("compass.html"));
        teacher.press("Ctrl+E");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("Wrote"), 10 * Patience);
        m_page->open(m_folder.filePath("compass.html"));

        // A clicker's one button goes through it all.
        const auto slides =
            QJsonDocument::fromJson(textOf(":/scenes/compass.gridstep").toUtf8())["slides"]
                .toArray();
        for (const auto &slide : slides) {
            const QString note = slide.toObject().value("note").toString();
            for (int press = 0; press < 40 && m_page->text("#note") != note; ++press) {
                m_page->press("PageDown");
            }
            QCOMPARE(m_page->text("#note"), note);
        }
    }
};

GRIDSTEP_SUITE(WebPageTest)

} // namespace
} // namespace gridstep::test

#include "web_page_test.moc"
