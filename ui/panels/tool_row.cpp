#include "ui/panels/tool_row.h"

#include "ui/widgets/controls.h"

#include <QButtonGroup>

namespace gridstep {

ToolRow::ToolRow(Document &document, BrushTool &tool, CameraRig &rig)
    : m_rig(rig),
      m_follow(newButton(phrase("Follow"), "small")),
      m_hide(newButton(phrase("Hide"), "small"))
{
    QBoxLayout *row = newRow({}, 4);
    setLayout(row);
    auto *group = new QButtonGroup(this);
    for (const Brush &brush : document.lesson().allBrushes()) {
        QPushButton *button = m_brushes.emplace_back(newButton(brush.label, "small"));
        button->setCheckable(true);
        button->setToolTip(brush.hint);
        group->addButton(button);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, &tool, brush] {
            tool.setBrush(brush);
            emit brushChosen();
        });
        if (qstrlen(brush.clear) > 0) {
            QPushButton *clear = newButton(brush.clear, "small");
            row->insertWidget(0, clear);
            clear->hide();
            connect(clear, &QPushButton::clicked, this,
                    [&document, brush] { document.setOption(brush.id, {}); });
            connect(&document, &Document::changed, this, [&document, brush, clear] {
                clear->setVisible(document.scene().options.has(brush.id));
            });
        }
    }
    if (!m_brushes.isEmpty()) {
        m_brushes.front()->click();
    }

    QPushButton *fitting = newButton(phrase("Fit"), "small");
    fitting->setToolTip(phrase("Show the whole picture"));
    m_follow->setToolTip(phrase("Zoom in, and keep the action in view"));
    m_follow->setCheckable(true);
    connect(fitting, &QPushButton::clicked, this, &ToolRow::fit);
    connect(m_follow, &QPushButton::clicked, this, &ToolRow::setFollowing);
    row->addSpacing(10);
    row->addWidget(fitting);
    row->addWidget(m_follow);

    row->addWidget(m_hide);
    m_hide->hide();
    m_hide->setToolTip(phrase("Hide the answer, or reveal it"));
    connect(m_hide, &QPushButton::clicked, &document, &Document::hideOrReveal);
    connect(&document, &Document::answerHiddenChanged, this, [this, &document] {
        m_hide->setText(document.isAnswerHidden() ? phrase("Reveal") : phrase("Hide"));
    });
}

void ToolRow::offerHiding(bool offers)
{
    m_hide->setVisible(offers);
}

void ToolRow::nextBrush()
{
    if (const auto chosen = std::ranges::find_if(m_brushes, &QPushButton::isChecked);
        chosen != m_brushes.end()) {
        m_brushes[(chosen - m_brushes.begin() + 1) % m_brushes.size()]->click();
    }
}

void ToolRow::fit()
{
    setFollowing(false);
    m_rig.fit();
}

bool ToolRow::isFollowing() const
{
    return m_follow->isChecked();
}

void ToolRow::setFollowing(bool following)
{
    m_follow->setChecked(following);
    if (following) {
        emit followingBegan();
    }
}

} // namespace gridstep
