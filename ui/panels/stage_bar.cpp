#include "ui/panels/stage_bar.h"

#include "ui/panels/option_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

namespace gridstep {

StageBar::StageBar(Document &document)
    : m_document(document),
      m_plot(newButton(phrase("Plot"))),
      m_code(newChooser(phrase("Code shown")))
{
    QPushButton *difference = newButton(phrase("First difference"));
    m_plot->setCheckable(true);
    m_plot->setToolTip(phrase("The size of each frontier, against the work done"));
    for (const Choice &choice : CodeChoices) {
        m_code->addItem(choice.label);
    }
    m_forComparing = {
        labelled(phrase("beside"), newMethodChooser(document, 1, phrase("Second method"))),
        labelled(phrase("and"), newMethodChooser(document, 2, phrase("Third method"))), difference,
        m_plot};
    auto *flow = new FlowLayout(this);
    for (QWidget *widget : m_forComparing + QList<QWidget *>{m_code}) {
        flow->addWidget(widget);
    }

    connect(difference, &QPushButton::clicked, this, &StageBar::firstDifferenceWanted);
    connect(m_plot, &QPushButton::clicked, this, &StageBar::plotToggled);
    connect(m_code, &QComboBox::activated, this,
            [this](int index) { m_document.setCodeShown(CodeShown(index)); });
    connect(&document, &Document::codeShownChanged, this,
            [this] { m_code->setCurrentIndex(int(m_document.codeShown())); });
    connect(&document, &Document::changed, this, &StageBar::showScene);

    showScene();
}

bool StageBar::wantsPlot() const
{
    return m_plot->isChecked() && m_document.puzzles().size() > 1;
}

void StageBar::showScene()
{
    const bool isComparing = m_document.puzzles().size() > 1;
    for (QWidget *widget : std::as_const(m_forComparing)) {
        widget->setVisible(isComparing);
    }
}

} // namespace gridstep
