#include "ui/window/main_window.h"

#include "core/catalog/registry.h"
#include "ui/document/edit_command.h"
#include "ui/panels/scrub_bar.h"
#include "ui/panels/slide_bar.h"
#include "ui/panels/slide_list.h"
#include "ui/panels/transport.h"
#include "ui/widgets/controls.h"
#include "ui/window/files.h"
#include "ui/window/grading.h"
#include "ui/window/layouts.h"
#include "ui/window/menus.h"
#include "ui/window/presenter.h"
#include "ui/window/slide_edits.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace gridstep {
namespace {

/// In less than this, the controls would overlap.
constexpr QSize SmallestWindow(900, 640);

/// Takes a drag only as a copy. After a move, the editor that it came from deletes the text.
bool acceptAsCopy(QDropEvent &event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction
                      && (event.mimeData()->hasUrls() || event.mimeData()->hasText()
                          || event.mimeData()->hasImage()));
    return event.isAccepted();
}

} // namespace

MainWindow::MainWindow(const Lesson *first)
    : m_pages(new QStackedWidget),
      m_tabs(new QButtonGroup(this)),
      m_files(new Files(*this)),
      m_presenter(new Presenter(*this)),
      m_slideBar(new SlideBar(m_appearance))
{
    m_appearance.applyTo(this);
    setWindowIcon(QIcon(":/art/gridstep.png"));
    setAcceptDrops(true);
    setMinimumSize(SmallestWindow);
    // On a small screen the window's frame would push the transport off the bottom.
    const QSize room = screen()->availableSize();
    resize(QSize(1600, 900).boundedTo(room));
    if (width() == room.width() || height() + 60 > room.height()) {
        setWindowState(Qt::WindowMaximized);
    }

    const MenuCommands commands = buildMenus(*this);
    m_header = buildHeader(commands.forHeader);
    m_slideList = new SlideList(m_appearance, m_lecture, commands.forSlides);
    QBoxLayout *column = newColumn({m_header, m_slideBar}, 0);
    column->addLayout(newRow({m_slideList, m_pages}, 0), 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);

    connect(this, &MainWindow::stateChanged, this, &MainWindow::showTitle);
    connect(this, &MainWindow::stateChanged, this, &MainWindow::showLecture);
    connect(&m_lecture, &Lecture::changed, this, &MainWindow::stateChanged);
    connect(&m_lecture, &Lecture::currentChanged, this, &MainWindow::showLecture);
    connect(m_slideBar, &SlideBar::backWanted, m_presenter, &Presenter::back);
    connect(m_slideBar, &SlideBar::nextWanted, m_presenter, &Presenter::next);
    connect(m_slideBar, &SlideBar::closeWanted, m_files, &Files::closeLecture);
    connect(m_slideList, &SlideList::chosen, m_presenter, &Presenter::show);
    connect(m_slideList, &SlideList::noteWanted, this, [this] { askForNote(*this); });
    connect(&m_appearance, &Appearance::changed, this, [this] {
        m_appearance.applyTo(this);
        fitHeader();
        emit stateChanged();
    });
    qApp->installEventFilter(this);
    showLesson(first != nullptr ? *first : *lessons().front());
}

MainWindow::~MainWindow()
{
    // The pages refer to the appearance, so they must go before it does.
    qApp->removeEventFilter(this);
    blockSignals(true);
    delete takeCentralWidget();
}

QWidget *MainWindow::buildHeader(const QList<QAction *> &actions)
{
    auto *row = newRow({}, 0);
    row->setContentsMargins(10, 4, 10, 4);
    for (const Lesson *lesson : lessons()) {
        QPushButton *tab = newButton(lesson->title, "tab");
        tab->setCheckable(true);
        tab->setStyleSheet("padding: 6px 8px");
        m_tabs->addButton(tab, int(m_tabs->buttons().size()));
        row->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, lesson] { showLesson(*lesson); });
    }
    row->addStretch();
    for (QAction *action : actions) {
        QPushButton *button = newButton(action->iconText());
        button->setStyleSheet("padding: 6px 8px; margin-left: 4px");
        m_headerButtons << button;
        button->setCheckable(action->isCheckable());
        row->addWidget(button);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(this, &MainWindow::stateChanged, button,
                [button, action] { button->setChecked(action->isChecked()); });
    }
    auto *header = new QFrame;
    header->setObjectName("header");
    header->setLayout(row);
    return header;
}

void MainWindow::fitHeader()
{
    // Where room is short, buttons give way to the lessons' tabs. The menus have them all.
    const QMargins margins = m_header->layout()->contentsMargins();
    int room = width() - margins.left() - margins.right();
    for (const QAbstractButton *tab : m_tabs->buttons()) {
        room -= tab->sizeHint().width();
    }
    // The last presents, and is wanted most.
    for (QWidget *button :
         m_headerButtons.last(1) + m_headerButtons.first(m_headerButtons.size() - 1)) {
        room -= button->sizeHint().width();
        button->setVisible(room >= 0);
    }
}

LessonPage &MainWindow::page() const
{
    return *qobject_cast<LessonPage *>(m_pages->currentWidget());
}

QList<LessonPage *> MainWindow::pages() const
{
    return m_pages->findChildren<LessonPage *>(QString(), Qt::FindDirectChildrenOnly);
}

LessonPage &MainWindow::showLesson(const Lesson &lesson)
{
    LessonPage *found = nullptr;
    for (LessonPage *each : pages()) {
        each->player().pause();
        found = &each->document().lesson() == &lesson ? each : found;
    }
    if (found == nullptr) {
        found = new LessonPage(lesson, m_appearance);
        leaveDropsToWindow(*found);
        m_pages->addWidget(found);
        m_files->autosave().watch(*found);
        m_presenter->watch(*found);
        connect(found, &LessonPage::lectureWanted, m_files, &Files::openPreparedLecture);
        connect(found, &LessonPage::fileWanted, m_files, &Files::askToOpen);
        connect(&found->document(), &Document::codeAllowed, &m_lecture, &Lecture::allow);
        connect(found, &LessonPage::testWanted, this, [this] { testOwnCode(*this); });
        connect(found, &LessonPage::exampleChosen, m_files, &Files::openExample);
        connect(&found->document(), &Document::touched, this, &MainWindow::stateChanged);
        connect(&found->document(), &Document::refused, this, &MainWindow::stateChanged);
        connect(&found->document(), &Document::answerHiddenChanged, this,
                &MainWindow::stateChanged);
        connect(&found->quiz(), &Quiz::changed, this, &MainWindow::stateChanged);
    }
    m_budget.show(found->player());
    m_pages->setCurrentWidget(found);
    m_tabs->button(int(std::find(lessons().begin(), lessons().end(), &lesson) - lessons().begin()))
        ->setChecked(true);
    found->setFocus();
    emit stateChanged();
    return *found;
}

QUndoStack &MainWindow::history(bool forRedo)
{
    page().document().commit(tr("typing"));
    QUndoStack &scenes = page().document().history();
    QUndoStack &slides = m_lecture.history();
    const Count sceneDate = DatedCommand::dateAt(scenes, scenes.index() - (forRedo ? 0 : 1));
    const Count slideDate = DatedCommand::dateAt(slides, slides.index() - (forRedo ? 0 : 1));
    return slideDate > 0 && (sceneDate == 0 || (slideDate < sceneDate) == forRedo) ? slides
                                                                                   : scenes;
}

void MainWindow::showTitle()
{
    const Document &document = page().document();
    const bool isLecture = m_files->savesLecture();
    const QString &path = isLecture ? m_lecture.savedFile().path : document.path();
    const QString untitled = isLecture ? tr("Lecture") : document.lesson().title;
    setWindowTitle((path.isEmpty() ? untitled : QFileInfo(path).fileName()) + "[*] – Gridstep");
    setWindowModified(isLecture ? m_files->isLectureUnsaved() : document.isModified());
}

void MainWindow::showLecture()
{
    // A note is never shown over another run than the one that it was written for.
    const Slide *slide = m_presenter->slideOnShow();
    const QString place =
        m_lecture.current() >= 0 ? slideNumber(m_lecture.current(), m_lecture.size()) : QString();
    const QString number = m_presenter->hasEnded() && m_lecture.current() + 1 == m_lecture.size()
                               ? tr("The end")
                               : place;
    page().setCaption(slide != nullptr ? slide->note : QString(),
                      slide != nullptr ? number : QString());
    const QString text =
        slide != nullptr
            ? tr("This slide has no note. Press E to write one.")
            : tr("This view is not the slide's. Back returns to the slide, and Next goes on.");
    const bool hasNote = slide != nullptr && !slide->note.isEmpty();
    m_slideBar->display(number, hasNote ? slide->note : text, hasNote);
    m_slideBar->setVisible(m_lecture.size() > 0 && !m_appearance.isPresenting());
    m_slideList->setVisible(isListingSlides());

    std::vector<Count> marks;
    for (const Slide &each : m_lecture.slides()) {
        if (each.scene == page().document().scene()) {
            marks.push_back(each.step);
        }
    }
    page().transport().scrubBar().setMarks(marks);
}

void MainWindow::setListingSlides(bool listing)
{
    m_isListingSlides = listing;
    emit stateChanged();
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    m_appearance.setRoom(size());
    fitHeader();
    QMainWindow::resizeEvent(event);
}

void MainWindow::setPresenting(bool presenting)
{
    m_header->setVisible(!presenting);
    menuBar()->setVisible(!presenting);
    setMinimumSize(presenting ? QSize(640, 480) : SmallestWindow);
    m_appearance.setPresenting(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    page().setFocus();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->settleAll());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    acceptAsCopy(*event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent *event)
{
    acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (acceptAsCopy(*event)) {
        m_files->openData(*event->mimeData(), tr("Dropped text"));
    }
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(pressByPlace(*this, *event));
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FileOpen) {
        // macOS hands a file over like this, and not as an argument.
        m_files->openPaths({static_cast<QFileOpenEvent *>(event)->file()});
        return true;
    }
    // A control that was reached by Tab keeps its own keys, which otherwise drive the run.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        if (key == Qt::Key_Space
                ? watched->inherits("QAbstractButton")
                : watched->inherits("QSlider") && (key == Qt::Key_Left || key == Qt::Key_Right)) {
            event->accept();
        }
    }
    return QMainWindow::eventFilter(watched, event);
}

} // namespace gridstep
