#include "ui/window/files.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/input/files.h"
#include "core/text/phrase.h"
#include "ui/dialogs/class_table.h"
#include "ui/dialogs/file_names.h"
#include "ui/panels/notice_bar.h"
#include "ui/widgets/controls.h"

#include <QCryptographicHash>
#include <QGuiApplication>
#include <QMimeData>
#include <QSettings>
#include <QUrl>

#include "core/catalog/routing.h"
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

/// The page as a file keeps it. How the code is shown and the earlier answers belong to slides
/// alone.
Slide viewOf(LessonPage &page)
{
    Slide view = page.asSlide();
    view.code = CodeShown::Fitting;
    view.earlier = {};
    return view;
}

} // namespace

Files::Files(MainWindow &window) : QObject(&window), m_window(window)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(1000);
    connect(&m_copyTimer, &QTimer::timeout, this, &Files::keepCopiesInBackground);
    connect(&window.lecture(), &Lecture::changed, this, [this] {
        m_isLectureInHand = true;
        m_copyTimer.start();
    });
#ifndef QT_NO_SESSIONMANAGER
    // The user is logging out, and the program may be ended with no further word.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Files::keepCopies,
            Qt::DirectConnection);
#endif
}

void Files::watch(LessonPage &page)
{
    connect(&page.document(), &Document::touched, this, [this] {
        if (!m_copyTimer.isActive()) {
            m_copyTimer.start();
        }
    });
}

Files::Copies Files::copiesDue() const
{
    Copies copies;
    for (LessonPage *page : m_window.pages()) {
        copies[page->document().lesson().id] =
            isUnsaved(*page) ? std::optional(SceneFile{viewOf(*page)}) : std::nullopt;
    }
    const std::vector<Slide> &slides = m_window.lecture().slides();
    copies["lecture"] = m_window.lecture().isModified() && !slides.empty()
                            ? std::optional(SceneFile{slides.front(), slides})
                            : std::nullopt;
    return copies;
}

Failure Files::write(const Copies &copies)
{
    Failure failure;
    for (const auto &[name, file] : copies) {
        try {
            if (!file) {
                m_recovery.forget(name);
            } else if (const Failure failed = m_recovery.keep(name, *file)) {
                failure = failed;
            }
        } catch (const std::bad_alloc &) {
            failure = Error{tr("there is not enough memory")};
        }
    }
    return failure;
}

void Files::keepCopiesInBackground()
{
    if (m_copier.activeThreadCount() > 0) {
        m_copyTimer.start();
        return;
    }
    m_copier.start([this, copies = copiesDue()] {
        QMetaObject::invokeMethod(this, [this, failure = write(copies)] { noteCopies(failure); });
    });
}

bool Files::keepCopies()
{
    m_copier.waitForDone();
    return noteCopies(write(copiesDue()));
}

bool Files::noteCopies(const Failure &failure)
{
    // After the first time, this gives way to any other news.
    NoticeBar &notices = m_window.page().notices();
    const bool isNews = std::exchange(m_hasCopies, !failure);
    if (failure && (isNews || notices.text().isEmpty())) {
        notices.announce(
            phrase("No copy of unsaved work can be kept, so save often. %1", failure->text()),
            true);
    }
    return m_hasCopies;
}

bool Files::restore(SceneFile file)
{
    const auto lesson = findLesson(file.view.scene.lesson);
    Failure failure = lesson ? readSlides(file.slides) : lesson.error();
    // A lecture's copy opens on its first slide, which must not push a scene's own copy aside.
    const bool isSlide =
        !file.slides.empty() && file.view.scene == file.slides.front().scene && !file.view.draft;
    if (!failure && !(isSlide && m_window.showLesson(**lesson).document().isModified())) {
        failure = m_window.showLesson(**lesson).document().open(file.view, {}, isSlide);
    }
    if (failure) {
        report(*failure);
        return false;
    }
    if (Lecture &lecture = m_window.lecture(); !file.slides.empty()) {
        if (lecture.isModified()) {
            file.slides.insert(file.slides.begin(), lecture.slides().begin(),
                               lecture.slides().end());
        }
        lecture.open(file.slides, {}, false);
        m_window.presenter().beginAt(m_window.page().asSlide());
    }
    return true;
}

void Files::offerRecovery()
{
    const auto [files, machine] = m_recovery.adoptOrphans();
    if (files.empty()) {
        return;
    }
    QStringList names;
    for (const SceneFile &file : files) {
        names << (file.slides.empty() ? file.view.scene.lesson : tr("a lecture"));
    }
    const auto choice = ask(
        &m_window,
        machine.isEmpty()
            ? phrase("Gridstep did not close properly, and there is unsaved work in %1.",
                     listed(names))
            : phrase("Gridstep on the machine %1 left unsaved work in %2.", machine, listed(names)),
        {{QMessageBox::Open, tr("Restore")},
         {QMessageBox::Discard, tr("Discard")},
         {QMessageBox::Cancel, tr("Ask next time")}});
    bool isSettled = choice != QMessageBox::Cancel;
    for (const SceneFile &file : choice == QMessageBox::Open ? files : std::vector<SceneFile>{}) {
        isSettled = restore(file) && isSettled;
    }
    // Restored work leaves its old copy only once it has a new one.
    if (isSettled && (choice == QMessageBox::Discard || keepCopies())) {
        m_recovery.dropOrphans();
    }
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

void Files::askToCheck()
{
    const QStringList paths = askForFiles(&m_window, tr("Check students' logs"));
    if (!paths.isEmpty()) {
        showClassTable(&m_window.page(), m_window.page().document(), paths);
    }
}

void Files::openPaths(QStringList paths)
{
    const auto isLog = [](const QString &path) {
        const auto text = readTextFile(path);
        return text && looksLikeVisits(*text);
    };
    if (paths.size() > 2 || (paths.size() == 2 && isLog(paths.front()))) {
        showClassTable(&m_window.page(), m_window.page().document(), paths);
    } else if (!paths.isEmpty()) {
        // A map's name is the start of its scenario's, and it must be opened first.
        paths.sort();
        const QString path = paths.takeFirst();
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
    } else if (data.text().isEmpty()) {
        report({tr("There is no text to paste.")});
    } else {
        readThen(m_window, {.name = name, .text = data.text()},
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
    const bool isThisLesson = scene.lesson == m_window.page().document().lesson().id;
    Document &document = m_window.showLesson(reading->puzzles.front()->lesson()).document();
    document.offer(scene, reading->puzzles);
    if (!reading->isScene && isThisLesson && scene.input == document.scene().input) {
        document.edit(scene, tr("open"));
        if (scene.visits) {
            document.player().seek(Player::End);
        }
    } else {
        openScene(reading->file, reading->isScene ? path : QString());
    }
}

void Files::openExample(const Example &example)
{
    const Document &document = m_window.page().document();
    Scene scene = document.lesson().sceneOf(example);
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
    openScene(SceneFile::of(scene));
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
        saveTo(document.savedFile(), document.lesson().id, {viewOf(page)}, asksForName);
    if (saved) {
        document.markSaved(*saved);
        keepCopies();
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
        {keepsView || lecture.size() == 0 ? viewOf(m_window.page()) : lecture.slides().front(),
         lecture.slides()},
        asksForName);
    if (saved) {
        lecture.markSaved(*saved);
        if (keepsView || document.path() == saved->path) {
            document.markSaved({});
        }
        keepCopies();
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
        m_copyTimer.stop();
        m_copier.waitForDone();
        m_recovery.forgetAll();
    }
    return isSettled;
}

} // namespace gridstep
