#include "tests/support/teacher.h"

#include <QTemporaryDir>

namespace gridstep::test {
namespace {

/// Three classes of a quarter of an hour, walked as a teacher would.
class ClassesTest : public QObject
{
    Q_OBJECT

    static void guess(Teacher &teacher, const QString &option, const QString &value,
                      const QString &guessed)
    {
        teacher.press("Esc H");
        teacher.enter(option, value);
        QCOMPARE(teacher.answer(), "?");
        teacher.enter("Guess at the answer", guessed);
    }

private slots:
    void minefield()
    {
        Teacher teacher;
        teacher.choose("Example", "Full size");
        teacher.expectPrompt("64, -59");
        teacher.press("G");
        VERIFY_SAYS(teacher.notice(), "24");
        teacher.expectPrompt("(105, −17)");
        teacher.press("G");
        VERIFY_SAYS(teacher.notice(), "14");

        teacher.enter("Limit", "3");
        teacher.enter("Keep x and y within ±", "12");
        teacher.choose("Method", "Count every safe cell");
        QCOMPARE(teacher.answer(), "73, wrong: it should be 25");
        teacher.choose("Method", "Stack");
        teacher.press("Esc 0 P");
        QCOMPARE(teacher.answer(), "?");
        VERIFY_SAYS(teacher.sentence(), "next");
        QTest::qWait(900); // The camera glides back.
        teacher.clickCell(1, 0);
        VERIFY_SAYS(teacher.sentence(), "(0, -1)");
        while (!teacher.sentence().contains("a mine?")) {
            teacher.press("Q");
        }
        teacher.press("N");
        QCOMPARE(teacher.page().quiz().answered(), 2);
        QCOMPARE(teacher.page().quiz().right(), 1);
        teacher.press("P");
        QCOMPARE(teacher.answer(), "25");

        teacher.enter("Keep x and y within ±", "5");
        teacher.choose("Coordinates", "Array");
        QCOMPARE(teacher.page().board().picture().axes.nameOf({3, 4}), "[8][9]");
        QVERIFY(!teacher.page().board().picture().axes.yUp);
        VERIFY_SAYS(teacher.notice(), "11");

        teacher.choose("Example", "Small diamond");
        teacher.press("C");
        teacher.press("End");
        QCOMPARE(teacher.answers(), "85; 85");
        teacher.click("First difference");
        VERIFY_SAYS(teacher.sentence(), "Take (0, -1)");
        teacher.enter("Limit", "8");
        teacher.press("End");
        QCOMPARE(teacher.answers(), "145; 145");
        teacher.press("C");
        guess(teacher, "Limit", "9", "181");
        QCOMPARE(teacher.notice(), "It gives 505; you said 181.");

        teacher.choose("Example", "Full size");
        teacher.click("Position in the run");
        teacher.press("End");
        QCOMPARE(teacher.answer(), "592,597");
        QCOMPARE(teacher.roleAt(698, 0), Role::Done);
        QCOMPARE(teacher.roleAt(699, 0), Role::Mine);

        teacher.choose("Method", "Formula");
        teacher.enter("Limit", "100");
        teacher.expectPrompt("299999999998, 0");
        teacher.press("Esc End G");
        QTRY_VERIFY(teacher.page().rig().camera().scale > 33);
        QCOMPARE(teacher.roleAt(299'999'999'998, 0), Role::Done);
        VERIFY_SAYS(teacher.notice(), "100");
    }

    void raptors()
    {
        Teacher teacher("raptors");
        teacher.choose("Example", "Empty board");
        teacher.choose("Row 0 is", "At the bottom");
        teacher.press("H");
        for (const Cell cell : {Cell{2, 1}, {0, 4}, {7, 2}}) {
            teacher.clickCell(cell.x, cell.y);
        }
        QVERIFY(teacher.roleAt(5, 6) != Role::Good);
        QCOMPARE(teacher.page().board().picture().explain({6, 5}), "(5, 6)");
        teacher.choose("The mouse", "Mark a guess");
        teacher.clickCell(5, 6);
        teacher.clickCell(6, 5);

        teacher.choose("The mouse", "Ask about");
        teacher.clickCell(5, 6);
        teacher.press("End Left");
        QCOMPARE(std::ssize(teacher.page().board().picture().rays), 8);
        teacher.clickCell(6, 5);
        teacher.click("Show the answer");
        VERIFY_SAYS(teacher.sentence(), "(2, 1)");
        teacher.clickCell(6, 5);

        teacher.press("Home L Right Right End");
        QCOMPARE(teacher.answer(), "13");
        VERIFY_SAYS(teacher.sentence(), "13 of the 61");
        VERIFY_SAYS(teacher.sentence(), "(6, 5) is attacked by the raptor at (2, 1)");
        VERIFY_SAYS(teacher.words(), "wrong guess");
        QCOMPARE(teacher.roleAt(6, 5), Role::Wrong);
        teacher.click("Clear guesses");
        QCOMPARE(teacher.roleAt(6, 5), Role::Bad);

        teacher.press("C");
        QCOMPARE(teacher.page().document().puzzles().back()->method().id, "eight");
        teacher.choose("Second method", "One-letter typo");
        QCOMPARE(teacher.answers(), "13; never ends (wrong)");
        teacher.press("D");
        VERIFY_SAYS(teacher.player().frames().back().sentence, "wrong way");
        teacher.press("C");

        teacher.choose("The mouse", "Add or move");
        teacher.drag(teacher.pixelOf(2, 1), teacher.pixelOf(0, 0));
        teacher.drag(teacher.pixelOf(0, 4), teacher.pixelOf(0, 1));
        teacher.drag(teacher.pixelOf(7, 2), teacher.pixelOf(1, 5));
        teacher.clickCell(4, 0);
        teacher.clickCell(5, 4);
        QCOMPARE(teacher.answer(), "0");
        teacher.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(teacher.answer(), "13");
    }

    void galaxies()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        Teacher teacher("galaxies");
        teacher.paste(textOf(publicPath("galaxies/example.txt")));
        teacher.press("P");
        for (const int row : {3, 7}) {
            teacher.clickCell(row, 0);
        }
        teacher.click("Check");
        teacher.click("Next question");
        for (const int column : {2, 5, 8}) {
            teacher.clickCell(0, column);
        }
        teacher.click("Check");
        QCOMPARE(teacher.page().quiz().right(), 2);
        teacher.press("P");

        teacher.press("End");
        QCOMPARE(teacher.page().board().picture().bounds, Box::ofSize(13, 12));
        QTest::qWait(900); // The camera glides out.
        teacher.choose("The mouse", "Measure");
        teacher.clickCell(6, 1);
        teacher.clickCell(11, 5);
        VERIFY_SAYS(teacher.notice(), QRegularExpression("7.*9|9.*7"));
        QCOMPARE(std::ssize(teacher.page().board().picture().rays), 1);
        QCOMPARE(teacher.answer(), "374");

        teacher.enter("Factor", "1");
        QCOMPARE(teacher.answer(), "292");
        teacher.find("Factor")->setFocus();
        teacher.press("Up Up");
        QCOMPARE(teacher.answer(), "456");
        guess(teacher, "Factor", "10", "1,030");
        VERIFY_SAYS(teacher.words(), "1 → 292 · 2 → 374 · 3 → 456 · 10 → 1,030");
        QCOMPARE(teacher.notice(), "It gives 1,030, as you guessed.");

        teacher.enter("Factor", "1e6");
        teacher.choose("Method", "Copy");
        VERIFY_SAYS(teacher.notice(), "6,000,038,000,056 cells");
        QCOMPARE(teacher.answer(), "82,000,210");
        teacher.choose("Method", "Add the whole factor");
        QCOMPARE(teacher.answer(), "82,000,292, wrong: it should be 82,000,210");

        const QTemporaryDir folder;
        teacher.expectPrompt(folder.filePath("class.gridstep"));
        teacher.press("Ctrl+S");
        VERIFY_SAYS(textOf(folder.filePath("class.gridstep")), "off-by-one");
        teacher.choose("Method", "Move");
        teacher.expectChoice("Save with its key");
        teacher.expectPrompt(folder.filePath("sheet.pdf"));
        teacher.press("Ctrl+P");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("sheet-key.pdf"), 60'000);
        QVERIFY(QFileInfo(folder.filePath("sheet-key.pdf")).size() > 0);
    }
};
GRIDSTEP_SUITE(ClassesTest)

} // namespace
} // namespace gridstep::test

#include "classes_test.moc"
