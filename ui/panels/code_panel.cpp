#include "ui/panels/code_panel.h"

#include "ui/paint/cards.h"

#include <QKeyEvent>

#include <utility>

namespace gridstep {

CodePanel::CodePanel(const Appearance &appearance, Player &player, int lane)
    : CardPanel(appearance, tr("Code")), m_player(player), m_lane(lane)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click a line to stop there"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void CodePanel::setMethod(const Method &method, bool isNamed)
{
    keep(m_detail, isNamed || method.isFlawed ? titleOf(method) : QString());
    if (std::exchange(m_method, &method) != &method) {
        updateGeometry();
        update();
        choose(1);
    }
}

void CodePanel::light(int line)
{
    if (m_lit != line) {
        update(listing().rowOf(std::exchange(m_lit, line)).toAlignedRect());
        choose(line);
    }
}

void CodePanel::choose(int line)
{
    const Listing before = listing();
    update(before.rowOf(m_chosen).toAlignedRect());
    m_chosen = std::clamp(line, 1, int(m_method->listing.size()));
    setAccessibleDescription(
        tr("Line %1: %2")
            .arg(QString::number(m_chosen), m_method->listing[m_chosen - 1].trimmed()));
    const QRectF row = listing().rowOf(m_chosen);
    const bool hasScrolled = row != before.rowOf(m_chosen);
    update(hasScrolled ? rect() : row.toAlignedRect());
}

QSize CodePanel::sizeHint() const
{
    return {width(), int(cardOverhead(look())
                         + (m_method != nullptr
                                ? Listing::naturalHeight(m_method->listing, width() - 2, look())
                                : 0))
                         + 1};
}

void CodePanel::resizeEvent(QResizeEvent *event)
{
    if (event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
}

Listing CodePanel::listing() const
{
    return {m_method->listing, cardBody(rect(), look()), look(), m_chosen};
}

void CodePanel::paint(QPainter &painter)
{
    paintCard(painter, tr("Code"), m_detail);
    listing().paint(painter, m_lit, m_player.breakpoints(m_lane), hasFocus() ? m_chosen : 0);
}

void CodePanel::toggleBreakpoint(int line)
{
    // A loop's header has no step of its own, so its breakpoint goes on the next line that has.
    int nearest = std::numeric_limits<int>::max();
    for (const EventKind &kind : m_method->events) {
        nearest = kind.line >= line ? std::min(nearest, kind.line) : nearest;
    }
    if (line > 0 && nearest <= m_method->listing.size()) {
        m_player.toggleBreakpoint(m_lane, nearest);
    }
    update();
}

void CodePanel::mousePressEvent(QMouseEvent *event)
{
    toggleBreakpoint(listing().lineAt(event->position().y()));
}

void CodePanel::wheelEvent(QWheelEvent *event)
{
    choose(m_chosen - event->angleDelta().y() / 40);
}

void CodePanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        choose(m_chosen + (event->key() == Qt::Key_Up ? -1 : 1));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        toggleBreakpoint(m_chosen);
    } else {
        event->ignore();
    }
}

} // namespace gridstep
