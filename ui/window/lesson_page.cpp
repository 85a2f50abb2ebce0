#include "ui/window/lesson_page.h"

#include "ui/document/unsaved.h"
#include "ui/panels/frontier_plot.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/option_bar.h"
#include "ui/panels/quiz_bar.h"
#include "ui/panels/stage_bar.h"
#include "ui/panels/stage_view.h"
#include "ui/panels/stored_program.h"
#include "ui/panels/tool_row.h"
#include "ui/panels/transport.h"
#include "ui/panels/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/window/jumps.h"

#include <utility>

namespace gridstep {

LessonPage::LessonPage(const Lesson &lesson, const Appearance &appearance, Session &session,
                       Saving &saving)
    : m_appearance(appearance),
      m_document(session, lesson),
      m_saving(saving),
      m_lessonPanel(lessonPanelFor(appearance, m_document)),
      m_problem(newLabel()),
      m_earlier(newLabel({}, "accent")),

      m_options(new OptionBar(m_document)),
      m_stageBar(new StageBar(m_document)),
      m_notices(new NoticeBar(appearance, m_document)),
      m_back(newButton(phrase("Back to my grid"), "small")),
      m_tools(new ToolRow(m_document, m_tool, m_rig)),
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
        showFrames(false);
    });
    connect(&m_document, &Document::answerHiddenChanged, this, showAgain);
    connect(&m_document, &Document::seriesChanged, this, showAgain);
    connect(&m_document, &Document::opened, this, &LessonPage::showOpened);
    connect(&m_document, &Document::touched, this, &LessonPage::showPlace);
    connect(&m_document, &Document::codeShownChanged, this, [this] {
        arrange();
        showFrames(false);
    });
    connect(&m_document, &Document::changed, this, [this] {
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

void LessonPage::buildTop()
{
    m_problem->setAccessibleName(phrase("The problem"));
    m_problem->setWordWrap(true);
    m_back->setProperty("primary", true);
    QBoxLayout *row = newRow({m_problem, m_back}, 4);
    row->setStretchFactor(m_problem, 1);
    for (const Example &example : m_document.lesson().examples) {
        if (!example.shortcut.isEmpty()) {
            QPushButton *button = newButton(example.shortcut, "small");
            connect(button, &QPushButton::clicked, this,
                    [this, &example] { emit exampleChosen(example); });
            row->addWidget(button);
        }
    }
    QPushButton *lecture = newButton(phrase("Lecture"), "small");
    lecture->setToolTip(phrase("Go through a ten-minute lecture on this lesson"));
    connect(lecture, &QPushButton::clicked, this, &LessonPage::lectureWanted);
    row->addWidget(lecture);
    m_top = new QWidget;
    m_top->setLayout(row);
}

void LessonPage::buildLayout()
{
    buildTop();
    m_earlier->setWordWrap(true);
    m_earlier->setAccessibleName(phrase("Earlier answers"));

    // It has no layout, so its size does not hang on which of the two it shows.
    m_room = new QWidget;
    m_room->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_room->installEventFilter(this);
    m_workbench->setParent(m_room);
    m_stageView->setParent(m_room);
    m_stageView->hide();
    setFocusProxy(m_workbench);
    m_middle = newRow({m_room, m_plot});
    if (m_lessonPanel.widget != nullptr) {
        m_middle->insertWidget(0, m_lessonPanel.widget);
    }

    QBoxLayout *body = newColumn({m_top, m_options, m_stageBar}, 5);
    body->setContentsMargins(10, 5, 10, 5);

    body->addLayout(newRow({m_notices, m_tools}));
    body->addWidget(m_earlier);
    body->addLayout(m_middle, 1);

    m_footer = new QFrame;
    m_footer->setObjectName("footer");
    m_footer->setLayout(newColumn({m_quizBar, m_transport}, 2));
    m_footer->layout()->setContentsMargins(12, 4, 12, 4);
    QBoxLayout *page = newColumn({m_footer}, 0);
    page->insertLayout(0, body, 1);
    setLayout(page);
}

void LessonPage::connectPanels()
{
    for (int index = 0; index <= Scene::MostMethods; ++index) {
        const int lane = index % Scene::MostMethods;
        BoardView *view = index == lane ? &m_stageView->board(lane) : &m_workbench->board();
        m_tool.attach(view);
        connect(view, &BoardView::firstStepWanted, this,
                [this, lane](Cell cell) { goToFirstReach(*this, lane, cell); });
        connect(view, &BoardView::stepWanted, this,
                [this, lane](Count step) { player().goToStep(lane, step); });
        connect(view, &BoardView::resized, this, [this] { stageCamera(false); });
    }
    const auto takeKeys = [this] { setFocus(); };
    const auto showHint = [this] { m_notices->setHint(m_tool.brush().hint); };

    connect(m_workbench, &Workbench::clicked, this, &LessonPage::follow);
    connect(m_stageView, &StageView::clicked, this, &LessonPage::follow);
    connect(m_workbench, &Workbench::programFileWanted, this, &LessonPage::fileWanted);
    connect(m_workbench, &Workbench::testWanted, this, &LessonPage::testWanted);
    connect(m_options, &OptionBar::exampleChosen, this, &LessonPage::exampleChosen);
    connect(m_options, &OptionBar::done, this, takeKeys);
    connect(m_quizBar, &QuizBar::done, this, takeKeys);
    connect(m_quizBar, &QuizBar::finished, this, &LessonPage::roundFinished);
    connect(m_stageBar, &StageBar::firstDifferenceWanted, this,
            [this] { goToFirstDifference(*this); });
    connect(m_stageBar, &StageBar::plotToggled, this, &LessonPage::arrange);
    connect(m_back, &QPushButton::clicked, this, &LessonPage::uncoverOwn);
    connect(m_tools, &ToolRow::brushChosen, this, showHint);
    connect(m_tools, &ToolRow::followingBegan, this, [this] {
        if (const auto focus = board().picture().focus) {
            m_rig.closeIn(*focus);
        }
    });
    showHint();
}

void LessonPage::follow(const Link &link)
{
    if (link.variable.isEmpty()) {
        player().goToStep(link.lane, link.step);
    } else {
        m_document.code().flips->flip(link.variable);
        showFrames(false);
    }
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
    m_back->setVisible(isWorking && state.visitIn(lesson) >= 0
                       && (!state.place(lesson).isOfLecture
                           || lossOf(state, state.view.own[lesson].piece) > Loss::Settings));

    const bool hasStored = isWorking && StoredProgram::isIn(m_document.scene());
    if (hasStored && m_stored == nullptr) {
        m_stored = new StoredProgram(m_appearance, m_document);
        m_middle->insertWidget(0, m_stored);
    }
    if (m_stored != nullptr) {
        m_stored->setVisible(hasStored);
    }
}

void LessonPage::arrange()
{
    const bool isWorking = !m_appearance.isPresenting();
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_top, m_options, m_notices, m_tools, m_transport}) {
        widget->setVisible(isWorking);
    }
    m_stageBar->setVisible(
        isWorking
        && (m_document.puzzles().size() > 1 || m_document.codeShown() != CodeShown::Fitting));
    m_plot->setVisible(isWorking && m_stageBar->wantsPlot());
    m_footer->setVisible(isWorking || m_quiz.isOn());
    if (m_lessonPanel.widget != nullptr) {
        m_lessonPanel.widget->setVisible(isWorking && m_lessonPanel.isWanted());
    }
    m_problem->setText(m_document.puzzle().setup().question);
    for (QLabel *label : {m_problem, m_earlier}) {
        label->setFont(m_appearance.style().sans(1, QFont::DemiBold));
    }
    showPlace();
    chooseView();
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
    const bool isStaged = m_appearance.isPresenting() || !m_stageBar->isHidden()
                          || !m_workbench->fitsIn(m_room->size());
    QWidget *shown = isStaged ? static_cast<QWidget *>(m_stageView) : m_workbench;
    shown->setGeometry(m_room->rect());
    if (std::exchange(m_isStaged, isStaged) == isStaged) {
        return;
    }
    m_tools->offerHiding(isStaged);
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
                   .note = m_note,
                   .number = m_number,
                   .series = m_document.series(),
                   .code = m_document.codeShown()};
    m_quiz.addTo(view);
    return view;
}

int LessonPage::slideTime(bool isOneStep)
{
    const bool isSameRun = std::exchange(m_shownPuzzle, m_document.puzzles().front()).lock()
                           == m_document.puzzles().front();
    if (std::exchange(m_shownPosition, player().position()) == player().position() && isSameRun
        && !isOneStep) {
        return BoardView::KeepsMoving;
    }
    // Things slide only when there is time to see them do it.
    constexpr double LongestSlide = 320;
    const double pace = player().isPlaying() ? 800 / player().speed() : LongestSlide;
    return isOneStep && pace > 60 ? int(std::min(pace, LongestSlide)) : 0;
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
    m_earlier->setText(stage.earlier);
    m_earlier->setVisible(!stage.earlier.isEmpty() && !m_appearance.isPresenting());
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
    } else if (focus && m_tools->isFollowing()) {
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
    m_tools->setFollowing(false);
    m_document.setAnswerHidden(slide.isHidden || slide.predicts, true);
    m_document.setCodeShown(slide.code);
    if (slide.predicts) {
        m_quiz.begin(slide.topics, until);
    }
}

void LessonPage::setCaption(const QString &note, const QString &number)
{
    const bool isNew = m_note != note || m_number != number;
    m_note = note;
    m_number = number;
    if (isNew && m_appearance.isPresenting()) {
        showFrames(false);
    }
}

} // namespace gridstep
