#include "ui/paint/stretch.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace gridstep {
namespace {

constexpr int Parts = 16; ///< Places between two pixels are rounded to sixteenths.
constexpr qsizetype Channels = 4;

/// A line of pixels with 16 bits a channel, which is room to weigh a byte by `Parts` twice.
using WideLine = std::vector<std::uint16_t>;

/// Which source pixel a drawn one follows, and how much of the next one it takes.
struct Blend
{
    std::uint32_t from;
    std::uint32_t weight;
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

/// A pixel's four channels fit one 64-bit word, so one product weighs them all.
void blendAcross(const WideLine &source, const std::vector<Blend> &blends, WideLine &result)
{
    const std::uint16_t *in = source.data();
    std::uint16_t *out = result.data();
#pragma GCC unroll 4
    for (const Blend blend : blends) {
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::memcpy(&left, in + blend.from * Channels, sizeof left);
        std::memcpy(&right, in + blend.from * Channels + Channels, sizeof right);
        const std::uint64_t mixed = left * Parts + (right - left) * blend.weight;
        std::memcpy(out, &mixed, sizeof mixed);
        out += Channels;
    }
}

void blendDown(const WideLine &upper, const WideLine &lower, std::uint16_t weight, uchar *out)
{
    std::transform(
        upper.begin(), upper.end(), lower.begin(), out,
        [weight, rest = std::uint16_t(Parts - weight)](std::uint16_t a, std::uint16_t b) {
            return uchar(std::uint16_t(a * rest + b * weight) / (Parts * Parts));
        });
}

} // namespace

void drawStretched(QPainter &painter, QSize size, const LineSource &fillLine, const QRectF &whole,
                   const QRectF &area)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF place = toDevice.mapRect(whole);
    const QRectF shown = toDevice.mapRect(whole.intersected(area));
    const QRect target(shown.topLeft().toPoint(), shown.bottomRight().toPoint() - QPoint(1, 1));
    if (target.isEmpty()) {
        return;
    }
    const auto columns =
        blendsAlong(target.width(), place.left() - target.left(), place.width(), size.width());
    const auto rows =
        blendsAlong(target.height(), place.top() - target.top(), place.height(), size.height());

    std::vector<QRgb> pixels(size.width());
    WideLine source((size.width() + 1) * Channels); // The last pixel has a next one, of no weight.
    WideLine upper(target.width() * Channels);
    WideLine lower(upper.size());
    int lowerRow = -1;
    const auto moveDownTo = [&](int row) {
        for (lowerRow = std::max(lowerRow, row - 2); lowerRow < row;) {
            fillLine(std::min(++lowerRow, size.height() - 1), pixels.data());
            std::copy_n(reinterpret_cast<const uchar *>(pixels.data()), size.width() * Channels,
                        source.begin());
            upper.swap(lower);
            blendAcross(source, columns, lower);
        }
    };

    // A band of a few lines stays in the cache until it has been drawn.
    QImage band(target.width(), 16, QImage::Format_RGB32);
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
