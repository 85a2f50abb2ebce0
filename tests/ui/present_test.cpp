#include "tests/support/program.h"
#include "tests/support/teacher.h"
#include "tests/support/text_probe.h"
#include "ui/paint/text_slide.h"
#include "ui/window/glass.h"
#include "ui/window/lectern.h"
#include "ui/window/presenter.h"

#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>

// In front of a class: the pen, slides of text, answers, remarks and print.

namespace gridstep::test {
namespace {

constexpr const char *Talk = R"({"format": "gridstep-scene", "version": 3, "slides": [
    {"text": "# Rays\n\nA <b>bold</b> claim", "remarks": "Smile first"},
    {"lesson": "raptors", "note": "Which are safe?", "answer": "Ten are.", "step": "end", "hidden": true,
     "remarks": ["Take guesses", "from the back row"]},
    {"text": ["- one", "- two"]},
    {"note": "Look about.", "step": 5}]})";

class PresentTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;

    QString path(const QString &name) const { return m_folder.filePath(name); }
    int pagesIn(const QString &name) const
    {
        QFile pdf(path(name));
        return pdf.open(QIODevice::ReadOnly) ? int(pdf.readAll().count("/Type /Page\n")) : 0;
    }
    Teacher::Reply printingTo(const QString &name, int first = 0, int last = 0) const
    {
        return [=, file = path(name)](QDialog &dialog) {
            QPrinter *printer = qobject_cast<QPrintDialog *>(&dialog)->printer();
            printer->setOutputFileName(file);
            printer->setFromTo(first, last);
            dialog.done(QDialog::Accepted);
        };
    }

private slots:
    void anAnswerHoldsBackTheEndOfItsRun()
    {
        Teacher teacher("raptors");
        teacher.press("A");
        teacher.expectDialog([](QDialog &dialog) {
            dialog.findChildren<QLineEdit *>().back()->setText("Ten of them.");
            dialog.accept();
        });
        teacher.press("E");
        QCOMPARE(teacher.count(), "? hidden");
        teacher.press("PgDown");
        QCOMPARE(teacher.count(), "10 safe squares");
        QCOMPARE(teacher.sentence(), "Ten of them.");
    }

    void init() { writeFile(path("talk.gridstep"), Talk); }

    void aDragDrawsAndAClickPointsAndNeitherEdits()
    {
        Teacher teacher("raptors");
        teacher.present({1024, 768});
        const Glass &glass = teacher.window().glass();
        teacher.drag(teacher.pixelOf(0, 3), teacher.pixelOf(4, 4));
        QVERIFY(glass.hasInk());
        teacher.clickCell(2, 3);
        QCOMPARE(teacher.sentence(), "(2, 3) is attacked by the raptor at (0, 3).");
        QCOMPARE(teacher.window().session().history().count(), 0);
        teacher.press("Del");
        QVERIFY(!glass.hasInk());

        teacher.press("T");
        teacher.clickCell(3, 4);
        QCOMPARE(teacher.roleAt(3, 4), Role::Piece);
        const QPoint before = teacher.pixelOf(2, 2);
        teacher.drag(before, before + QPoint(40, 0));
        QVERIFY(teacher.pixelOf(2, 2).x() > before.x() + 30 && !glass.hasInk());
    }

    void theInkFadesUnlessItIsKept()
    {
        Teacher teacher;
        teacher.present({1024, 768});
        teacher.press("I");
        teacher.drag(teacher.pixelOf(0, 0), teacher.pixelOf(3, 3));
        QVERIFY(teacher.window().glass().hasInk() && teacher.window().glass().keepsInk());
        teacher.press("I");
        QTRY_VERIFY_WITH_TIMEOUT(!teacher.window().glass().hasInk(), 60'000);
    }

    void theKeyThatEndsABlankScreenDoesNothingElse()
    {
        Teacher teacher;
        teacher.present({1024, 768});
        for (const char *key : {"B", "PgDown", "Esc"}) {
            teacher.press("B");
            QCOMPARE(teacher.window().grab().toImage().pixelColor(500, 300), QColor(Qt::black));
            teacher.press(key);
            QVERIFY(!teacher.window().glass().isBlank()
                    && teacher.window().appearance().isPresenting());
            QCOMPARE(teacher.player().position() + teacher.player().linesAhead(), 0);
        }
    }

    void aQuestionTakesGuessesAndTheNextPressAnswersIt()
    {
        Teacher teacher;
        teacher.drop({path("talk.gridstep")});
        teacher.present({1024, 768});
        teacher.press("PgDown");
        teacher.clickCell(2, 0);
        QCOMPARE(teacher.roleAt(2, 0), Role::Guess);
        VERIFY_SAYS(teacher.words(), "Which are safe?");
        QVERIFY(!teacher.words().contains("Ten") && teacher.roleAt(2, 2) != Role::Good);
        teacher.press("PgDown");
        QCOMPARE(teacher.sentence(), "Ten are.");
        QCOMPARE(teacher.roleAt(2, 0), Role::Good);
        QCOMPARE(teacher.page().board().picture().bands.back().box, Box::around({0, 2}));
        teacher.press("PgUp");
        QVERIFY(!teacher.words().contains("Ten") && teacher.roleAt(2, 2) != Role::Good);
        teacher.press("PgDown PgDown PgUp");
        QCOMPARE(teacher.sentence(), "Ten are.");
        QVERIFY(!teacher.window().isWindowModified());
    }

    void aSlideOfTextStandsInPlaceOfALessonAndNoRemarkShows()
    {
        Teacher teacher;
        teacher.drop({path("talk.gridstep")});
        for (const char *keys : {"S", "F5"}) {
            teacher.press(keys);
            VERIFY_SAYS(teacher.words(), "A <b>bold</b> claim");
            QVERIFY(!teacher.sees("Grid") && !teacher.words().contains("Smile"));
        }
        teacher.press(". . .");
        QCOMPARE(teacher.page().document().lesson().id, "raptors");
        QCOMPARE(teacher.player().position(), 5);
        teacher.press(", Esc");
        teacher.click("Galaxies");
        QVERIFY(teacher.sees("Grid"));
    }

    void markdownFetchesNothing()
    {
        QImage red(200, 200, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(path("secret.png")));
        const Slide slide{.text = QString("![a plan](%1) [here](%1) <img src='%1'> ![](file://%1)")
                                      .arg(path("secret.png"))};
        QImage page(800, 600, QImage::Format_RGB32);
        const auto draw = [&](QPainter &painter) {
            drawTextSlide(painter, page.rect(), slide, {}, false, {});
        };
        VERIFY_SAYS(joined(textsOf(page.size(), draw)), QRegularExpression("a plan.*here.*<img"));
        QPainter painter(&page);
        draw(painter);
        for (const Cell pixel : Box::ofSize(80, 60)) {
            QVERIFY(page.pixelColor(int(pixel.x) * 10, int(pixel.y) * 10) != QColor(Qt::red));
        }
    }

    void aTeachersOwnWordsAreSavedAndComeBack()
    {
        Teacher teacher("maze");
        teacher.expectDialog([](QDialog &dialog) {
            dialog.findChildren<QPlainTextEdit *>().front()->setPlainText("# Week 3");
            dialog.accept();
        });
        teacher.press("Shift+A");
        teacher.press("Ctrl+5 A");
        teacher.expectDialog([](QDialog &dialog) {
            dialog.findChildren<QLineEdit *>().back()->setText("15");
            dialog.findChildren<QPlainTextEdit *>().back()->setPlainText("Wait");
            dialog.accept();
        });
        teacher.expectPrompt(path("week.gridstep"));
        teacher.press("E Right U Ctrl+S");
        QVERIFY(!teacher.window().isWindowModified());

        Teacher next;
        next.drop({path("week.gridstep")});
        VERIFY_SAYS(next.words(), "Week 3");
        const Slide second = next.window().session().slides().at(1);
        QCOMPARE(second.answer + second.remarks + second.scene.lesson, "15Waitmaze");
    }

    void theRemarksAndTheNextSlideGoToTheTeachersScreen()
    {
        if (QGuiApplication::screens().size() == 1) {
            writeFile(path("screens.json"), R"({"screens": [
                {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
                {"name": "projector", "x": 1366, "y": 0, "width": 1024, "height": 768}]})");
            QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                       {"-platform", "offscreen:configfile=" + path("screens.json"),
                                        "present", QTest::currentTestFunction()}),
                     0);
            return;
        }
        Teacher teacher;
        teacher.drop({path("talk.gridstep")});
        teacher.press("F5 PgDown");
        Lectern &lectern = teacher.window().lectern();
        QVERIFY(lectern.isVisible());
        QCOMPARE(lectern.screen()->name() + teacher.window().screen()->name(), "laptopprojector");
        QCOMPARE(lectern.findChild<QPlainTextEdit *>()->toPlainText(),
                 "Answer: Ten are.\nTake guesses\nfrom the back row");
        QTRY_VERIFY(!teacher.find("The next slide")->property("pixmap").value<QPixmap>().isNull());
        QVERIFY(!teacher.words().contains("guesses"));
        teacher.press("Esc");
        QVERIFY(!lectern.isVisible());
    }

    void exportOffersTheLectureUnderItsOwnName()
    {
        Teacher teacher;
        teacher.drop({path("talk.gridstep")});
        QString offered;
        teacher.expectDialog([&](QDialog &dialog) {
            offered = dialog.findChild<QComboBox *>()->currentText();
            dialog.accept();
        });
        teacher.expectDialog([&](QDialog &dialog) {
            offered += ": "
                       + QFileInfo(qobject_cast<QFileDialog *>(&dialog)->selectedFiles().value(0))
                             .fileName();
            dialog.reject();
        });
        teacher.press("Ctrl+E");
        QCOMPARE(offered, "Web page of the whole lecture: talk.html");
    }

    void aStepAWorksheetAndPartOfALectureArePrinted()
    {
        Teacher teacher;
        teacher.expectDialog(printingTo("step.pdf"));
        teacher.press("Ctrl+Shift+P");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("step.pdf"), 60'000);
        QCOMPARE(pagesIn("step.pdf"), 1);

        // Four exercises take two pages, and so does their key.
        teacher.expectChoice("Print…");
        teacher.expectDialog(printingTo("sheet.pdf"));
        teacher.press("Ctrl+P");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("sheet.pdf"), 60'000);
        QCOMPARE(pagesIn("sheet.pdf"), 4);

        teacher.drop({path("talk.gridstep")});
        teacher.expectDialog(printingTo("part.pdf", 2, 4));
        teacher.press("Ctrl+Shift+P");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("part.pdf"), 60'000);
        QCOMPARE(pagesIn("part.pdf"), 3);
    }

    void theCommandsTakeALectureWithText()
    {
        const auto run = [this](const QString &words) { return runIn(m_folder.path(), words); };
        QCOMPARE(run("solve talk.gridstep").firstLine(), "10");
        const Finished refused = run("solve talk.gridstep --slide 3");
        QCOMPARE(refused.status, 2);
        VERIFY_SAYS(refused.errors, "slide 3: it is a slide of text");
        QCOMPARE(run("render talk.gridstep --slide 1 -o title.svg").status, 0);
        VERIFY_SAYS(textOf(path("title.svg")), "&lt;b&gt;");
        QCOMPARE(run("render talk.gridstep --slides --remarks -o talk.pdf").status, 0);
        QCOMPARE(pagesIn("talk.pdf"), 4);

        QCOMPARE(run("save talk.gridstep -o copy.gridstep").status, 0);
        const QJsonObject copy =
            QJsonDocument::fromJson(textOf(path("copy.gridstep")).toUtf8()).object();
        QVERIFY(!copy.contains("view") && !copy["slides"][2].toObject().contains("lesson"));
        QCOMPARE(copy["slides"][2]["text"], "- one\n- two");
        QCOMPARE(copy["slides"][1]["remarks"], "Take guesses\nfrom the back row");

        writeFile(path("talk.gridstep"),
                  QByteArray(Talk).replace(R"({"text": [)", R"({"lesson": "maze", "text": [)"));
        VERIFY_SAYS(run("solve talk.gridstep").errors,
                    QRegularExpression("slide 3:.*lesson.*left out of a slide of text"));
    }

    void aPageHasTheRemarksOnlyIfTheyAreAskedFor()
    {
        const Slide slide{.scene = sceneOf("raptors"), .answer = "Ten", .remarks = "Smile"};
        for (const bool withRemarks : {false, true}) {
            const QString words = joined(textsOf({1600, 900}, [&](QPainter &painter) {
                QVERIFY(!Figure({.withRemarks = withRemarks}).paint(painter, slide, {}));
            }));
            QCOMPARE(words.contains("Smile"), withRemarks);
            QCOMPARE(words.contains("Ten"), withRemarks);
        }
    }
};
GRIDSTEP_SUITE(PresentTest)

} // namespace
} // namespace gridstep::test

#include "present_test.moc"
