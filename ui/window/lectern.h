#pragma once

#include "ui/panels/thumbnails.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QScreen;

namespace gridstep {

class MainWindow;

/// A window for the teacher alone, with the slide's remarks and its answer, and the next slide.
class Lectern : public QWidget
{
    Q_OBJECT

public:
    explicit Lectern(MainWindow &window);

    /// Gives the class one screen and this another. With only one, it stays out of sight.
    void takeSecondScreen();

private:
    void showSlides();
    void shareScreens(QScreen &ofClass, QScreen &own);

    MainWindow &m_window;
    QLabel *m_title;
    QPlainTextEdit *m_remarks;
    QLabel *m_nextTitle;
    QLabel *m_next;
    QPushButton *m_swap;
    Thumbnails m_thumbnails{{1024, 768}, true};
};

} // namespace gridstep
