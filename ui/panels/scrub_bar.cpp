#include "ui/panels/scrub_bar.h"

#include "ui/paint/text.h"

#include <QMouseEvent>

namespace gridstep {

ScrubBar::ScrubBar(const Appearance &appearance, Document &document)
    : Panel(appearance, phrase("Position in the run")), m_document(document)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setCursor(Qt::PointingHandCursor);
    const auto repaint = [this] { update(); };

    connect(&document.player(), &Player::moved, this, repaint);
    connect(&document.player(), &Player::progressed, this, repaint);
}

QRectF ScrubBar::track() const
{
    return {12, height() / 2.0 - 3, width() - 24.0, 6};
}

double ScrubBar::xOf(Count position) const
{
    const Pace &pace = m_document.player().pace();
    return track().left() + track().width() * pace.timeAt(position) / pace.seconds();
}

void ScrubBar::paint(QPainter &painter)
{
    const Theme &theme = *look().theme;
    const QRectF groove = track();
    const double x = xOf(m_document.player().wanted());
    drawRounded(painter, groove, 3, theme[Role::Hazard].fill);
    drawRounded(painter, {groove.topLeft(), QPointF(x, groove.bottom())}, 3, theme.accent);
    for (const Count bound : m_document.player().pace().bounds()) {
        painter.fillRect(QRectF(std::round(xOf(bound)) - 1, groove.top() - 3, 2, 12), theme.muted);
    }
    painter.setBrush(theme[Role::Frontier].line);
    for (const Count mark : m_marks) {
        const QPointF tip(xOf(mark), groove.top() - 5);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-6, -10), tip + QPointF(6, -10)}));
    }
    drawRounded(painter, {x - 9, groove.center().y() - 9, 18, 18}, 9, theme.card,
                QPen(theme.accent, 2.5));
}

void ScrubBar::mousePressEvent(QMouseEvent *event)
{
    for (const Count mark : m_marks) {
        if (event->position().y() < track().top()
            && std::abs(event->position().x() - xOf(mark)) < 7) {
            m_document.player().pause();
            m_document.player().seek(mark);
            return;
        }
    }
    mouseMoveEvent(event);
}

void ScrubBar::mouseMoveEvent(QMouseEvent *event)
{
    Player &player = m_document.player();
    const double share =
        std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0);
    player.pause();
    player.seek(player.pace().positionAt(share * player.pace().seconds()));
}

} // namespace gridstep
