#include "ui/window/files.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/input/files.h"
#include "core/kit/grid_reader.h"
#include "core/own/language.h"
#include "core/own/sources.h"
#include "ui/dialogs/preview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_names.h"
#include "ui/window/authoring.h"
#include "ui/window/grading.h"
#include "ui/window/presenter.h"

#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

namespace gridstep {
namespace {

/// A program that was pasted or piped in has no file, and cannot be had again. A notebook holds
/// more than its code, so that is never saved over it.
Origin originOfProgram(const QString &path)
{
    if (own::isProgramName(path) && own::dialectOfName(path) == nullptr) {
        return {};
    }
    return QFileInfo(path).isFile() ? Origin{SavedFile::at(path)} : Origin{.isKept = false};
}

} // namespace

Files::Files(MainWindow &window) : QObject(&window), m_window(window)
{
    connect(&window.session(), &Session::saved, this, &Files::remember);
}

void Files::report(const Error &error)
{
    emit m_window.page().document().refused(error);
    if (m_window.appearance().isPresenting()) {
        tell(&m_window, error.text());
    }
}

QStringList Files::recentPaths()
{
    return QSettings().value("recent").toStringList();
}

void Files::remember(const QString &path)
{
    constexpr qsizetype MostRecent = 10;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentPaths();
    paths.removeDuplicates();
    QSettings().setValue("recent", QStringList(paths.mid(0, MostRecent)));
}

void Files::askToOpen()
{
    openPaths(askForFiles(&m_window, phrase("Open a scene, an input or a program")));
}

void Files::openPaths(QStringList paths)
{
    const auto isLog = [](const QString &path) {
        const auto text = readTextFile(path);
        return text && looksLikeVisits(*text);
    };
    const QString first = paths.value(0);
    if (paths.size() > 2 || QFileInfo(first).isDir()
        || (paths.size() == 2
            && (std::ranges::all_of(paths, own::isProgramName) || isLog(first)))) {
        gradeFiles(m_window, paths);
    } else if (!paths.isEmpty()) {
        // A map's name is the start of its scenario's, and it must be opened first. So must a
        // program before its input.
        paths.sort();
        std::ranges::stable_partition(paths, own::isProgramName);
        const QString path = paths.takeFirst();
        if (LessonFile::isName(path)) {
            remember(path);
            m_window.authoring().open(path);
            openPaths(paths);
            return;
        }
        readThen(m_window, {.name = QFileInfo(path).fileName(), .path = path},
                 [this, path, paths](const Result<Reading> &reading) {
                     openReading(reading, path);
                     openPaths(paths);
                 });
    }
}

void Files::openData(const QMimeData &data, const QString &name)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    if (!paths.isEmpty()) {
        openPaths(paths);
    } else if (data.text().size() > limits::InputBytes) {
        report({phrase("the text is over %1 MB; use a smaller part of it",
                       limits::InputBytes / limits::Megabyte)});
    } else if (data.text().isEmpty() && !data.hasImage()) {
        report({phrase("There is no text or picture to paste.")});
    } else {
        // A spreadsheet offers its cells both ways, and a browser a picture with its address.
        const bool isPicture = data.hasImage() && !data.text().trimmed().contains(u'\n');
        readThen(m_window,
                 isPicture ? Source{.name = phrase("Picture"),
                                    .picture = data.imageData().value<QImage>()}
                           : Source{.name = name, .text = data.text()},
                 [this](const Result<Reading> &reading) { openReading(reading, {}); });
    }
}

void Files::openReading(const Result<Reading> &reading, const QString &path)
{
    if (!reading) {
        report(reading.error());
        return;
    }
    if (!path.isEmpty()) {
        remember(path);
    }
    const Scene &scene = reading->file.view.scene;
    if (const Failure &unclear = reading->unclear) {
        if (!openWithPreview(scene)) {
            report({withAdvice(unclear->text(), phrase("open it again to choose"))});
        }
        return;
    }
    Document &document = m_window.pageFor(reading->puzzles.front()->lesson()).document();
    if (reading->isScene) {
        openScene(reading->file, path, reading->puzzles);
    } else if (reading->isProgram) {
        openProgram(scene, path);
    } else if (&document == &m_window.page().document() && scene.input == document.scene().input
               && (scene.input || scene.visits)) {
        document.offer(reading->puzzles);
        if (!document.edit(scene, phrase("open")) && scene.visits) {
            document.player().seek(Player::End);
        }
    } else {
        open(edits::openInput(scene, path.isEmpty()), reading->puzzles);
    }
    // A file of costs is not opened on a method that warns of missing the answer.
    if (const Puzzle &puzzle = document.puzzle();
        !reading->isScene && document.puzzles() == reading->puzzles && !scene.visits
        && puzzle.options()[Costs] && !puzzle.script().notices.isEmpty()) {
        document.setMethod(0, puzzle.lesson().fastest(puzzle.options()));
    }
}

bool Files::open(const Edit &edit, const std::vector<PuzzlePtr> &puzzles)
{
    Document &document = m_window.pageFor(puzzles.front()->lesson()).document();
    const auto discarded = m_window.saving().askAbout(edit);
    if (discarded) {
        document.offer(puzzles);
        m_window.session().apply(edit, *discarded);
    }
    return discarded.has_value();
}

void Files::openProgram(const Scene &scene, const QString &path)
{
    m_window.saving().apply(
        edits::openProgram(scene.lesson, scene.code.value_or(Program{}), originOfProgram(path)));
}

bool Files::openWithPreview(const Scene &scene)
{
    m_window.page().player().pause();
    const auto puzzles = askHowToRead(&m_window, m_window.appearance(), scene);
    if (!puzzles.empty()) {
        openReading(Reading{SceneFile::of(puzzles.front()->scene()), puzzles}, {});
    }
    return !puzzles.empty();
}

void Files::readAgain()
{
    const Document &document = m_window.page().document();
    const std::optional<Input> &input = document.scene().input;
    if (document.lesson().tiles == nullptr || !input) {
        report({phrase("This lesson reads no grid.")});
    } else if (input->text.isEmpty()) {
        report(
            {phrase("This grid was made or edited here. Undo the edits, or open its file again.")});
    } else {
        openWithPreview(document.scene());
    }
}

void Files::openExample(const Example &example)
{
    const Document &document = m_window.page().document();
    const auto prepareWith = [&](const QStringList &methods) {
        Scene scene = document.lesson().sceneOf(example);
        if (scene.methods.isEmpty() || methods.contains(Program::MethodId)) {
            scene.methods = methods;
        }
        return prepareScene(m_window.session().state().withProgram(scene));
    };
    auto puzzles = prepareWith(document.scene().methods);
    puzzles = puzzles ? puzzles : prepareWith({});
    if (!puzzles) {
        report(puzzles.error());
        return;
    }
    // An example that its options build is named after it, like one that is written out.
    Scene scene = puzzles->front()->scene();
    if (scene.input) {
        scene.input->name = example.label;
    }
    open(edits::openInput(scene), *puzzles);
}

void Files::openPreparedLecture()
{
    const QString path = ":/scenes/" + m_window.page().document().lesson().id + ".gridstep";
    QFileInfo::exists(path) ? openPaths({path})
                            : report({phrase("Only the lessons that come with Gridstep have a "
                                             "lecture. Press A to add a slide of your own.")});
}

void Files::openScene(SceneFile file, const QString &path, std::vector<PuzzlePtr> puzzles,
                      const QString &programPath)
{
    const auto read = puzzles.empty() ? prepareScene(file.view.scene) : std::move(puzzles);
    if (!read) {
        report(read.error());
        return;
    }
    if (file.view.scene == read->front()->scene() || file.slides.empty()) {
        file.view.scene = read->front()->scene();
    }
    const Origin origin{SavedFile::at(path.startsWith(u':') ? QString() : path)};
    const auto ofProgram =
        programPath.isEmpty() ? std::nullopt : std::optional(originOfProgram(programPath));
    if (!open(edits::openFile(file, origin, ofProgram), *read)) {
        return;
    }
    if (!file.slides.empty()) {
        m_window.presenter().beginAt(file.view);
    }
    m_window.authoring().greet(file.lessons());
}

} // namespace gridstep
