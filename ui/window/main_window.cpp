#include "ui/window/main_window.h"

#include "core/catalog/registry.h"
#include "ui/widgets/controls.h"
#include "ui/window/files.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSlider>
#include <QStackedWidget>

namespace gridstep {
namespace {

/// Takes a drag only as a copy. After a move, the editor that it came from deletes the text.
bool acceptAsCopy(QDropEvent &event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction
                      && (event.mimeData()->hasUrls() || event.mimeData()->hasText()));
    return event.isAccepted();
}

} // namespace

MainWindow::MainWindow(const Lesson *first)
    : m_pages(new QStackedWidget), m_tabs(new QButtonGroup(this)), m_files(new Files(*this))
{
    m_appearance.applyTo(this);
    setWindowIcon(QIcon(":/art/gridstep.svg"));
    setAcceptDrops(true);
    setMinimumSize(800, 560);
    // On a small screen the window's frame would push the transport off the bottom.
    const QSize room = screen()->availableSize();
    resize(QSize(1600, 900).boundedTo(room));
    if (width() == room.width() || height() + 60 > room.height()) {
        setWindowState(Qt::WindowMaximized);
    }

    m_header = buildHeader(buildMenus(*this));
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(newColumn({m_header, m_pages}, 0));
    connect(this, &MainWindow::stateChanged, this, &MainWindow::showTitle);
    connect(&m_appearance, &Appearance::changed, this, [this] {
        m_appearance.applyTo(this);
        emit stateChanged();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (qobject_cast<QAbstractButton *>(now) != nullptr
            || qobject_cast<QSlider *>(now) != nullptr) {
            now->installEventFilter(this);
        }
    });
    showLesson(first != nullptr ? *first : *lessons().front());
}

MainWindow::~MainWindow()
{
    // The pages refer to the appearance, so they must go before it does.
    disconnect(qApp, nullptr, this, nullptr);
    blockSignals(true);
    delete takeCentralWidget();
}

QWidget *MainWindow::buildHeader(const QList<QAction *> &actions)
{
    auto *row = newRow({}, 6);
    row->setContentsMargins(12, 7, 12, 7);
    for (const Lesson *lesson : lessons()) {
        QPushButton *tab = newButton(lesson->title, "tab");
        tab->setCheckable(true);
        m_tabs->addButton(tab, int(m_tabs->buttons().size()));
        row->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, lesson] { showLesson(*lesson); });
    }
    row->addStretch();
    for (QAction *action : actions) {
        QPushButton *button = newButton(action->iconText());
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
        // A text field would take a drop as a move. This way the window gets it.
        for (QWidget *child : found->findChildren<QWidget *>()) {
            child->setAcceptDrops(false);
        }
        m_pages->addWidget(found);
        m_files->watch(*found);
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

void MainWindow::showTitle()
{
    const Document &document = page().document();
    const QString name =
        document.path().isEmpty() ? document.lesson().title : QFileInfo(document.path()).fileName();
    setWindowTitle(name + "[*] – Gridstep");
    setWindowModified(document.isModified());
}

void MainWindow::setPresenting(bool presenting)
{
    m_header->setVisible(!presenting);
    menuBar()->setVisible(!presenting);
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

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // A control that was reached by Tab keeps its own keys, which otherwise drive the run.
    if (const auto *key = dynamic_cast<QKeyEvent *>(event);
        event->type() == QEvent::ShortcutOverride) {
        const bool isArrow = key->key() == Qt::Key_Left || key->key() == Qt::Key_Right;
        if (qobject_cast<QSlider *>(watched) != nullptr ? isArrow : key->key() == Qt::Key_Space) {
            event->accept();
        }
    }
    return QMainWindow::eventFilter(watched, event);
}

} // namespace gridstep
