#include "ui/window/lesson_page.h"

#include "ui/panels/answer_panel.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/frame_panels.h"
#include "ui/panels/frontier_plot.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/option_bar.h"
#include "ui/panels/quiz_bar.h"
#include "ui/panels/transport.h"
#include "ui/widgets/controls.h"
#include "ui/window/jumps.h"

#include <QButtonGroup>

#include <utility>

namespace gridstep {

LessonPage::LessonPage(const Lesson &lesson, const Appearance &appearance)
    : m_appearance(appearance),
      m_document(lesson),
      m_lessonPanel(lessonPanelFor(appearance, m_document)),
      m_options(new OptionBar(m_document)),
      m_notices(new NoticeBar(appearance, m_document)),
      m_legend(new LegendPanel(appearance)),
      m_variables(new VariablesPanel(appearance)),
      m_structure(new StructurePanel(appearance)),
      m_plot(new FrontierPlot(appearance, player())),
      m_quizBar(new QuizBar(m_document, m_quiz)),
      m_transport(new Transport(appearance, m_document)),
      m_note(newLabel()),
      m_follow(newButton(tr("Follow"), "small"))
{
    for (const int lane : {0, 1}) {
        m_lanes[lane] = {
            new BoardView(appearance, m_rig), new CodePanel(appearance, player(), lane),
            new AnswerPanel(appearance, m_document, lane), new SentencePanel(appearance)};
        m_tool.attach(&board(lane));
        connect(&board(lane), &BoardView::firstStepWanted, this,
                [this, lane](Cell cell) { goToFirstReach(*this, lane, cell); });
    }
    buildLayout();
    setFocusProxy(&board());
    m_side->setFocusProxy(&board());

    connect(&board(), &BoardView::resized, this, [this] { stageCamera(false); });
    connect(m_options, &OptionBar::exampleChosen, this, &LessonPage::exampleChosen);
    connect(m_options, &OptionBar::done, this, [this] { setFocus(); });
    connect(m_quizBar, &QuizBar::done, this, [this] { setFocus(); });
    connect(m_plot, &FrontierPlot::firstDifferenceWanted, this,
            [this] { goToFirstDifference(*this); });
    connect(&appearance, &Appearance::changed, this, &LessonPage::arrange);
    connect(&player(), &Player::moved, this, &LessonPage::showFrames);
    connect(&player(), &Player::gaveWay, this, [this] {
        board(0).setPicture({});
        board(1).setPicture({});
    });
    connect(&m_quiz, &Quiz::changed, this, [this] { showFrames(false); });
    connect(&m_document, &Document::answerHiddenChanged, this, [this] { showFrames(false); });
    connect(&m_document, &Document::touched, this, &LessonPage::showBookmarkNote);
    connect(&m_document, &Document::opened, this, [this](const SceneFile &file) {
        m_needsStaging = true;
        showFrames(false);
        m_rig.show(file.camera, false);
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
    arrange();
    showFrames(false);
}

LessonPage::~LessonPage()
{
    // The panels refer to the document, so they must go before it does.
    m_document.disconnect();
    // Blocked, not disconnected: Qt's records for screen readers need `destroyed`, which still goes
    // out.
    for (QWidget *child : findChildren<QWidget *>()) {
        child->blockSignals(true);
    }
    qDeleteAll(findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly));
}

QWidget *LessonPage::buildTools()
{
    auto *row = newRow({}, 4);
    auto *group = new QButtonGroup(this);
    for (const Brush &brush : m_document.lesson().allBrushes()) {
        QPushButton *button = m_brushes.emplace_back(newButton(brush.label, "small"));
        button->setCheckable(true);
        button->setToolTip(brush.hint);
        group->addButton(button);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, brush] {
            m_tool.setBrush(brush);
            m_notices->setHint(brush.hint.text().isEmpty() ? m_document.lesson().question
                                                           : brush.hint.text());
        });
    }
    m_notices->setHint(m_document.lesson().question);
    if (!m_brushes.isEmpty()) {
        m_brushes.front()->click();
    }

    QPushButton *fit = newButton(tr("Fit"), "small");
    fit->setToolTip(tr("Show the whole picture"));
    m_follow->setToolTip(tr("Zoom in, and keep the action in view"));
    m_follow->setCheckable(true);
    connect(fit, &QPushButton::clicked, this, [this] {
        setFollowing(false);
        m_rig.fit();
    });
    connect(m_follow, &QPushButton::clicked, this, &LessonPage::setFollowing);
    row->addSpacing(10);
    row->addWidget(fit);
    row->addWidget(m_follow);
    auto *tools = new QWidget;
    tools->setLayout(row);
    return tools;
}

void LessonPage::buildLayout()
{
    m_tools = buildTools();
    m_answerRow = newRow({m_lanes[1].answer});
    auto *boards = newRow({&board(0), &board(1)});
    if (m_lessonPanel.widget != nullptr) {
        boards->insertWidget(0, m_lessonPanel.widget);
    }
    auto *stage = newColumn({m_legend}, 5);
    stage->insertLayout(0, boards, 1);
    stage->insertLayout(0, m_answerRow);

    m_side = new QWidget;
    m_sideColumn = newColumn({m_lanes[0].code, m_lanes[1].code, m_variables, m_structure, m_plot});
    m_sideColumn->setStretchFactor(m_structure, 1);
    m_sideColumn->setStretchFactor(m_plot, 1);
    m_sideColumn->setAlignment(Qt::AlignTop);
    m_side->setLayout(m_sideColumn);
    auto *middle = newRow({m_side}, 10);
    middle->insertLayout(0, stage, 1);

    auto *body = newColumn({m_options}, 6);
    body->setContentsMargins(12, 8, 12, 6);
    body->addLayout(newRow({m_notices, m_tools}));
    body->addLayout(middle, 1);

    auto *footer = new QFrame;
    footer->setObjectName("footer");
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setWordWrap(true);
    m_note->setMargin(5);
    m_note->setObjectName("notice");
    auto *foot = newColumn({m_note, m_quizBar, m_transport}, 4);
    foot->insertLayout(1, newRow({m_lanes[0].sentence, m_lanes[1].sentence}, 24));
    foot->setContentsMargins(14, 6, 14, 8);
    footer->setLayout(foot);

    auto *page = newColumn({footer}, 0);
    page->insertLayout(0, body, 1);
    setLayout(page);
}

void LessonPage::arrange()
{
    const std::vector<PuzzlePtr> &puzzles = m_document.puzzles();
    const bool isComparing = puzzles.size() > 1;
    const bool isWorking = !m_appearance.isPresenting();
    for (std::size_t lane = 0; lane < puzzles.size(); ++lane) {
        m_lanes[lane].code->setPuzzle(*puzzles[lane], isComparing);
    }
    m_legend->display(puzzles.front()->legend());

    // One run's answer is beside the grid; two runs each have theirs above their own.
    AnswerPanel *first = m_lanes[0].answer;
    if (QBoxLayout *home = isComparing ? m_answerRow : m_sideColumn; home->indexOf(first) < 0) {
        home->insertWidget(isComparing ? 0 : 2, first);
    }
    const Lane &second = m_lanes[1];
    for (QWidget *widget :
         std::initializer_list<QWidget *>{second.board, second.code, second.sentence}) {
        widget->setVisible(isComparing);
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{m_options, m_notices, m_tools, m_legend,
                                                            m_transport, first}) {
        widget->setVisible(isWorking);
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{m_variables, m_structure}) {
        widget->setVisible(isWorking && !isComparing);
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{m_plot, second.answer}) {
        widget->setVisible(isWorking && isComparing);
    }
    if (m_lessonPanel.widget != nullptr) {
        m_lessonPanel.widget->setVisible(isWorking && m_lessonPanel.isWanted());
    }
    m_note->setFont(m_appearance.style().sans(1.15, QFont::DemiBold));
    m_side->setFixedWidth(
        int(std::min(width() * (isWorking ? 0.32 : 0.4), m_appearance.style().em * 30)));
}

void LessonPage::resizeEvent(QResizeEvent *)
{
    arrange();
}

void LessonPage::showFrames(bool isOneStep)
{
    // Things slide only when there is time to see them do it.
    constexpr double LongestSlide = 320;
    const double pace = player().isPlaying() ? 800 / player().speed() : LongestSlide;
    const int slide = isOneStep && pace > 60 ? int(std::min(pace, LongestSlide)) : 0;
    std::vector<Frame> frames = player().frames();
    m_quiz.classView()(frames);
    for (std::size_t lane = 0; lane < frames.size(); ++lane) {
        m_lanes[lane].board->setPicture(frames[lane].picture, slide);
        m_lanes[lane].code->light(frames[lane].code);
        m_lanes[lane].answer->display(frames[lane]);
        m_lanes[lane].sentence->display(frames[lane].sentence, pace > 300);
    }
    if (frames.size() == 1) {
        board(1).setPicture({});
    }
    m_variables->display(frames.front().variables);
    m_structure->display(frames.front().structures);
    m_lessonPanel.display(frames.front());
    showBookmarkNote();
    if (player().isComingBack()) {
        return; // The camera waits where it was left.
    }
    stageCamera(!std::exchange(m_needsStaging, false));
    if (const auto focus = frames.front().picture.focus;
        focus && (isFollowing() || m_quiz.isOpen())) {
        m_rig.follow(*focus);
    }
}

void LessonPage::showBookmarkNote()
{
    constexpr qsizetype LongestNote = 400;
    const auto &bookmarks = m_document.bookmarks();
    const auto here =
        std::find_if(bookmarks.begin(), bookmarks.end(), [this](const Bookmark &bookmark) {
            return bookmark.step == player().position();
        });
    const QString note = here == bookmarks.end() || player().isPlaying()
                             ? QString()
                             : here->note.simplified().left(LongestNote);
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
}

void LessonPage::stageCamera(bool glides)
{
    Picture both{.extent = board(0).picture().extent.united(board(1).picture().extent),
                 .axes = board().picture().axes};
    const QRectF area = board().view().area;
    if (!both.extent.isEmpty()) {
        m_rig.setStage(fittedCamera(both, area, m_appearance.style()),
                       board(0).picture().bounds.united(board(1).picture().bounds), area.size(),
                       glides);
    }
}

SceneFile LessonPage::asFile() const
{
    SceneFile file = m_document.asFile();
    file.camera = m_rig.shown();
    return file;
}

bool LessonPage::isFollowing() const
{
    return m_follow->isChecked();
}

void LessonPage::setFollowing(bool following)
{
    m_follow->setChecked(following);
    if (const auto focus = board().picture().focus; focus && following) {
        m_rig.closeIn(*focus);
    }
}

void LessonPage::nextBrush()
{
    const auto chosen = std::find_if(m_brushes.begin(), m_brushes.end(),
                                     [](const QPushButton *button) { return button->isChecked(); });
    if (chosen != m_brushes.end()) {
        m_brushes[(chosen - m_brushes.begin() + 1) % m_brushes.size()]->click();
    }
}

} // namespace gridstep
