#include "ui/panels/workbench.h"

#include "core/trace/call_steps.h"
#include "ui/panels/answer_panel.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/frame_panels.h"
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
      m_code(new CodePanel(appearance, document, saving)),
      m_answer(new AnswerPanel(appearance, document)),
      m_variables(new VariablesPanel(appearance)),
      m_structure(new StructurePanel(appearance)),
      m_sentence(new SentencePanel(appearance)),
      m_side(new QWidget),
      m_saving(saving)
{
    QBoxLayout *side = newColumn({m_code, m_answer, m_variables, m_structure}, Gap);
    side->setStretchFactor(m_structure, 1);
    m_side->setLayout(side);
    m_grid = newColumn({m_board, m_legend}, 3);
    m_grid->setStretchFactor(m_board, 1);
    m_row = newRow({m_side});
    m_row->insertLayout(0, m_grid, 1);
    QBoxLayout *column = newColumn({m_sentence}, Gap);
    column->insertLayout(0, m_row, 1);
    setLayout(column);
    setFocusProxy(m_board);
    m_side->setFocusProxy(m_board);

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
    m_code->setPuzzle(document.puzzle());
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
    m_programSide->setSizes({6400, 3600});
    m_row->addWidget(m_programSide);

    m_output = new QPlainTextEdit;
    m_output->setAccessibleName(phrase("Output"));
    m_output->setPlaceholderText(phrase("Nothing is printed by this step."));
    m_output->setReadOnly(true);
    m_output->setFocusPolicy(Qt::TabFocus);
    m_grid->addWidget(m_output);

    leaveDropsToWindow(*this);
    connect(m_programData, &StructurePanel::clicked, this, &Workbench::clicked);
    connect(m_program, &ProgramPanel::fileWanted, this, &Workbench::programFileWanted);
    connect(m_program, &ProgramPanel::testWanted, this, &Workbench::testWanted);
    connect(m_program, &ProgramPanel::done, this, [this] { setFocus(); });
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
    return int(std::clamp(width * 0.32, em * 23.5, em * 31));
}

bool Workbench::fitsIn(QSize size) const
{
    // A long listing scrolls, so the answer is the same for every method. Only a program always
    // stays here, where it can be typed.
    constexpr double CodeEms = 10;
    const double height = CodeEms * m_appearance.style().em + m_answer->sizeHint().height()
                          + m_variables->sizeHint().height()
                          + m_structure->minimumSizeHint().height()
                          + m_sentence->sizeHint().height() + 4 * Gap;
    return m_document.puzzle().isProgram()
           || (sideWidth(size.width()) < size.width() * 0.48 && height <= size.height());
}

void Workbench::resizeEvent(QResizeEvent *)
{
    shareOutSide();
}

void Workbench::shareOutSide()
{
    m_side->setFixedWidth(sideWidth(width()));
    constexpr double RoomyEms = 42;
    const double em = m_appearance.style().em;
    const double stackEms = height() >= RoomyEms * em ? 9.4 : 7.4;
    m_structure->setMinimumHeight(hasCalls(m_document.puzzle().events()) ? int(stackEms * em) : 0);

    m_side->setVisible(!m_document.puzzle().isProgram());
    if (m_programSide != nullptr) {
        m_programSide->setVisible(m_document.puzzle().isProgram());
        m_programData->setVisible(m_document.code().mayRun || m_document.isRunOutdated());
        m_programSide->setFixedWidth(
            int(std::min(std::max(width() * 0.42, em * 34), width() * 0.58)));
        m_output->setFont(m_appearance.style().mono(0.87));
        m_output->setFixedHeight(int(em * 5.2));
    }
}

void Workbench::display(const Stage &stage, int milliseconds, bool announces)
{
    const Frame &frame = stage.panes.front().frame;
    m_board->setPicture(frame.picture, milliseconds);
    m_legend->display(stage.legend);
    m_sentence->display(frame.sentence, announces);
    if (m_program != nullptr && stage.panes.front().puzzle->isProgram()) {
        m_program->light(frame.code);
        m_programData->display(frame.structures);
        showOutput(frame.output);
        return;
    }
    m_code->light(frame.code);
    m_answer->display(frame);
    m_variables->display(frame.variables);
    m_structure->display(frame.structures);
}

} // namespace gridstep
