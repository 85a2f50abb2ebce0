#include "ui/window/lesson_page.h"

#include "core/own/own_code.h"
#include "ui/dialogs/value_view.h"
#include "ui/document/unsaved.h"
#include "ui/panels/frontier_plot.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/option_bar.h"
#include "ui/panels/question_panel.h"
#include "ui/panels/quiz_bar.h"
#include "ui/panels/stage_view.h"
#include "ui/panels/stored_program.h"
#include "ui/panels/tool_row.h"
#include "ui/panels/transport.h"
#include "ui/panels/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/window/jumps.h"

#include <utility>

#include <QGridLayout>
#include <QMenu>

namespace gridstep {

LessonPage::LessonPage(const Lesson &lesson, const Appearance &appearance, Session &session,
                       Saving &saving)
    : m_appearance(appearance),
      m_document(session, lesson),
      m_saving(saving),
      m_lessonPanel(lessonPanelFor(appearance, m_document)),
      m_question(new QuestionPanel(appearance, m_document)),
      m_figures(newLabel({}, "accent")),
      m_options(new OptionBar(m_document, m_tool)),
      m_notices(new NoticeBar(appearance, m_document)),
      m_tools(new ToolRow(m_document, m_quiz, m_rig)),
      m_workbench(new Workbench(appearance, m_rig, m_document, saving)),
      m_stageView(new StageView(appearance, m_rig, player())),
      m_plot(new FrontierPlot(appearance, player())),
      m_quizBar(new QuizBar(m_document, m_quiz)),
      m_transport(new Transport(appearance, m_document))
{
    buildLayout();
    connectPanels();
    const auto showAgain = [this] { showFrames(false); };
    connect(&appearance, &Appearance::changed, this, [this] {
        arrange();
        showFrames(false);
    });
    connect(&player(), &Player::moved, this, &LessonPage::showFrames);
    connect(&player(), &Player::gaveWay, this, [this] {
        m_workbench->board().setPicture({});
        m_stageView->display({});
    });
    connect(&player(), &Player::progressed, this, [this] {
        if (!player().isRunning() && !m_document.series().varied().values.isEmpty()) {
            showFrames(false);
        }
    });
    connect(&m_quiz, &Quiz::changed, this, [this] {
        m_footer->setVisible(!m_appearance.isPresenting() || m_quiz.isOn());
        showHint();
        showFrames(false);
    });
    connect(&m_document, &Document::answerHiddenChanged, this, showAgain);
    connect(&m_document, &Document::answerHiddenChanged, this, &LessonPage::showHint);
    connect(&m_document, &Document::seriesChanged, this, showAgain);
    connect(&m_document, &Document::opened, this, &LessonPage::showOpened);
    connect(&m_document, &Document::touched, this, &LessonPage::showPlace);
    connect(&m_document, &Document::codeShownChanged, this, showAgain);
    connect(&m_document, &Document::changed, this, [this] {
        m_guesses.clear();
        arrange();
        // Otherwise the old picture stays for the moment that the first steps take to arrive. On a
        // small grid that is best, as a drag does not then flicker through the empty board.
        const Box board = m_document.puzzle().layout().box;
        if (player().hasInstantResult()
            || (m_document.lesson().tiles != nullptr && board.area() > limits::QuickCells)) {
            showFrames(false);
        }
    });
    m_document.follow();
    arrange();
    showFrames(false);
}

LessonPage::~LessonPage()
{
    // The panels refer to the document, so they must go before it does.
    m_document.disconnect();
    m_document.session().disconnect(&m_document);
    m_room->removeEventFilter(this);
    // Blocked, not disconnected: Qt's records for screen readers need `destroyed`, which still goes
    // out.
    for (QWidget *child : findChildren<QWidget *>()) {
        child->blockSignals(true);
    }
    qDeleteAll(findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly));
}

void LessonPage::buildLayout()
{
    m_figures->setWordWrap(true);
    m_figures->setAccessibleName(phrase("Other figures"));
    // It has no layout, so its size does not hang on which of the two it shows.
    m_room = new QWidget;
    m_room->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_room->installEventFilter(this);
    m_workbench->setParent(m_room);
    m_workbench->take({m_question, m_options, m_figures, m_notices, m_tools});
    m_stageView->setParent(m_room);
    m_stageView->hide();
    setFocusProxy(m_workbench);

    m_top = new QWidget;
    m_asides = new QWidget;
    m_asides->setLayout(newRow({}, 4));
    m_asides->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_asides->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *top = new QGridLayout(m_top);
    top->setContentsMargins(10, 2, 10, 0);
    top->setSpacing(2);
    top->addWidget(m_asides, 0, 1);
    top->setColumnStretch(0, 1);
    top->setColumnStretch(1, 1);
    m_top->hide();
    m_left = newRow({}, 4);
    if (m_lessonPanel.widget != nullptr) {
        m_left->addWidget(m_lessonPanel.widget);
    }
    QBoxLayout *middle = newRow({m_room, m_plot}, 0);
    middle->insertLayout(0, m_left);

    m_footer = new QFrame;
    m_footer->setObjectName("footer");
    m_footer->setLayout(newColumn({m_quizBar, m_transport}, 2));
    m_footer->layout()->setContentsMargins(12, 3, 12, 3);
    QBoxLayout *page = newColumn({m_top, m_footer}, 0);
    page->insertLayout(1, middle, 1);
    setLayout(page);
}

void LessonPage::connectBoard(BoardView &view, int lane)
{
    m_tool.attach(&view);
    connect(&view, &BoardView::menuWanted, this, [this, lane](Cell cell, QPoint place) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(phrase("Go to the step that first reached this cell"), this,
                        [this, lane, cell] { goToFirstReach(*this, lane, cell); });
        menu->addSeparator();
        addToolsTo(*menu);
        menu->popup(place);
    });
    connect(&view, &BoardView::pointed, this, [this, &view, lane] {
        // What is said of a cell must not answer a question, or stand in its place.
        if (m_quiz.isOn() || (m_words.asks && m_tool.choice() == BrushTool::Pointer)) {
            view.stopExplaining();
        }
        m_isStaged ? m_stageView->explain(lane, view.explanation())
                   : m_workbench->explain(view.explanation());
    });
    connect(&view, &BoardView::stepWanted, this,
            [this, lane](Count step) { player().goToStep(lane, step); });
    connect(&view, &BoardView::resized, this, [this] { stageCamera(false); });
}

void LessonPage::connectPanels()
{
    connectBoard(m_workbench->board(), 0);
    for (int lane = 0; lane < Scene::MostMethods; ++lane) {
        connectBoard(m_stageView->board(lane), lane);
    }
    const auto takeKeys = [this] { setFocus(); };
    connect(m_workbench, &Workbench::clicked, this, &LessonPage::follow);
    connect(m_stageView, &StageView::clicked, this, &LessonPage::follow);
    connect(m_workbench, &Workbench::programFileWanted, this, &LessonPage::fileWanted);
    connect(m_workbench, &Workbench::testWanted, this, &LessonPage::testWanted);
    connect(m_options, &OptionBar::exampleChosen, this, &LessonPage::exampleChosen);
    connect(m_options, &OptionBar::firstDifferenceWanted, this,
            [this] { goToFirstDifference(*this); });
    connect(m_options, &OptionBar::done, this, takeKeys);
    connect(m_question, &QuestionPanel::done, this, takeKeys);
    connect(m_tools, &ToolRow::done, this, takeKeys);
    connect(m_tools, &ToolRow::ownGridWanted, this, &LessonPage::uncoverOwn);
    connect(m_quizBar, &QuizBar::done, this, takeKeys);
    connect(m_quizBar, &QuizBar::finished, this, &LessonPage::roundFinished);
    connect(&m_tool, &BrushTool::chosen, this, &LessonPage::showHint);
    connect(&m_tool, &BrushTool::pointed, this, &LessonPage::point);
}

bool LessonPage::hasPointer() const
{
    return m_appearance.isPresenting() || m_words.asks;
}

QString LessonPage::toolName(int choice) const
{
    if (choice != BrushTool::Pointer) {
        return m_tool.brushes().empty() ? phrase("Move the view") : m_tool.brushes()[choice].label;
    }
    return m_appearance.isPresenting() ? phrase("Draw with the pen, and point")
                                       : phrase("Mark a guess");
}

void LessonPage::addToolsTo(QMenu &menu)
{
    const int count = std::max(1, int(m_tool.brushes().size()));
    for (int choice = hasPointer() ? BrushTool::Pointer : 0; choice < count; ++choice) {
        QAction *action =
            menu.addAction(toolName(choice), this, [this, choice] { m_tool.choose(choice); });
        action->setCheckable(true);
        action->setChecked(choice == m_tool.choice());
    }
}

void LessonPage::nextTool()
{
    const int next = m_tool.choice() + 1;
    const int first = hasPointer() ? BrushTool::Pointer : 0;
    m_tool.choose(next < std::max(1, int(m_tool.brushes().size())) ? next : first);
    m_notices->announce(
        phrase("The mouse will now: %1. T changes that.", toolName(m_tool.choice()).toLower()));
}

void LessonPage::showHint()
{
    QString hint = m_words.asks && m_tool.choice() == BrushTool::Pointer
                       ? phrase("Click a cell to mark a guess")
                       : m_tool.brush().hint;
    hint += hint.isEmpty() ? "" : ". ";
    if (m_document.isAnswerHidden() && m_words.number.isEmpty() && m_tool.brushes().size() > 1) {
        hint += phrase("T changes what a click does.");
    } else if (m_words.number.isEmpty() && !m_isStaged && !m_document.puzzle().isProgram()
               && !m_document.puzzle().awaitsRun()) {
        hint += phrase("Press Play to watch the program, or step with the arrow keys.");
    }
    m_notices->setHint(m_quiz.isOn() ? QString() : hint);
}

void LessonPage::point(BoardView &view, Cell cell)
{
    if (!m_words.asks) {
        const bool isPointed = !view.explanation().isEmpty() && view.pointedCell() == cell;
        view.pointAt(std::nullopt);
        view.pointAt(isPointed ? std::nullopt : std::optional(cell));
    } else if (view.picture().bounds.contains(cell)) {
        if (std::erase(m_guesses, cell) == 0) {
            m_guesses.push_back(cell);
        }
        showFrames(false);
    }
}

void LessonPage::wipeGuesses()
{
    if (m_document.scene().options.has("guess")) {
        m_document.setOption("guess", {});
    }
    m_guesses.clear();
    board().pointAt(std::nullopt);
    showFrames(false);
}

void LessonPage::markGuesses(Stage &stage) const
{
    for (const Cell cell : m_guesses) {
        for (Stage::Pane &pane : stage.panes) {
            // Once the answer is out, a guess is a frame round what the cell turned out to be.
            Picture &picture = pane.frame.picture;
            if (m_words.asks) {
                picture.spots.push_back({cell, Role::Guess});
            } else {
                picture.bands.push_back({Box::around(cell), Role::Guess});
            }
        }
        addToLegend(stage.legend, {Role::Guess, phrase("guess")});
    }
}

void LessonPage::setFollowing(bool following)
{
    m_rig.setFollowing(following);
    if (const auto focus = board().picture().focus; focus && following) {
        m_rig.closeIn(*focus);
    }
}

void LessonPage::setShows(Extra extra, bool shows)
{
    m_extras[int(extra)] = shows;
    arrange();
    showFrames(false);
}

void LessonPage::follow(const Link &link)
{
    const Count step = player().timeline().stepOf(link.lane, player().shown());
    Replay &run = player().timeline().lane(link.lane);
    if (link.opens) {
        player().pause();
        showValue(
            this, m_appearance,
            own::wholeValueOf(run.cursorAt(std::min(step, run.trace().size() - 1)), link.variable));
    } else if (link.depth > 0) {
        m_document.code().flips->lookAt(step, link.depth);
    } else if (link.variable.isEmpty()) {
        player().goToStep(link.lane, link.step);
        return;
    } else {
        m_document.code().flips->flip(link.variable);
    }
    showFrames(false);
}

BoardView &LessonPage::board(int lane) const
{
    return m_isStaged || lane > 0 ? m_stageView->board(lane) : m_workbench->board();
}

void LessonPage::showOpened(const Place &place)
{
    // From one slide of a run to the next, the camera glides.
    const bool isSameRun = m_shownPuzzle.lock() == m_document.puzzles().front() && isVisible();
    m_needsStaging = !isSameRun;
    showFrames(false);
    m_rig.show(place.pose.camera, isSameRun);
    if (place.isWholePose) {
        showAs(place.pose);
    }
}

void LessonPage::uncoverOwn()
{
    const QString &lesson = m_document.lesson().id;
    const bool isSlide = m_document.session().state().place(lesson).isOfLecture;
    m_saving.go(isSlide ? moves::showOwn(lesson) : moves::endVisit());
}

void LessonPage::showPlace()
{
    const bool isWorking = !m_appearance.isPresenting();
    const State &state = m_document.session().state();
    const QString &lesson = m_document.lesson().id;
    m_tools->offerOwnGrid(isWorking && state.visitIn(lesson) >= 0
                          && (!state.place(lesson).isOfLecture
                              || lossOf(state, state.view.own[lesson].piece) > Loss::Settings));

    const bool hasStored = isWorking && StoredProgram::isIn(m_document.scene());
    if (hasStored && m_stored == nullptr) {
        m_stored = new StoredProgram(m_appearance, m_document);
        m_left->insertWidget(0, m_stored);
    }
    if (m_stored != nullptr) {
        m_stored->setVisible(hasStored);
    }
}

void LessonPage::arrange()
{
    const bool isWorking = !m_appearance.isPresenting();
    if (std::exchange(m_wasPresenting, !isWorking) == isWorking) {
        m_tool.setPointing(hasPointer());
    }
    m_transport->setVisible(isWorking);
    m_plot->setVisible(isWorking && shows(Extra::Plot) && m_document.puzzles().size() > 1);
    m_footer->setVisible(isWorking || m_quiz.isOn());
    if (m_lessonPanel.widget != nullptr) {
        m_lessonPanel.widget->setVisible(isWorking && m_lessonPanel.isWanted());
    }
    m_figures->setFont(m_appearance.style().sans(1, QFont::DemiBold));
    showPlace();
    chooseView();
    showHint();
}

bool LessonPage::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize) {
        chooseView();
    }
    return false;
}

void LessonPage::chooseView()
{
    // The workbench has the room of the top as well.
    const QSize room = m_room->size() + QSize(0, m_top->isHidden() ? 0 : m_top->height());
    const bool isStaged = m_appearance.isPresenting() || m_document.puzzles().size() > 1
                          || !m_workbench->fitsIn(room);
    QWidget *shown = isStaged ? static_cast<QWidget *>(m_stageView) : m_workbench;
    shown->setGeometry(isStaged ? m_room->rect().adjusted(6, 4, -6, 0) : m_room->rect());
    m_top->setVisible(isStaged && !m_appearance.isPresenting());
    if (std::exchange(m_isStaged, isStaged) == isStaged) {
        return;
    }
    if (auto *top = qobject_cast<QGridLayout *>(m_top->layout()); isStaged) {
        top->addWidget(m_question, 0, 0);
        top->addWidget(m_options, 1, 0, 1, 2);
        top->addWidget(m_figures, 2, 0, 1, 2);
        qobject_cast<QBoxLayout *>(m_asides->layout())->addWidget(m_notices, 1);
        m_asides->layout()->addWidget(m_tools);
    } else {
        m_workbench->take({m_question, m_options, m_figures, m_notices, m_tools});
    }
    m_notices->setHoldsRoom(isStaged);
    showHint();
    const bool hadKeys = m_room->isAncestorOf(focusWidget());
    shown->show();
    setFocusProxy(shown);
    if (hadKeys) {
        setFocus();
    }
    if (isStaged) {
        m_workbench->hide();
        m_workbench->board().setPicture({});
    } else {
        m_stageView->hide();
        m_stageView->display({});
    }
    m_needsStaging = true;
    showFrames(false);
}

ClassView LessonPage::classView()
{
    ClassView view{.position = player().shown(),
                   .linesAhead = player().linesAhead(),
                   .isHidden = m_document.isAnswerHidden(),
                   .said = m_words.answer,
                   .note = m_words.note,
                   .number = m_words.number,
                   .series = m_document.series(),
                   .code = m_document.codeShown(),
                   .beat = player().beat()};
    m_quiz.addTo(view);
    return view;
}

int LessonPage::slideTime(bool isOneStep)
{
    const bool isSameRun = std::exchange(m_shownPuzzle, m_document.puzzles().front()).lock()
                           == m_document.puzzles().front();
    const bool isSameBeat = std::exchange(m_shownBeat, player().beat()) == player().beat();
    if (std::exchange(m_shownPosition, player().position()) == player().position() && isSameRun
        && isSameBeat && !isOneStep) {
        return BoardView::KeepsMoving;
    }
    if (player().beat() > 0) {
        return Player::BeatMilliseconds * 2 / 3;
    }
    // Things slide only when there is time to see them do it.
    constexpr double LongestSlide = 450;
    const double pace = player().isPlaying() ? 800 / player().speed() : LongestSlide;
    return isOneStep && pace > 60 ? int(std::min(pace, LongestSlide)) : 0;
}

void LessonPage::showFigures(const Stage &stage)
{
    QStringList figures{stage.earlier};
    if (const Frame &frame = stage.panes.front().frame; shows(Extra::Work)) {
        figures << phrase("Looks at cells: %1. Most waiting at once: %2.", frame.cellsTouched,
                          frame.peakFrontier);
    }
    const QString text = figures.join(u'\n').trimmed();
    m_figures->setText(text);
    m_figures->setVisible(!text.isEmpty());
}

void LessonPage::showFrames(bool isOneStep)
{
    if (player().hasGivenWay()) {
        return;
    }
    const int slide = slideTime(isOneStep);
    const bool announces = !player().isPlaying() || player().speed() < 2.5;

    Stage stage = classView().stageOf(player().timeline());
    const std::optional<Cell> focus = stage.panes.front().frame.picture.focus;
    m_lessonPanel.display(stage.panes.front().frame);
    showFigures(stage);
    markGuesses(stage);
    for (int lane = 0; lane < Scene::MostMethods; ++lane) {
        board(lane).stopExplaining();
    }
    if (!m_isStaged) {
        m_workbench->display(stage, slide, announces);
    } else if (m_appearance.isPresenting()) {
        m_stageView->display(std::move(stage), slide, announces);
    } else {
        // The rest has its place in the window.
        m_stageView->display({.panes = std::move(stage.panes),
                              .legend = stage.legend,
                              .table = stage.table,
                              .code = stage.code,
                              .predicts = stage.predicts},
                             slide, announces);
    }
    if (player().isComingBack()) {
        return; // The camera waits where it was left.
    }
    stageCamera(!std::exchange(m_needsStaging, false));
    if (const auto &question = m_quiz.question(); question && !question->spots.empty()) {
        Box asked;
        for (const Spot &spot : question->spots) {
            asked = asked.united(Box::around(spot.cell));
        }
        m_rig.include(asked);
    } else if (focus && m_rig.isFollowing()) {
        m_rig.follow(*focus);
    }
}

void LessonPage::stageCamera(bool glides)
{
    Picture all{.axes = board().picture().axes};
    for (int lane = 0; lane < Scene::MostMethods; ++lane) {
        all.extent = all.extent.united(board(lane).picture().extent);
        all.bounds = all.bounds.united(board(lane).picture().bounds).united(all.extent);
    }
    const QRectF area = board().view().area;
    if (!all.extent.isEmpty()) {
        m_rig.setStage(fittedCamera(all, area, m_appearance.style()), all.bounds, area.size(),
                       glides);
    }
}

Slide LessonPage::asSlide()
{
    return {.scene = m_document.scene(),
            .step = m_document.place(),
            .linesAhead = player().linesAhead(),
            .camera = m_rig.shown(),
            .isHidden = m_document.isAnswerHidden(),
            .predicts = m_quiz.isOn(),
            .topics = m_quiz.isOn() ? m_quiz.topics() : QStringList(),
            .code = m_document.codeShown(),
            .language = m_document.puzzle().comesIn(Language::Java)
                            ? std::optional(m_document.puzzle().language())
                            : std::nullopt,
            .earlier = m_document.series().shownBeside(m_document.puzzle()),
            .draft = m_document.draft()};
}

void LessonPage::showAs(const Slide &slide, Count until)
{
    m_quiz.stop();
    m_rig.setFollowing(false);
    m_document.setAnswerHidden(slide.isHidden || slide.predicts, true);
    m_document.setCodeShown(slide.code);
    if (slide.predicts) {
        m_quiz.begin(slide.topics, until);
    }
}

void LessonPage::setWords(const SlideWords &words)
{
    const SlideWords old = std::exchange(m_words, words);
    if (old == words) {
        return;
    }
    // A tool that the user has taken up lasts until the next slide.
    const bool isNewSlide = old.number != words.number && !words.number.isEmpty();
    if (isNewSlide) {
        m_guesses.clear();
        board().pointAt(std::nullopt);
    }
    if (isNewSlide || !hasPointer()) {
        m_tool.setPointing(hasPointer());
    }
    showHint();
    showFrames(false);
}

} // namespace gridstep
