#pragma once

#include "core/run/budget.h"
#include "ui/window/lesson_page.h"

#include <QMainWindow>

class QButtonGroup;
class QStackedWidget;

namespace gridstep {

class Files;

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
    void setPresenting(bool presenting);

signals:
    /// Another page is shown, or something has changed that a menu or a button shows.
    void stateChanged();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *buildHeader(const QList<QAction *> &actions);
    void showTitle();

    Appearance m_appearance;
    Budget m_budget;
    QStackedWidget *m_pages;
    QButtonGroup *m_tabs;
    Files *m_files;
    QWidget *m_header = nullptr;
};

} // namespace gridstep
