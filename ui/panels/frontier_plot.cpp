#include "ui/panels/frontier_plot.h"

#include "core/text/phrase.h"
#include "ui/paint/cards.h"
#include "ui/paint/text.h"

#include <utility>

namespace gridstep {
namespace {

bool hasFrontier(const Timeline &timeline)
{
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        const Trace &trace = timeline.lane(lane).trace();
        if (trace.size() == 0 || trace.chunkOf(trace.size() - 1).after.added[FrontierSlot] > 0) {
            return true;
        }
    }
    return false;
}

} // namespace

FrontierPlot::FrontierPlot(const Appearance &appearance, Player &player)
    : Panel(appearance, phrase("Frontier size over time")), m_player(player)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(&player, &Player::moved, this, [this] { update(); });
    connect(&player, &Player::progressed, this, [this] {
        m_isStale = true;
        update();
    });
}

void FrontierPlot::sample()
{
    constexpr Count Points = 120;
    const Timeline &timeline = m_player.timeline();
    m_peak = 0;
    m_curves = {};
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        const Trace &trace = timeline.lane(lane).trace();
        for (Count i = 0; i <= Points && trace.size() > 0; ++i) {
            const Count step = timeline.stepOf(lane, timeline.last() * i / Points);
            if (step >= trace.size()) {
                break; // The later steps were not kept, so the curve ends here.
            }
            const auto size = double(trace.frontierAt(step));
            m_curves[lane] << QPointF(double(i) / Points, size);
            m_peak = std::max(m_peak, size);
        }
    }
}

void FrontierPlot::paint(QPainter &painter)
{
    if (std::exchange(m_isStale, false)) {
        sample();
    }
    const Style style = look();
    const Theme &theme = *style.theme;
    const QRectF body =
        drawCard(painter, rect(), style, phrase("Frontier")).adjusted(style.em, 6, -style.em, 0);
    if (m_peak == 0) {
        drawLine(painter, body,
                 hasFrontier(m_player.timeline()) ? phrase("Nothing to plot yet.")
                                                  : phrase("These methods have none."),
                 style.sans(0.9), theme.muted);
        return;
    }

    const QRectF plot =
        body.adjusted(0, 0, 0, -style.em * 1.3 * m_player.timeline().laneCount() - 4);
    const QTransform toPixels(plot.width(), 0, 0, -plot.height() / m_peak, plot.left(),
                              plot.bottom());
    for (int lane = 0; lane < m_player.timeline().laneCount(); ++lane) {
        const QPen pen(theme[std::array{Role::Current, Role::Wrong, Role::Good}[lane]].line, 2,
                       std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}[lane]);
        painter.setPen(pen);
        painter.drawPolyline(toPixels.map(m_curves[lane]));
        const QRectF key(body.left(), plot.bottom() + 4 + lane * style.em * 1.3, body.width(),
                         style.em * 1.3);
        painter.drawLine(QLineF(key.left(), key.center().y(), key.left() + 20, key.center().y()));
        drawLine(painter, key.adjusted(25, 0, -4, 0),
                 m_player.timeline().lane(lane).puzzle()->method().label, style.sans(0.85),
                 theme.muted);
    }
    drawLine(painter, {plot.topLeft(), QSizeF(plot.width(), style.em)}, grouped(Count(m_peak)),
             style.sans(0.8), theme.muted);
    const double now = plot.left()
                       + plot.width() * double(m_player.position())
                             / double(std::max<Count>(1, m_player.timeline().last()));
    painter.setPen(QPen(theme.text, 1));
    painter.drawLine(QLineF(now, plot.top(), now, plot.bottom()));
}

} // namespace gridstep
