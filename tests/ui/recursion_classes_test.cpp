#include "tests/support/teacher.h"

// The classes on recursion, backtracking and dynamic programming, walked as a teacher would.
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
        teacher.click("Bucket");
        teacher.clickCell(2, 4);
        VERIFY_SAYS(teacher.sentence(), "Call fill on (2, 4)");
        QCOMPARE(teacher.answer(), "5");

        teacher.press("L Right Right Right Right");
        VERIFY_SAYS(teacher.words(), "fill(2, 6) running fill(2, 5) called right fill(2, 4)");
        teacher.click("Step over a call");
        VERIFY_SAYS(teacher.sentence(), "(2, 6) has been tried");
        teacher.click("Step out of this call");
        VERIFY_SAYS(teacher.sentence(), "(2, 5) has been tried");
        teacher.press("Shift+V");
        VERIFY_SAYS(teacher.sentence(), "Mark (2, 4)");
        teacher.press("Right Right Right Shift+X");
        VERIFY_SAYS(teacher.sentence(), "(2, 5) is alike");
        teacher.press("Right Right Right");
        QWidget *stack = teacher.find("Data structure");
        teacher.words(); // Its rows are known once it has been painted.
        QTest::mouseClick(stack, Qt::LeftButton, {}, {100, 66});
        VERIFY_SAYS(teacher.sentence(), "(2, 5) is alike");

        teacher.choose("Method", "No marks");
        teacher.press("End");
        VERIFY_SAYS(teacher.sentence(), "(2, 5) and (2, 6) call each other");

        teacher.click("All islands");
        teacher.choose("Method", "Recursive");
        teacher.click("Compare");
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
        QTest::mouseClick(
            board.viewport(), Qt::LeftButton, {},
            board.view().toScreen(board.picture().miniatures.at(1).area.center()).toPoint());
        VERIFY_SAYS(teacher.sentence(), "solution 2");

        teacher.enter("Size", "8");
        QTest::qWait(900);
        teacher.clickCell(3, 3);
        QCOMPARE(teacher.answer(), "8");
        teacher.clickCell(5, 5);
        VERIFY_SAYS(teacher.sentence(), "attack each other");
        teacher.click("Clear raptors");

        teacher.click("Compare");
        teacher.choose("Second method", "No undo");
        teacher.click("First difference");
        VERIFY_SAYS(teacher.words(), "should come off now");
    }

    void dynamicProgramming()
    {
        Teacher teacher("trails");
        teacher.choose("Method", "Greedy");
        QCOMPARE(teacher.answer(), "Says 18; 14 is right");
        teacher.choose("Method", "Plain");
        teacher.click("Compare");
        teacher.choose("Second method", "Recursion with a memo");
        teacher.choose("Third method", "Table");
        teacher.press("End");
        QCOMPARE(teacher.answers(), "14; 14; 14");

        teacher.click("Compare");
        teacher.choose("Method", "Table");
        QTest::qWait(900);
        teacher.click("Type");
        teacher.expectPrompt("100 many");
        teacher.expectPrompt("100 #");
        teacher.clickCell(3, 3);
        QCOMPARE(teacher.answer(), "no route");
        teacher.press("Ctrl+Z Home P");
        VERIFY_SAYS(teacher.sentence(), "least cost");
    }

    void theEightLessonsFitTheWindow()
    {
        Teacher teacher;
        for (const QSize size : {QSize(1024, 768), QSize(900, 640)}) {
            teacher.resize(size);
            for (const Lesson *lesson : lessons()) {
                const QWidget *tab = teacher.find(lesson->title);
                QVERIFY(tab->width() >= tab->sizeHint().width());
            }
        }
        teacher.resize({1024, 768});
        teacher.click("Slides");
        QVERIFY(teacher.window().isListingSlides());
    }
};
GRIDSTEP_SUITE(RecursionClassesTest)

} // namespace
} // namespace gridstep::test

#include "recursion_classes_test.moc"
