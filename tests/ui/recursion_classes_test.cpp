#include "tests/support/teacher.h"

// The classes on recursion, backtracking and dynamic programming, walked as a teacher would.
#include <QMenu>
#include <QPushButton>

namespace gridstep::test {
namespace {

class RecursionClassesTest : public QObject
{
    Q_OBJECT

private slots:
    void recursion()
    {
        Teacher teacher("islands");
        teacher.resize({1024, 768});
        teacher.choose("Example", "Open sea");
        QTest::qWait(900); // The camera glides.
        teacher.drag(teacher.pixelOf(2, 2), teacher.pixelOf(2, 6));
        teacher.clickCell(5, 5);
        QCOMPARE(teacher.answer(), "2");
        teacher.choose("The mouse", "Fill one");
        teacher.clickCell(2, 4);
        VERIFY_SAYS(teacher.sentence(), "Call fill on (2, 4)");
        QCOMPARE(teacher.answer(), "5");

        teacher.press("L Right Right Right Right");
        VERIFY_SAYS(teacher.words(), "fill(2, 6) running fill(2, 5) called right fill(2, 4)");
        teacher.press("V");
        VERIFY_SAYS(teacher.sentence(), "(2, 6) has been tried");
        teacher.press("X");
        VERIFY_SAYS(teacher.sentence(), "(2, 5) has been tried");
        teacher.press("Shift+V");
        VERIFY_SAYS(teacher.sentence(), "Mark (2, 4)");
        teacher.press("Right Right Right Shift+X");
        VERIFY_SAYS(teacher.sentence(), "(2, 5) is alike");
        teacher.press("Right Right Right");
        QWidget *stack = teacher.find("Data structure");
        teacher.words(); // Its rows are known once it has been painted.
        QTest::mouseClick(stack, Qt::LeftButton, {}, {100, 56});
        VERIFY_SAYS(teacher.sentence(), "(2, 5) is alike");

        teacher.choose("Method", "No marks");
        teacher.press("End");
        VERIFY_SAYS(teacher.sentence(), "(2, 5) and (2, 6) call each other");

        teacher.click("All islands");
        teacher.choose("Method", "Recursive");
        teacher.press("C");
        teacher.choose("Third method", "Queue");
        teacher.press("Home Right End");
        QCOMPARE(teacher.answers(), "2; 2; 2");

        teacher.click("Minefield");
        teacher.choose("Example", "Too deep");
        QCOMPARE(teacher.answer(), "stack overflow");
        teacher.enter("Limit", "10");
        teacher.press("End");
        VERIFY_SAYS(teacher.sentence(), "583");
    }

    void backtracking()
    {
        Teacher teacher("queens");
        teacher.press("P");
        VERIFY_SAYS(teacher.sentence(), "Where does the next raptor go?");
        teacher.clickCell(1, 2);
        VERIFY_SAYS(teacher.sentence(), "Right.");
        teacher.press("P End");
        VERIFY_SAYS(teacher.sentence(), "2 solutions. Raptors put down on the way: 16");
        const BoardView &board = teacher.page().board();
        QTest::qWait(900);
        for (const int index : {0, 1}) { // The second stays after a click on the first.
            QCOMPARE(board.picture().miniatures.size(), 2);
            const QRectF area = board.picture().miniatures[index].area;
            QTest::mouseClick(board.viewport(), Qt::LeftButton, {},
                              board.view().toScreen(area.center()).toPoint());
            VERIFY_SAYS(teacher.sentence(), QString("solution %1").arg(index + 1));
        }

        teacher.enter("Size", "8");
        QTest::qWait(900);
        teacher.clickCell(3, 3);
        QCOMPARE(teacher.answer(), "8");
        teacher.clickCell(5, 5);
        VERIFY_SAYS(teacher.sentence(), "attack each other");
        teacher.click("Clear raptors");

        teacher.press("C");
        teacher.choose("Second method", "No undo");
        teacher.click("First difference");
        VERIFY_SAYS(teacher.words(), "should come off now");
    }

    void dynamicProgramming()
    {
        Teacher teacher("trails");
        teacher.choose("Method", "Greedy");
        QCOMPARE(teacher.answer(), "18, wrong: it should be 14");
        teacher.choose("Method", "Plain");
        teacher.press("C");
        teacher.choose("Second method", "Recursion with a memo");
        teacher.choose("Third method", "Table");
        teacher.press("End");
        QCOMPARE(teacher.answers(), "14; 14; 14");

        teacher.press("C");
        teacher.choose("Method", "Table");
        QTest::qWait(900);
        teacher.choose("The mouse", "Type");
        teacher.expectPrompt("100 many");
        teacher.expectPrompt("100 #");
        teacher.clickCell(3, 3);
        QCOMPARE(teacher.answer(), "no route");
        teacher.press("Ctrl+Z Home P");
        VERIFY_SAYS(teacher.sentence(), "least cost");
    }

    void theOtherFiveLessonsShareOneTab()
    {
        Teacher teacher;
        const auto *tab = qobject_cast<QPushButton *>(teacher.find("More lessons"));
        QStringList titles;
        emit tab->menu()->aboutToShow();
        for (QAction *action : tab->menu()->actions().first(5)) {
            action->trigger();
            titles << teacher.page().document().lesson().title;
            VERIFY_SAYS(tab->text(), titles.back());
        }
        QCOMPARE(titles.join(u' '), "Compass Maze Islands Queens Trails");
    }
};
GRIDSTEP_SUITE(RecursionClassesTest)

} // namespace
} // namespace gridstep::test

#include "recursion_classes_test.moc"
