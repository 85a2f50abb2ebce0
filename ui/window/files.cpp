#include "ui/window/files.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/input/files.h"
#include "core/text/phrase.h"
#include "ui/panels/notice_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_names.h"

#include <QCryptographicHash>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

#include "core/kit/key.h"
#include "ui/dialogs/preview.h"
#include "ui/panels/tool_row.h"
#include "ui/window/grading.h"
#include "ui/window/presenter.h"
#include <utility>

namespace gridstep {
namespace {

QByteArray digestOf(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result()
               : QByteArray();
}

/// The lesson that a program's name gives away, as maze_bfs.py does.
const Lesson *lessonOfProgram(const QString &path)
{
    const QString name = QFileInfo(path).fileName().toLower();
    const auto isNamed = [&name](const Lesson *lesson) { return name.contains(lesson->id); };
    return name.endsWith(".py") && std::ranges::count_if(lessons(), isNamed) == 1
               ? *std::ranges::find_if(lessons(), isNamed)
               : nullptr;
}

} // namespace

Files::Files(MainWindow &window) : QObject(&window), m_window(window), m_autosave(window)
{
    connect(&window.lecture(), &Lecture::changed, this, [this] { m_isLectureInHand = true; });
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
    openPaths(askForFiles(&m_window, tr("Open a scene or an input")));
}

void Files::openPaths(QStringList paths)
{
    const auto isLog = [](const QString &path) {
        const auto text = readTextFile(path);
        return text && looksLikeVisits(*text);
    };
    const QString first = paths.value(0);
    if (paths.size() > 2 || QFileInfo(first).isDir()
        || (paths.size() == 2 && (first.endsWith(".py") || isLog(first)))) {
        gradeFiles(m_window, paths);
    } else if (!paths.isEmpty()) {
        // A map's name is the start of its scenario's, and it must be opened first.
        paths.sort();
        const QString path = paths.takeFirst();
        if (const Lesson *lesson = lessonOfProgram(path)) {
            m_window.showLesson(*lesson);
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
        report({tr("There is no text or picture to paste.")});
    } else {
        // A spreadsheet offers its cells both ways, and a browser a picture with its address.
        const bool isPicture = data.hasImage() && !data.text().trimmed().contains(u'\n');
        readThen(m_window,
                 isPicture
                     ? Source{.name = tr("Picture"), .picture = data.imageData().value<QImage>()}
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
            report({withAdvice(unclear->text(), tr("open it again to choose"))});
        }
        return;
    }
    const bool isThisLesson = scene.lesson == m_window.page().document().lesson().id;
    Document &document = m_window.showLesson(reading->puzzles.front()->lesson()).document();
    document.offer(scene, reading->puzzles);
    if (!reading->isScene && isThisLesson && scene.input == document.scene().input) {
        document.edit(scene, tr("open"));
        if (scene.visits) {
            document.player().seek(Player::End);
        }
        if (reading->isProgram) {
            m_window.page().codeFile().follow(path);
        }
    } else {
        openScene(reading->file, reading->isScene ? path : QString());
    }
    // A file of costs is not opened on a method that warns of missing the answer.
    if (const Puzzle &puzzle = document.puzzle();
        !reading->isScene && document.puzzles() == reading->puzzles && !scene.visits
        && puzzle.options()[Costs] && !puzzle.script().notices.isEmpty()) {
        document.setMethod(0, puzzle.lesson().fastest(puzzle.options()));
    }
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
        report({tr("This lesson reads no grid.")});
    } else if (input->text.isEmpty()) {
        report({tr("This grid was made or edited here. Undo the edits, or open its file again.")});
    } else {
        openWithPreview(document.scene());
    }
}

void Files::openExample(const Example &example)
{
    Document &document = m_window.page().document();
    Scene scene = document.lesson().sceneOf(example);
    scene.code = document.scene().code;
    if (document.scene().runsCode()) {
        scene.methods.clear();
    }
    if (scene.methods.isEmpty()) {
        scene.methods = document.scene().methods;
        if (!prepareScene(scene)) {
            scene.methods.clear();
        }
    }
    // An example that its options build is named after it, like one that is written out.
    if (const auto puzzles = prepareScene(scene);
        puzzles && !scene.input && puzzles->front()->scene().input) {
        scene = puzzles->front()->scene();
        scene.input->name = example.label;
    }
    // The student's code goes along, and stays unsaved work.
    if (const auto puzzles = scene.code ? prepareScene(scene) : Error{}; puzzles) {
        document.edit(puzzles->front()->scene(), tr("example"));
        document.player().seek(0);
        m_window.page().tools().fit();
    } else {
        openScene(SceneFile::of(scene));
    }
}

void Files::openPreparedLecture()
{
    openPaths({":/scenes/" + m_window.page().document().lesson().id + ".gridstep"});
}

void Files::openScene(const SceneFile &file, const QString &path)
{
    const auto lesson = findLesson(file.view.scene.lesson);
    if (!lesson) {
        report(lesson.error());
        return;
    }
    const bool isLecture = !file.slides.empty();
    if (isLecture && !settleLecture()) {
        return;
    }
    // A scene that was changed from a slide has been asked about with its lecture.
    const bool wasAsked = isLecture && savesLecture() && m_window.page().document().path().isEmpty()
                          && *lesson == &m_window.page().document().lesson();
    LessonPage &page = m_window.showLesson(**lesson);
    if (!wasAsked && page.document().hasHandiwork() && isUnsaved(page) && !settle(page)) {
        return;
    }
    const QString home =
        path.isEmpty() || path.startsWith(u':') ? QString() : QFileInfo(path).absoluteFilePath();
    const SavedFile source{home, digestOf(home)};
    if (file.view.scene.code != page.document().scene().code) {
        page.codeFile().follow({});
    }
    if (const Failure failure = page.document().open(file.view, isLecture ? SavedFile() : source)) {
        report(*failure);
    } else if (isLecture) {
        page.document().history().clear();
        m_window.lecture().open(file.slides, source);
        m_window.presenter().beginAt(file.view);
    } else if (!path.isEmpty() || file.version > 1) {
        m_isLectureInHand = false;
        if (file.version > 1) {
            page.showAs(file.view);
        }
        emit m_window.stateChanged();
    }
}

bool Files::openSlide(const Slide &slide)
{
    LessonPage &page = m_window.showLesson(**findLesson(slide.scene.lesson));
    Document &document = page.document();
    const bool leavesWork = document.hasHandiwork() && isUnsaved(page);
    // A class is not kept waiting by a question: the work is one Undo away.
    if (leavesWork && !m_window.appearance().isPresenting() && !settle(page)) {
        return false;
    }
    page.quiz().stop();
    m_isLectureInHand = true;
    const Failure failure = document.open(slide);
    if (failure) {
        report(*failure);
    }
    return !failure;
}

void Files::closeLecture()
{
    if (settleLecture()) {
        m_window.page().showAs({});
        m_window.lecture().open({});
        m_window.setListingSlides(false);
    }
}

bool Files::savesLecture() const
{
    return m_window.lecture().isOpen()
           && (m_isLectureInHand || m_window.page().document().path().isEmpty());
}

bool Files::isUnsaved(LessonPage &page) const
{
    const Document &document = page.document();
    return document.isModified()
           && (document.draft() || !document.path().isEmpty()
               || !m_window.lecture().holds(document.scene()));
}

bool Files::isLectureUnsaved() const
{
    LessonPage &page = m_window.page();
    return m_window.lecture().isModified()
           || (savesLecture() && page.document().path().isEmpty() && isUnsaved(page)
               && (page.document().hasHandiwork()
                   || !m_window.lecture().savedFile().path.isEmpty()));
}

std::optional<SavedFile> Files::saveTo(const SavedFile &home, const QString &name,
                                       const SceneFile &file, bool asksForName)
{
    QString path = home.path;
    if (const QByteArray digest = digestOf(path);
        !asksForName && !digest.isEmpty() && digest != home.digest) {
        const auto choice = ask(&m_window,
                                phrase("%1 has been changed elsewhere since this window read it.",
                                       QFileInfo(path).fileName()),
                                {{QMessageBox::Save, tr("Save under another name")},
                                 {QMessageBox::Yes, tr("Replace it")},
                                 {QMessageBox::Cancel, {}}});
        if (choice == QMessageBox::Cancel) {
            return std::nullopt;
        }
        asksForName = choice == QMessageBox::Save;
    }
    if (asksForName || path.isEmpty()) {
        path = askForNewFile(&m_window,
                             file.slides.empty() ? tr("Save the scene") : tr("Save the lecture"),
                             path.isEmpty() ? name + ".gridstep" : path);
    }
    if (path.isEmpty()) {
        return std::nullopt;
    }
    if (const Failure failure = writeSceneFile(path, file)) {
        tell(&m_window, phrase("The scene was not saved, and any old file is as it was.\n\n%1",
                               failure->text()));
        return std::nullopt;
    }
    remember(path);
    return SavedFile{path, digestOf(path)};
}

bool Files::saveScene(LessonPage &page, bool asksForName)
{
    Document &document = page.document();
    const auto saved =
        saveTo(document.savedFile(), document.lesson().id, {page.asScene()}, asksForName);
    if (saved) {
        document.markSaved(*saved);
        m_autosave.keepCopies();
    }
    return saved.has_value();
}

bool Files::saveLecture(bool asksForName)
{
    Lecture &lecture = m_window.lecture();
    Document &document = m_window.page().document();
    // The view goes with the slides only if it is work that has no other home.
    const bool keepsView =
        document.path().isEmpty() && (lecture.holds(document.scene()) || document.isModified());
    const auto saved = saveTo(
        lecture.savedFile(), "lecture",
        {keepsView || lecture.size() == 0 ? m_window.page().asScene() : lecture.slides().front(),
         lecture.slides()},
        asksForName);
    if (saved) {
        lecture.markSaved(*saved);
        if (keepsView || document.path() == saved->path) {
            document.markSaved({});
        }
        m_autosave.keepCopies();
    }
    return saved.has_value();
}

bool Files::save(bool asksForName)
{
    return savesLecture() ? saveLecture(asksForName) : saveScene(m_window.page(), asksForName);
}

bool Files::askToSave(const QString &question, const std::function<bool()> &save)
{
    const auto choice = ask(&m_window, question,
                            {{QMessageBox::Save, {}},
                             {QMessageBox::Discard, tr("Don't save")},
                             {QMessageBox::Cancel, {}}});
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

bool Files::settle(LessonPage &page)
{
    m_window.showLesson(page.document().lesson());
    return askToSave(phrase("Save the changes to this %1 scene?", page.document().lesson().id),
                     [&] { return saveScene(page); });
}

bool Files::settleLecture()
{
    return !isLectureUnsaved()
           || askToSave(tr("Save the changes to this lecture?"), [this] { return saveLecture(); });
}

bool Files::settleAll()
{
    const LessonPage *asked =
        savesLecture() && m_window.page().document().path().isEmpty() ? &m_window.page() : nullptr;
    const bool isSettled =
        settleLecture() && std::ranges::all_of(m_window.pages(), [&](LessonPage *page) {
            return page == asked || !isUnsaved(*page) || settle(*page);
        });
    if (isSettled) {
        m_autosave.forgetAll();
    }
    return isSettled;
}

} // namespace gridstep
