#include "tests/web/reader.h"

// A page on a phone, and with other keyboards and colours.

namespace gridstep::test {
namespace {

class WebDevicesTest : public Reader
{
    Q_OBJECT

    QString phoneFaults()
    {
        return evaluate(u'(' + textOf(sourcePath("tests/web/phone_faults.js")) + ")().join('; ')")
            .toString("It could not be measured");
    }

private slots:
    void onAPhoneAllThatMattersIsInViewAndCanBeRead()
    {
        const QString page = lectureOf(
            R"({"lesson": "raptors", "options": {"square": "4,2"}, "step": 16, "note": "Stand on a square, and look out in each direction in turn."},)"
            R"({"lesson": "minefield", "options": {"limit": "3"}, "methods": ["stack", "queue"], "step": 30, "note": "What changes?"},)"
            R"({"lesson": "minefield", "options": {"limit": "2"}, "methods": ["stack", "queue", "scanline"], "step": "end"},)"
            R"({"lesson": "galaxies", "step": 33},)"
            R"({"lesson": "maze", "methods": ["astar"], "step": 1, "predict": true},)"
            R"({"lesson": "rot", "methods": ["all-sources", "first-source"], "step": 3},)"
            R"({"text": ["# Rays", "", "Look from (10, 12) and from (11, 13), and then from (12, 14) and (13, 15)."]})",
            "--frames 60");
        // What each slide must have, which the measuring then finds in view.
        const std::vector<std::pair<const char *, int>> wanted{
            {".board, .sentence, .pane .lit, .board text", 14},
            {".board, .sentence, .pane .lit", 6},
            {".board, tr", 7},
            {".board, .sentence, .pane .lit, .badge", 10},
            {".board, #prompt, #go-on", 3},
            {".board, .sentence, .pane .lit", 6},
            {".text", 1}};
        for (const QSize screen : {Phone, QSize(360, 560), QSize(740, 340)}) {
            open(page, {}, screen);
            QCOMPARE(evaluate("innerWidth"), screen.width());
            for (const auto &[parts, least] : wanted) {
                QVERIFY2(count(parts) >= least, parts);
                QCOMPARE(text("#slide-number") + phoneFaults(), text("#slide-number"));
                if (count("#go-on") > 0) {
                    press("PageDown");
                    QCOMPARE(phoneFaults(), "");
                }
                press(".");
            }
        }
        open(lectureOf(
                 R"({"lesson": "queens", "options": {"size": "4"}, "step": 5, "hidden": true})"),
             {}, Phone);
        QCOMPARE(count("#first"), 0);
        press("Home");
        QCOMPARE(step(), 0);
        open(page, "#slide=3", Phone);
        QCOMPARE(text("td:nth-child(2)"), "13|13|13"); // A diamond: 2 × 2 × 3 + 1.
    }

    void theLargestLectureIsSmall()
    {
        const QString path =
            rendered(sourcePath("resources/scenes/minefield.gridstep") + " --slides");
        QVERIFY(QFileInfo(path).size() <= 1'500'000);
        open(path, "#slide=12", Phone);
        QCOMPARE(text(".tally"), "592,597 reached");
        QVERIFY(text("#sampled").remove(QRegularExpression("\\D")).toInt() >= 250);
    }

    void theMouseAndAFingerStepPlayScrubAndPick()
    {
        const QString page = rendered("maze --method bfs --steps 10:60");
        open(page);
        QCOMPARE(step(), 10);
        click("#forward", 2);
        QCOMPARE(step(), 12);
        click("#scrub");
        QCOMPARE(step(), 35);
        click("#back");
        press("Space");
        VERIFY_SOON(step() > 35);
        click("#first");
        QCOMPARE(text("#play"), "Play");
        QCOMPARE(step(), 10);

        open(page, {}, Phone);
        touch("#forward");
        COMPARE_SOON(step(), 11);
        touch(".board", 0.8, 0.2);
        COMPARE_SOON(step(), 12);
        touch(".board", 0.2, 0.8);
        COMPARE_SOON(step(), 11);
        touch("#scrub", 0.04, 0.99);
        COMPARE_SOON(step(), 60);

        open(rendered("queens --size 4"), "#question=1", Phone);
        touch(".pick[aria-label='(3, 3)'] rect");
        VERIFY_SOON(text("#verdict").startsWith("You said (3, 3)"));
    }

    void otherKeyboardsAndForcedColoursWork()
    {
        const bool isForced = forceColours();
        const QByteArray slide =
            R"({"lesson": "minefield", "options": {"limit": "1"}, "step": 3, "hidden": true})";
        open(lectureOf(slide + ',' + slide));
        // No driver has a layout but the American, so these events are made by a script.
        const auto isTaken = [this](const QString &fields) {
            return evaluate("!document.body.dispatchEvent(new KeyboardEvent('keydown', "
                            "{bubbles: true, cancelable: true, "
                            + fields + "}))")
                .toBool();
        };
        const auto state = [this] {
            return text("#slide-number") + " at "
                   + evaluate("document.getElementById('speed').value").toString();
        };
        for (const auto &[fields, after] :
             {std::pair("key: 'ю', code: 'Period'", "2 / 2 at 1"),
              {"key: 'б', code: 'Comma'", "1 / 2 at 1"},
              {"key: 'ъ', code: 'BracketRight'", "1 / 2 at 2"},
              {"key: 'х', code: 'BracketLeft'", "1 / 2 at 1"},
              {"key: '[', code: 'Digit5', altKey: true", "1 / 2 at 0.5"},
              {"key: ']', code: 'Digit6', altKey: true", "1 / 2 at 1"},
              {"key: ']', code: 'Digit9', altKey: true, ctrlKey: true", "1 / 2 at 2"}}) {
            QVERIFY2(isTaken(fields), fields);
            QCOMPARE(state(), after);
        }
        QVERIFY(!isTaken("key: 'ArrowLeft', altKey: true") && !isTaken("key: '[', metaKey: true"));

        // One line is lit, by its background and by nothing that the others have too.
        QCOMPARE(evaluate("matchMedia('(forced-colors: active)').matches"), isForced);
        const QString looks = "all => new Set(all.map(e => getComputedStyle(e)).map(s => "
                              "[s.backgroundColor, s.borderLeftWidth].join())).size";
        QCOMPARE(withAll(".listing p:not(.ran)", looks), 2);
        QCOMPARE(withAll(".listing p:not(.lit)",
                         "all => all.some(e => getComputedStyle(e).borderLeftWidth != '0px')"),
                 false);
        QVERIFY(isTaken("key: 'р', code: 'KeyH'"));
        QCOMPARE(text(".tally"), "5 reached");
    }
};

GRIDSTEP_SUITE(WebDevicesTest)

} // namespace
} // namespace gridstep::test

#include "web_devices_test.moc"
