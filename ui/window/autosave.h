#pragma once

#include "ui/document/recovery.h"
#include "ui/window/main_window.h"

namespace gridstep {

/// Keeps copies of the window's unsaved work up to date, and offers back those that a crash left.
class Autosave : public QObject
{
    Q_OBJECT

public:
    explicit Autosave(MainWindow &window);

    /// Keeps a copy of the page's unsaved work from now on.
    void watch(LessonPage &page);
    /// Brings the copies up to date now. Returns whether it could, and tells the user if not.
    bool keepCopies();
    void offerRecovery();
    /// For a clean close.
    void forgetAll();

private:
    /// By lesson, and for the lecture, what is unsaved, or nothing where all is saved.
    using Copies = std::map<QString, std::optional<SceneFile>>;

    Copies copiesDue() const;
    Failure write(const Copies &copies);
    bool noteCopies(const Failure &failure);
    void keepCopiesInBackground();
    bool restore(SceneFile file);

    MainWindow &m_window;
    Recovery m_recovery;
    QTimer m_copyTimer;
    bool m_hasCopies = true; ///< False since the last try to keep them failed.
    QThreadPool m_copier;    // Last, so that its thread ends before anything else goes.
};

} // namespace gridstep
