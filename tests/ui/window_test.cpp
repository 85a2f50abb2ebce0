#include "core/lessons/maze/maze.h"
#include "tests/support/memory.h"
#include "tests/support/teacher.h"
#include "ui/panels/code_panel.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSignalSpy>
#include <QTextBrowser>

namespace gridstep::test {
namespace {

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void theTransportStepsBothWays()
    {
        Teacher teacher;
        QCOMPARE(teacher.answer(), "85");
        teacher.press("L Right PgDown Right Left");
        QCOMPARE(teacher.player().position(), 2);
        VERIFY_SAYS(teacher.sentence(), "(1, 0) is safe");
        QCOMPARE(teacher.roleAt(1, 0), Role::Frontier);
        QCOMPARE(teacher.roleAt(0, 1), Role::Ground);

        teacher.press("End");
        QCOMPARE(teacher.roleAt(6, 0), Role::Done);
        teacher.click("Position in the run");
        QVERIFY(std::abs(teacher.player().position() - 213) <= 3);
        teacher.expectPrompt("40");
        teacher.press("Ctrl+G");
        QCOMPARE(teacher.player().position(), 40);

        teacher.press("Home L Right Right");
        VERIFY_SAYS(teacher.sentence(), "Take (0, -1)");
        teacher.press("] ] ] ] ] ] ] ] ] ] ] Space");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.player().isAtEnd() && !teacher.player().isPlaying(),
                                 60'000);
    }

    void theWheelZoomsAtThePointerAndADragPans()
    {
        Teacher teacher;
        const QPoint at = teacher.pixelOf(4, 2);
        const double scale = teacher.page().rig().camera().scale;
        QWheelEvent wheel(at, at, {0, 1}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(teacher.page().board().viewport(), &wheel);
        QVERIFY(teacher.page().rig().camera().scale > 2 * scale);
        QVERIFY((teacher.pixelOf(4, 2) - at).manhattanLength() <= 3);
        teacher.drag(at, at + QPoint(50, 30));
        QVERIFY((teacher.pixelOf(4, 2) - at - QPoint(50, 30)).manhattanLength() <= 3);
        teacher.press("0");
        QTRY_COMPARE(teacher.pixelOf(4, 2), at);
    }

    void aBreakpointAndACellLeadToTheirSteps()
    {
        Teacher teacher;
        teacher.find("Code")->setFocus();
        teacher.press("Down Down Down Down Down Down Down Down Return F8 F8");
        VERIFY_SAYS(teacher.sentence(), "(0, 1) is safe");
        teacher.page().board().pointAt(Cell{-1, 0});
        teacher.press("R");
        QCOMPARE(teacher.player().position(), 4);
    }

    void goToReadsCoordinatesOrIndices()
    {
        Teacher teacher;
        teacher.choose("Example", "In an array");
        for (const char *typed : {"3, 4", "[8][9]"}) {
            teacher.page().notices().announce({});
            teacher.expectPrompt(typed);
            teacher.press("G");
            VERIFY_SAYS(teacher.notice(), "(3, 4) = [8][9]");
        }
    }

    void undoKeepsOnlyTheCellsOfEachStroke()
    {
        SKIP_WITHOUT_HEAP_COUNT();
        Session session("maze");
        Document document(session, **findLesson("maze"));
        session.apply(edits::openInput(puzzleOf(sceneOf("maze size=1000 goal=1,0"))->scene()));
        for (Coordinate x = 5; x < 25; ++x) {
            Stroke stroke{"wall"};
            for (const Cell cell : Box::ofSize(1000, 1000).column(x)) {
                stroke.cells.push_back(cell);
            }
            QVERIFY(!document.edit(document.puzzle().problem()->edit(stroke).value_or(Scene{}),
                                   "wall"));
            document.setOption("weight", QString::number(x));
        }
        const auto walls = [&document] {
            return document.scene().input.value_or(Input{}).asText().count(u'#');
        };
        for (int edit = 0; edit < 30; ++edit) {
            session.undo();
        }
        QCOMPARE(walls(), 5000);
        while (session.history().canRedo()) {
            session.redo();
        }
        QCOMPARE(walls(), 20'000);

        QTRY_VERIFY(!document.player().isRunning());
        const Count before = heapBytes();
        session.startHistory();
        QVERIFY(before - heapBytes() < 2 * limits::Megabyte);
    }

    void aLargeGridIsMadeInTheBackgroundUnlessAnotherEditComes()
    {
        Session session("maze");
        Document document(session, **findLesson("maze"));
        document.follow();
        QSignalSpy changes(&document, &Document::changed);
        document.setOption("size", "700x600");
        QCOMPARE(changes.size(), 0);
        QTRY_COMPARE(document.puzzle().options().text("size"), "700x600");

        document.setOption("size", "900x900");
        document.setOption("moves", "8");
        document.setOption("size", "650x650");
        QTRY_COMPARE(document.puzzle().options().text("size"), "650x650");
        QTest::qWait(200);
        QCOMPARE(changes.size(), 3);
        QCOMPARE(document.puzzle().options().text("moves"), "8");
    }

    void badInputLeavesTheBoardAsItWas()
    {
        Teacher teacher("galaxies");
        teacher.paste(sample("galaxy_crlf.txt"));
        QCOMPARE(teacher.answer(), "12");
        VERIFY_SAYS(teacher.find("Notices")->accessibleDescription(),
                    QRegularExpression("^Pasted text: \\d+ × \\d+"));
        teacher.paste("#..\n.?.");
        VERIFY_SAYS(teacher.notice(), "Pasted text:2:2: '?'");
        teacher.enter("Factor", "lots");
        QVERIFY(teacher.page().notices().isError());
        QCOMPARE(teacher.answer(), "12");
    }

    void lessonsKeepTheirStateAndTheirHistory()
    {
        Teacher teacher("raptors");
        teacher.choose("Example", "Empty board");
        teacher.clickCell(3, 3);
        QCOMPARE(teacher.answer(), "36");
        QCOMPARE(teacher.roleAt(0, 0), Role::Bad);
        teacher.click("Minefield");
        teacher.press("Right Right Ctrl+3");
        QCOMPARE(teacher.answer(), "36");
        teacher.press("Ctrl+Z");
        QCOMPARE(teacher.answer(), "64");
        teacher.press("Ctrl+Y Ctrl+1");
        QCOMPARE(teacher.player().position(), 1);
    }

    void editsAnywhereInALongTextAreUndone()
    {
        Teacher teacher("raptors");
        const QString empty = (QString(120, u'.') + u'\n').repeated(120);
        teacher.paste(QString(empty).replace(0, 1, u'R'));
        const auto text = [&teacher] {
            return teacher.page().document().scene().input.value_or(Input{}).asText();
        };
        for (const Coordinate row : {2, 60, 117}) {
            const QString before = text();
            teacher.clickCell(row, 50);
            const QString after = QString(before).replace(row * 121 + 50, 1, u'R');
            QCOMPARE(text(), after);
            teacher.press("Ctrl+Z");
            QCOMPARE(text(), before);
            teacher.press("Ctrl+Y");
            QCOMPARE(text(), after);
        }
    }

    void repaintingAPartLeavesNothingStale()
    {
        Teacher teacher;
        teacher.enter("Limit", "19");
        MainWindow &window = teacher.window();
        const auto shown = [&window] {
            QCoreApplication::processEvents();
            return window.screen()->grabWindow(window.winId()).toImage();
        };
        QTest::qWait(600); // The camera glides.
        for (const Count step : {Count{5}, Count{8}, Count{50'001}, Player::End, Count{0}}) {
            teacher.player().seek(step);
            const QImage inParts = shown();
            QVERIFY(!inParts.isNull());
            window.repaint();
            QCOMPARE(inParts, shown());
        }
    }

    void theKeyboardEditsTheBoard()
    {
        Teacher teacher("raptors");
        teacher.choose("Example", "Empty board");
        teacher.expectPrompt("3, 2");
        teacher.press("G Shift+Right");
        VERIFY_SAYS(teacher.page().board().accessibleName(), "(3, 3)");
        teacher.press("Return");
        QCOMPARE(teacher.answer(), "36");
    }

    void rulesAreJudgedAsTheyAreTyped()
    {
        Teacher teacher("compass");
        teacher.enter("Rules", "A NW B; A N B");
        QCOMPARE(teacher.answer(), "valid");
        QTest::keyClicks(teacher.find("Rules"), "B nort");
        QCOMPARE(teacher.answer(), "valid");
        QVERIFY(teacher.page().document().draft());
        QTest::keyClicks(teacher.find("Rules"), "h A");
        teacher.settle();
        QCOMPARE(teacher.answer(), "invalid");
    }

    void aWallDrawnDuringPlaybackRestartsTheRun()
    {
        Teacher teacher("maze");
        teacher.paste(sample("edit_during_run.txt"));
        teacher.press("Space");
        teacher.clickCell(2, 0);
        QCOMPARE(teacher.answer(), "6");

        teacher.press("Ctrl+Z End");
        QCOMPARE(teacher.roleAt(2, 0), Role::Path);
        teacher.clickCell(2, 0);
        QCOMPARE(teacher.roleAt(2, 0), Role::Blocked);
        QCOMPARE(teacher.roleAt(2, 1), Role::Path);
    }

    void aWallGivesWayToTheGoal()
    {
        Teacher teacher("maze");
        teacher.paste(sample("no_path.txt"));
        const Cell goal = teacher.page().document().puzzle().options()[maze::GoalAt];
        teacher.drag(teacher.pixelOf(goal.x, goal.y), teacher.pixelOf(2, 0));
        QCOMPARE(teacher.answer(), "2");
    }

    void aDroppedScenarioListsItsProblems()
    {
        Teacher teacher("maze");
        teacher.drop({sourcePath("tests/data/samples/xy.map.scen"),
                      sourcePath("tests/data/samples/xy.map")});
        QCOMPARE(teacher.answer(), "4");
        teacher.find("Problems of the scenario")->setFocus();
        teacher.press("Down");
        QCOMPARE(teacher.answer(), "0");
    }

    void everythingFitsAProjectorAndHasAName()
    {
        Teacher teacher;
        for (const char *keys :
             {"Ctrl+1", "C P", "Ctrl+2", "Ctrl+3", "C", "Ctrl+4", "Ctrl+5", "C P"}) {
            teacher.press(keys);
            for (QWidget *widget : teacher.page().findChildren<QWidget *>()) {
                if (!widget->isVisible() || widget->focusPolicy() == Qt::NoFocus
                    || widget->focusProxy() != nullptr) {
                    continue;
                }
                QVERIFY(teacher.window().rect().contains(
                    QRect(widget->mapTo(&teacher.window(), QPoint()), widget->size())));
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)
                              ->text(QAccessible::Name)
                              .isEmpty(),
                         widget->metaObject()->className());
            }
        }
    }

    void aClosedWindowLeavesAScreenReaderNothingStale()
    {
        std::vector<QAccessible::Id> ids;
        {
            Teacher teacher;
            for (QWidget *widget : teacher.page().findChildren<QWidget *>()) {
                ids.push_back(QAccessible::uniqueId(QAccessible::queryAccessibleInterface(widget)));
            }
        }
        QVERIFY(!ids.empty());
        for (const QAccessible::Id id : ids) {
            QVERIFY(QAccessible::accessibleInterface(id) == nullptr);
        }
    }

    void f1OpensTheLessonsPage()
    {
        Teacher teacher("compass");
        teacher.press("F1");
        auto *manual = qobject_cast<QTextBrowser *>(teacher.find("Manual"));
        VERIFY_SAYS(manual->toPlainText().left(20), "Compass");
        QVERIFY(!manual->document()
                     ->resource(QTextDocument::ImageResource, QUrl("pictures/compass.png"))
                     .value<QImage>()
                     .isNull());
    }

    void thePictureGoesToTheClipboard()
    {
        Teacher teacher;
        teacher.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1600, 900));
    }

    void closingInMidRunIsSafe()
    {
        Teacher teacher;
        teacher.window().files().openScene(SceneFile::of(sceneOf("minefield limit=33")));
        QVERIFY(teacher.player().isRunning());
        QVERIFY(teacher.window().close());
    }

    void nothingGetsPastTheRuleEditorsLimit()
    {
        Teacher teacher("compass");
        auto *editor = qobject_cast<QPlainTextEdit *>(teacher.find("Rules"));
        const QString before = editor->toPlainText();
        const QString full = QString("A north B\n").repeated(20'000);
        editor->setFocus();
        teacher.paste(full);
        VERIFY_SAYS(teacher.notice(), "200,000 characters");
        QCOMPARE(editor->toPlainText(), before);

        // In place of the old rules it just fits, and then not one more key does.
        teacher.press("Ctrl+A");
        teacher.paste(full);
        QCOMPARE(teacher.answer(), "valid");
        QTest::keyClicks(editor, "C");
        VERIFY_SAYS(teacher.notice(), "200,000 characters");
        QVERIFY(editor->toPlainText() == full && !teacher.page().document().draft());
    }
};
GRIDSTEP_SUITE(WindowTest)

} // namespace
} // namespace gridstep::test

#include "window_test.moc"
