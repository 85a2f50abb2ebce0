#include "ui/paint/stretch.h"

#include "ui/paint/image.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace gridstep {
namespace {

constexpr int Parts = 16; ///< Places between two pixels are rounded to sixteenths.

using WideLine = std::vector<WidePixel>;
/// The same line as its separate channels.
using Channels = std::vector<std::uint16_t>;
constexpr qsizetype ChannelsInAPixel = 4;

/// Which source pixel a drawn one follows, and how much of the next one it takes.
struct Blend
{
    std::size_t from;
    std::uint64_t weight;
};

/// The blends of `count` drawn pixels along one axis. The source starts at `start` among them.
std::vector<Blend> blendsAlong(int count, double start, double length, int sources)
{
    std::vector<Blend> blends(count);
    for (int i = 0; i < count; ++i) {
        const double at =
            std::clamp((i + 0.5 - start) * sources / length - 0.5, 0.0, sources - 1.0);
        const auto parts = std::uint32_t(std::lround(at * Parts));
        blends[i] = {parts / Parts, parts % Parts};
    }
    return blends;
}

void blendAcross(const WideLine &source, const std::vector<Blend> &blends, Channels &result)
{
    const WidePixel *in = source.data();
    std::uint16_t *out = result.data();
    for (const Blend &blend : blends) {
        const WidePixel left = in[blend.from];
        const WidePixel mixed = left * Parts + (in[blend.from + 1] - left) * blend.weight;
        std::memcpy(out, &mixed, sizeof mixed);
        out += ChannelsInAPixel;
    }
}

void blendDown(const Channels &upper, const Channels &lower, std::uint16_t weight, uchar *out)
{
    std::transform(
        upper.begin(), upper.end(), lower.begin(), out,
        [weight, rest = std::uint16_t(Parts - weight)](std::uint16_t a, std::uint16_t b) {
            return uchar(std::uint16_t(a * rest + b * weight) / (Parts * Parts));
        });
}

} // namespace

QRect pixelsOf(const QPainter &painter, const QRectF &rect)
{
    const QRectF mapped = painter.deviceTransform().mapRect(rect);
    return {mapped.topLeft().toPoint(), mapped.bottomRight().toPoint() - QPoint(1, 1)};
}

void drawStretched(QPainter &painter, QSize size, const LineSource &fillLine, const QRectF &whole,
                   const QRectF &area)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF place = toDevice.mapRect(whole);
    const QRect target = pixelsOf(painter, whole.intersected(area));
    if (target.isEmpty()) {
        return;
    }
    const auto columns =
        blendsAlong(target.width(), place.left() - target.left(), place.width(), size.width());
    const auto rows =
        blendsAlong(target.height(), place.top() - target.top(), place.height(), size.height());

    WideLine source(size.width() + 1); // The last pixel has a next one, of no weight.
    Channels upper(target.width() * ChannelsInAPixel);
    Channels lower(upper.size());
    int lowerRow = -1;
    const auto moveDownTo = [&](int row) {
        for (lowerRow = std::max(lowerRow, row - 2); lowerRow < row;) {
            fillLine(std::min(++lowerRow, size.height() - 1), source.data());
            upper.swap(lower);
            blendAcross(source, columns, lower);
        }
    };

    // A band of a few lines stays in the cache until it has been drawn.
    QImage band = newImage({target.width(), 16});
    painter.save();
    painter.setWorldTransform(toDevice.inverted(), true);
    for (int top = 0; top < target.height(); top += band.height()) {
        const int lines = std::min(band.height(), target.height() - top);
        for (int line = 0; line < lines; ++line) {
            const Blend row = rows[top + line];
            moveDownTo(int(row.from) + 1);
            blendDown(upper, lower, std::uint16_t(row.weight), band.scanLine(line));
        }
        painter.drawImage(target.left(), target.top() + top, band, 0, 0, band.width(), lines);
    }
    painter.restore();
}

} // namespace gridstep
