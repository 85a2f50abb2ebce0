#include "core/catalog/routing.h"
#include "tests/support/teacher.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gridstep::test {
namespace {

template <class Widget>
Widget *named(QDialog &dialog, const QString &name)
{
    const auto all = dialog.findChildren<Widget *>();
    const auto found = std::find_if(all.rbegin(), all.rend(), [&name](const Widget *each) {
        return each->accessibleName() == name || each->property("text") == name;
    });
    if (found == all.rend()) {
        qFatal("The preview has no %s", qPrintable(name));
    }
    return *found;
}

void choose(QDialog &dialog, const QString &name, const QString &item)
{
    auto *chooser = named<QComboBox>(dialog, name);
    chooser->setCurrentIndex(chooser->findText(item));
    emit chooser->activated(chooser->currentIndex());
}

QString messageOf(QDialog &dialog)
{
    return named<QLabel>(dialog, "How it is read")->text();
}

void open(QDialog &dialog)
{
    QVERIFY2(named<QPushButton>(dialog, "Open")->isEnabled(), qPrintable(messageOf(dialog)));
    named<QPushButton>(dialog, "Open")->click();
}

class PreviewTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileWithTwoAnswersOpensThePreviewAtItsReadings()
    {
        for (const auto &[lesson, file, way, answer] :
             {std::array{"maze", "maze_equals_floor.txt", "'=' is the floor", "3"},
              {"maze", "floor_last_row.txt", "The spaces at the edges are cells", "4"},
              {"trails", "trails_pandas_header.csv", "The first line is a header", "11"},
              {"islands", "islands_heights.txt", "The numbers are heights", "3"},
              {"islands", "islands_two_letters.txt", "Only 'X' is land", "2"}}) {
            Teacher teacher(lesson);
            teacher.expectDialog([label = way](QDialog &dialog) {
                const bool wasRefused = !named<QPushButton>(dialog, "Open")->isEnabled();
                named<QAbstractButton>(dialog, label)->click();
                open(dialog);
                QVERIFY(wasRefused);
            });
            teacher.drop({sourcePath("tests/data/files/") + file});
            QVERIFY(teacher.hasHadOnlyExpectedDialogs());
            QCOMPARE(solve(teacher.page().document().puzzle()).answer, answer);
        }
    }

    void aBoardThatIsPastedOnQueensFixesItsRaptors()
    {
        Teacher teacher("queens");
        teacher.paste(".Q..\n....\n....\n....\n");
        QCOMPARE(teacher.page().document().lesson().id, "queens");
        QCOMPARE(teacher.answer(), "1");
    }

    void anUnclearGridIsAskedAboutAndTheChoiceIsKept()
    {
        Teacher teacher;
        teacher.expectDialog([](QDialog &dialog) {
            VERIFY_SAYS(messageOf(dialog), "Choose a meaning for '<', 'w', '>' and 'o'");
            QVERIFY(!named<QPushButton>(dialog, "Open")->isEnabled());
            choose(dialog, "Meaning of 'w'", "wall");
            choose(dialog, "Meaning of '<'", "start");
            choose(dialog, "Meaning of '>'", "goal");
            open(dialog);
        });
        teacher.paste("<w>\nooo");
        QCOMPARE(teacher.answer(), "4");

        const auto saved =
            sceneFor({"saved", QString::fromUtf8(sceneFileBytes({teacher.page().asSlide()}))});
        QCOMPARE(solve(*puzzleOf(saved->view.scene)).answer, "4");
        QCOMPARE(saved->view.scene.input.value_or(Input{}).text, "<w>\nooo");

        teacher.expectDialog([](QDialog &dialog) {
            choose(dialog, "Meaning of 'w'", "floor");
            open(dialog);
        });
        teacher.press("Ctrl+R");
        QCOMPARE(teacher.answer(), "2");
        teacher.press("Ctrl+Z");
        QCOMPARE(teacher.answer(), "4");
        QCOMPARE(teacher.unexpectedDialogs(), 0);
    }

    void aDamagedTextCanBeMended()
    {
        Teacher teacher("maze");
        teacher.expectDialog([](QDialog &dialog) {
            VERIFY_SAYS(messageOf(dialog), "Line 2: this row has 2 cells");
            choose(dialog, "Lesson", "Raptors");
            named<QPlainTextEdit>(dialog, "The text")->setPlainText("Q..\n...\n...");
            open(dialog);
        });
        teacher.paste("Q..\n..\n...");
        QCOMPARE(teacher.page().document().lesson().id, "raptors");
        QCOMPARE(teacher.answer(), "2");
    }

    void numbersCanBeMadeCosts()
    {
        Teacher teacher("maze");
        teacher.expectDialog([](QDialog &dialog) {
            QVERIFY(!messageOf(dialog).contains("--"));
            named<QCheckBox>(dialog, "Numbers are costs")->click();
            open(dialog);
        });
        teacher.paste("1 2 1\n1 1 1\n1 3 1");

        QCOMPARE(teacher.answer(), "4");
        teacher.choose("The mouse", "Change costs");
        teacher.clickCell(1, 1);
        QCOMPARE(teacher.answer(), "5");
    }

    void placingAnEndIsNoPainting()
    {
        Teacher teacher("maze");
        teacher.choose("The mouse", "Change costs");
        teacher.paste("0 0 0\n1 1 0");
        QVERIFY(!teacher.answer().contains("no path"));
        teacher.clickCell(0, 0);
        VERIFY_SAYS(teacher.sentence(), "place the goal");
        teacher.clickCell(2, 1);
        QCOMPARE(teacher.answer(), "3");
    }

    void cancellingChangesNothing()
    {
        Teacher teacher("maze");
        const Scene before = teacher.page().document().scene();
        teacher.expectDialog([](QDialog &dialog) { dialog.reject(); });
        teacher.paste("**X*\nX*X*");
        QVERIFY(teacher.page().document().scene() == before);
        VERIFY_SAYS(teacher.notice(), "'X'");
    }

    void aPastedPictureIsAMaze()
    {
        Teacher teacher("galaxies");
        QImage picture(5, 3, QImage::Format_RGB32);
        picture.fill(Qt::black);
        for (const QPoint light : {QPoint(1, 0), {1, 1}, {2, 1}, {3, 1}, {3, 2}}) {
            picture.setPixelColor(light, Qt::white);
        }
        QApplication::clipboard()->setImage(picture.scaled(20, 12));
        teacher.press("Ctrl+V");
        QCOMPARE(teacher.answer(), "4");
        VERIFY_SAYS(teacher.notice(), "4 pixels a cell");
    }
};
GRIDSTEP_SUITE(PreviewTest)

} // namespace
} // namespace gridstep::test

#include "preview_test.moc"
