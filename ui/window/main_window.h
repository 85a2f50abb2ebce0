#pragma once

#include "core/run/budget.h"
#include "ui/document/program_watcher.h"
#include "ui/window/lesson_page.h"
#include "ui/window/save_dialogs.h"

#include <QMainWindow>

class QStackedWidget;

namespace gridstep {

class Authoring;
class Autosave;
class Files;
class Glass;
class TabRow;
class Lectern;
class Presenter;
class SlideBar;
class SlideList;
class TextSlideView;

/// Wires the lessons' pages, the header and the menus together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Lesson *first = nullptr);
    ~MainWindow() override;

    LessonPage &page() const;
    /// A page is made when it is first wanted.
    LessonPage &pageFor(const Lesson &lesson);
    LessonPage &showLesson(const Lesson &lesson);
    Session &session() { return m_session; }
    Saving &saving() { return m_saving; }
    Files &files() const { return *m_files; }
    Authoring &authoring() const { return *m_authoring; }
    Autosave &autosave() const { return *m_autosave; }
    Appearance &appearance() { return m_appearance; }
    Budget &budget() { return m_budget; }
    Presenter &presenter() const { return *m_presenter; }
    Glass &glass() const { return *m_glass; }
    /// It is made when it is first wanted.
    Lectern &lectern();

    /// Whether the keys are in a program's editor.
    bool isInEditor() const;
    /// What Save would write.
    PieceId pieceForSave() const;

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
    QList<LessonPage *> pages() const;
    void connectSession();
    void showPage();
    void makeRoom();
    void showTitle();
    void showSlideBar(const QString &number);
    void showLecture();

    Appearance m_appearance;
    Budget m_budget;
    Session m_session;
    SaveDialogs m_questions{*this, m_appearance, m_session};
    Saving m_saving{m_session, m_questions};
    ProgramWatcher m_watcher{m_session};
    QElapsedTimer m_sinceMemoryRanOut;
    bool m_isListingSlides = false;
    QStackedWidget *m_pages;
    TabRow *m_tabs;
    Files *m_files;
    Authoring *m_authoring;
    Autosave *m_autosave;
    Presenter *m_presenter;
    SlideBar *m_slideBar;
    SlideList *m_slideList = nullptr;
    TextSlideView *m_textSlide;
    Glass *m_glass;
    Lectern *m_lectern = nullptr;
};

} // namespace gridstep
