#include "ui/export/web/sketch.h"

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

QString courseOf(const QPainterPath &path)
{
    constexpr std::array Commands{u'M', u'L', u'C', u' '};
    QString course;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        course += Commands[point.type] + brief(point.x) + u' ' + brief(point.y);
        start = point.isMoveTo() ? point : start;
        if (!point.isMoveTo() && !point.isCurveTo() && start == point) {
            course += u'Z';
        }
    }
    return course;
}

class Sketcher : public QPaintEngine, public QPaintDevice
{
public:
    explicit Sketcher(Markup &markup) : QPaintEngine(AllFeatures), m_markup(markup) {}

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

    void drawTextItem(const QPointF &at, const QTextItem &item) override
    {
        // Its length is given, as the reader may lack the font that it was measured in.
        const QFont font = item.font();
        QJsonObject attributes{
            {"x", brief(at.x() + item.width() / 2)}, {"y", brief(at.y())},
            {"textLength", brief(item.width())},     {"font-size", font.pixelSize()},
            {"font-weight", int(font.weight())},     {"fill", nameOf(painter()->pen().color())}};
        if (font.styleHint() == QFont::Monospace) {
            attributes["class"] = "mono";
        }
        add("text", attributes, {m_markup.text(item.text())});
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
    Nodes m_nodes;
};

} // namespace

Nodes sketch(Markup &markup, const std::function<void(QPainter &)> &draw)
{
    Sketcher sketcher(markup);
    QPainter painter(&sketcher);
    draw(painter);
    painter.end();
    return sketcher.nodes();
}

} // namespace gridstep::web
