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

} // namespace

Files::Files(MainWindow &window) : QObject(&window), m_window(window)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(1000);
    connect(&m_copyTimer, &QTimer::timeout, this, &Files::keepCopiesInBackground);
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
            page->document().isModified() ? std::optional(page->asFile()) : std::nullopt;
    }
    return copies;
}

Failure Files::write(const Copies &copies)
{
    Failure failure;
    for (const auto &[lesson, file] : copies) {
        try {
            if (!file) {
                m_recovery.forget(lesson);
            } else if (const Failure failed = m_recovery.keep(*file)) {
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

void Files::offerRecovery()
{
    const auto [files, machine] = m_recovery.adoptOrphans();
    if (files.empty()) {
        return;
    }
    QStringList names;
    for (const SceneFile &file : files) {
        names << file.scene.lesson;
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
        const auto lesson = findLesson(file.scene.lesson);
        if (const Failure failure =
                lesson ? m_window.showLesson(**lesson).document().open(file, {}, false)
                       : lesson.error()) {
            report(*failure);
            isSettled = false;
        }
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
    const Scene &scene = reading->file.scene;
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
    openScene({scene});
}

void Files::openScene(const SceneFile &file, const QString &path)
{
    const auto lesson = findLesson(file.scene.lesson);
    if (!lesson) {
        report(lesson.error());
        return;
    }
    LessonPage &page = m_window.showLesson(**lesson);
    if (page.document().hasHandiwork() && !settle(page)) {
        return;
    }
    const QString home =
        path.isEmpty() || path.startsWith(u':') ? QString() : QFileInfo(path).absoluteFilePath();
    if (const Failure failure = page.document().open(file, {home, digestOf(home)})) {
        report(*failure);
    }
}

bool Files::save(LessonPage &page, bool asksForName)
{
    Document &document = page.document();
    QString path = document.path();
    if (const QByteArray digest = digestOf(path);
        !asksForName && !digest.isEmpty() && digest != document.savedFile().digest) {
        const auto choice = ask(&m_window,
                                phrase("%1 has been changed elsewhere since this window read it.",
                                       QFileInfo(path).fileName()),
                                {{QMessageBox::Save, tr("Save under another name")},
                                 {QMessageBox::Yes, tr("Replace it")},
                                 {QMessageBox::Cancel, {}}});
        if (choice == QMessageBox::Cancel) {
            return false;
        }
        asksForName = choice == QMessageBox::Save;
    }
    if (asksForName || path.isEmpty()) {
        path = askForNewFile(&m_window, tr("Save the scene"),
                             path.isEmpty() ? document.lesson().id + ".gridstep" : path);
    }
    if (path.isEmpty()) {
        return false;
    }

    if (const Failure failure = writeSceneFile(path, page.asFile())) {
        tell(&m_window, phrase("The scene was not saved, and any old file is as it was.\n\n%1",
                               failure->text()));
        return false;
    }
    document.markSaved({path, digestOf(path)});
    remember(path);
    keepCopies();
    return true;
}

bool Files::settle(LessonPage &page)
{
    m_window.showLesson(page.document().lesson());
    const auto choice =
        ask(&m_window, phrase("Save the changes to this %1 scene?", page.document().lesson().id),
            {{QMessageBox::Save, {}},
             {QMessageBox::Discard, tr("Don't save")},
             {QMessageBox::Cancel, {}}});
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save(page));
}

bool Files::settleAll()
{
    const QList<LessonPage *> pages = m_window.pages();
    const bool isSettled = std::all_of(pages.begin(), pages.end(), [this](LessonPage *page) {
        return !page->document().isModified() || settle(*page);
    });
    if (isSettled) {
        m_copyTimer.stop();
        m_copier.waitForDone();
        m_recovery.forgetAll();
    }
    return isSettled;
}

} // namespace gridstep
