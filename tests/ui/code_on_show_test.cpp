#include "tests/support/program.h"
#include "tests/support/teacher.h"
#include "ui/document/moves.h"
#include "ui/panels/code_editor.h"

#include <QAction>
#include <QLabel>
#include <QSettings>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

class CodeOnShowTest : public QObject
{
    Q_OBJECT

    static QString litLine(const Teacher &teacher)
    {
        const Stage stage = teacher.page().classView().stageOf(teacher.player().timeline());
        const int lit = stage.panes.front().frame.code.lit;
        return teacher.page().document().puzzle().listing().texts[lit - 1].trimmed();
    }

    static void chooseLanguage(Teacher &teacher, const QString &name)
    {
        const QList<QAction *> actions = teacher.window().findChildren<QAction *>();
        (*std::ranges::find(actions, name, &QAction::text))->trigger();
        teacher.settle();
    }

private slots:
    void cleanup() { QSettings().remove("language"); }

    void aPressGoesOneLineEitherWay()
    {
        Teacher teacher;
        const QStringList lines{"stack = [START]",
                                "while stack:",
                                "here = stack.pop()",
                                "for cell in neighbours(here):",
                                "if cell in marked: continue",
                                "if outside(cell): continue",
                                "if digit_sum(cell) > limit: continue",
                                "marked.add(cell)",
                                "stack.append(cell)",
                                "for cell in neighbours(here):"};
        for (const QString &line : lines.first(lines.size() - 1)) {
            QCOMPARE(litLine(teacher), line);
            teacher.press("Right");
        }
        QCOMPARE(teacher.sentence(), "The loop takes a turn, with cell = (0, 1).");
        for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
            QCOMPARE(litLine(teacher), *line);
            teacher.press("Left");
        }
    }

    void aBreakpointStopsOnItsOwnLineAndASlideKeepsThat()
    {
        Teacher teacher;
        teacher.player().toggleBreakpoint(0, 8);
        for (const auto &[key, cell] : {std::pair("F8", "(1, 0)"),
                                        {"F8", "(0, 1)"},
                                        {"F8", "(-1, 0)"},
                                        {"Shift+F8", "(0, 1)"}}) {
            teacher.press(key);
            QCOMPARE(litLine(teacher), "if outside(cell): continue");
            VERIFY_SAYS(teacher.sentence(), cell);
        }
        for (const char *cell : {"(-1, 0)", "(0, -1)"}) {
            teacher.press("Space");
            QTRY_VERIFY_WITH_TIMEOUT(!teacher.player().isPlaying(), 60'000);
            QCOMPARE(litLine(teacher), "if outside(cell): continue");
            VERIFY_SAYS(teacher.sentence(), cell);
        }
        teacher.press("A End");
        teacher.window().session().go(moves::showSlide(0));
        teacher.settle();
        QCOMPARE(litLine(teacher), "if outside(cell): continue");
    }

    void aLinesEffectIsSeenOnThatLine()
    {
        Teacher teacher;
        teacher.choose("Method", "Mark late (flawed)");
        teacher.press("Right Right");
        QCOMPARE(litLine(teacher), "here = stack.pop()");
        VERIFY_SAYS(teacher.words(), "0 waiting");
        QCOMPARE(teacher.page().board().picture().marks.at({0, 0}), Role::Frontier);
        teacher.press("Right");
        QCOMPARE(litLine(teacher), "marked.add(here)");
        QCOMPARE(teacher.page().board().picture().marks.at({0, 0}), Role::Done);
    }

    void changedCodeOpensWhereItParts()
    {
        Teacher teacher;
        teacher.enter("Limit", "2");
        teacher.click("Change this code");
        auto &editor = *qobject_cast<CodeEditor *>(teacher.find("Your program"));
        const auto &verdict = *qobject_cast<QLabel *>(teacher.find("Verdict"));
        const auto lit = [&editor] {
            return editor.code().split(u'\n').value(editor.path().lit - 1).trimmed();
        };
        QCOMPARE(editor.code(), runIn({}, "code minefield --limit 2").out);
        // The diamond of radius 2.
        VERIFY_SAYS(verdict.text(), "13, which is right. It takes the same steps");
        QCOMPARE(lit(), "stack = [START]");

        const QString changed = editor.code().replace("(cell) > limit", "(cell) >= limit");
        editor.selectAll();
        editor.insertPlainText(changed);
        teacher.click("Run");
        VERIFY_SAYS(verdict.text(), "answers 5, but the right answer is 13");
        VERIFY_SAYS(verdict.text(), "(1, -1) is safe");
        QCOMPARE(lit(), "if digit_sum(cell) >= limit: continue");
    }

    void theLanguageIsRememberedAndASlideKeepsItsOwn()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("java.gridstep");
        {
            Teacher teacher;
            teacher.press("Right Right");
            chooseLanguage(teacher, "Java");
            QCOMPARE(litLine(teacher), "Cell here = stack.pop();");
            teacher.press("Right Right");
            teacher.expectPrompt("In Java");
            teacher.press("A E");
            teacher.expectPrompt(path);
            teacher.press("Ctrl+S");
        }
        Teacher next("maze");
        QCOMPARE(next.page().document().puzzle().language(), Language::Java);
        chooseLanguage(next, "C++");
        next.drop({path});
        QCOMPARE(litLine(next), "if (marked.contains(cell)) continue;");
        VERIFY_SAYS(runIn(folder.path(), "trace java.gridstep --steps 0:0").out, "Cell here");
    }

    void eachLineOfATracesListingIsInThePrintedProgram()
    {
        for (const char *language : {"python", "java", "cpp"}) {
            const QString options = QString(" maze --moves 8 --method bfs --language ") + language;
            QStringList program = runIn({}, "code" + options).out.split(u'\n');
            program.replaceInStrings(QRegularExpression("^ +"), {});
            const QJsonArray listing = runIn({}, "trace" + options).json()["listing"].toArray();
            QVERIFY(listing.size() > 10);
            for (const QJsonValue line : listing) {
                QVERIFY2(program.contains(line.toString().trimmed()), qPrintable(line.toString()));
            }
        }
        const Finished refused = runIn({}, "code maze --method dfs --language java");
        QCOMPARE(refused.status, 2);
        VERIFY_SAYS(refused.errors, "python");
    }
};
GRIDSTEP_SUITE(CodeOnShowTest)

} // namespace
} // namespace gridstep::test

#include "code_on_show_test.moc"
