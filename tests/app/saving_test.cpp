#include "tests/support/program.h"

#include <QTemporaryDir>

namespace gridstep::test {
namespace {

/// What the commands that write scenes keep, and what they leave out.
class SavingTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    Finished run(const QString &words) const { return runIn(m_folder->path(), words); }
    QString contentOf(const QString &name) const { return textOf(m_folder->filePath(name)); }

    /// All that an exported page can show, which it keeps deflated.
    QString dataOfPage(const QString &name) const
    {
        const QString data = contentOf(name).section("octet-stream\">", 1).section(u'<', 0, 0);
        return qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(data.toLatin1()));
    }

    void copyIn(const QString &source, const QString &name) const
    {
        writeFile(m_folder->filePath(name), textOf(sourcePath(source)).toUtf8());
    }

private slots:
    void init() { m_folder.emplace(); }

    void whatWasNotReadIsNotReplacedUnasked_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a lecture") << "resources/scenes/islands.gridstep" << "lecture of 12 slides";
        QTest::newRow("bookmarks") << "tests/data/scene-v1.gridstep" << "lecture of 2 slides";
        QTest::newRow("a program") << "tests/data/work/own_maze.gridstep" << "maze_starter.py";
        QTest::newRow("a stored one") << "tests/data/work/bfs_with_code.gridstep" << "maze.py";
        QTest::newRow("no scene") << "resources/starters/maze.py" << "not a scene";
    }
    void whatWasNotReadIsNotReplacedUnasked()
    {
        QFETCH(QString, source);
        QFETCH(QString, cause);
        writeFile(m_folder->filePath("wrong.py"), "print(-7)\n");
        for (const QString words : {"save maze", "test queens wrong.py --seed 1"}) {
            copyIn(source, "talk.gridstep");
            const Finished refused = run(words + " -o talk.gridstep");
            QCOMPARE(refused.status, 2);
            QCOMPARE(refused.out, "");
            VERIFY_SAYS(refused.errors, QRegularExpression(cause + ".*--overwrite"));
            QCOMPARE(contentOf("talk.gridstep"), textOf(sourcePath(source)));
            QVERIFY(run(words + " -o talk.gridstep --overwrite").status < 2);
            QVERIFY(contentOf("talk.gridstep") != textOf(sourcePath(source)));
        }
    }

    void aPlainSceneAndTheFileThatWasReadAreReplaced()
    {
        QCOMPARE(run("save maze -o a.gridstep").status, 0);
        QCOMPARE(run("save minefield --limit 8 -o a.gridstep").status, 0);
        QCOMPARE(run("solve a.gridstep").firstLine(), "145");
        copyIn("tests/data/work/lecture_with_view.gridstep", "talk.gridstep");
        QCOMPARE(run("save talk.gridstep --step 3 -o ./talk.gridstep").status, 0);
        VERIFY_SAYS(contentOf("talk.gridstep"), "....###.#.....");
    }

    void aProgramThatNothingRunsGoesIntoNoOtherFile()
    {
        copyIn("tests/data/work/own_maze.gridstep", "own.gridstep");
        VERIFY_SAYS(run("save own.gridstep --method bfs -o out.gridstep").errors, "is left out");
        QVERIFY(!contentOf("out.gridstep").contains("heappop"));
        VERIFY_SAYS(run("save own.gridstep --method bfs -o own.gridstep").errors, "still holds");
        VERIFY_SAYS(contentOf("own.gridstep"), "heappop");
    }

    void anExportHoldsNoCodeThatItDoesNotShow()
    {
        copyIn("tests/data/work/bfs_with_code.gridstep", "stored.gridstep");
        copyIn("tests/data/work/own_maze.gridstep", "own.gridstep");
        writeFile(
            m_folder->filePath("none.gridstep"),
            contentOf("own.gridstep").replace("\"step\"", R"("code": "none", "step")").toUtf8());
        QCOMPARE(run("render own.gridstep --trust -o a.html").status, 0);
        VERIFY_SAYS(dataOfPage("a.html"), "heappop(todo)");
        for (const QString words : {"stored.gridstep", "stored.gridstep --slides",
                                    "own.gridstep --parts grid", "none.gridstep"}) {
            QCOMPARE(run("render " + words + " --trust -o a.html").status, 0);
            const QString data = dataOfPage("a.html");
            QVERIFY2(data.contains("reels") && !data.contains("heappop(todo)"), qPrintable(words));
        }
    }

    void aVersion1SceneIsSavedInTheNewestVersionAndKeepsItsOwnStep()
    {
        copyIn("tests/data/released/minefield.gridstep", "old.gridstep");
        QCOMPARE(run("save old.gridstep --step 7 -o new.gridstep").status, 0);
        VERIFY_SAYS(contentOf("new.gridstep"), "\"version\": 3");
        QCOMPARE(run("render old.gridstep --step 7 -o old.svg").status, 0);
        QCOMPARE(run("render new.gridstep -o new.svg").status, 0);
        QCOMPARE(contentOf("new.svg"), contentOf("old.svg"));
    }
};
GRIDSTEP_SUITE(SavingTest)

} // namespace
} // namespace gridstep::test

#include "saving_test.moc"
