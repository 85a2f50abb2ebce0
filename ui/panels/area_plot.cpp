#include "ui/panels/area_plot.h"

#include "core/catalog/registry.h"
#include "ui/paint/cards.h"
#include "ui/paint/text.h"

#include <QMouseEvent>

namespace gridstep {

AreaPlot::AreaPlot(const Appearance &appearance, Document &document)
    : Panel(appearance, phrase("Area against limit")), m_document(document)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setCursor(Qt::PointingHandCursor);
    connect(&document, &Document::changed, this, [this] { update(); });
}

QRectF AreaPlot::plotRect() const
{
    const double em = look().em;
    const QRectF body = cardBody(rect(), look()).adjusted(2.9 * em, em / 2, -em, -3.2 * em);
    return {body.topLeft(), QSizeF(body.width(), std::min(body.height(), body.width() * 2))};
}

void AreaPlot::paint(QPainter &painter)
{
    while (std::ssize(m_powers) <= lastLimit()) {
        m_powers.push_back(std::log10(minefield::areaByFormula(std::ssize(m_powers)).toDouble()));
    }
    const Style style = look();
    const Theme &theme = *style.theme;
    const double em = style.em;
    drawCard(painter, rect(), style, phrase("Area by limit"));
    const QRectF plot = plotRect();
    const double top = std::ceil(m_powers[lastLimit()]);
    const auto pointAt = [&](Count at, double power) {
        return QPointF(plot.left() + plot.width() * double(at) / double(lastLimit()),
                       plot.bottom() - plot.height() * power / top);
    };

    for (Count at = 0; at <= lastLimit(); at += 9) {
        painter.setPen(QPen(theme.border, 1));
        painter.drawLine(pointAt(at, 0), pointAt(at, top));
        if (lastLimit() < 50 || at % 27 == 0) {
            drawLine(painter, {pointAt(at, 0) - QPointF(em, 0), QSizeF(2 * em, 1.5 * em)},
                     QString::number(at), style.sans(0.8), theme.muted, Qt::AlignHCenter);
        }
    }
    const int powersApart = top > 12 ? 6 : 2;
    for (int power = 0; power <= int(top); power += powersApart) {
        const QRectF label(em * 0.5, pointAt(0, power).y() - em, 1.2 * em, 2 * em);
        drawLine(painter, label, "10", style.sans(0.8), theme.muted, Qt::AlignRight);
        drawLine(painter, label.translated(1.2 * em, -em / 3), QString::number(power),
                 style.sans(0.62), theme.muted);
    }
    QPolygonF curve;
    for (Count at = 0; at <= lastLimit(); ++at) {
        curve << pointAt(at, m_powers[at]);
    }
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(curve);
    if (limit() >= 0 && limit() <= lastLimit()) {
        drawRounded(painter, {curve[limit()] - QPointF(5, 5), QSizeF(10, 10)}, 5,
                    theme[Role::Frontier].afar, QPen(theme.text, 1.5));
    }
    drawParagraph(painter, {em, plot.bottom() + 1.6 * em, width() - 2 * em, 2.2 * em},
                  phrase("It jumps at each multiple of 9. Click to set the limit."),
                  style.sans(0.8), theme.muted, Qt::AlignTop);
}

void AreaPlot::mousePressEvent(QMouseEvent *event)
{
    const double share =
        std::clamp((event->position().x() - plotRect().left()) / plotRect().width(), 0.0, 1.0);
    Scene scene = m_document.scene();
    scene.options.set(minefield::Limit, std::llround(share * double(lastLimit())));
    if (!prepareScene(scene)) {
        scene.methods = {"formula"};
    }
    m_document.edit(scene, phrase("limit"));
}

} // namespace gridstep
