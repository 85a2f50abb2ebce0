#pragma once

#include "ui/document/recovery.h"

#include <QThreadPool>
#include <QTimer>

namespace gridstep {

class MainWindow;

/// Keeps copies of the window's unsaved work up to date, and offers back those that a crash left.
class Autosave : public QObject
{
    Q_OBJECT

public:
    explicit Autosave(MainWindow &window);

    /// Brings the copies up to date now. Returns whether it could, and tells the user if not.
    bool keepCopies();
    void offerRecovery();
    /// For a clean close.
    void forgetAll();

private:
    bool noteCopies(const Failure &failure);
    void keepCopiesInBackground();
    bool restore(const Copy &copy);

    MainWindow &m_window;
    Recovery m_recovery;
    QTimer m_copyTimer;
    bool m_hasCopies = true; ///< False since the last try to keep them failed.
    QThreadPool m_copier;    // Last, so that its thread ends before anything else goes.
};

} // namespace gridstep
