#include "tests/support/teacher.h"
#include "tests/support/text_probe.h"
#include "ui/export/export.h"
#include "ui/window/autosave.h"
#include "ui/window/glass.h"
#include "ui/window/presenter.h"

#include <QComboBox>
#include <QListView>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

class LectureTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;

    static void addSlide(Teacher &teacher, const QString &note)
    {
        teacher.expectPrompt(note);
        teacher.press("A E");
    }

    static QString notesOf(Teacher &teacher)
    {
        QStringList notes;
        std::ranges::transform(teacher.window().session().slides(), std::back_inserter(notes),
                               &Slide::note);
        return notes.join(u' ');
    }

private slots:
    void init()
    {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
            .removeRecursively();
    }

    void pageDownAloneGivesEachLecture_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QSize>("screen");
        for (const Lesson *lesson : allLessons()) {
            for (const QSize screen : {QSize(1024, 768), QSize(1920, 1080)}) {
                QTest::addRow("%s %d", qPrintable(lesson->id), screen.width())
                    << lesson->id << screen;
            }
        }
    }

    void pageDownAloneGivesEachLecture()
    {
        QFETCH(QString, lesson);
        QFETCH(QSize, screen);
        Teacher teacher(lesson);
        teacher.click("Ten-minute lecture");
        teacher.present(screen);
        const Session &lecture = teacher.window().session();
        QVERIFY(lecture.slides().size() >= 8 && lecture.slides().back().text);

        int slides = 0;
        int questions = 0;
        for (int press = 0; !teacher.notice().contains("last slide"); ++press) {
            QVERIFY(press < 200);
            if (lecture.view().slide == slides) {
                const Slide &slide = lecture.slides()[slides++];
                QCOMPARE(teacher.page().quiz().isOpen(), slide.predicts);
                QVERIFY(slide.text
                        || teacher.page().document().isAnswerHidden()
                               == (slide.isHidden || slide.predicts));
                QVERIFY(slide.scene.methods.size() <= 2);
            }
            QCOMPARE(lecture.view().slide, slides - 1);
            questions += teacher.page().quiz().isOpen() ? 1 : 0;
            // The run must not get to the next slide by itself, however slow this machine is.
            teacher.player().setSpeed(1e-9);
            QCoreApplication::processEvents();
            const Slide &shown = lecture.slides()[lecture.view().slide];
            const bool isReplaced =
                teacher.window().presenter().isAnswered() && shown.scene.methods.size() > 1;
            const QString &note = isReplaced ? shown.answer : shown.note;
            teacher.window().glass().whisper({});
            // What is still sliding into view may be cut off for a moment.
            QTRY_COMPARE(note + faultsIn(textsOf(teacher.window()), 18), note);
            const std::vector<Written> texts = textsOf(teacher.window());
            VERIFY_SAYS(joined(texts), note);
            QVERIFY2(!joined(texts).contains(QRegularExpression("\\w…")),
                     qPrintable(joined(texts)));
            teacher.press("PgDown");
        }
        QCOMPARE(slides, lecture.slides().size());
        QVERIFY(questions >= 2);

        for (int press = 0; !teacher.notice().contains("first slide"); ++press) {
            QVERIFY(press < 200);
            teacher.press("PgUp");
        }
        QCOMPARE(lecture.view().slide, 0);
        QCOMPARE(teacher.unexpectedDialogs(), 0);
    }

    void aLongStretchPlaysToTheNextSlideByItself()
    {
        Teacher teacher;
        addSlide(teacher, "Start");
        teacher.player().seek(200);
        teacher.press("H");
        addSlide(teacher, "Halfway");
        teacher.press(", ] ] ] ] ] ] ] ] ] ] PgDown");
        QTRY_COMPARE_WITH_TIMEOUT(teacher.window().session().view().slide, 1, 60'000);
        QCOMPARE(teacher.player().position(), 200);
        QVERIFY(!teacher.player().isPlaying() && teacher.page().document().isAnswerHidden());
    }

    void pageUpUndoesAPageDownTooMany()
    {
        Teacher teacher("compass");
        teacher.click("Ten-minute lecture");
        QStringList sentences;
        while (teacher.window().session().view().slide < 2) {
            sentences << teacher.sentence();
            teacher.press("PgDown");
        }
        VERIFY_SAYS(sentences.join(u' '), "Invalid");
        while (!sentences.isEmpty()) {
            teacher.press("PgUp");
            QCOMPARE(teacher.sentence(), sentences.takeLast());
        }
    }

    void aNewLectureHasNotEnded()
    {
        Teacher teacher("compass");
        teacher.click("Ten-minute lecture");
        for (int press = 0; press < 12; ++press) {
            teacher.press(".");
        }
        QVERIFY(teacher.window().presenter().hasEnded());
        teacher.press("Ctrl+W A");
        QCOMPARE(teacher.window().session().slides().size(), 1);
        QVERIFY(!teacher.window().presenter().hasEnded());
    }

    void noNoticeTellsAHiddenAnswer()
    {
        Teacher teacher("maze");
        teacher.choose("Method", "Depth first");
        teacher.press("L Right H");
        QCOMPARE(teacher.notice(), "");
        teacher.press("H");
        VERIFY_SAYS(teacher.notice(), "can miss");
        QCOMPARE(teacher.player().position(), 1);
    }

    void aSlideHoldsEverythingAndALectureCrossesLessons()
    {
        const QString path = m_folder.filePath("two.gridstep");
        Teacher teacher("raptors");
        teacher.clickCell(2, 2);
        teacher.press("C Home Right Right + H K");
        addSlide(teacher, "<b>Rays</b>");
        Slide first = teacher.window().session().slides().front();
        first.note.clear();
        teacher.press("Ctrl+5 P");
        addSlide(teacher, "Queue");
        const QString question = teacher.sentence();
        teacher.expectPrompt(path);
        teacher.press("Ctrl+S");
        QVERIFY(teacher.window().close());
        QCOMPARE(teacher.unexpectedDialogs(), 0);

        Teacher next;
        next.drop({path});
        QVERIFY(first.camera && first.isHidden && first.scene.methods.size() == 2);
        QVERIFY(next.page().asSlide() == first);
        VERIFY_SAYS(next.words(), "<b>Rays</b>");
        next.press(".");
        QCOMPARE(next.sentence(), question);
        QVERIFY(!next.window().isWindowModified());
    }

    void aNoteIsNeverShownOverAnotherRun()
    {
        Teacher teacher;
        addSlide(teacher, "Watch the stack");
        teacher.press("S");
        VERIFY_SAYS(teacher.words(), "Watch the stack");
        teacher.choose("Method", "Queue");
        QVERIFY(!teacher.words().contains("Watch the stack"));
        teacher.click("Back");
        QCOMPARE(teacher.page().document().puzzle().method().id, "stack");
    }

    void theListReordersRewordsUpdatesAndRemovesWithUndo()
    {
        Teacher teacher;
        teacher.press("L");
        for (const char *note : {"a", "b", "c"}) {
            teacher.press("Right");
            addSlide(teacher, note);
        }
        auto *list = qobject_cast<QListView *>(teacher.find("List of slides"));
        teacher.click("Up");
        QCOMPARE(notesOf(teacher), "a c b");
        list->model()->moveRow({}, 0, {}, 3); // As a drag does.
        QCOMPARE(notesOf(teacher), "c b a");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(teacher.player().position(), 2);
        teacher.press("End");
        teacher.enter("Limit", "2");
        teacher.click("Update");
        QCOMPARE(teacher.window().session().slides()[1].scene.options.text("limit"), "2");
        teacher.click("Remove");
        QCOMPARE(notesOf(teacher), "c a");

        // One key undoes the lecture's changes and the scene's, in the order that they were made.
        teacher.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(teacher.window().session().slides()[1].step, 2);
        QCOMPARE(teacher.page().document().scene().options.text("limit"), "2");
        teacher.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(teacher.page().document().scene().options.text("limit"), "6");
        QCOMPARE(notesOf(teacher), "a c b");
        teacher.press("Ctrl+Y Ctrl+Y Ctrl+Y Ctrl+Y");
        QCOMPARE(notesOf(teacher), "c a");
    }

    void aVersion1ScenesBookmarksAreSlidesAtTheSameMoments()
    {
        Teacher teacher;
        teacher.drop({sourcePath("tests/data/released/minefield.gridstep")});
        for (const Count step : {5, 8, 17, 126}) {
            teacher.press(".");
            QCOMPARE(teacher.player().position(), step);
        }
        VERIFY_SAYS(teacher.words(), "The other 48 safe cells are islands");
        QVERIFY(!teacher.window().isWindowModified());
    }

    void unsavedSlidesAreAskedAboutAndRecovered()
    {
        {
            Teacher teacher;
            addSlide(teacher, "Mine");
            teacher.expectChoice("Cancel");
            teacher.click("Ten-minute lecture");
            QCOMPARE(notesOf(teacher), "Mine");
            teacher.expectChoice("Cancel");
            QVERIFY(!teacher.window().close());
            QVERIFY(teacher.window().autosave().keepCopies());
        }
        Teacher next("maze");
        next.expectChoice("Restore");
        next.window().autosave().offerRecovery();
        QCOMPARE(notesOf(next), "Mine");
        QVERIFY(next.window().isWindowModified());
    }

    void aDrawingIsNotLostToASlide()
    {
        Teacher teacher("maze");
        teacher.click("Ten-minute lecture");
        teacher.press("T");
        teacher.clickCell(0, 0);
        teacher.expectChoice("Cancel");
        teacher.press("PgDown");
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
        teacher.present({1024, 768});
        teacher.press("PgDown");
        QCOMPARE(teacher.window().session().view().slide, 1);
        teacher.expectChoice("Cancel");
        QVERIFY(!teacher.window().close());
        teacher.settle();
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void whatASlideHidesIsNotOnItsPage()
    {
        const auto pageOf = [](const Slide &slide) {
            Timeline timeline = std::move(*runOf(slide, {}));
            return joined(textsOf({1600, 900}, [&](QPainter &painter) {
                Figure({}).paint(painter, ClassView::of(slide, timeline).stageOf(timeline));
            }));
        };
        for (const auto &[words, answer] : {std::pair("minefield limit=9", "505"),
                                            {"minefield limit=9 method=stack method=queue", "505"},
                                            {"galaxies", "224"},
                                            {"raptors size=8 raptor=3,3", "36"},
                                            {"compass", "Invalid"},
                                            {"maze", "15"}}) {
            Slide slide{sceneOf(words), Slide::End};
            VERIFY_SAYS(pageOf(slide), answer);
            slide.isHidden = true;
            QVERIFY2(!pageOf(slide).contains(answer), qPrintable(pageOf(slide)));
        }
    }

    void aLectureExportsAPageASlide()
    {
        Teacher teacher("compass");
        teacher.click("Ten-minute lecture");
        teacher.expectDialog([](QDialog &dialog) {
            auto *format = dialog.findChild<QComboBox *>();
            format->setCurrentIndex(format->count() - 1);
            dialog.accept();
        });
        teacher.expectPrompt(m_folder.filePath("pages.pdf"));
        teacher.press("Ctrl+E");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("pages.pdf"), 60'000);
        QFile pdf(m_folder.filePath("pages.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        QCOMPARE(pdf.readAll().count("/Type /Page\n"), teacher.window().session().slides().size());
    }
};

GRIDSTEP_SUITE(LectureTest)

} // namespace
} // namespace gridstep::test

#include "lecture_test.moc"
