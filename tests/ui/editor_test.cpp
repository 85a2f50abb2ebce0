#include "core/kit/scene_file.h"
#include "tests/support/teacher.h"
#include "ui/panels/code_editor.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QTableWidget>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

CodeEditor &editorOf(const Teacher &student)
{
    return *qobject_cast<CodeEditor *>(student.find("Your program"));
}

QString verdictOf(const Teacher &student)
{
    return qobject_cast<QLabel *>(student.find("Verdict"))->text();
}

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void aStudentTypesRunsAndSteps()
    {
        Teacher student("islands");
        student.resize({1024, 768});
        QVERIFY(student.page().findChild<CodeEditor *>() == nullptr);
        student.choose("Method", "My own code");
        CodeEditor &editor = editorOf(student);
        VERIFY_SAYS(editor.code(), "def solve(rows):");
        QVERIFY(!student.window().isWindowModified());

        editor.selectAll();
        for (const QString line : {"def solve(rows):", "for c in range(2):", "cell = (0, c)"}) {
            QTest::keyClicks(&editor, line);
            QTest::keyClick(&editor, Qt::Key_Return);
        }
        QTest::keyClick(&editor, Qt::Key_Backspace);
        QTest::keyClicks(&editor, "return 4");
        QCOMPARE(editor.code(),
                 "def solve(rows):\n    for c in range(2):\n        cell = (0, c)\n    return 4");
        student.settle();
        QCOMPARE(verdictOf(student), "Not run yet.");

        student.click("Run");
        QCOMPARE(verdictOf(student), "The program answers 4, which is right.");
        emit editor.numberClicked(3);
        student.press("F8 F8");
        QCOMPARE(student.sentence(), "Line 3 sets cell to (0, 1).");
        QCOMPARE(editor.path().lit, 3);
        student.press("Shift+X");
        VERIFY_SAYS(student.sentence(), "solve");

        // The old run stays to be looked at, but lights no line of the new text.
        editor.moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor, " +");
        VERIFY_SAYS(verdictOf(student), "has changed");
        QCOMPARE(editor.path().lit, 0);
        student.press("F9");
        VERIFY_SAYS(student.sentence(), "Python cannot read line 4");
        QVERIFY(editor.path().isFault);

        student.choose("Example", student.page().document().lesson().examples[1].label);
        VERIFY_SAYS(editor.code(), "return 4 +");
        QVERIFY(student.window().isWindowModified());
        QCOMPARE(student.unexpectedDialogs(), 0);
    }

    void codeRunsOnlyWhenAsked()
    {
        const QTemporaryDir folder;
        const QByteArray code = "y = 0\nx = 1\nprint(";
        const QString path = folder.filePath("my_islands.py");
        writeFile(path, code + "1)\n");
        Teacher student("islands");
        student.choose("Method", "My own code");
        student.drop({path});
        writeFile(path, code + "2)\n");
        QTRY_VERIFY(student.notice().contains("my_islands.py was saved"));
        student.settle();
        QCOMPARE(verdictOf(student), "Not run yet.");

        Session &session = student.window().session();
        session.setRunsOnSave(session.state().programIn("islands"), true);
        writeFile(path, code + "4)\n");
        QTRY_COMPARE_WITH_TIMEOUT(verdictOf(student), "The program answers 4, which is right.",
                                  60'000);
        student.press("Right");
        student.expectPrompt(folder.filePath("s.gridstep"));
        student.press("Ctrl+S");

        Teacher other;
        other.drop({folder.filePath("s.gridstep")});
        other.press("S End");
        QCOMPARE(verdictOf(other), "Not run yet.");
        QCOMPARE(editorOf(other).code(), code + "4)\n");
        other.press("F9");
        QCOMPARE(other.sentence(), "Line 2 sets x to 1.");
    }

    void testOpensTheFailingInput()
    {
        Teacher student("raptors");
        student.choose("Method", "My own code");
        student.drop({sourcePath("tests/data/programs/samples/raptors_one_diagonal.py")});
        student.click("Test");
        QTRY_VERIFY_WITH_TIMEOUT(student.notice().contains("only one of the two diagonals"),
                                 200'000);
        student.settle();
        QCOMPARE(student.page().document().puzzle().board().bounds.area(), 4);
        QCOMPARE(verdictOf(student), "The program answers 1, but the right answer is 0. It was "
                                     "given the plain form, and printed “Safe squares: 1” last.");

        const QString mended = puzzleOf(sceneOf("raptors method=lines"))->program();
        editorOf(student).selectAll();
        editorOf(student).insertPlainText(mended);
        student.click("Test");
        QTRY_VERIFY_WITH_TIMEOUT(student.notice().contains("Your own grid is back"), 200'000);
        student.settle();
        QCOMPARE(student.page().document().puzzle().board().bounds.area(), 64);
        QCOMPARE(editorOf(student).code(), mended);

        editorOf(student).insertPlainText("(");
        student.click("Test");
        QTRY_VERIFY_WITH_TIMEOUT(student.notice().contains("SyntaxError"), 200'000);
        student.settle();
        QCOMPARE(student.page().document().puzzle().board().bounds.area(), 64);
    }

    void aStudentLeavesTheReedsOutOfTheirTest()
    {
        Teacher student("maze");
        student.choose("Method", "My own code");
        student.drop({sourcePath("tests/data/programs/samples/maze_no_costs.py")});
        student.click("Test");
        QTRY_VERIFY_WITH_TIMEOUT(student.notice().contains("If your assignment has no reeds"),
                                 200'000);
        student.click("Code…");
        for (QAction *action : student.window().findChildren<QAction *>()) {
            if (action->text() == "Test with no reeds") {
                action->trigger();
            }
        }
        student.click("Test");
        QTRY_VERIFY_WITH_TIMEOUT(student.notice().contains("Right on all"), 200'000);
    }

    void aHashInAStringIsNoComment()
    {
        Teacher student("islands");
        student.choose("Method", "My own code");
        CodeEditor &editor = editorOf(student);
        for (const auto &[line, indent] : {std::pair("if c != \"#\":  # land", "    "),
                                           {"if c == '#':", "    "},
                                           {"c = 1  # note:", ""},
                                           {"c = ':#'", ""}}) {
            editor.selectAll();
            QTest::keyClicks(&editor, line);
            QTest::keyClick(&editor, Qt::Key_Return);
            QCOMPARE(editor.code(), QString(line) + u'\n' + indent);
        }
    }

    void aFolderOfLogsGivesATable()
    {
        const QTemporaryDir folder;
        for (const auto &[name, log] : {std::pair("a", "dfs.txt"), {"b", "bfs_labelled.txt"}}) {
            QVERIFY(QDir(folder.path()).mkdir(name));
            QVERIFY(QFile::copy(sourcePath("tests/data/logs/") + log,
                                folder.filePath(name) + "/out.txt"));
        }
        Teacher teacher("maze");
        teacher.drop({folder.path()});
        QTRY_VERIFY(teacher.window().findChild<QTableWidget *>() != nullptr);
        auto *table = teacher.window().findChild<QTableWidget *>();
        table->sortByColumn(1, Qt::AscendingOrder);
        QCOMPARE(table->item(0, 0)->text(), "b");
        QCOMPARE(table->item(0, 3)->data(Qt::DisplayRole).typeId(), QMetaType::LongLong);
        teacher.click("Copy");
        VERIFY_SAYS(QApplication::clipboard()->text(), "a/out.txt\torder\t");
        emit table->cellClicked(1, 0);
        teacher.settle();
        VERIFY_SAYS(teacher.sentence(), "nearer the start");
    }

    void aClassIsTestedOnWhatWasSet()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(sourcePath("tests/data/programs/samples/maze_no_costs.py"),
                            folder.filePath("ann.py")));
        QVERIFY(QDir(folder.path()).mkdir("bob"));
        Teacher teacher("maze");
        teacher.expectDialog([](QDialog &dialog) {
            for (QCheckBox *box : dialog.findChildren<QCheckBox *>()) {
                box->setChecked(box->text() == "The assignment has no reeds");
            }
            dialog.accept();
        });
        teacher.drop({folder.path()});
        QTRY_VERIFY_WITH_TIMEOUT(teacher.window().findChild<QTableWidget *>() != nullptr, 200'000);
        teacher.click("Copy");
        const QStringList rows = QApplication::clipboard()->text().split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 3);
        VERIFY_SAYS(rows[1], "\tok\t");
        VERIFY_SAYS(rows[2], "\tno program\t");
    }

    void aProgramIsComparedAndPresented()
    {
        Teacher teacher("maze");
        teacher.choose("Method", "My own code");
        teacher.drop({sourcePath("tests/data/programs/samples/maze_dijkstra.py")});
        teacher.press("F9 C D");
        VERIFY_SAYS(teacher.notice(), "in common, your code reaches");
        teacher.press("C");
        teacher.present({1024, 768});
        VERIFY_SAYS(teacher.words(), "VARIABLES");
    }
};

GRIDSTEP_SUITE(EditorTest)

} // namespace
} // namespace gridstep::test

#include "editor_test.moc"
