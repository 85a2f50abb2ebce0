#include "ui/export/web/sketch.h"

#include "ui/paint/typesetter.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace gridstep::web {
namespace {

QString nameOf(const QColor &colour)
{
    return colour.alpha() == 255
               ? colour.name()
               : colour.name() + QString::number(256 + colour.alpha(), 16).sliced(1);
}

/// Each point counts from the one before, so a shape is written the same wherever it stands.
QString courseOf(const QPainterPath &path)
{
    constexpr std::array Commands{u'm', u'l', u'c', u' '};
    QString course;
    QPointF start;
    QPointF from;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        course +=
            Commands[point.type] + brief(point.x - from.x()) + u' ' + brief(point.y - from.y());
        start = point.isMoveTo() ? point : start;
        // A curve's first two points only steer it.
        if (!point.isCurveTo() && (index == 0 || !path.elementAt(index - 1).isCurveTo())) {
            from = point;
            course += !point.isMoveTo() && start == point ? "z" : "";
        }
    }
    return course;
}

class Sketcher : public QPaintEngine, public QPaintDevice, public Typesetter
{
public:
    Sketcher(Markup &markup, Nodes *badges)
        : QPaintEngine(AllFeatures), m_markup(markup), m_badges(badges)
    {}

    const Nodes &nodes() const { return m_nodes; }

    QPaintEngine *paintEngine() const override { return const_cast<Sketcher *>(this); }
    Type type() const override { return User; }
    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}

    void drawPath(const QPainterPath &path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        addPath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    /// The style sheet may enlarge it from `--size` as far as `--room`. Past that, a badge grows.
    void setLine(const Line &line) override
    {
        const double size = line.font.pixelSize();
        if (line.text.isEmpty()) {
            return;
        }
        // A cell is square, and far higher than its type.
        const bool isBadge =
            m_badges != nullptr && m_patch.contains(line.room.center())
            && m_patch.height() <= line.room.height() + 1
            && (m_patch.height() <= size * 1.75 || m_patch.width() > m_patch.height() + 1);
        const double room = isBadge ? std::min(m_patch.height() / 1.2,
                                               m_patch.width() / (line.advance / size + 0.4))
                                    : std::min(std::max(line.room.height() * 0.9, size * 1.45),
                                               line.room.width() * size / line.advance);
        QJsonObject attributes{{"x", brief(line.room.left() + line.room.width() * line.share)},
                               {"y", brief(line.room.center().y())},
                               {"dy", ".36em"},
                               {"font-weight", int(line.font.weight())},
                               {"fill", nameOf(line.colour)}};
        if (line.share != 0) {
            attributes["text-anchor"] = line.share == 1 ? "end" : "middle";
        }
        if (line.font.styleHint() == QFont::Monospace) {
            attributes["class"] = "mono";
        }
        const QString style = "--size:" + brief(size) + ";--room:" + brief(std::max(room, size));
        if (!isBadge) {
            attributes["style"] = style;
        }
        add("text", attributes, {m_markup.text(line.text)});
        if (isBadge) {
            m_badges->push_back(m_markup.element("g", {{"class", "badge"}, {"style", style}},
                                                 {m_nodes.end() - 2, m_nodes.end()}));
            m_nodes.resize(m_nodes.size() - 2);
        }
        m_patch = {};
    }

private:
    int metric(PaintDeviceMetric kind) const override
    {
        switch (kind) {
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return int(devicePixelRatioFScale());
        case PdmWidth:
        case PdmHeight:
            return 10'000;
        default:
            return 96; // Dots an inch. The painter asks for nothing else.
        }
    }

    void addPath(const QPainterPath &path, const QBrush &brush)
    {
        QJsonObject attributes{
            {"d", courseOf(path)},
            {"fill", brush.style() == Qt::NoBrush ? "none" : nameOf(brush.color())}};
        if (path.fillRule() == Qt::WindingFill) {
            attributes["fill-rule"] = "nonzero";
        }
        if (const QPen &pen = painter()->pen(); pen.style() != Qt::NoPen) {
            attributes["stroke"] = nameOf(pen.color());
            attributes["stroke-width"] = brief(pen.widthF());
            if (pen.capStyle() == Qt::RoundCap) {
                attributes["stroke-linecap"] = "round";
            }
            if (pen.joinStyle() == Qt::RoundJoin) {
                attributes["stroke-linejoin"] = "round";
            }
            for (const double length : pen.dashPattern()) {
                attributes["stroke-dasharray"] =
                    attributes["stroke-dasharray"].toString() + brief(length * pen.widthF()) + u' ';
            }
        }
        add("path", attributes);
        m_patch = brush.style() == Qt::NoBrush ? QRectF() : path.controlPointRect();
    }

    void add(const char *tag, QJsonObject attributes, const Nodes &children = {})
    {
        if (const QTransform &to = painter()->transform(); !to.isIdentity()) {
            attributes["transform"] =
                QString::asprintf("matrix(%.4g %.4g %.4g %.4g %.2f %.2f)", to.m11(), to.m12(),
                                  to.m21(), to.m22(), to.dx(), to.dy());
        }
        if (painter()->opacity() < 1) {
            attributes["opacity"] = brief(painter()->opacity());
        }
        m_nodes.push_back(m_markup.element(tag, attributes, children));
    }

    Markup &m_markup;
    Nodes *m_badges;
    Nodes m_nodes;
    QRectF m_patch; ///< Around the last node, if that is a filled shape.
};

} // namespace

Nodes sketch(Markup &markup, const std::function<void(QPainter &)> &draw, Nodes *badges)
{
    Sketcher sketcher(markup, badges);
    QPainter painter(&sketcher);
    draw(painter);
    painter.end();
    return sketcher.nodes();
}

} // namespace gridstep::web
