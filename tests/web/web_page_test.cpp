#include "tests/web/reader.h"

#include <QStandardPaths>

// What an exported page holds, and shows of a run.

namespace gridstep::test {
namespace {

class WebPageTest : public Reader
{
    Q_OBJECT

    /// The sentence and the lit line must be those of the command `trace`.
    void compareWith(const Finished &trace, int wanted)
    {
        const QJsonObject expected = trace.json(wanted + 1);
        QCOMPARE(step(), wanted);
        QCOMPARE(text(".sentence"), expected["say"].toString());
        QCOMPARE(text(".lit code"),
                 trace.json()["listing"].toArray().at(expected["line"].toInt() - 1).toString());
    }

private slots:
    void threeRaptorsSayWhatTheTraceSaysInEachLanguage()
    {
        open(rendered("raptors"), "#step=326");
        QCOMPARE(text("#place"), "Step 326 of 1,445");
        QCOMPARE(text("#sampled"), "");
        const Finished trace = runIn(folder().path(), "trace raptors");
        const auto drawing = [this] {
            return withAll(".board :is(path, text)",
                           "all => all.map(e => e.getAttribute('d') ?? e.textContent).join()");
        };
        const QJsonValue before = drawing();
        for (const auto &[key, wanted] : {std::pair("ArrowRight", 327),
                                          {"End", 1445},
                                          {"ArrowLeft", 1444},
                                          {"Home", 0},
                                          {"ArrowLeft", 0},
                                          {"PageDown", 1}}) {
            press(key);
            compareWith(trace, wanted);
            QVERIFY(drawing() != before);
        }
        evaluate("location.hash = 'step=326'");
        COMPARE_SOON(step(), 326);
        QCOMPARE(drawing(), before);

        for (const QString language : {"java", "cpp"}) {
            evaluate("(list => (list.value = '" + language
                     + "', list.dispatchEvent(new Event('change'))))"
                       "(document.getElementById('language'))");
            const Finished other = runIn(folder().path(), "trace raptors --language " + language);
            compareWith(other, 326);
            press("ArrowLeft");
            compareWith(other, 325);
            press("ArrowRight");
        }

        // The raptors stand at (0, 3), (5, 1) and (7, 6), so only the first attacks the corner.
        const int shapes = count(".board path");
        click("[data-about^='(0, 0)'] rect");
        COMPARE_SOON(withAll(".sentence", "all => all[0].dataset.instead"),
                     "(0, 0) is attacked by the raptor at (0, 3).");
        QVERIFY(count(".board path") > shapes);
    }

    void codeThatIsNotOnShowIsNotInTheFile()
    {
        const QByteArray slide = R"({"lesson": "minefield", "options": {"limit": "0"}, "step": 1)";
        const auto languagesIn = [](const QString &path) {
            return std::array{holds(path, "while stack"), holds(path, "isEmpty()"),
                              holds(path, ".empty()")};
        };
        QCOMPARE(languagesIn(lectureOf(slide + '}')), (std::array{true, true, true}));
        QCOMPARE(languagesIn(lectureOf(slide + R"(, "code": "none"})")),
                 (std::array{false, false, false}));
        QCOMPARE(languagesIn(rendered("minefield --limit 0 --method stack --parts grid")),
                 (std::array{false, false, false}));
        QCOMPARE(languagesIn(rendered("minefield --limit 0 --method stack --language cpp")),
                 (std::array{false, false, true}));
        const QString java = lectureOf(slide + R"(, "language": "java", "code": "line"})");
        QVERIFY(!holds(java, "while stack") && !holds(java, ".empty()"));
        open(java, "#language=python");
        QCOMPARE(count("#language"), 0);
        QCOMPARE(count("[data-line]"), 1);
        VERIFY_SAYS(text(".lit code"), ";");
    }

    void aLongRunIsSampledAndSaysSo()
    {
        open(rendered("minefield --limit 19 --frames 12"));
        VERIFY_SAYS(text("#sampled"), "holds 12 of its steps");
        const auto reached = [this] {
            return withAll("canvas",
                           "([c]) => c.getContext('2d').getImageData(0, 0, c.width, c.height).data"
                           ".filter((red, i, all) => i % 4 == 0 && all[i + 2] > red + 80).length")
                .toInt();
        };
        const int atFirst = reached();
        QVERIFY(atFirst < 10);
        press("End");
        VERIFY_SAYS(text(".tally"), "102,485");
        QCOMPARE(reached() / 1000, 102); // A blue pixel a cell.
        press("Home");
        QCOMPARE(reached(), atFirst);
    }

    void spaceOpensALineAtATime()
    {
        // Row 1 and column 1 are empty.
        writeFile(folder().filePath("sky.txt"), "#..\n...\n..#\n");
        const QString sky = rendered("galaxies sky.txt --method pairs");
        const int opens = 8; // After the start, a step for each row and column, and two lists.
        open(sky, QString("#step=%1").arg(opens - 1));
        evaluate("window.said = new Set(), new MutationObserver(() => "
                 "said.add(document.querySelector('.sentence').textContent.slice(0, 17)))"
                 ".observe(document.body, {subtree: true, childList: true}), 0");
        press("ArrowRight");
        QCOMPARE(step(), opens);
        COMPARE_SOON(evaluate("[...said].join('|')"),
                     "What was row 1 ga|What was column 1|Each empty line w");

        open(sky, QString("#step=%1&beat=1").arg(opens));
        VERIFY_SAYS(text(".sentence"), "What was row 1");
        QCOMPARE(text(".down span, .down b"), "0|1|2|3");
        QCOMPARE(text(".across span, .across b"), "0|1|2");
    }

    void aSolutionIsClickedAndTheOthersStay()
    {
        open(rendered("queens --size 6"), "#step=end");
        QCOMPARE(text(".tally"), "4 solutions"); // OEIS A000170.
        for (const int solution : {1, 3, 2}) {
            click(withAll(".asides rect",
                          QString("all => `.asides [data-step='${all[%1].dataset.step}']`")
                              .arg(solution - 1))
                      .toString());
            VERIFY_SAYS(text(".sentence"), QString("this is solution %1.").arg(solution));
            QCOMPARE(count(".asides rect"), 4);
            QCOMPARE(count(".asides .here"), 1);
        }
        QCOMPARE(text(".tally"), "2 solutions so far");
        press("ArrowRight");
        QCOMPARE(count(".asides rect"), 2);

        // With no code the end has no call stack, and a click must not bring one that moves them.
        open(lectureOf(
            R"({"lesson": "queens", "options": {"size": "4"}, "step": "end", "code": "none"})"));
        const QString second = "all => Math.round(all[1].getBoundingClientRect().x)";
        const QJsonValue before = withAll(".asides rect", second);
        click(".asides [data-step]");
        VERIFY_SAYS(text(".sentence"), "this is solution 1.");
        QCOMPARE(withAll(".asides rect", second), before);
    }

    void aProgramInAnyLanguageIsStepped()
    {
        for (const QString name : {"walk.py", "Walk.java", "walk.cpp"}) {
            if (name.endsWith("java") && QStandardPaths::findExecutable("javac").isEmpty()) {
                QSKIP("Java is not installed.");
            }
            const QString path = sourcePath("tests/data/pages/" + name);
            open(rendered(path), "#step=end");
            QCOMPARE(text(".output"), "6"); // 4 choose 2.
            QCOMPARE(count("#language, #predict"), 0);
            // Back to the line that fills the last cell, which has read the two before it.
            for (int back = 0; back < 12 && !text(".lit code").contains("+ ways"); ++back) {
                press("ArrowLeft");
            }
            VERIFY_SAYS(textOf(path), text(".lit code"));
            VERIFY_SAYS(text(".lit code"), "ways[r - 1][c] + ways[r][c - 1]");
            QCOMPARE(count(".board [stroke-dasharray]"), 2);
            VERIFY_SAYS(text(".badge"), "r, c");
            VERIFY_SAYS(text(".board text"), "1|1|1|1|2|3|1|3");
            VERIFY_SAYS(text(".names"), "ways");
        }
    }

    void aLessonFromAFileIsGiven()
    {
        const QString slide =
            R"({"lesson": "rot", "input": {"name": "a", "lines": ["oXo", ".o.", ".o."]})";
        const QString page = lectureOf((slide + R"(, "code": "whole"},)" + slide
                                        + R"(, "predict": true, "questions": ["answer"]})")
                                           .toUtf8());
        open(page, "#step=end");
        // The lowest orange is two cells from the rotten one.
        QCOMPARE(text(".tally"), "2 minutes");
        VERIFY_SAYS(text(".legend li"), "fresh|rotten");
        const Finished trace = runIn({}, "trace rot -", "oXo\n.o.\n.o.\n");
        for (int wanted = step() - 1; wanted >= 0; --wanted) {
            press("ArrowLeft");
            compareWith(trace, wanted);
        }
        press(".");
        type("2");
        press("Enter");
        VERIFY_SAYS(text("#verdict"), "Right.");
        // The listing is there, but not the rest of the file.
        QVERIFY(holds(page, "popleft") && !holds(page, "def around") && !holds(page, "EXAMPLES"));
    }
};

GRIDSTEP_SUITE(WebPageTest)

} // namespace
} // namespace gridstep::test

#include "web_page_test.moc"
