#include "ui/panels/slide_bar.h"

#include "ui/paint/text.h"
#include "ui/widgets/controls.h"

namespace gridstep {

SlideBar::SlideBar(const Appearance &appearance)
    : Panel(appearance, phrase("Slide")),
      m_number(newLabel({}, "quiet")),
      m_opening(newButton({})),
      m_list(newButton(phrase("All slides"), "tab"))
{
    QPushButton *next = newButton(phrase("Next"), "primary");
    QPushButton *back = newButton(phrase("Back"));
    back->setToolTip(phrase("Key: Page Up"));
    next->setToolTip(phrase("Key: Page Down"));
    QPushButton *close = newButton(phrase("Close"), "tab");
    close->setToolTip(phrase("Close the lecture"));
    m_list->setToolTip(
        phrase("Show the list of slides, where they can be changed, or hide it (S)"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(newRow({m_number, nullptr, m_opening, m_list, close, back, next}, 6));
    layout()->setContentsMargins(14, 0, 12, 0);
    m_opening->setToolTip(phrase("The lecture's file also holds the view that it opens on"));
    m_opening->hide();
    connect(m_opening, &QPushButton::clicked, this, &SlideBar::openingWanted);
    connect(back, &QPushButton::clicked, this, &SlideBar::backWanted);
    connect(next, &QPushButton::clicked, this, &SlideBar::nextWanted);
    connect(m_list, &QPushButton::clicked, this, &SlideBar::listWanted);
    connect(close, &QPushButton::clicked, this, &SlideBar::closeWanted);
}

void SlideBar::display(const QString &number, const QString &text, bool isNote)
{
    if (m_number->text() != number) {
        m_number->setText(number);
        layout()->activate(); // The note begins where the number ends.
        update();
    }
    keep(m_text, text.left(400).simplified());
    keep(m_isNote, isNote);
    setAccessibleDescription(m_text);
}

void SlideBar::offerOpening(bool offers, bool hasCode)
{
    m_opening->setText(hasCode ? phrase("Opening view, with code") : phrase("Opening view"));
    if (m_opening->isHidden() == offers) {
        m_opening->setVisible(offers);
        layout()->activate();
        update();
    }
}

void SlideBar::paint(QPainter &painter)
{
    const Theme &theme = *look().theme;
    painter.fillRect(rect(), theme.accentWash);
    const QRectF room(
        QPointF(m_number->geometry().right() + 14, 1),
        QPointF((m_opening->isHidden() ? m_list : m_opening)->x() - 10, height() - 1));
    drawParagraph(painter, room, m_text,
                  m_isNote ? look().sans(1.15, QFont::DemiBold) : look().sans(),
                  m_isNote ? theme.text : theme.muted, Qt::AlignVCenter);
}

} // namespace gridstep
