#include "ui/window/main_window.h"

#include "core/catalog/registry.h"
#include "ui/document/unsaved.h"
#include "ui/panels/code_actions.h"
#include "ui/panels/code_editor.h"
#include "ui/panels/lesson_editor.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/scrub_bar.h"
#include "ui/panels/slide_bar.h"
#include "ui/panels/slide_list.h"
#include "ui/panels/text_slide_view.h"
#include "ui/panels/transport.h"
#include "ui/widgets/controls.h"
#include "ui/window/application.h"
#include "ui/window/authoring.h"
#include "ui/window/autosave.h"
#include "ui/window/files.h"
#include "ui/window/glass.h"
#include "ui/window/grading.h"
#include "ui/window/layouts.h"
#include "ui/window/lectern.h"
#include "ui/window/menus.h"
#include "ui/window/presenter.h"
#include "ui/window/slide_edits.h"
#include "ui/window/tab_row.h"

#include <QCloseEvent>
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
    : m_session((first != nullptr ? first : lessons().front())->id),
      m_pages(new QStackedWidget),
      m_tabs(new TabRow),
      m_files(new Files(*this)),
      m_authoring(new Authoring(*this)),
      m_autosave(new Autosave(*this)),
      m_presenter(new Presenter(*this)),
      m_slideBar(new SlideBar(m_appearance)),
      m_textSlide(new TextSlideView(m_appearance)),
      m_glass(new Glass(m_appearance, *this, [this] {
          return m_presenter->showsText() || page().tool().choice() == BrushTool::Pointer;
      }))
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

    m_slideList = new SlideList(m_appearance, m_session, buildMenus(*this));
    QBoxLayout *column = newColumn({m_tabs, m_slideBar}, 0);
    column->addLayout(newRow({m_slideList, m_pages, m_textSlide, m_authoring->editor()}, 0), 1);
    m_textSlide->hide();
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);

    connect(this, &MainWindow::stateChanged, this, &MainWindow::showTitle);
    connect(this, &MainWindow::stateChanged, this, &MainWindow::showLecture);
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::showTitle);
    connect(&Application::running(), &Application::memoryRanOut, this, &MainWindow::makeRoom);
    connect(m_tabs, &TabRow::lessonChosen, this,
            [this](const Lesson &lesson) { showLesson(lesson); });
    connect(m_tabs, &TabRow::moreWanted, m_authoring, &Authoring::fillMenu);
    connect(m_tabs, &TabRow::lectureWanted, m_files, &Files::openPreparedLecture);
    connect(m_tabs, &TabRow::presentingWanted, this, [this] { setPresenting(true); });
    connect(m_slideBar, &SlideBar::listWanted, this,
            [this] { setListingSlides(!m_isListingSlides); });
    connect(m_slideBar, &SlideBar::openingWanted, m_presenter, &Presenter::showOpening);
    connect(m_slideBar, &SlideBar::backWanted, m_presenter, &Presenter::back);
    connect(m_slideBar, &SlideBar::nextWanted, m_presenter, &Presenter::next);
    connect(m_slideBar, &SlideBar::closeWanted, this, [this] { closeLecture(*this); });
    connect(m_slideList, &SlideList::chosen, m_presenter, &Presenter::show);
    connect(m_slideList, &SlideList::noteWanted, this, [this] { askForWords(*this); });
    connect(&m_appearance, &Appearance::changed, this, [this] {
        m_appearance.applyTo(this);
        emit stateChanged();
    });
    qApp->installEventFilter(this);
    connectSession();
    showPage();
}

void MainWindow::connectSession()
{
    m_session.setPoseSource([this] { return page().asSlide(); });
    connect(&m_session, &Session::changed, this, &MainWindow::showPage);
    connect(&m_session, &Session::currentSlideChanged, m_glass, &Glass::wipe);
    connect(&m_session, &Session::travelled, this,
            [this](const QString &label, bool isRedo, bool isOfSlides) {
                setListingSlides(m_isListingSlides || isOfSlides);
                page().notices().announce(isRedo ? phrase("Redone: %1.", label)
                                                 : phrase("Undone: %1.", label));
            });
    connect(&m_session, &Session::saved, this, [this] {
        const State &state = m_session.state();
        if (const MadeScene &made = state.sceneIn(state.view.lesson);
            !made.scene.runsCode() && lossOf(state, made.program) != Loss::None) {
            page().notices().announce(
                phrase("Saved without the program %1, which waits under My own code.",
                       titleOf(state, made.program)));
        }
    });
    connect(&m_watcher, &ProgramWatcher::lessonSaved, m_authoring, &Authoring::follow);
    connect(&m_watcher, &ProgramWatcher::informed, this,
            [this](const QString &news) { page().notices().announce(news); });
}

MainWindow::~MainWindow()
{
    // The pages refer to the appearance, so they must go before it does.
    qApp->removeEventFilter(this);
    qApp->disconnect(this);
    blockSignals(true);
    delete m_lectern;
    for (LessonPage *each : pages()) {
        each->player().disconnect(m_authoring);
    }
    delete m_glass;
    delete takeCentralWidget();
}

Lectern &MainWindow::lectern()
{
    m_lectern = m_lectern != nullptr ? m_lectern : new Lectern(*this);
    return *m_lectern;
}

LessonPage &MainWindow::page() const
{
    return *qobject_cast<LessonPage *>(m_pages->currentWidget());
}

QList<LessonPage *> MainWindow::pages() const
{
    return m_pages->findChildren<LessonPage *>(QString(), Qt::FindDirectChildrenOnly);
}

LessonPage &MainWindow::pageFor(const Lesson &lesson)
{
    m_session.meet(lesson.id);
    for (LessonPage *each : pages()) {
        if (&each->document().lesson() == &lesson) {
            return *each;
        }
    }
    if (lesson.file != nullptr) {
        recallTrust(*lesson.file);
    }
    auto *page = new LessonPage(lesson, m_appearance, m_session, m_saving);
    leaveDropsToWindow(*page);
    m_pages->addWidget(page);
    m_presenter->watch(*page);
    // While the page's own notices are out of sight, the glass or the slide bar has them.
    connect(
        &page->notices(), &NoticeBar::announced, this,
        [this](const QString &text) {
            if (m_appearance.isPresenting()) {
                m_glass->whisper(text);
            } else if (m_presenter->showsText()) {
                m_slideBar->display(slideNumber(m_session.view().slide, m_session.slides().size()),
                                    text, false);
            }
        },
        Qt::QueuedConnection);
    connect(&page->document(), &Document::lessonWanted, m_authoring, &Authoring::makeOfProgram);
    connect(&page->player(), &Player::progressed, m_authoring, &Authoring::showEditor);
    connect(page, &LessonPage::fileWanted, m_files, &Files::askToOpen);
    connect(page, &LessonPage::testWanted, this, [this] { testOwnCode(*this); });
    connect(page, &LessonPage::exampleChosen, m_files, &Files::openExample);
    for (const auto signal : {&Document::touched, &Document::answerHiddenChanged}) {
        connect(&page->document(), signal, this, &MainWindow::stateChanged);
    }
    connect(&page->document(), &Document::refused, this, &MainWindow::stateChanged);
    connect(&page->quiz(), &Quiz::changed, this, &MainWindow::stateChanged);
    return *page;
}

LessonPage &MainWindow::showLesson(const Lesson &lesson)
{
    m_session.go(moves::showLesson(lesson.id));
    m_presenter->leaveText();
    page().setFocus();
    return page();
}

void MainWindow::showPage()
{
    const Lesson *lesson = *findLesson(m_session.view().lesson);
    if (m_pages->count() > 0 && &page().document().lesson() == lesson) {
        return;
    }
    for (LessonPage *each : pages()) {
        each->player().pause();
    }
    LessonPage &shown = pageFor(*lesson);
    m_budget.show(shown.player());
    m_pages->setCurrentWidget(&shown);
    shown.setFocus();
    emit stateChanged();
}

void MainWindow::makeRoom()
{
    // Whatever was half done is in a run, so all of them go. If starting afresh fails at once, the
    // page stays empty until the next edit.
    const bool isAgain = m_sinceMemoryRanOut.isValid() && m_sinceMemoryRanOut.elapsed() < 500;
    const Count held = page().player().bytes();
    for (LessonPage *each : pages()) {
        each->player().giveWay();
    }
    m_autosave->keepCopies();
    if (!isAgain) {
        page().player().comeBackWithin(held / 2);
    }
    page().notices().announce(
        phrase("Memory ran out, so the run starts again and keeps fewer steps. Your work is safe."),
        true);
    m_sinceMemoryRanOut.start();
}

bool MainWindow::isInEditor() const
{
    return qobject_cast<CodeEditor *>(focusWidget()) != nullptr
           && !m_authoring->editor()->hasKeys();
}

PieceId MainWindow::pieceForSave() const
{
    const PieceId text = m_authoring->edited();
    const bool isOfLesson = m_authoring->editor()->hasKeys()
                            || (text != 0 && !isInEditor() && needsSaving(m_session.state(), text));
    return isOfLesson && text != 0 ? text : pieceToSave(m_session.state(), isInEditor());
}

void MainWindow::showTitle()
{
    const State &state = m_session.state();
    const PieceId piece = pieceForSave();
    const bool hasMore = std::ranges::any_of(unsaved(state), [&](PieceId other) {
        const bool goesAlong = piece == state.view.lecture && other == sceneForLecture(state);
        return ownerOf(state, other) != piece && !goesAlong
               && lossOf(state, other) > Loss::Settings;
    });
    // Qt would take "[*]" in a file's name for the place of the star.
    const QString name = titleOf(state, piece).replace("[*]", "[*][*]") + "[*]";
    setWindowTitle(hasMore ? phrase("%1 (other work is unsaved) – Gridstep", name)
                           : name + " – Gridstep");
    setWindowModified(needsSaving(state, piece));
}

void MainWindow::showLecture()
{
    const int current = m_session.view().slide;
    const int count = int(m_session.slides().size());
    // A note is never shown over another run than the one that it was written for.
    const Slide *slide = m_presenter->slideOnShow();
    const QString place = current >= 0 ? slideNumber(current, count) : QString();
    const bool showsText = m_presenter->showsText();
    // Without its note the grid grows, which must not happen under a drag.
    if (!m_session.isMidEdit() && (slide == nullptr || showsText)) {
        page().setWords({});
    } else if (!m_session.isMidEdit()) {
        const bool isAnswered = m_presenter->isAnswered();
        const bool asks = slide->answer.isEmpty()
                              ? slide->note.contains(u'?')
                                    && (!slide->isHidden || page().document().isAnswerHidden())
                              : !isAnswered;
        page().setWords({slide->note, place, isAnswered ? slide->answer : QString(), asks});
    }
    if (showsText) {
        m_textSlide->display(*slide, m_appearance.isPresenting() ? place : QString(),
                             m_presenter->isAnswered());
    }
    if (m_textSlide->isHidden() == showsText) {
        m_textSlide->setVisible(showsText);
        m_pages->setVisible(!showsText);
        (showsText ? static_cast<QWidget *>(m_textSlide) : &page())->setFocus();
    }
    m_tabs->showLesson(showsText ? nullptr : &page().document().lesson());
    showSlideBar(m_presenter->hasEnded() && current + 1 == count ? phrase("The end") : place);
    m_slideList->setVisible(isListingSlides());

    const Scene scene = page().document().scene();
    std::vector<Count> marks;
    for (const Slide &each : m_session.slides()) {
        if (each.scene == scene && !each.text) {
            marks.push_back(each.step);
        }
    }
    page().transport().scrubBar().setMarks(marks);
}

void MainWindow::showSlideBar(const QString &number)
{
    const Slide *slide = m_presenter->slideOnShow();
    const State &state = m_session.state();
    const auto *opening = state.find<MadeScene>(state.viewOf(state.view.lecture));
    const bool isOpening = opening == &state.sceneIn(state.view.lesson);
    m_slideBar->offerOpening(opening != nullptr && !isOpening,
                             opening != nullptr && state.whole(*opening).code);
    QString text =
        phrase("This view is not the slide's. Press U to put it in the slide, or go Back.");
    if (slide != nullptr) {
        text = slide->text ? QString() : phrase("This slide has no title. Press E to write one.");
    } else if (isOpening) {
        text =
            phrase("The lecture opens on this view. Press A to make it a slide, or Ctrl+Shift+B to "
                   "remove it.");
    } else if (const int index = m_session.view().slide;
               index >= 0 && m_session.slides()[index].text) {
        text = phrase("This view is no slide yet. Press A to add it as one, or go Back.");
    } else if (index < 0) {
        text = phrase("This view is none of the slides. Next goes to the first.");
    }
    const bool hasNote = slide != nullptr && !slide->note.isEmpty() && !slide->text;
    const bool isAnswer = hasNote && m_presenter->isAnswered() && slide->scene.methods.size() > 1;
    text = hasNote ? slide->note : text;
    m_slideBar->display(number, isAnswer ? slide->answer : text, hasNote);
    m_slideBar->setVisible(!m_session.slides().isEmpty() && !m_appearance.isPresenting());
}

void MainWindow::setListingSlides(bool listing)
{
    m_isListingSlides = listing;
    emit stateChanged();
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    m_appearance.setRoom(size());
    m_glass->setGeometry(rect());
    m_authoring->editor()->setFixedWidth(width() * 45 / 100);
    QMainWindow::resizeEvent(event);
}

void MainWindow::setPresenting(bool presenting)
{
    m_tabs->setVisible(!presenting);
    menuBar()->setVisible(!presenting);
    setMinimumSize(presenting ? QSize(640, 480) : SmallestWindow);
    m_appearance.setPresenting(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    m_glass->setVisible(presenting);
    if (presenting && !m_session.slides().isEmpty() && QGuiApplication::screens().size() > 1) {
        lectern().takeSecondScreen();
    } else if (m_lectern != nullptr) {
        m_lectern->hide();
    }
    page().setFocus();
    const auto isUnsaved = [this](PieceId id) {
        return lossOf(m_session.state(), id) != Loss::None;
    };
    if (!presenting && std::ranges::any_of(m_session.view().aside, isUnsaved)) {
        page().notices().announce(
            phrase("What you changed on the way is kept under File → Work in this window."));
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_saving.mayQuit());
    if (event->isAccepted()) {
        m_autosave->forgetAll();
    }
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
        m_files->openData(*event->mimeData(), phrase("Dropped text"));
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
    // A button that was reached by Tab keeps Space, which otherwise drives the run.
    if (event->type() == QEvent::ShortcutOverride) {
        if (static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space
            && watched->inherits("QAbstractButton")) {
            event->accept();
        }
    }
    return QMainWindow::eventFilter(watched, event);
}

} // namespace gridstep
