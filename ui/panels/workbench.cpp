#include "ui/panels/workbench.h"

#include "core/own/any_program.h"
#include "core/trace/call_steps.h"
#include "ui/panels/board_bar.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/count_panel.h"
#include "ui/panels/frame_panels.h"
#include "ui/panels/given_panel.h"
#include "ui/panels/program_panel.h"
#include "ui/widgets/controls.h"
#include <QPlainTextEdit>
#include <QSplitter>

namespace gridstep {

constexpr int Gap = 6;

Workbench::Workbench(const Appearance &appearance, CameraRig &rig, Document &document,
                     Saving &saving)
    : m_appearance(appearance),
      m_document(document),
      m_board(new BoardView(appearance, rig)),
      m_legend(new LegendPanel(appearance)),
      m_count(new CountPanel(appearance, document)),
      m_code(new CodePanel(appearance, document, saving)),
      m_variables(new VariablesPanel(appearance)),
      m_structure(new StructurePanel(appearance)),
      m_sentence(new SentencePanel(appearance)),
      m_side(new QWidget),
      m_lower(new QWidget),
      m_grid(newColumn({m_board, m_legend}, 0)),
      m_heading(newRow({})),
      m_column(newColumn({m_code, m_variables, m_lower, m_sentence}, Gap)),
      m_saving(saving)
{
    m_heading->addWidget(m_count, 0, Qt::AlignTop);
    m_lower->setLayout(newColumn({m_structure}, 4));
    m_lower->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_structure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_column->insertLayout(0, m_heading);
    m_column->setContentsMargins(12, 8, 12, 8);
    m_side->setLayout(m_column);
    m_grid->setStretchFactor(m_board, 1);
    m_grid->setContentsMargins(0, 2, 0, 2);
    auto *page = new QFrame;
    page->setObjectName("page");
    page->setLayout(m_grid);
    setLayout(newRow({page, m_side}, 0));
    setFocusProxy(m_board);
    m_side->setFocusProxy(m_board);

    connect(&document, &Document::codeShownChanged, this, &Workbench::shareOutSide);
    connect(&appearance, &Appearance::changed, this, &Workbench::shareOutSide);
    connect(&document, &Document::changed, this, [this] {
        if (!m_document.puzzle().isProgram()) {
            m_code->setPuzzle(m_document.puzzle());
        } else if (m_program == nullptr) {
            buildProgramSide();
        }
        if (m_output != nullptr) {
            m_output->hide();
        }
        shareOutSide();
    });
    connect(m_structure, &StructurePanel::clicked, this, &Workbench::clicked);
    if (&document.lesson() != &own::noLesson()) {
        m_code->setPuzzle(document.puzzle());
        if (document.lesson().file != nullptr && document.lesson().tiles == nullptr) {
            m_grid->insertWidget(0, new GivenPanel(appearance, document));
            m_grid->itemAt(0)->widget()->layout()->setContentsMargins(12, 4, 12, 0);
        }
        return;
    }
    m_count->hide();
    m_heading->addWidget(new GivenPanel(appearance, document));
    m_grid->insertWidget(0, m_boardBar = new BoardBar(document));
    buildProgramSide();
}

void Workbench::take(const Controls &controls)
{
    m_heading->insertWidget(0, controls.question, 1, Qt::AlignTop);
    m_column->insertWidget(1, controls.options);
    m_column->insertWidget(2, controls.figures);
    m_lower->layout()->addWidget(controls.notices);
    m_lower->layout()->addWidget(controls.tools);
    // With no lesson there is no question, and nothing to choose.
    if (m_boardBar != nullptr) {
        controls.question->hide();
        controls.options->hide();
    }
}

void Workbench::buildProgramSide()
{
    m_program = new ProgramPanel(m_appearance, m_document, m_saving);
    m_programData = new StructurePanel(m_appearance);
    m_programSide = new QSplitter(Qt::Vertical);
    m_programSide->setChildrenCollapsible(false);
    m_programSide->setHandleWidth(Gap);
    m_programSide->addWidget(m_program);
    m_programSide->addWidget(m_programData);
    m_programSide->setSizes({7000, 3000});
    m_column->insertWidget(m_column->indexOf(m_code), m_programSide, 1);

    m_output = new QPlainTextEdit;
    m_output->setAccessibleName(phrase("Output"));
    m_output->setPlaceholderText(phrase("Nothing is printed by this step."));
    m_output->setReadOnly(true);
    m_output->setFocusPolicy(Qt::TabFocus);
    m_grid->insertWidget(m_grid->indexOf(m_legend) + 1, m_output);

    leaveDropsToWindow(*this);
    connect(m_programData, &StructurePanel::clicked, this, &Workbench::clicked);
    connect(m_program, &ProgramPanel::fileWanted, this, &Workbench::programFileWanted);
    connect(m_program, &ProgramPanel::testWanted, this, &Workbench::testWanted);
    connect(m_program, &ProgramPanel::done, this, [this] { setFocus(); });
    connect(m_program, &ProgramPanel::typingChanged, this, &Workbench::shareOutSide);
}

void Workbench::showOutput(const QString &output)
{
    // Once a run has printed, the box stays, so that the grid holds still.
    m_output->setVisible(!m_output->isHidden() || !output.isEmpty());
    if (const QString text = output.endsWith(u'\n') ? output.chopped(1) : output;
        text != m_output->toPlainText()) {
        m_output->setPlainText(text);
        m_output->moveCursor(QTextCursor::End);
    }
}

int Workbench::sideWidth(int width) const
{
    const double em = m_appearance.style().em;
    return int(m_document.puzzle().isProgram()
                   ? std::min(std::max(width * 0.42, em * 35), width * 0.58)
                   : std::clamp(width * 0.43 * em / Style().em, em * 25, em * 35));
}

bool Workbench::fitsIn(QSize size) const
{
    // A long listing scrolls, so the answer is the same for every method. Only a program always
    // stays here, where it can be typed.
    constexpr double LeastEms = 31;
    return m_document.puzzle().isProgram()
           || (sideWidth(size.width()) < size.width() * 0.56
               && LeastEms * m_appearance.style().em <= size.height());
}

void Workbench::resizeEvent(QResizeEvent *)
{
    shareOutSide();
}

void Workbench::shareOutSide()
{
    const double em = m_appearance.style().em;
    const bool isProgram = m_document.puzzle().isProgram();
    const CodeShown code = m_document.codeShown();
    m_side->setFixedWidth(sideWidth(width()));
    m_code->setOneLine(code == CodeShown::Line);
    for (QWidget *panel : std::initializer_list<QWidget *>{m_code, m_variables}) {
        panel->setVisible(!isProgram && code != CodeShown::None);
    }
    m_structure->setVisible(!isProgram);
    // A notice takes its room from the structure, so that the code holds still.
    m_lower->setSizePolicy(QSizePolicy::Preferred,
                           isProgram ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    m_lower->setMinimumHeight(
        isProgram ? 0 : int(em * (hasCalls(m_document.puzzle().events()) ? 8.4 : 6.4)));
    m_column->setStretchFactor(m_lower, isProgram ? 0 : 1);
    // A program's legend comes and goes with its variables, so it has room for two rows.
    m_legend->setMinimumHeight(isProgram ? 2 * m_legend->minimumSizeHint().height() + 2 : 0);
    // An editor needs the whole column, so the sentence goes under the grid.
    if (QBoxLayout *home = isProgram ? m_grid : m_column; home->indexOf(m_sentence) < 0) {
        home->addWidget(m_sentence);
        m_sentence->setWide(isProgram);
    }
    if (m_programSide != nullptr) {
        m_programSide->setVisible(isProgram);
        m_programData->setVisible((m_document.code().mayRun || m_document.isRunOutdated())
                                  && !m_program->isTyping());
        m_output->setFont(m_appearance.style().mono(0.87));
        m_output->setFixedHeight(int(em * 5.2));
    }
}

void Workbench::explain(const QString &text)
{
    m_sentence->display(text.isEmpty() ? m_stepsSentence : text, false);
}

void Workbench::display(const Stage &stage, int milliseconds, bool announces)
{
    const Frame &frame = stage.panes.front().frame;
    m_board->setPicture(frame.picture, milliseconds);
    m_legend->display(stage.legend);
    m_sentence->display(m_stepsSentence = frame.sentence, announces);
    m_count->display(frame);
    if (m_program != nullptr && stage.panes.front().puzzle->isProgram()) {
        if (m_boardBar != nullptr) {
            m_boardBar->display(frame);
        }
        m_program->light(frame.code);
        m_programData->display(frame.structures);
        showOutput(frame.output);
        return;
    }
    m_code->light(frame.code);
    m_variables->display(frame.variables);
    m_structure->display(frame.structures);
}

} // namespace gridstep
