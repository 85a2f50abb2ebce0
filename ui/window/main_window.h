#pragma once

#include "core/run/budget.h"
#include "ui/window/lesson_page.h"

#include "ui/document/lecture.h"
#include <QMainWindow>

class QButtonGroup;
class QStackedWidget;

namespace gridstep {

class Files;
class Presenter;
class SlideBar;
class SlideList;

/// Wires the lessons' pages, the header and the menus together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Lesson *first = nullptr);
    ~MainWindow() override;

    LessonPage &page() const;
    /// A page is made when it is first shown, and then keeps its state.
    LessonPage &showLesson(const Lesson &lesson);
    QList<LessonPage *> pages() const;
    Files &files() const { return *m_files; }
    Appearance &appearance() { return m_appearance; }
    Budget &budget() { return m_budget; }
    Lecture &lecture() { return m_lecture; }
    Presenter &presenter() const { return *m_presenter; }
    /// The page's history or the lecture's, whichever has the next change to undo, or to redo.
    QUndoStack &history(bool forRedo = false);

    void setPresenting(bool presenting);
    bool isListingSlides() const { return m_isListingSlides && !m_appearance.isPresenting(); }
    void setListingSlides(bool listing);

signals:
    /// Another page is shown, or something has changed that a menu or a button shows.
    void stateChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *buildHeader(const QList<QAction *> &actions);
    void showTitle();
    void fitHeader();
    void showLecture();

    Appearance m_appearance;
    Budget m_budget;
    Lecture m_lecture;
    bool m_isListingSlides = false;
    QStackedWidget *m_pages;
    QButtonGroup *m_tabs;
    Files *m_files;
    Presenter *m_presenter;
    SlideBar *m_slideBar;
    SlideList *m_slideList = nullptr;
    QWidget *m_header = nullptr;
    QList<QWidget *> m_headerButtons;
};

} // namespace gridstep
