#include "tests/support/teacher.h"
#include "ui/export/figure.h"
#include "ui/window/autosave.h"

#include <QComboBox>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSessionManager>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

class FilesTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;

    QString sceneFile(const QString &name, const QString &words) const
    {
        const QString path = m_folder.filePath(name + ".gridstep");
        writeFile(path, sceneFileBytes(SceneFile::of(sceneOf(words))));
        return path;
    }

    static QString limitIn(const QString &path)
    {
        return parseSceneFile(textOf(path))->view.scene.options.text("limit");
    }

    static QDir unsaved()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/unsaved"};
    }

    static QStringList copies() { return unsaved().entryList(QDir::Dirs | QDir::NoDotAndDotDot); }

    /// Leaves a copy behind, as a window that never closed would.
    static void leaveCopy(const QString &name, const QByteArray &bytes)
    {
        QVERIFY(unsaved().mkpath("left"));
        writeFile(unsaved().filePath("left/" + name), bytes);
    }

private slots:
    void init() { unsaved().removeRecursively(); }

    void aSavedSceneOpensAsItWasLeft()
    {
        const QString path = m_folder.filePath("left.gridstep");
        Teacher first("raptors");
        first.clickCell(2, 2);
        first.expectPrompt(path);
        first.press("C Home Right Right K + Ctrl+S");
        QVERIFY(!first.window().isWindowModified());

        Teacher second;
        second.drop({path});
        QVERIFY(second.page().asSlide() == first.page().asSlide());
        QCOMPARE(Files::recentPaths().value(0), path);
    }

    void unsavedWorkIsNotDroppedUnasked()
    {
        Teacher teacher("raptors");
        teacher.clickCell(2, 2);
        teacher.expectChoice("Cancel");
        teacher.choose("Example", "Empty board");
        QCOMPARE(teacher.roleAt(2, 2), Role::Piece);
        teacher.press("Ctrl+5");
        teacher.expectChoice("Cancel");
        QVERIFY(!teacher.window().close());
        teacher.expectChoice("Don't save");
        QVERIFY(teacher.window().close());
        QCOMPARE(teacher.unexpectedDialogs(), 0);
    }

    void twoWindowsDoNotOverwriteEachOther()
    {
        const QString path = m_folder.filePath("shared.gridstep");
        QVERIFY(!writeSceneFile(path, SceneFile::of(sceneOf("minefield limit=2"))));
        Teacher first;
        first.drop({path});
        Teacher second;
        second.drop({path});
        second.enter("Limit", "4");
        second.press("Ctrl+S");
        first.enter("Limit", "5");
        first.expectChoice("Cancel");
        first.press("Ctrl+S");
        QCOMPARE(parseSceneFile(textOf(path))->view.scene.options.text("limit"), "4");
        QVERIFY(first.window().isWindowModified());
    }

    void workIsOfferedBackAfterACrash()
    {
        Teacher first("raptors");
        first.clickCell(2, 2);
        QTRY_COMPARE(copies().size(), 1);

        // A window that is alive keeps its copy to itself. A dead one leaves it with no lock.
        Teacher second;
        second.window().autosave().offerRecovery();
        QCOMPARE(second.unexpectedDialogs(), 0);
        QVERIFY(unsaved().rename(copies().front(), "crashed"));
        second.expectChoice("Restore");
        second.window().autosave().offerRecovery();
        QVERIFY(second.page().document().scene() == first.page().document().scene());
        QVERIFY(second.window().isWindowModified());
    }

    void aDroppedLogPlaysToItsFirstFault()
    {
        writeFile(m_folder.filePath("a.txt"), "0 0\n1 0\n3 0\n");
        writeFile(m_folder.filePath("b.txt"), "0 0\n1 0\n");
        Teacher teacher;
        teacher.drop({m_folder.filePath("a.txt")});
        QCOMPARE(teacher.answer(), "jump");
        VERIFY_SAYS(teacher.sentence(), "Line 3: (3, 0)");
        teacher.drop({m_folder.filePath("b.txt")});
        QCOMPARE(teacher.roleAt(0, 6), Role::Missed);

        teacher.drop({m_folder.filePath("a.txt"), m_folder.filePath("b.txt")});
        QTRY_VERIFY(teacher.page().findChild<QTableWidget *>() != nullptr);
        QCOMPARE(teacher.page().findChild<QTableWidget *>()->item(1, 1)->text(), "incomplete");
    }

    void aLargeInputIsReadInTheBackground()
    {
        Teacher teacher("galaxies");
        const QString before = teacher.answer();
        const QString row(1000, u'.');
        QMimeData data;
        data.setText(u'#' + row + (u'\n' + row + u'.').repeated(999) + u'\n' + row + u'#');
        teacher.window().files().openData(data, "Large");
        QCOMPARE(teacher.answer(), before);
        QTRY_COMPARE_WITH_TIMEOUT(teacher.answer(), "3,998", 60'000);
    }

    void theDialogExportsInTheBackground()
    {
        Teacher teacher;
        teacher.expectChoice("Export");
        teacher.expectPrompt(m_folder.filePath("step.png"));
        teacher.press("Ctrl+E");
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("step.png"), 60'000);
        QCOMPARE(QImage(m_folder.filePath("step.png")).size(), QSize(1280, 720));
    }

    void undoDoesNotCrossTheOpeningOfAFile()
    {
        const QString first = sceneFile("first", "minefield limit=1");
        const QString second = sceneFile("second", "minefield limit=3");
        Teacher teacher;
        teacher.drop({first});
        teacher.press("Ctrl+Z Ctrl+S");
        QCOMPARE(limitIn(first), "1");
        teacher.drop({second});
        teacher.press("Ctrl+Z Ctrl+Z Ctrl+S");
        QCOMPARE(teacher.answer(), "25");
        QCOMPARE(limitIn(first), "1");
        QCOMPARE(limitIn(second), "3");
        QCOMPARE(teacher.unexpectedDialogs(), 0);
    }

    void undoingAnExampleBringsBackTheSceneWithItsOwnFile()
    {
        const QString mine = sceneFile("mine", "minefield limit=1");
        const QString other = m_folder.filePath("other.gridstep");
        Teacher teacher;
        teacher.drop({mine});
        teacher.choose("Example", "Tiny");
        teacher.expectPrompt(other);
        teacher.press("Ctrl+S Ctrl+Z");
        VERIFY_SAYS(teacher.window().windowTitle(), "mine.gridstep");
        QVERIFY(!teacher.window().isWindowModified());
        teacher.press("Ctrl+S Ctrl+Y");
        VERIFY_SAYS(teacher.window().windowTitle(), "other.gridstep");
        teacher.press("Ctrl+S");
        QCOMPARE(limitIn(mine), "1");
        QCOMPARE(limitIn(other), "2");
        QCOMPARE(teacher.unexpectedDialogs(), 0);
    }

    void oneLessonDoesNotSaveOverAnothersSceneUnasked()
    {
        const QString path = sceneFile("taken", "minefield limit=1");
        Teacher teacher;
        teacher.drop({path});
        teacher.press("Ctrl+5");
        QVERIFY(QFile::remove(path)); // Or the dialog would ask before replacing it.
        teacher.expectPrompt(path);
        teacher.press("Ctrl+S Ctrl+1");
        teacher.expectChoice("Cancel");
        teacher.press("Ctrl+S");
        QCOMPARE(parseSceneFile(textOf(path))->view.scene.lesson, "maze");
    }

    void onlyACleanCloseRemovesACopy()
    {
        {
            // Running out of memory destroys the window just so, without closing it.
            Teacher unwound("raptors");
            unwound.clickCell(2, 2);
            QTRY_COMPARE(copies().size(), 1);
        }
        Teacher next;
        next.expectChoice("Restore");
        next.window().autosave().offerRecovery();
        next.settle();
        QCOMPARE(next.roleAt(2, 2), Role::Piece);
        QCOMPARE(copies().size(), 1);

        next.expectChoice("Don't save");
        QVERIFY(next.window().close());
        QTest::qWait(1200); // Long enough for another copy to have been made.
        QCOMPARE(copies(), QStringList());
    }

    void aCopyLeftByAnotherMachineIsOffered()
    {
        leaveCopy("minefield.gridstep",
                  sceneFileBytes(SceneFile::of(sceneOf("minefield limit=3"))));
        leaveCopy("maze.gridstep", R"({"format": "gridstep-scene", "version": 99})");
        writeFile(unsaved().filePath("left.lock"),
                  "1\ngridstep\nroom-12\n0123456789abcdef\nboot\n");
        Teacher teacher;
        QString asked;
        teacher.expectDialog([&asked](QDialog &dialog) {
            auto &box = dynamic_cast<QMessageBox &>(dialog);
            asked = box.text();
            box.button(QMessageBox::Open)->click();
        });
        teacher.window().autosave().offerRecovery();
        teacher.settle();
        QVERIFY2(asked.contains("room-12"), qPrintable(asked));
        QCOMPARE(teacher.answer(), "25");
        // What was never offered is not thrown away.
        QCOMPARE(QDir(unsaved().filePath("left")).entryList(QDir::Files),
                 QStringList{"maze.gridstep"});
    }

    void loggingOutKeepsACopyAtOnce()
    {
        Teacher teacher;
        teacher.page().document().setOption("limit", "3");
        QCOMPARE(copies(), QStringList());
        auto *session = qApp->findChild<QSessionManager *>();
        QVERIFY(session != nullptr);
        emit qApp->commitDataRequest(*session);
        QCOMPARE(copies().size(), 1);
        const QDir folder(unsaved().filePath(copies().front()));
        QCOMPARE(limitIn(folder.filePath(folder.entryList({"*.gridstep"}).value(0))), "3");
    }

    void theWindowSaysWhenNoCopyCanBeKept()
    {
        // A file where the folder belongs stops even a user who may write anywhere.
        QVERIFY(QDir().mkpath(QFileInfo(unsaved().path()).path()));
        writeFile(unsaved().path(), "");
        const auto mend = qScopeGuard([] { QFile::remove(unsaved().path()); });
        Teacher teacher("raptors");
        teacher.clickCell(2, 2);
        QTRY_VERIFY(teacher.notice().contains("No copy of unsaved work"));
        VERIFY_SAYS(teacher.notice(), unsaved().path());
    }

    void draggedTextIsCopiedAndNeverMoved()
    {
        QMimeData data;
        data.setText("#.#\n");
        for (const char *target : {"Grid", "Factor"}) {
            Teacher teacher("galaxies");
            const QWidget *widget = teacher.find(target);
            const QPoint place = widget->mapTo(&teacher.window(), widget->rect().center());
            QCOMPARE(teacher.drop(data, Qt::MoveAction, place), Qt::IgnoreAction);
            QCOMPARE(teacher.drop(data, Qt::MoveAction | Qt::CopyAction, place), Qt::CopyAction);
            QCOMPARE(teacher.answer(), "3");
        }
    }

    void aLectureFullOfSlidesTakesNoMoreAndOpensAgain()
    {
        const QString path = m_folder.filePath("marked.gridstep");
        SceneFile file = SceneFile::of(sceneOf("minefield limit=1"));
        file.slides.resize(10'000, {.scene = file.view.scene, .step = 1, .note = "Here"});
        writeFile(path, sceneFileBytes(file));
        Teacher teacher;
        teacher.drop({path});
        QTRY_COMPARE(teacher.window().session().slides().size(), 10'000);
        teacher.press("Ctrl+B");
        VERIFY_SAYS(teacher.notice(), "10,000 slides at most");
        teacher.press("Ctrl+S");
        QCOMPARE(teacher.unexpectedDialogs(), 0);
        QVERIFY(parseSceneFile(textOf(path)));
    }

    void anExportDuringALongRunIsThePictureOnShow()
    {
        // The end of this board is known at once, but its run takes a thousand million steps.
        Teacher teacher("raptors");
        teacher.window().files().openScene(
            SceneFile::of(sceneOf("raptors size=1500 raptor=700,700")));
        teacher.player().seek(Player::End);
        const QString path = m_folder.filePath("running.png");
        teacher.expectChoice("Export");
        teacher.expectPrompt(path);
        teacher.activate();
        QTest::keyClick(&teacher.window(), Qt::Key_E, Qt::ControlModifier);
        QVERIFY(teacher.player().isRunning());
        const QImage onShow =
            Figure({.pixels = {1280, 720}, .theme = teacher.window().appearance().style().theme})
                .image(ClassView{Player::End}.stageOf(teacher.player().timeline()));
        VERIFY_SAYS(teacher.sentence(),
                    "2,244,102"); // 1,500 squared, less the raptor's four lines.
        QTRY_VERIFY_WITH_TIMEOUT(teacher.notice().contains("running.png"), 60'000);
        QCOMPARE(QImage(path), onShow);
    }
};
GRIDSTEP_SUITE(FilesTest)

} // namespace
} // namespace gridstep::test

#include "files_test.moc"
