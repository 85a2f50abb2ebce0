#include "tests/support/teacher.h"
#include "tests/support/text_probe.h"
#include "ui/export/figure.h"
#include "ui/paint/overlays.h"
#include "ui/panels/stage_view.h"

#include <QSettings>

// What a class sees, in Present, in Compare and at every size of window and of text.
namespace gridstep::test {
namespace {

const StageView &stageOf(const Teacher &teacher)
{
    return *teacher.page().findChild<StageView *>();
}

void open(Teacher &teacher, const QString &words, const QString &text = {})
{
    teacher.window().files().openScene(SceneFile::of(sceneOf(words, text)));
    teacher.settle();
}

int sizeOf(Teacher &teacher, const QString &text)
{
    for (const Written &written : textsOf(teacher.window())) {
        if (written.text.contains(text)) {
            return written.pixels;
        }
    }
    return 0;
}

class StageTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void presentKeepsTheNamesTheCountsTheStructuresAndTheLegend()
    {
        Teacher teacher("maze");
        open(teacher, "maze method=bfs method=astar");
        const QWidget *method = teacher.find("Method");
        teacher.present({1024, 768});
        teacher.player().seek(6);
        QVERIFY(!method->isVisible());
        for (const char *part :
             {"cheapest path", "Breadth first", "A*", "2 expanded", "QUEUE · 3 waiting",
              "PRIORITY QUEUE · 3 waiting", "f = 11", "queue.popleft()", "waiting done"}) {
            VERIFY_SAYS(teacher.words(), part);
        }
        // The mock-up's cells are 35 pixels wide, with no rulers beside them.
        QVERIFY(teacher.page().rig().camera().scale >= 30);
        teacher.press("Esc");
        QVERIFY(method->isVisible());

        teacher.press("Ctrl+4 F5");
        VERIFY_SAYS(teacher.words(), "A N B B NE C C N A");
    }

    void panesAreStackedWhereThatGivesLargerCells()
    {
        Teacher teacher("maze");
        teacher.present({1024, 768});
        const auto isStacked = [&teacher](const QString &size) {
            open(teacher, "maze method=bfs method=dfs size=" + size);
            return stageOf(teacher).board(0).x() == stageOf(teacher).board(1).x();
        };
        QVERIFY(isStacked("4x30"));
        QVERIFY(!isStacked("30x10"));
    }

    void theCodeIsWholeOneLineOrGone()
    {
        Teacher teacher;
        teacher.present({1024, 768});
        teacher.press("Right Right");
        QStringList seen;
        for (int press = 0; press < 3; ++press) {
            teacher.press("K");
            seen << QString("%1%2")
                        .arg(int(teacher.words().contains("stack.pop()")))
                        .arg(int(teacher.words().contains("return len(marked)")));
        }
        QCOMPARE(seen, QStringList({"11", "10", "00"}));
    }

    void compareKeepsTheMomentTakesThreeAndEndsWithATable()
    {
        Teacher teacher("galaxies");
        teacher.player().seek(25);
        const QString sentence = teacher.sentence();
        teacher.press("C");
        QCOMPARE(teacher.sentence(), sentence);
        teacher.choose("Third method", "Sweep");
        QCOMPARE(teacher.sentence(), sentence);
        teacher.press("C");
        QCOMPARE(teacher.player().position(), 25);

        // At limit 1 the four neighbours of the start wait at once, and each of five cells looks at
        // four.
        open(teacher, "minefield limit=1 method=stack method=queue method=scanline");
        teacher.press("End");
        QCOMPARE(teacher.answers(), "5; 5; 5");
        VERIFY_SAYS(teacher.words(),
                    "Work: looks at cells Most waiting at once Stack (depth first) 5 26 4 "
                    "Queue (breadth first) 5 26 4");
        teacher.press("H End");
        QCOMPARE(teacher.answers(), "");
    }

    void anExportedComparisonHasBothStructures()
    {
        Timeline timeline = Timeline::recordUpTo(
            *prepareScene(sceneOf("minefield limit=3 method=stack method=queue")), 9, 0, {});
        const std::vector<Written> texts = textsOf({1600, 900}, [&timeline](QPainter &painter) {
            Figure({}).paint(painter, ClassView{5}.stageOf(timeline));
        });
        VERIFY_SAYS(joined(texts), "STACK · 4 waiting, top first 0, -1 -1, 0 0, 1 1, 0");
        VERIFY_SAYS(joined(texts), "QUEUE · 4 waiting, front first 1, 0 0, 1 -1, 0 0, -1");
    }

    void everyMethodFitsAProjector_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const Lesson *lesson : lessons()) {
            QTest::newRow(qPrintable(lesson->id)) << lesson->id;
        }
    }

    void everyMethodFitsAProjector()
    {
        QFETCH(QString, lesson);
        Teacher teacher(lesson);
        teacher.present({1024, 768});
        Document &document = teacher.page().document();
        for (const int lanes : {1, 2, 3}) {
            for (const Method &method : document.lesson().methods) {
                if (!method.hasSteps || !method.suggests.all().isEmpty()) {
                    continue;
                }
                Scene scene = document.scene();
                scene.methods = QStringList(lanes, method.id);
                QVERIFY(!document.edit(scene, "method"));
                teacher.settle();
                for (const Count position : {teacher.player().timeline().last() / 2, Player::End}) {
                    teacher.player().seek(position);
                    QCOMPARE(method.id + faultsIn(textsOf(teacher.window()), 18), method.id);
                }
            }
        }
    }

    void largerTextMakesTheCodeAndTheSentenceLarger()
    {
        Teacher teacher;
        teacher.press("Right Right");
        for (int notch = 0; notch < 3; ++notch) {
            const int code = sizeOf(teacher, "stack.pop()");
            const int sentence = sizeOf(teacher, "went in last");
            teacher.press("Ctrl+=");
            QVERIFY(code > 0 && sizeOf(teacher, "stack.pop()") > code);
            QVERIFY(sentence > 0 && sizeOf(teacher, "went in last") > sentence);
        }
        teacher.press("Ctrl+=");
        VERIFY_SAYS(teacher.notice(), "as large as it can be");
    }

    void nothingOverlapsInTheSmallestWindow_data() { everyMethodFitsAProjector_data(); }

    void nothingOverlapsInTheSmallestWindow()
    {
        QFETCH(QString, lesson);
        Teacher teacher(lesson);
        VERIFY_SAYS(teacher.words(),
                    teacher.page().document().puzzle().setup().question.section(u' ', -3));
        teacher.resize(teacher.window().minimumSize());
        for (const char *keys : {"Right", "P", "C", "S", "Ctrl+= Ctrl+= Ctrl+=", "C", "P End"}) {
            teacher.press(keys);
            QCoreApplication::processEvents();
            QCOMPARE(keys + faultsIn(textsOf(teacher.window()), 9), keys);
        }
    }

    void fieldsHoldStillAsNamesChange()
    {
        Teacher teacher("maze");
        const auto place = [&teacher] {
            return teacher.find("Options")->mapTo(&teacher.window(), QPoint());
        };
        const QPoint before = place();
        teacher.choose("Example", "The swamp");
        teacher.choose("Method", "A*");
        QCOMPARE(place(), before);
    }

    void cellsCanBeNumberedInTheOrderReached()
    {
        Teacher teacher;
        teacher.press("L Right Right Right O");
        const auto numbers = [&teacher] {
            QString all;
            for (const Cell cell : {Cell{0, 0}, {1, 0}, {0, 1}, {-1, 0}}) {
                all += teacher.page().board().picture().text(cell, false).middle + u';';
            }
            return all;
        };
        QCOMPARE(numbers(), "1;2;3;;");
        teacher.press("End");
        QCOMPARE(numbers(), "1;2;3;4;");
        teacher.press("Home");
        QCOMPARE(numbers(), "1;;;;");
    }
};

GRIDSTEP_SUITE(StageTest)

} // namespace
} // namespace gridstep::test

#include "stage_test.moc"
