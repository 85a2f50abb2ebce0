#include "ui/window/autosave.h"

#include "ui/panels/notice_bar.h"
#include "ui/widgets/controls.h"
#include "ui/window/application.h"
#include "ui/window/files.h"
#include "ui/window/presenter.h"

#include <QFileInfo>

#include <utility>

namespace gridstep {
namespace {

QStringList titlesIn(const Copy &copy)
{
    const Scene &scene = copy.file.view.scene;
    QStringList titles;
    if (!copy.home.path.isEmpty()) {
        titles << QFileInfo(copy.home.path).fileName();
    } else if (!copy.isProgram) {
        titles << (copy.file.slides.empty() ? phrase("a scene of %1", lessonName(scene.lesson))
                                            : phrase("a lecture"));
    }
    if (scene.code && (copy.isProgram || !copy.ofProgram.isKept)) {
        titles << scene.code->name;
    }
    return titles;
}

} // namespace

Autosave::Autosave(MainWindow &window) : QObject(&window), m_window(window)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(1000);
    connect(&m_copyTimer, &QTimer::timeout, this, &Autosave::keepCopiesInBackground);
    connect(&window.session(), &Session::changed, this, [this] {
        if (!m_copyTimer.isActive()) {
            m_copyTimer.start();
        }
    });
    connect(&window.session(), &Session::saved, this, &Autosave::keepCopies);
    connect(&Application::running(), &Application::mayEnd, this, &Autosave::keepCopies);
}

void Autosave::keepCopiesInBackground()
{
    if (m_copier.activeThreadCount() > 0) {
        m_copyTimer.start();
        return;
    }
    m_copier.start([this, copies = copiesOf(m_window.session().posedState())] {
        QMetaObject::invokeMethod(
            this, [this, failure = m_recovery.keep(copies)] { noteCopies(failure); });
    });
}

bool Autosave::keepCopies()
{
    m_copier.waitForDone();
    return noteCopies(m_recovery.keep(copiesOf(m_window.session().posedState())));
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

bool Autosave::restore(const Copy &copy)
{
    const auto edit = restoring(copy);
    if (!edit) {
        m_window.files().report(edit.error());
        return false;
    }
    Session &session = m_window.session();
    session.apply(*edit);
    if (!copy.file.slides.empty()) {
        m_window.presenter().beginAt(session.state().shown(session.view().lesson));
    }
    return true;
}

void Autosave::offerRecovery()
{
    const auto [copies, machines] = m_recovery.adoptOrphans();
    if (copies.empty()) {
        m_recovery.dropOrphans();
        return;
    }
    QStringList names;
    for (const Copy &copy : copies) {
        names << titlesIn(copy);
    }
    const auto choice =
        ask(&m_window,
            machines.isEmpty()
                ? phrase("Gridstep did not close properly, and there is unsaved work in %1.",
                         listed(names, names.size()))
                : phrase("Gridstep on the machine %1 left unsaved work in %2.", listed(machines),
                         listed(names, names.size())),
            {{QMessageBox::Open, phrase("Restore")},
             {QMessageBox::Discard, phrase("Discard")},
             {QMessageBox::Cancel, phrase("Ask next time")}});
    bool isSettled = choice == QMessageBox::Discard;
    if (choice == QMessageBox::Open) {
        // Restored work leaves its old copy only once it has a new one.
        const auto restored =
            std::ranges::count_if(copies, std::bind_front(&Autosave::restore, this));
        isSettled = restored == std::ssize(copies) && keepCopies();
    }
    if (isSettled && choice == QMessageBox::Open && copies.size() > 1) {
        m_window.page().notices().announce(
            phrase("All of it is back. File → Work in this window lists each piece."));
    }
    if (isSettled) {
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
