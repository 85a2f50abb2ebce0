#include "ui/panels/workbench.h"

#include "core/trace/call_steps.h"
#include "ui/panels/answer_panel.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/frame_panels.h"
#include "ui/widgets/controls.h"

namespace gridstep {

constexpr int Gap = 6;

Workbench::Workbench(const Appearance &appearance, CameraRig &rig, Document &document)
    : m_appearance(appearance),
      m_document(document),
      m_board(new BoardView(appearance, rig)),
      m_legend(new LegendPanel(appearance)),
      m_code(new CodePanel(appearance, document.player())),
      m_answer(new AnswerPanel(appearance, document)),
      m_variables(new VariablesPanel(appearance)),
      m_structure(new StructurePanel(appearance)),
      m_sentence(new SentencePanel(appearance)),
      m_side(new QWidget)
{
    QBoxLayout *side = newColumn({m_code, m_answer, m_variables, m_structure}, Gap);
    side->setStretchFactor(m_structure, 1);
    m_side->setLayout(side);
    QBoxLayout *grid = newColumn({m_board, m_legend}, 3);
    grid->setStretchFactor(m_board, 1);
    QBoxLayout *row = newRow({m_side});
    row->insertLayout(0, grid, 1);
    QBoxLayout *column = newColumn({m_sentence}, Gap);
    column->insertLayout(0, row, 1);
    setLayout(column);
    setFocusProxy(m_board);
    m_side->setFocusProxy(m_board);

    connect(&appearance, &Appearance::changed, this, &Workbench::shareOutSide);
    connect(&document, &Document::changed, this, [this] {
        m_code->setPuzzle(m_document.puzzle());
        shareOutSide();
    });
    connect(m_structure, &StructurePanel::stepWanted, this,
            [this](Count step) { m_document.player().goToStep(0, step); });
    m_code->setPuzzle(document.puzzle());
}

int Workbench::sideWidth(int width) const
{
    const double em = m_appearance.style().em;
    return int(std::clamp(width * 0.32, em * 23.5, em * 31));
}

bool Workbench::fitsIn(QSize size) const
{
    // A long listing scrolls, so the answer is the same for every method.
    constexpr double CodeEms = 10;
    const double height = CodeEms * m_appearance.style().em + m_answer->sizeHint().height()
                          + m_variables->sizeHint().height()
                          + m_structure->minimumSizeHint().height()
                          + m_sentence->sizeHint().height() + 4 * Gap;
    return sideWidth(size.width()) < size.width() * 0.48 && height <= size.height();
}

void Workbench::resizeEvent(QResizeEvent *)
{
    shareOutSide();
}

void Workbench::shareOutSide()
{
    m_side->setFixedWidth(sideWidth(width()));
    // A call stack needs height more than the variables do, and has their arguments anyway.
    constexpr double EmsForBoth = 42;
    const double em = m_appearance.style().em;
    const bool isColumn = hasCalls(m_document.puzzle().code().events);
    m_variables->setVisible(!isColumn || height() >= EmsForBoth * em);
    m_structure->setMinimumHeight(isColumn ? int(9.4 * em) : 0);
}

void Workbench::display(const Stage &stage, int milliseconds, bool announces)
{
    const Frame &frame = stage.panes.front().frame;
    m_board->setPicture(frame.picture, milliseconds);
    m_legend->display(stage.legend);
    m_code->light(frame.code);
    m_answer->display(frame);
    m_variables->display(frame.variables);
    m_structure->display(frame.structures);
    m_sentence->display(frame.sentence, announces);
}

} // namespace gridstep
