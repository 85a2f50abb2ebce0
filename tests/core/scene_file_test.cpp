#include "core/kit/scene_file.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace gridstep::test {
namespace {

QString causeOf(const QString &text)
{
    const auto file = parseSceneFile(text);
    return file ? "accepted" : file.error().text();
}

class SceneFileTest : public QObject
{
    Q_OBJECT

    const SceneFile m_everything{
        .scene = {"maze",
                  Input{"Corner.txt", "S.#\n..E\n"},
                  {{"moves", "8"}},
                  {"bfs", "astar"},
                  Input{"log.txt", "0 0\n1 0"}},
        .step = 2,
        .camera = QRectF(-0.5, -0.5, 3, 2),
        .bookmarks = {{1, "<b>Plain</b> “text”", QRectF(0, 0, 2, 1)}, {2, ""}},
        .draft = "S.x"};

private slots:
    void version1StillOpensWhole()
    {
        const auto file = parseSceneFile(textOf(sourcePath("tests/data/scene-v1.gridstep")));
        QVERIFY(file);
        QVERIFY(*file == m_everything);
    }

    void whatIsSavedIsRead()
    {
        const auto file = parseSceneFile(QString::fromUtf8(sceneFileBytes(m_everything)));
        QVERIFY(file && *file == m_everything);
    }

    void eachLessonShipsAScene()
    {
        for (const Lesson *lesson : lessons()) {
            const auto file = parseSceneFile(textOf(":/scenes/" + lesson->id + ".gridstep"));
            QVERIFY(file);
            QCOMPARE(file->scene.lesson, lesson->id);
            QVERIFY(file->bookmarks.size() >= 3);
            QVERIFY(file->bookmarks.back().step <= solve(*puzzleOf(file->scene)).steps);
        }
    }

    void aDamagedOrNewerSceneSaysWhy()
    {
        const QString start = R"({"format": "gridstep-scene", "lesson": "minefield", "version": )";
        QCOMPARE(causeOf(start + "1}"), "accepted");
        VERIFY_SAYS(causeOf(start + "7}"), QRegularExpression("version 7.*version 1"));
        VERIFY_SAYS(causeOf(start + "1,\n\"step\": "), QRegularExpression("^2:"));
        VERIFY_SAYS(causeOf(start + R"(1, "step": "far"})"), "step");
        VERIFY_SAYS(causeOf(start + R"(1, "bookmarks": [3]})"), "bookmark");
        VERIFY_SAYS(causeOf(start + QString(100'000, u'[')), "nested");
    }

    void aMissingFolderIsReported()
    {
        const QTemporaryDir folder;
        VERIFY_SAYS(writeSceneFile(folder.filePath("gone/a.gridstep"), m_everything)
                        .value_or(Error{})
                        .text(),
                    "cannot be written");
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.gridstep");
        writeFile(path, "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Failure failure = writeSceneFile(path, m_everything);
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(failure);
        QCOMPARE(textOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.gridstep"});
#else
        QSKIP("This system has no limit on the size of a file to stand in for a full disk.");
#endif
    }

    void whatCouldNotBeOpenedIsNotSaved()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.gridstep");
        SceneFile file = m_everything;
        file.bookmarks.resize(10'000);
        file.camera = QRectF(0, 0, 1e18, 1e18);
        QVERIFY(!writeSceneFile(path, file));
        QCOMPARE(causeOf(textOf(path)), "accepted");

        file.bookmarks.emplace_back();
        VERIFY_SAYS(writeSceneFile(path, file).value_or(Error{}).text(), "10,000 bookmarks");
        QCOMPARE(causeOf(textOf(path)), "accepted");
    }
};
GRIDSTEP_SUITE(SceneFileTest)

} // namespace
} // namespace gridstep::test

#include "scene_file_test.moc"
