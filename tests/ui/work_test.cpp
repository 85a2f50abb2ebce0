#include "tests/support/program.h"
#include "tests/support/teacher.h"
#include "ui/panels/code_editor.h"
#include "ui/window/autosave.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

/// Each way in which work can be lost, in the real window.
class WorkTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder->filePath(name); }

    QString copyOf(const QString &name) const
    {
        const QString copy = path(name + ".gridstep");
        writeFile(copy, textOf(sourcePath("tests/data/work/" + name + ".gridstep")).toUtf8());
        return copy;
    }

    static QJsonValue jsonIn(const QString &file)
    {
        return QJsonDocument::fromJson(textOf(file).toUtf8()).object();
    }

    static CodeEditor &editor(const Teacher &teacher)
    {
        return *qobject_cast<CodeEditor *>(teacher.find("Your program"));
    }

    static void type(Teacher &teacher, const QString &text)
    {
        teacher.activate();
        editor(teacher).setFocus();
        editor(teacher).moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor(teacher), text);
    }

    static void typeOwnCode(Teacher &teacher, const QString &text)
    {
        teacher.choose("Method", "My own code");
        type(teacher, text);
    }

    /// The next question has these words, and gets this answer.
    static void expectQuestion(Teacher &teacher, const QString &words,
                               QMessageBox::StandardButton answer)
    {
        teacher.expectDialog([=](QDialog &dialog) {
            auto &box = dynamic_cast<QMessageBox &>(dialog);
            box.button(answer)->click();
            VERIFY_SAYS(box.text(), words);
        });
    }

    static void goToWork(Teacher &teacher, const QString &words, int which = 0)
    {
        QList<QAction *> found;
        for (QMenu *menu : teacher.window().findChildren<QMenu *>()) {
            emit menu->aboutToShow();
            for (QAction *action : menu->actions()) {
                if (menu->title().startsWith("Work") && action->text().contains(words)) {
                    found << action;
                }
            }
        }
        QVERIFY(which < found.size());
        found[which]->trigger();
        teacher.settle();
    }

    static void restore(Teacher &teacher)
    {
        teacher.expectChoice("Restore");
        teacher.window().autosave().offerRecovery();
        teacher.settle();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation))
            .removeRecursively();
    }

    void aLectureKeepsItsView()
    {
        const QString file = copyOf("lecture_with_view");
        const QJsonValue lines = jsonIn(file)["view"]["input"]["lines"];
        Teacher teacher;
        teacher.drop({file});
        for (const char *keys : {"Ctrl+S", ". Ctrl+S", "Ctrl+1 Ctrl+S"}) {
            teacher.press(keys);
            QCOMPARE(jsonIn(file)["view"]["input"]["lines"].toArray()[1], lines[1]);
            QCOMPARE(jsonIn(file)["view"]["input"]["lines"].toArray()[7], lines[7]);
        }
        teacher.click("Opening view");
        teacher.press("Ctrl+Shift+B Ctrl+S");
        QVERIFY(jsonIn(file)["view"].isUndefined() && jsonIn(file)["slides"].toArray().size() == 1);
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void aDrawingStaysInTheLectureHoweverOftenItIsSaved()
    {
        Teacher teacher("maze");
        teacher.expectPrompt(path("talk.gridstep"));
        teacher.press("A Ctrl+S");
        teacher.clickCell(0, 0);
        QVERIFY(teacher.window().isWindowModified());
        teacher.press("Ctrl+S Ctrl+S");
        QCOMPARE(jsonIn(path("talk.gridstep"))["view"]["input"]["lines"][0], "#.............");
        QVERIFY(!teacher.window().isWindowModified() && teacher.window().close());
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void aPastedGridIsWorkToo()
    {
        const QString file = copyOf("two_lessons");
        Teacher teacher;
        teacher.drop({file});
        teacher.press(".");
        teacher.paste("S.#\n..E\n");
        teacher.paste("S#.\n..E\n");
        expectQuestion(teacher, "this maze scene", QMessageBox::Cancel);
        teacher.press(". Ctrl+S");
        QCOMPARE(jsonIn(file)["view"]["input"]["lines"][0], "S#.");
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void aLectureTakesNoDrawingOfAnotherLesson()
    {
        const QString file = copyOf("two_lessons");
        Teacher teacher;
        teacher.drop({file});
        teacher.click("Raptors");
        teacher.clickCell(2, 2);
        teacher.expectPrompt(path("board.gridstep"));
        teacher.press("Ctrl+S");
        QCOMPARE(jsonIn(path("board.gridstep"))["slides"][0]["lesson"], "raptors");
        QVERIFY(!textOf(file).contains("raptors"));
    }

    void theGridHoldsStillUnderADragInPresent()
    {
        Teacher teacher;
        teacher.drop({copyOf("two_lessons")});
        teacher.present({1024, 768});
        teacher.press(". T");
        const QRectF area = teacher.page().board().view().area;
        emit teacher.page().board().stroked({{1, 1}});
        teacher.settle();
        QCOMPARE(teacher.page().board().view().area, area);
        emit teacher.page().board().strokeEnded();
        QVERIFY(!teacher.words().contains("two"));
    }

    void restylingWritesNoOldCodeOverAFile()
    {
        const QString file = copyOf("bfs_with_code");
        const QJsonValue program = jsonIn(file)["slides"][0]["program"];
        Teacher teacher("maze");
        teacher.choose("Method", "My own code");
        teacher.drop({file});
        teacher.press("F5 Esc Ctrl+S");
        QCOMPARE(jsonIn(file)["slides"][0]["program"], program);
        QCOMPARE(jsonIn(file)["slides"][0]["methods"][0], "bfs");
    }

    void aSolutionStaysOutOfAHandout()
    {
        QCOMPARE(runIn({}, "save maze -o " + path("handout.gridstep")).status, 0);
        Teacher teacher("maze");
        typeOwnCode(teacher, "# SOLUTION");
        teacher.drop({path("handout.gridstep")});
        teacher.page().setFocus();
        teacher.press("Ctrl+- Ctrl+0 Ctrl+S");
        QVERIFY(!textOf(path("handout.gridstep")).contains("program"));
        teacher.choose("Method", "My own code");
        VERIFY_SAYS(editor(teacher).code(), "# SOLUTION");
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void aProgramLeavesTheSceneWithItsMethodAndIsStillAskedAbout()
    {
        const QString file = copyOf("own_maze");
        Teacher teacher;
        teacher.drop({file});
        teacher.choose("Method", "Breadth first");
        teacher.press("Ctrl+S");
        QVERIFY(!textOf(file).contains("heappop"));
        VERIFY_SAYS(teacher.notice(), "without the program maze_starter.py");
        VERIFY_SAYS(teacher.window().windowTitle(), "other work is unsaved");
        teacher.expectPrompt(path("talk.gridstep"));
        teacher.press("A Ctrl+S");
        QVERIFY(!textOf(path("talk.gridstep")).contains("heappop"));
        expectQuestion(teacher, "the program maze_starter.py", QMessageBox::Cancel);
        QVERIFY(!teacher.window().close());
        VERIFY_SAYS(editor(teacher).code(), "heappop");
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void thatHoldsForASaveAtQuitAndAfterACrash()
    {
        const QString file = copyOf("own_maze");
        {
            Teacher teacher;
            teacher.drop({file});
            teacher.choose("Method", "Breadth first");
            QVERIFY(teacher.window().autosave().keepCopies());
        }
        for (const bool isRestored : {true, false}) {
            Teacher teacher;
            copyOf("own_maze");
            if (isRestored) {
                restore(teacher);
            } else {
                teacher.drop({file});
                teacher.choose("Method", "Breadth first");
            }
            expectQuestion(teacher, "own_maze.gridstep", QMessageBox::Save);
            expectQuestion(teacher, "the program maze_starter.py", QMessageBox::Discard);
            QVERIFY(teacher.window().close() && teacher.hasHadOnlyExpectedDialogs());
            QCOMPARE(jsonIn(file)["slides"][0]["methods"][0], "bfs");
        }
    }

    void aStoredProgramOpensInSight()
    {
        const QString file = copyOf("bfs_with_code");
        Teacher teacher;
        teacher.drop({file});
        for (const char *keys : {"End", "C", "C"}) {
            teacher.press(keys);
            VERIFY_SAYS(
                qobject_cast<CodeEditor *>(teacher.find("The program in this scene"))->code(),
                "# SAVEDWORK");
        }
        teacher.click("Take it out");
        teacher.press("Ctrl+S");
        QVERIFY(!textOf(file).contains("SAVEDWORK"));
        teacher.press("Ctrl+Z");
        teacher.click("Use it");
        VERIFY_SAYS(editor(teacher).code(), "# SAVEDWORK");
    }

    void givingUpAGridDoesNotGiveUpTheCode()
    {
        {
            Teacher teacher("maze");
            teacher.clickCell(0, 0);
            typeOwnCode(teacher, "# MINE");
            teacher.page().setFocus();
            expectQuestion(teacher, "this maze scene", QMessageBox::Discard);
            teacher.paste("S..\n..E\n");
            QVERIFY(teacher.window().isWindowModified() && teacher.hasHadOnlyExpectedDialogs());
            QVERIFY(teacher.window().autosave().keepCopies());
        }
        Teacher next;
        restore(next);
        VERIFY_SAYS(editor(next).code(), "# MINE");
    }

    void aStrokeKeepsWhatWasTypedSinceTheRun()
    {
        Teacher teacher("maze");
        teacher.choose("Method", "My own code");
        teacher.press("F9");
        type(teacher, "# LATER");
        teacher.clickCell(0, 0);
        VERIFY_SAYS(editor(teacher).code(), "# LATER");
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
    }

    void saveInTheEditorSavesTheProgram()
    {
        Teacher teacher("maze");
        typeOwnCode(teacher, "# ONE");
        teacher.expectPrompt(path("hw.py"));
        teacher.press("Ctrl+S");
        QCOMPARE(textOf(path("hw.py")), editor(teacher).code());
        type(teacher, " TWO");
        VERIFY_SAYS(teacher.window().windowTitle(), "hw.py");
        teacher.press("Esc Ctrl+S");
        VERIFY_SAYS(textOf(path("hw.py")), "# ONE TWO");
        QVERIFY(teacher.window().close() && teacher.hasHadOnlyExpectedDialogs());
    }

    void aSceneIsNeverWrittenIntoAPythonFile()
    {
        Teacher teacher("maze");
        teacher.expectPrompt(path("a.py"));
        expectQuestion(teacher, "must end in .gridstep", QMessageBox::Ok);
        teacher.press("Ctrl+S");
        QVERIFY(!QFile::exists(path("a.py")));
        teacher.choose("Method", "My own code");
        teacher.expectPrompt(path("b.py"));
        teacher.press("Ctrl+Shift+S");
        QCOMPARE(textOf(path("b.py")), editor(teacher).code());
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void typedCodeIsNotReplacedUnasked()
    {
        writeFile(path("hw.py"), "def solve(rows, start, goal):\n    return 1\n");
        Teacher teacher("maze");
        typeOwnCode(teacher, "# MINE");
        expectQuestion(teacher, "the program maze.py", QMessageBox::Cancel);
        teacher.drop({path("hw.py")});
        VERIFY_SAYS(editor(teacher).code(), "# MINE");
        expectQuestion(teacher, "the program maze.py", QMessageBox::Discard);
        teacher.drop({path("hw.py")});

        type(teacher, "# HERE");
        writeFile(path("hw.py"), "def solve(rows, start, goal):\n    return 2\n");
        QTRY_VERIFY(teacher.notice().contains("was saved elsewhere"));
        VERIFY_SAYS(editor(teacher).code(), "# HERE");
        expectQuestion(teacher, "changed elsewhere", QMessageBox::Cancel);
        teacher.press("Ctrl+S");
        VERIFY_SAYS(textOf(path("hw.py")), "return 2");
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void savingOnTheWayToTheSameFileDoesNotOpenItsOldText()
    {
        const QString file = copyOf("bfs_with_code");
        Teacher teacher;
        teacher.drop({file});
        teacher.clickCell(0, 0);
        expectQuestion(teacher, "bfs_with_code.gridstep", QMessageBox::Save);
        teacher.drop({file});
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
        QVERIFY(!teacher.window().isWindowModified() && teacher.hasHadOnlyExpectedDialogs());
    }

    void aLectureOnlyCoversADrawing()
    {
        Teacher teacher("maze");
        teacher.clickCell(0, 0);
        teacher.drop({copyOf("two_lessons")});
        teacher.press("F5 . . . Esc");
        expectQuestion(teacher, "this maze scene", QMessageBox::Cancel);
        QVERIFY(!teacher.window().close());
        teacher.settle();
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
        teacher.press(",");
        QCOMPARE(teacher.page().document().puzzle().board().bounds.area(), 12);
        teacher.click("Back to my grid");
        QCOMPARE(teacher.page().document().puzzle().board().bounds.area(), 112);
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void drawingsMadeWhilePresentingAreAllKept()
    {
        Teacher teacher("maze");
        teacher.drop({copyOf("two_lessons")});
        teacher.present({1024, 768});
        for (const Coordinate x : {1, 2}) {
            teacher.press(". T");
            teacher.clickCell(x, 1);
            teacher.press(",");
        }
        teacher.press("Esc");
        VERIFY_SAYS(teacher.notice(), "Work in this window");
        for (const int x : {1, 2}) {
            goToWork(teacher, "unsaved", x - 1);
            QCOMPARE(teacher.roleAt(x, 1), Role::Blocked);
        }
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void aFailingInputIsOnlyLookedAt()
    {
        const QString file = copyOf("own_maze");
        const QJsonValue maze = jsonIn(file)["slides"][0]["input"]["lines"];
        Teacher student;
        student.drop({file});
        student.press("Ctrl+T");
        QTRY_VERIFY_WITH_TIMEOUT(student.notice().contains("comes back"), 200'000);
        QCOMPARE(student.page().document().puzzle().board().bounds.area(), 2);
        type(student, "# MENDING");
        student.press("Ctrl+S");
        QCOMPARE(jsonIn(file)["slides"][0]["input"]["lines"], maze);
        VERIFY_SAYS(textOf(file), "# MENDING");
        student.click("Back to my grid");
        QCOMPARE(student.page().document().puzzle().board().bounds.area(), 37 * 21);
        VERIFY_SAYS(editor(student).code(), "# MENDING");
        QVERIFY(student.hasHadOnlyExpectedDialogs());
    }

    void anExampleAsksAboutADrawingUnderOwnCodeToo()
    {
        Teacher teacher("maze");
        teacher.choose("Method", "My own code");
        teacher.clickCell(0, 0);
        expectQuestion(teacher, "this maze scene", QMessageBox::Cancel);
        teacher.choose("Example", teacher.page().document().lesson().examples[1].label);
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void undoShowsWhatItUndid()
    {
        Teacher teacher("maze");
        teacher.clickCell(0, 0);
        teacher.press("A S Ctrl+1 Ctrl+Z");
        QCOMPARE(teacher.notice(), "Undone: add slide.");
        QCOMPARE(teacher.page().document().lesson().id, "maze");
        QVERIFY(teacher.window().isListingSlides());
        teacher.press("Ctrl+3 Ctrl+Z");
        QCOMPARE(teacher.notice(), "Undone: draw walls.");
        QVERIFY(teacher.page().document().lesson().id == "maze"
                && teacher.roleAt(0, 0) != Role::Blocked);
    }

    void undoInTheEditorStaysOnItsSlide()
    {
        Teacher teacher;
        teacher.drop({copyOf("two_programs")});
        teacher.press(".");
        const QString second = editor(teacher).code();
        QVERIFY(second.contains("raise ValueError"));
        type(teacher, "#");
        teacher.press("Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(editor(teacher).code(), second);
        teacher.press("Ctrl+Y");
        QCOMPARE(editor(teacher).code(), second + u'#');
        QCOMPARE(editor(teacher).textCursor().position(), second.size() + 1);
    }

    void aRestoredLectureKnowsItsFile()
    {
        const QString file = copyOf("two_lessons");
        {
            Teacher teacher;
            teacher.drop({file});
            teacher.press("A");
            QVERIFY(teacher.window().autosave().keepCopies());
        }
        Teacher next;
        restore(next);
        VERIFY_SAYS(next.window().windowTitle(), "two_lessons.gridstep");
        next.press("Ctrl+S");
        QCOMPARE(jsonIn(file)["slides"].toArray().size(), 4);
        QVERIFY(next.hasHadOnlyExpectedDialogs());
    }

    void everyKilledWindowIsOffered()
    {
        for (const Coordinate x : {0, 1}) {
            Teacher teacher("maze");
            teacher.clickCell(x, 0);
            QVERIFY(teacher.window().autosave().keepCopies());
        }
        Teacher next;
        restore(next);
        QSet<bool> firsts;
        for (const int which : {0, 1}) {
            goToWork(next, "unsaved", which);
            QVERIFY((next.roleAt(0, 0) == Role::Blocked) != (next.roleAt(1, 0) == Role::Blocked));
            firsts << (next.roleAt(0, 0) == Role::Blocked);
        }
        QCOMPARE(firsts.size(), 2);
    }

    void runningOutOfMemoryKeepsTheWindow_data()
    {
        QTest::addColumn<bool>("isInPaint");
        QTest::newRow("in a seek") << false;
        QTest::newRow("in a paint") << true;
    }
    void runningOutOfMemoryKeepsTheWindow()
    {
        QFETCH(bool, isInPaint);
        Teacher teacher("maze");
        teacher.clickCell(0, 0);
        const auto fail = [isFirst = std::make_shared<bool>(true)] {
            if (std::exchange(*isFirst, false)) {
                throw std::bad_alloc();
            }
        };
        if (isInPaint) {
            Picture picture = teacher.page().board().picture();
            picture.raysAt = [fail](Cell) {
                fail();
                return std::vector<Ray>();
            };
            teacher.page().board().setPicture(picture);
            teacher.page().board().pointAt(Cell{1, 1});
        } else {
            connect(&teacher.player(), &Player::moved, this, fail);
            teacher.press("Right");
        }
        QTRY_VERIFY(teacher.notice().contains("Memory ran out"));
        teacher.settle();
        teacher.press("End");
        QCOMPARE(teacher.answer(), "15");
        QCOMPARE(teacher.roleAt(0, 0), Role::Blocked);
    }
};
GRIDSTEP_SUITE(WorkTest)

} // namespace
} // namespace gridstep::test

#include "work_test.moc"
