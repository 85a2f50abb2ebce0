#include "ui/window/autosave.h"

#include "core/catalog/registry.h"
#include "core/catalog/routing.h"
#include "ui/panels/notice_bar.h"
#include "ui/widgets/controls.h"
#include "ui/window/files.h"
#include "ui/window/presenter.h"

#include <QGuiApplication>

#include <utility>

namespace gridstep {

Autosave::Autosave(MainWindow &window) : m_window(window)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(1000);
    connect(&m_copyTimer, &QTimer::timeout, this, &Autosave::keepCopiesInBackground);
    connect(&window.lecture(), &Lecture::changed, this, [this] { m_copyTimer.start(); });
#ifndef QT_NO_SESSIONMANAGER
    // The user is logging out, and the program may be ended with no further word.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &Autosave::keepCopies,
            Qt::DirectConnection);
#endif
}

void Autosave::watch(LessonPage &page)
{
    connect(&page.document(), &Document::touched, this, [this] {
        if (!m_copyTimer.isActive()) {
            m_copyTimer.start();
        }
    });
}

Autosave::Copies Autosave::copiesDue() const
{
    Copies copies;
    for (LessonPage *page : m_window.pages()) {
        copies[page->document().lesson().id] = m_window.files().isUnsaved(*page)
                                                   ? std::optional(SceneFile{page->asScene()})
                                                   : std::nullopt;
    }
    const std::vector<Slide> &slides = m_window.lecture().slides();
    copies["lecture"] = m_window.lecture().isModified() && !slides.empty()
                            ? std::optional(SceneFile{slides.front(), slides})
                            : std::nullopt;
    return copies;
}

Failure Autosave::write(const Copies &copies)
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

void Autosave::keepCopiesInBackground()
{
    if (m_copier.activeThreadCount() > 0) {
        m_copyTimer.start();
        return;
    }
    m_copier.start([this, copies = copiesDue()] {
        QMetaObject::invokeMethod(this, [this, failure = write(copies)] { noteCopies(failure); });
    });
}

bool Autosave::keepCopies()
{
    m_copier.waitForDone();
    return noteCopies(write(copiesDue()));
}

bool Autosave::noteCopies(const Failure &failure)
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

bool Autosave::restore(SceneFile file)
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
        m_window.files().report(*failure);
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

void Autosave::offerRecovery()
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

void Autosave::forgetAll()
{
    m_copyTimer.stop();
    m_copier.waitForDone();
    m_recovery.forgetAll();
}

} // namespace gridstep
