#include "tests/support/text_probe.h"

#include "ui/board/board_view.h"

#include <QPaintEngine>

namespace gridstep::test {
namespace {

class Notebook : public QPaintEngine
{
public:
    Notebook() : QPaintEngine(AllFeatures) {}

    std::vector<Written> texts;

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    void drawPolygon(const QPoint *, int, PolygonDrawMode) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawImage(const QRectF &, const QImage &, const QRectF &,
                   Qt::ImageConversionFlags) override
    {}

    void drawTextItem(const QPointF &at, const QTextItem &item) override
    {
        const int pixels = item.font().pixelSize();
        const QRectF own =
            QRectF(at.x(), at.y() - 0.7 * pixels, item.width(), 0.7 * pixels).adjusted(1, 0, -1, 0);
        const QRectF place = painter()->deviceTransform().mapRect(own);
        const QRect room = systemClip().isEmpty()
                               ? QRect(0, 0, paintDevice()->width(), paintDevice()->height())
                               : systemClip().boundingRect();
        if (!item.text().trimmed().isEmpty()) {
            texts.push_back({item.text(), place, pixels,
                             !QRectF(room).contains(place)
                                 || (painter()->hasClipping()
                                     && !painter()->clipBoundingRect().contains(own))});
        }
    }
};

class Page : public QImage
{
public:
    explicit Page(QSize size) : QImage(size, Format_Mono) {}

    mutable Notebook notebook;

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine *paintEngine() const override { return &notebook; }
};

} // namespace

std::vector<Written> textsOf(QSize size, const std::function<void(QPainter &)> &paint)
{
    Page page(size);
    QPainter painter(&page);
    paint(painter);
    painter.end();
    return page.notebook.texts;
}

std::vector<Written> textsOf(QWidget &window)
{
    std::vector<Written> texts =
        textsOf(window.size(), [&window](QPainter &painter) { window.render(&painter); });
    for (const BoardView *board : window.findChildren<BoardView *>()) {
        const QRectF cells = board->view().area.translated(board->mapTo(&window, QPoint()));
        const QRectF grid = board->view()
                                .toScreen(outlineOf(board->view().visible().intersected(
                                    board->picture().bounds.united(board->picture().extent))))
                                .translated(board->mapTo(&window, QPoint()));
        // A cell at the edge of the view is cut on purpose.
        std::erase_if(texts, [&](const Written &text) {
            return board->isVisible() && grid.contains(text.place.center())
                   && (text.isClipped || cells.contains(text.place.center()));
        });
    }
    return texts;
}

QString faultsIn(const std::vector<Written> &texts, int leastPixels)
{
    QStringList faults;
    for (auto one = texts.begin(); one != texts.end(); ++one) {
        if (one->isClipped) {
            faults << "clipped: " + one->text;
        }
        if (one->pixels < leastPixels) {
            faults << QString("%1 pixels: %2").arg(one->pixels).arg(one->text);
        }
        for (auto other = texts.begin(); other != one; ++other) {
            // An editor draws a marked line twice.
            if (one->place.intersects(other->place) && one->place != other->place) {
                faults << one->text + " overlaps " + other->text;
            }
        }
    }
    return faults.join(u'\n');
}

QString joined(const std::vector<Written> &texts)
{
    QStringList all;
    std::ranges::transform(texts, std::back_inserter(all), &Written::text);
    return all.join(u' ').simplified();
}

} // namespace gridstep::test
