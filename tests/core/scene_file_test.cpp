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

    const Scene m_corner{"maze",
                         Input{"Corner.txt", "S.#\n..E\n"},
                         {{"moves", "8"}},
                         {"bfs", "astar"},
                         Input{"log.txt", "0 0\n1 0"}};
    const SceneFile m_everything{
        .view = {.scene = m_corner, .step = 2, .camera = QRectF(-0.5, -0.5, 3, 2), .draft = "S.x"},
        .slides = {{m_corner, 1, 0, QRectF(0, 0, 2, 1), "<b>Plain</b> “text”"}, {m_corner, 2}},
        .isOneRun = true};
    const SceneFile m_lecture{
        .view = {.scene = {"compass", Input{"Rules", "A N B"}}, .draft = "A N"},
        .slides = {{.scene = {"maze", m_corner.input, m_corner.options, {"bfs", "astar", "dfs"}},
                    .step = 2,
                    .camera = QRectF(-0.5, -0.5, 3, 2),
                    .note = "<b>Plain</b> “text”",
                    .isHidden = true,
                    .code = CodeShown::Line},
                   {.scene = {.lesson = "maze", .input = m_corner.input, .visits = m_corner.visits},
                    .step = Slide::End},
                   {.scene = sceneOf("minefield limit=9"),
                    .predicts = true,
                    .topics = {"mine"},
                    .earlier = {"limit", {"7", "8"}}}}};

    static bool reads(const QString &text, const SceneFile &expected)
    {
        const auto file = parseSceneFile(text);
        return file && file->view == expected.view && file->slides == expected.slides
               && file->isOneRun == expected.isOneRun;
    }

private slots:
    void numbersThatMeanNothingAreNotKept()
    {
        const Scene scene = puzzleOf(sceneOf("galaxies pieces=2", "2 3 10\n11 0 2\n"))->scene();
        const auto again = parseSceneFile(QString::fromUtf8(sceneFileBytes(SceneFile::of(scene))));
        QVERIFY(again);
        QVERIFY(puzzleOf(again->view.scene)->scene() == scene);
    }

    void everyVersionOpensWhole()
    {
        QVERIFY(reads(textOf(sourcePath("tests/data/scene-v1.gridstep")), m_everything));
        QVERIFY(reads(textOf(sourcePath("tests/data/scene-v2.gridstep")), m_lecture));
    }

    void whatIsSavedIsReadBackAndIsOfTheNewestVersion()
    {
        const Slide hidden{.scene = m_corner, .isHidden = true};
        for (const SceneFile &file :
             {m_everything, m_lecture, SceneFile{hidden}, SceneFile{hidden, {hidden}}}) {
            QVERIFY(reads(QString::fromUtf8(sceneFileBytes(file)), file));
            VERIFY_SAYS(sceneFileBytes(file), "\"version\": 3");
        }
    }

    void aDamagedSlideIsNamed()
    {
        const QString start = R"({"format": "gridstep-scene", "version": 2, "slides": [)";
        QVERIFY(looksLikeScene("Monday's class\n" + start));
        VERIFY_SAYS(causeOf(start + "]}"), "one slide or more");
        VERIFY_SAYS(causeOf(start + "{}]}"), QRegularExpression("slide 1.*lesson"));
        for (const QString field :
             {"hidden", "predict", "questions", "code", "earlier", "note", "hiden"}) {
            VERIFY_SAYS(causeOf(start + QString(R"({"lesson": "maze"}, {"%1": 3}]})").arg(field)),
                        QRegularExpression("slide 2.*" + field));
        }
    }

    void aDamagedOrNewerSceneSaysWhy()
    {
        const QString start = R"({"format": "gridstep-scene", "lesson": "minefield", "version": )";
        QCOMPARE(causeOf(start + "1}"), "accepted");
        VERIFY_SAYS(causeOf(start + "7}"), QRegularExpression("version 7.*version 3"));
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
        file.slides.resize(10'000, {m_corner, 2});
        file.view.camera = QRectF(0, 0, 1e18, 1e18);
        QVERIFY(!writeSceneFile(path, file));
        QCOMPARE(causeOf(textOf(path)), "accepted");

        file.slides.push_back({m_corner, 2});
        VERIFY_SAYS(writeSceneFile(path, file).value_or(Error{}).text(), "10,000 slides");
        QCOMPARE(causeOf(textOf(path)), "accepted");
    }
};
GRIDSTEP_SUITE(SceneFileTest)

} // namespace
} // namespace gridstep::test

#include "scene_file_test.moc"
