#include "tests/support/program.h"
#include "tests/support/teacher.h"
#include "ui/document/recovery.h"
#include "ui/document/unsaved.h"
#include "ui/panels/code_editor.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTemporaryDir>

// Writing a lesson in the window, and opening someone else's.

namespace gridstep::test {
namespace {

void retype(const Teacher &teacher, const QString &from, const QString &to)
{
    auto *editor = qobject_cast<CodeEditor *>(teacher.find("The lesson's file"));
    editor->setFocus();
    QTextCursor cursor = editor->document()->find(from, 0, QTextDocument::FindCaseSensitively);
    cursor.insertText(to);
}

QString stateOfLesson(const Teacher &teacher)
{
    return qobject_cast<QLabel *>(teacher.find("State of the lesson"))->text();
}

/// No other test has run this text.
QByteArray strangersLesson(const QString &title)
{
    return textOf(":/lesson-files/new.lesson.py").replace("My lesson", title).toUtf8();
}

/// Beside the editor, the count is in sight only in a wide window.
struct Author : Teacher
{
    explicit Author(const QString &lesson = "minefield") : Teacher(lesson) { resize({1900, 1000}); }
};

class AuthoringTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QDir(lessonsFolder()).removeRecursively(); }

    void aNewLessonFollowsItsTextAndKeepsTheGridAndTheSlides()
    {
        Author teacher;
        teacher.press("Ctrl+N");
        QCOMPARE(teacher.answer(), "5");
        teacher.clickCell(0, 0);
        teacher.page().setFocus();
        teacher.press("A");
        retype(teacher, "total += 1", "total += 10");
        VERIFY_SAYS(stateOfLesson(teacher), "F9");
        QCOMPARE(teacher.answer(), "6");
        teacher.press("F9");
        QCOMPARE(teacher.answer(), "60");
        QVERIFY(teacher.find("The lesson's file")->hasFocus());
        QTRY_COMPARE(teacher.window().session().slides().front().scene,
                     teacher.page().document().scene());

        teacher.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(teacher.answer(), "6");
        teacher.press("Ctrl+Y");
        QCOMPARE(teacher.answer(), "60");
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
    }

    void aMistakeIsLitAndTheLessonStays()
    {
        Author teacher;
        teacher.press("Ctrl+N");
        retype(teacher, "$...$", "$.x.$");
        teacher.press("F9");
        VERIFY_SAYS(stateOfLesson(teacher), "Line 12: in row 2 of the example 'small', 'x'");
        QCOMPARE(qobject_cast<CodeEditor *>(teacher.find("The lesson's file"))->path().lit, 12);
        QCOMPARE(teacher.answer(), "5");
        retype(teacher, "$.x.$", "$.$.$");
        retype(teacher, "{total}", "{sum_}");
        teacher.press("F9");
        VERIFY_SAYS(stateOfLesson(teacher), "Line 28: the sentence names {sum_}");
        retype(teacher, "{sum_}", "{total}");
        teacher.press("F9");
        QCOMPARE(teacher.answer(), "6");
    }

    void itIsSavedInTheFolderAndListed()
    {
        Author teacher;
        teacher.press("Ctrl+N");
        retype(teacher, "My lesson", "Gold & more");
        teacher.expectChoice("Cancel");
        QVERIFY(!teacher.window().close());
        teacher.expectPrompt("gold");
        teacher.click("Save");
        QTRY_COMPARE(teacher.page().document().lesson().name(), "gold");
        VERIFY_SAYS(textOf(lessonsFolder() + "/gold.lesson.py"), "Gold & more");
        QVERIFY(unsaved(teacher.window().session().state()).isEmpty());
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());

        Teacher nextDay;
        QMenu *more = qobject_cast<QPushButton *>(nextDay.find("More lessons"))->menu();
        emit more->aboutToShow();
        const QList<QAction *> actions = more->actions();
        const auto gold = std::ranges::find(actions, "Gold && more", &QAction::text);
        QVERIFY(gold != actions.end());
        (*gold)->trigger();
        nextDay.settle();
        QCOMPARE(nextDay.answer(), "5");
    }

    void aStrangersFileWaitsAndThenFollowsAnotherEditor()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("theirs.lesson.py");
        writeFile(path, strangersLesson("Theirs"));
        Author teacher;
        teacher.drop({path});
        VERIFY_SAYS(teacher.sentence(), "has not been run");
        VERIFY_SAYS(teacher.words(), "How many cells of treasure");
        QVERIFY(teacher.roleAt(0, 2) != teacher.roleAt(0, 0));
        writeFile(path, strangersLesson("Still theirs"));
        QTRY_COMPARE(teacher.page().document().lesson().title, "Still theirs");
        QVERIFY(teacher.page().document().lesson().awaitsRun());

        teacher.click("Run this lesson");
        QCOMPARE(teacher.answer(), "5");
        writeFile(path, strangersLesson("Mine").replace("..$..", "$$$$$"));
        QTRY_COMPARE(teacher.page().document().lesson().title, "Mine");
        teacher.settle();
        QCOMPARE(teacher.answer(), "9");
        writeFile(path, "METHODS = [");
        QTRY_VERIFY(teacher.notice().contains("theirs.lesson.py:1:1"));
        QCOMPARE(teacher.answer(), "9");
    }

    void aLectureFromElsewhereOpensAtItsStepOnceItIsRun()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("far.lesson.py"), strangersLesson("Far"));
        QCOMPARE(runIn(folder.path(), "save far.lesson.py --step 2 -o far.gridstep").status, 0);
        Author teacher;
        teacher.drop({folder.filePath("far.gridstep")});
        VERIFY_SAYS(teacher.sentence(), "has not been run");
        teacher.press("F9");
        QCOMPARE(teacher.sentence(), "(1, 0) makes 2.");
    }

    void slidesKeepTheirMomentsAndTheirFileFromDayToDay()
    {
        const QString lesson = lessonsFolder() + "/days.lesson.py";
        const QString lecture = lessonsFolder() + "/days.gridstep";
        QVERIFY(QDir().mkpath(lessonsFolder()));
        writeFile(lesson, strangersLesson("Days"));
        {
            Author teacher;
            teacher.drop({lesson});
            teacher.press("F9 Right Right Right A");
            QCOMPARE(teacher.sentence(), "(1, 4) makes 3.");
            teacher.expectPrompt(lecture);
            teacher.press("Ctrl+S");
        }
        // As when Gridstep is started again.
        (*LessonFile::at(lesson))->trust = LessonFile::Trust::None;
        Author teacher;
        teacher.drop({lecture});
        QCOMPARE(teacher.sentence(), "(1, 4) makes 3.");
        writeFile(lesson, strangersLesson("Days").replace("(r, c))\n", "(r, c))  #: Seen.\n"));
        QTRY_COMPARE(teacher.window().session().slides().front().step, 6);
        teacher.settle();
        QCOMPARE(teacher.sentence(), "(1, 4) makes 3.");

        writeFile(lesson, strangersLesson("Days").replace("total = 0", "total = 1 // 0"));
        QTRY_VERIFY(teacher.window().page().document().lesson().file->text.contains("// 0"));
        QTRY_VERIFY(teacher.notice().contains("keeps the old version"));
        QCOMPARE(teacher.window().session().slides().front().step, 6);
    }

    void whatWasTypedComesBackAfterACrash()
    {
        QMap<PieceId, Copy> copies;
        {
            Author teacher("rot");
            teacher.press("Ctrl+L");
            retype(teacher, "METHODS = [", "METHODS = [[");
            copies = copiesOf(teacher.window().session().state());
        }
        QCOMPARE(copies.size(), 1);
        Copy copy = copies.first();
        copy.file = *parseSceneFile(QString::fromUtf8(sceneFileBytes(copy.file)));
        Author teacher;
        teacher.window().session().apply(*restoring(copy));
        teacher.settle();
        VERIFY_SAYS(qobject_cast<CodeEditor *>(teacher.find("The lesson's file"))->code(),
                    "METHODS = [[");
        QCOMPARE(unsaved(teacher.window().session().state()).size(), 1);
    }

    void myProgramBecomesALessonWhoseInputIsTyped()
    {
        Author teacher;
        teacher.drop({sourcePath("tests/data/programs/any/edit_distance.py")});
        qobject_cast<QPlainTextEdit *>(teacher.find("Input or call"))
            ->setPlainText(R"(distance("kitten", "sitting"))");
        emit teacher.page().document().lessonWanted();
        teacher.settle();
        QCOMPARE(teacher.page().document().lesson().title, "Edit distance");
        QCOMPARE(teacher.answer(), "3");
        teacher.click("Close");
        qobject_cast<QPlainTextEdit *>(teacher.find("Input or call"))->setPlainText("flaw\nlawn");
        teacher.settle();
        QCOMPARE(teacher.answer(), "2");
    }
};
GRIDSTEP_SUITE(AuthoringTest)

} // namespace
} // namespace gridstep::test

#include "authoring_test.moc"
