#include "tests/support/teacher.h"
#include "tests/support/text_probe.h"
#include "ui/panels/scrub_bar.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>

// The window as it opens, and what the first three lessons are there to show.

namespace gridstep::test {
namespace {

int controlsIn(const QWidget &window)
{
    return int(std::ranges::count_if(window.findChildren<QWidget *>(), [](QWidget *widget) {
        return widget->isVisible()
               && (qobject_cast<QAbstractButton *>(widget) != nullptr
                   || qobject_cast<QComboBox *>(widget) != nullptr
                   || qobject_cast<QLineEdit *>(widget) != nullptr
                   || dynamic_cast<ScrubBar *>(widget) != nullptr);
    }));
}

double heightOfGrid(const BoardView &board)
{
    return board.view()
        .toScreen(outlineOf(board.picture().bounds))
        .intersected(board.view().area)
        .height();
}

/// The colour in a cell's upper left quarter, clear of its rays and its drawing.
QColor fillAt(const Picture &picture, Cell cell, const Liveliness &live)
{
    const Viewport view{{0, 0, 800, 800}, {{3.5, 3.5}, 100}, false};
    QImage image(800, 800, QImage::Format_RGB32);
    QPainter painter(&image);
    BoardPainter().paint(painter, picture, view, {}, live);
    return image.pixelColor((view.rectOf(cell).topLeft() + QPointF(30, 12)).toPoint());
}

class FirstScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLessonOpensCalm()
    {
        for (const Lesson *lesson : lessons()) {
            Teacher teacher(lesson->id);
            // The five tabs are one choice.
            QVERIFY2(controlsIn(teacher.window()) - 4 <= 16, qPrintable(lesson->id));
            teacher.resize(teacher.window().minimumSize());
            QVERIFY(teacher.sees("Speed"));
        }
    }

    void theGridIsThePage()
    {
        // A title bar takes some of a screen's 768 pixels.
        for (const char *lesson : {"minefield", "raptors"}) {
            Teacher teacher(lesson);
            teacher.resize({1366, 738});
            QTRY_VERIFY(heightOfGrid(teacher.page().board()) >= 520);
            teacher.resize({1024, 738});
            QTRY_VERIFY(heightOfGrid(teacher.page().board()) >= 480);
            teacher.press("Home C A");
            QVERIFY(teacher.sees("List of slides"));
            for (const int lane : {0, 1}) {
                QTRY_VERIFY2(heightOfGrid(teacher.page().board(lane)) >= 250,
                             qPrintable(QString::number(heightOfGrid(teacher.page().board(lane)))));
            }
        }
    }

    void theCountIsTheAnswerOnlyAtTheEnd()
    {
        Teacher teacher;
        QCOMPARE(teacher.count(), "1 reached so far");
        QVERIFY(!teacher.words().contains("85"));
        teacher.press("End");
        QCOMPARE(teacher.count(), "85 cells reached");
        teacher.press("Home");
        teacher.enter("Limit", "7");
        VERIFY_SAYS(teacher.words(), "6 → 85 · 7 → ?");
        teacher.press("Ctrl+4");
        QVERIFY(!teacher.words().contains(QRegularExpression("invalid|Rules 1")));
        teacher.press("End");
        VERIFY_SAYS(teacher.notice(), "Rules 1");
    }

    void aNoticeGoesWithTheNextMove()
    {
        Teacher teacher;
        teacher.press("D");
        VERIFY_SAYS(teacher.notice(), "only one run");
        teacher.press("Right");
        QCOMPARE(teacher.notice(), "");
        teacher.enter("Limit", "many");
        QVERIFY(teacher.page().notices().isError());
        teacher.press("Right");
        QCOMPARE(teacher.notice(), "");
    }

    void raptorsOpenSolvedWithTheirRays()
    {
        Teacher teacher("raptors");
        QCOMPARE(teacher.count(), "10 safe squares");
        QCOMPARE(teacher.roleAt(2, 0), Role::Good);
        QCOMPARE(teacher.page().board().picture().beacons,
                 (std::vector<Cell>{{3, 0}, {1, 5}, {6, 7}}));
        teacher.choose("Example", "Nowhere to hide");
        QCOMPARE(std::ssize(teacher.page().board().picture().beacons), 5);
        teacher.drag(teacher.pixelOf(5, 4), teacher.pixelOf(7, 7));
        QCOMPARE(teacher.page().board().picture().beacons.back(), (Cell{7, 7}));
        teacher.press("H");
        teacher.choose("Example", "Three");
        QVERIFY(teacher.page().board().picture().beacons.empty());
        QCOMPARE(teacher.player().position(), 0);
    }

    void hoveringSaysWhatAClickWouldLeave()
    {
        Teacher teacher("raptors");
        for (const Cell cell : {Cell{3, 4}, {2, 0}, {0, 0}, {0, 3}, {5, 1}, {7, 7}}) {
            teacher.hover(cell.x, cell.y);
            const QString promise = teacher.sentence();
            teacher.clickCell(cell.x, cell.y);
            VERIFY_SAYS(promise, QRegularExpression("(leave|\\),) " + teacher.answer() + " s"));
            teacher.press("Ctrl+Z");
        }
        teacher.hover(3, 4);
        QCOMPARE(teacher.sentence(), "A raptor on (3, 4) would leave 4 safe squares.");
        const BoardView &board = teacher.page().board();
        for (const Written &text : textsOf({800, 800}, [&](QPainter &painter) {
                 BoardPainter().paint(painter, board.picture(), board.view(), {},
                                      {.pointed = Cell{4, 3}, .explains = true, .previews = true});
             })) {
            QVERIFY2(text.text.size() <= 3, qPrintable(text.text)); // Only the rulers.
        }
        teacher.press("Left");
        QVERIFY(!teacher.sentence().contains("would leave"));
    }

    void aSquareGoesAsTheNewRaptorsRayReachesIt()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("raptors size=8 raptor=0,0")));
        const Picture picture = replay.frameAt(replay.lastStep()).picture;
        const Theme &theme = *Style().theme;
        const Liveliness halfWay{.swept = Cell{0, 0}, .sweep = 0.5};
        QCOMPARE(fillAt(picture, {2, 0}, halfWay), theme[Role::Bad].fill);
        QCOMPARE(fillAt(picture, {6, 0}, halfWay), theme[Role::Good].fill);
        QCOMPARE(fillAt(picture, {6, 0}, {}), theme[Role::Bad].fill);
    }

    void theMinefieldHasDigitsOnlyRoundTheStep()
    {
        Teacher teacher;
        teacher.press("L Right Right");
        const Picture &picture = teacher.page().board().picture();
        QStringList digits;
        for (const Cell cell : picture.extent) {
            digits << picture.text(cell, false).middle;
        }
        QCOMPARE(digits.join(QString()), "11011");
        teacher.press("End");
        QCOMPARE(teacher.roleAt(10, 0), Role::CutOff);
        QCOMPARE(teacher.roleAt(7, 0), Role::Mine);
        QTRY_VERIFY(teacher.page().board().view().visible().contains({10, 0}));
    }

    void theSkyOpensALineAtATimeUnderAStillCamera()
    {
        Teacher teacher("galaxies");
        const BoardView &board = teacher.page().board();
        const Camera before = teacher.page().rig().camera();
        QVERIFY(board.view().visible().contains({14, 8}));
        teacher.player().seek(19);
        teacher.press("L Right");
        // Two rows open, and then four columns.
        QCOMPARE(board.picture().bounds, Box::ofSize(11, 8));
        VERIFY_SAYS(teacher.sentence(), "row 1 gains 1");
        QTRY_COMPARE(board.picture().bounds, Box::ofSize(11, 9));
        QTRY_COMPARE(board.picture().bounds, Box::ofSize(12, 9));
        VERIFY_SAYS(teacher.sentence(), "column 2 gains 1");
        teacher.press("Right");
        QVERIFY(board.picture().bounds.width() > 12);

        // The second galaxy goes from (0, 8) to (0, 11), and no other moves.
        teacher.player().seek(21);
        teacher.press("Right");
        QStringList moves;
        for (const Token &token : board.picture().tokens) {
            if (token.role == Role::Ghost || token.from != token.at) {
                moves << QString("%1>%2").arg(token.from.x()).arg(token.at.x());
            }
        }
        QCOMPARE(moves, QStringList({"8>8", "8>11"}));
        QCOMPARE(teacher.page().rig().camera().scale, before.scale);
        QCOMPARE(teacher.page().rig().camera().centre, before.centre);
    }

    void playingWaitsForTheSkyToOpenUnlessItIsFast()
    {
        Teacher teacher("galaxies");
        teacher.player().seek(19);
        teacher.press("Space");
        QTRY_COMPARE(teacher.player().beat(), 2);
        QCOMPARE(teacher.player().position(), 20);
        teacher.press("Space Home");
        teacher.choose("Speed", "32");
        int beats = 0;
        connect(&teacher.player(), &Player::moved, this, [&] { beats += teacher.player().beat(); });
        teacher.press("Space");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.player().isAtEnd(), 60'000);
        teacher.player().disconnect(this);
        QCOMPARE(beats, 0);
    }
};
GRIDSTEP_SUITE(FirstScreenTest)

} // namespace
} // namespace gridstep::test

#include "first_screen_test.moc"
