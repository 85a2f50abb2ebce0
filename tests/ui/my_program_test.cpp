#include "core/input/files.h"
#include "core/own/any_program.h"
#include "tests/support/program.h"
#include "tests/support/teacher.h"
#include "ui/panels/code_editor.h"
#include "ui/panels/frame_panels.h"

#include <QLineEdit>
#include <QTemporaryDir>
#include <QTextBlock>

// The tab for a program with no lesson, and the editor.

namespace gridstep::test {
namespace {

QString anyProgram(const QString &name)
{
    return sourcePath("tests/data/programs/any/" + name);
}

QPlainTextEdit *textIn(const Teacher &teacher, const QString &name)
{
    return qobject_cast<QPlainTextEdit *>(teacher.find(name));
}

class MyProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedProgramGoesToItsTabAndWaits()
    {
        Teacher teacher("maze");
        teacher.drop({anyProgram("x_is_row.py"), anyProgram("maze_sized.txt")});
        QCOMPARE(&teacher.page().document().lesson(), &own::noLesson());
        VERIFY_SAYS(teacher.sentence(), "has not been run");
        QVERIFY(!teacher.sees("Test") && !teacher.sees("Method"));
        teacher.press("F9 End");
        VERIFY_SAYS(teacher.sentence(), "it prints is “14”");

        // With the wall at (0, 1) gone, the way leads along the top and down the right.
        teacher.clickCell(0, 1);
        VERIFY_SAYS(textIn(teacher, "Input or call")->toPlainText(), "4 6\nS.....");
        VERIFY_SAYS(teacher.sentence(), "it prints is “8”");
        teacher.press("Ctrl+Z");
        VERIFY_SAYS(textIn(teacher, "Input or call")->toPlainText(), "S#....");
    }

    void itStaysInALessonWhoseCodeIsBeingWritten()
    {
        Teacher teacher("islands");
        teacher.choose("Method", "My own code");
        teacher.drop({anyProgram("flat_array.py")});
        QCOMPARE(teacher.page().document().lesson().id, "islands");
    }

    void aCallIsTypedSavedAndOpenedAgain()
    {
        const QTemporaryDir folder;
        Teacher teacher;
        teacher.drop({anyProgram("judge_class.py")});
        textIn(teacher, "Input or call")->setPlainText(R"(numIslands([["1","0","1"]]))");
        teacher.press("F9 End");
        VERIFY_SAYS(teacher.sentence(), "The call gives 2.");
        teacher.clickCell(0, 1);
        QCOMPARE(textIn(teacher, "Input or call")->toPlainText(), R"(numIslands([["1","1","1"]]))");
        teacher.expectPrompt(folder.filePath("s.gridstep"));
        teacher.press("Ctrl+Shift+S");
        QCOMPARE(runIn(folder.path(), "solve s.gridstep --trust").firstLine(), "1");
        QCOMPARE(runIn(folder.path(), "solve s.gridstep").status, 2);
        QCOMPARE(runIn(folder.path(), "render s.gridstep --trust -o s.html").status, 0);
    }

    void aStepInAModuleShowsThatFile()
    {
        Teacher teacher;
        teacher.drop({anyProgram("two_files/islands.py")});
        textIn(teacher, "Input or call")->setPlainText(R"(solve(["##"]))");
        teacher.press("F9");
        for (int step = 0; step < 40 && !teacher.sentence().contains("Line 2 of helpers.py");
             ++step) {
            teacher.press("Right");
        }
        const auto *module = qobject_cast<CodeEditor *>(teacher.find("A module of your program"));
        QCOMPARE(module->path().lit, 2);
        VERIFY_SAYS(module->code(), "def around");
    }

    void aClickOnACallerShowsItsVariablesAndAValueOpens()
    {
        Teacher teacher;
        teacher.paste("def f(n):\n    xs = list(range(99))\n    return n and f(n - 1)\nf(2)\n");
        teacher.press("F9");
        for (int step = 0; step < 40 && !teacher.sentence().contains("n = 0"); ++step) {
            teacher.press("Right");
        }
        const Count step = teacher.player().position();
        auto *list = qobject_cast<StructurePanel *>(teacher.find("Data structure"));
        emit list->clicked({.depth = 1});
        QCOMPARE(teacher.player().position(), step);
        QString shown;
        teacher.expectAnyDialog([&shown](QDialog &dialog) {
            shown += dialog.findChild<QPlainTextEdit *>()->toPlainText() + u';';
            dialog.reject();
        });
        emit list->clicked({.variable = "n", .opens = true});
        emit list->clicked({.variable = "xs", .opens = true});
        VERIFY_SAYS(shown, "n = 2;xs = [0, 1, 2,");
        VERIFY_SAYS(shown, "97, 98];");
    }

    void theEditorFindsCommentsAndGrows()
    {
        Teacher teacher;
        teacher.paste("import sys\nif sys:\n    a = 1\n    b = a\nprint(b)\n");
        teacher.press("F9");
        auto *editor = qobject_cast<CodeEditor *>(teacher.find("Your program"));
        const int height = editor->height();
        editor->setFocus();
        teacher.press("Ctrl+F");
        QTest::keyClicks(teacher.find("Find"), "b =");
        teacher.press("Esc Ctrl+/");
        VERIFY_SAYS(editor->code(), "    a = 1\n    # b = a\n");
        QTRY_VERIFY(editor->height() > height);
        teacher.press("Ctrl+/");
        VERIFY_SAYS(editor->code(), "    a = 1\n    b = a\n");
    }

    void theEditorSpeaksTheLanguageOfItsText()
    {
        Teacher teacher;
        teacher.paste("#include <cstdio>\n/* int\nint */ int a = 1'000; // int\n");
        auto *editor = qobject_cast<CodeEditor *>(teacher.find("Your program"));
        QCOMPARE(teacher.page().document().code().name, "pasted.cpp");
        QList<std::pair<int, int>> coloured;
        for (const auto &range : editor->document()->findBlockByNumber(2).layout()->formats()) {
            coloured.append({range.start, range.length});
        }
        QCOMPARE(coloured, (QList<std::pair<int, int>>{{0, 6}, {7, 3}, {15, 5}, {22, 6}}));

        editor->setFocus();
        editor->moveCursor(QTextCursor::End);
        for (const char *line : {"int f() { // one", "return 1;", "}"}) {
            QTest::keyClicks(editor, line);
            QTest::keyClick(editor, Qt::Key_Return);
        }
        teacher.press("Up Up Ctrl+/");
        VERIFY_SAYS(editor->code(), "int f() { // one\n    // return 1;\n}\n");
    }

    void aNotebookIsNotSavedOver()
    {
        const QTemporaryDir folder;
        const QByteArray notebook = R"({"cells": [{"cell_type": "code", "source": ["a = 7"]}]})";
        writeFile(folder.filePath("n.ipynb"), notebook);
        Teacher teacher;
        teacher.drop({folder.filePath("n.ipynb")});
        auto *editor = qobject_cast<CodeEditor *>(teacher.find("Your program"));
        QCOMPARE(editor->code(), "a = 7\n");
        editor->setFocus();
        QTest::keyClicks(editor, "b");
        teacher.expectPrompt(folder.filePath("n.py"));
        teacher.press("Ctrl+S");
        QCOMPARE(textOf(folder.filePath("n.py")), editor->code());
        QCOMPARE(textOf(folder.filePath("n.ipynb")), notebook);
    }

    void anotherLanguageIsNotSavedOverAFile()
    {
        const QTemporaryDir folder;
        const QByteArray old = "#include <cstdio>\nint main() { puts(\"1\"); }\n";
        writeFile(folder.filePath("fill.cpp"), old);
        Teacher teacher;
        teacher.drop({folder.filePath("fill.cpp")});
        auto *editor = qobject_cast<CodeEditor *>(teacher.find("Your program"));
        editor->setFocus();
        editor->selectAll();
        editor->insertPlainText(textOf(sourcePath("tests/data/programs/any/Fill.java")));
        teacher.expectPrompt(folder.filePath("fill.java"));
        teacher.press("Ctrl+S");
        QCOMPARE(textOf(folder.filePath("fill.java")), editor->code());
        QCOMPARE(textOf(folder.filePath("fill.cpp")), old);
    }

    void commentsInAnOlderEncodingAreNotSavedOver()
    {
        const QTemporaryDir folder;
        const QByteArray old = "// caf\xE9\nint main() { return 0; }\n";
        writeFile(folder.filePath("p.cpp"), old);
        Teacher teacher;
        teacher.drop({folder.filePath("p.cpp")});
        teacher.find("Your program")->setFocus();
        QTest::keyClicks(teacher.find("Your program"), " ");
        teacher.expectChoice("OK");
        teacher.press("Ctrl+S");
        QVERIFY(teacher.hasHadOnlyExpectedDialogs());
        QCOMPARE(*readFile(folder.filePath("p.cpp")), old);
    }

    void aSyntaxErrorShowsItsColumn()
    {
        Teacher teacher;
        teacher.paste("import sys\nx = 1 $ 2\n");
        teacher.press("F9");
        VERIFY_SAYS(teacher.sentence(), "line 2, at column 7");
        QCOMPARE(qobject_cast<CodeEditor *>(teacher.find("Your program"))->path().column, 7);
    }

    void everyCommandIsSafeWithNoLesson()
    {
        Teacher teacher;
        teacher.expectAnyDialog([](QDialog &dialog) { dialog.reject(); });
        int tried = 0;
        for (QAction *action : teacher.window().findChildren<QAction *>()) {
            if (!action->shortcut().isEmpty() && !action->text().contains("Quit")) {
                teacher.window().showLesson(own::noLesson());
                teacher.page().document().runCode();
                teacher.settle();
                action->trigger();
                ++tried;
            }
        }
        teacher.window().showLesson(own::noLesson());
        teacher.page().document().setAnswerHidden(false);
        teacher.page().document().runCode();
        teacher.settle();
        QVERIFY(tried > 50);
        QCOMPARE(teacher.player().timeline().lane(0).outcome().value_or(Outcome{}).answer, "15");
    }
};

GRIDSTEP_SUITE(MyProgramTest)

} // namespace
} // namespace gridstep::test

#include "my_program_test.moc"
