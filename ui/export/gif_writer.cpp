#include "ui/export/gif_writer.h"

#include <QHash>

#include <gif_lib.h>

#include <utility>

namespace gridstep {
namespace {

constexpr int Unchanged = 255;

int distance(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))});
}

/// The commonest colours exactly, so that flat areas keep theirs, and then a spread of the rest.
QList<QRgb> paletteFor(const std::vector<QImage> &samples)
{
    QHash<QRgb, qint64> counts;
    for (const QImage &sample : samples) {
        const auto *pixels = reinterpret_cast<const QRgb *>(sample.constBits());
        for (qsizetype i = 0; i < sample.sizeInBytes() / 4; i += 3) {
            ++counts[pixels[i]];
        }
    }
    QList<QRgb> colours = counts.keys();
    std::sort(colours.begin(), colours.end(), [&counts](QRgb a, QRgb b) {
        return std::pair(counts[a], a) > std::pair(counts[b], b);
    });

    constexpr qsizetype Exact = 20;
    QList<QRgb> palette = colours.mid(0, Exact);
    // A fuller palette looks no better, and compresses worse.
    for (const int apart : {64, 32}) {
        for (const QRgb colour : std::as_const(colours)) {
            const auto isNear = [&](QRgb chosen) { return distance(chosen, colour) < apart; };
            if (palette.size() < Unchanged
                && std::none_of(palette.begin(), palette.end(), isNear)) {
                palette << colour;
            }
        }
    }
    return palette;
}

int append(GifFileType *gif, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

} // namespace

GifWriter::GifWriter(const std::vector<QImage> &samples)
    : m_palette(paletteFor(samples)), m_gif(EGifOpen(&m_bytes, append, nullptr))
{
    if (m_gif == nullptr) {
        return;
    }
    std::array<GifColorType, 256> colours{};
    std::transform(m_palette.begin(), m_palette.end(), colours.begin(), [](QRgb colour) {
        return GifColorType{GifByteType(qRed(colour)), GifByteType(qGreen(colour)),
                            GifByteType(qBlue(colour))};
    });
    const ColorMapObject map{256, 8, false, colours.data()};
    constexpr std::array<GifByteType, 3> LoopForEver{1, 0, 0};
    EGifSetGifVersion(m_gif, true);
    m_isSound =
        EGifPutScreenDesc(m_gif, samples.front().width(), samples.front().height(), 8, 0, &map)
            == GIF_OK
        && EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK
        && EGifPutExtensionBlock(m_gif, 11, "NETSCAPE2.0") == GIF_OK
        && EGifPutExtensionBlock(m_gif, 3, LoopForEver.data()) == GIF_OK
        && EGifPutExtensionTrailer(m_gif) == GIF_OK;
}

GifWriter::~GifWriter()
{
    finish();
}

void GifWriter::add(const QImage &frame, int hundredths)
{
    const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, m_palette);
    QImage changes = indexed.copy();
    QRect changed = m_shown.isNull() ? indexed.rect() : QRect();
    for (int y = 0; y < m_shown.height(); ++y) {
        uchar *row = changes.scanLine(y);
        const uchar *old = m_shown.constScanLine(y);
        for (int x = 0; x < m_shown.width(); ++x) {
            if (row[x] == old[x]) {
                row[x] = Unchanged;
            } else if (!changed.contains(x, y)) {
                changed |= QRect(x, y, 1, 1);
            }
        }
    }
    m_shown = indexed;
    changed = changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;

    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, Unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    m_isSound = m_isSound
                && EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()) == GIF_OK
                && EGifPutImageDesc(m_gif, changed.x(), changed.y(), changed.width(),
                                    changed.height(), false, nullptr)
                       == GIF_OK;
    for (int y = changed.top(); y <= changed.bottom(); ++y) {
        m_isSound =
            m_isSound
            && EGifPutLine(m_gif, changes.scanLine(y) + changed.x(), changed.width()) == GIF_OK;
    }
}

QByteArray GifWriter::finish()
{
    m_isSound = m_gif != nullptr && EGifCloseFile(std::exchange(m_gif, nullptr), nullptr) == GIF_OK
                && m_isSound;
    return m_isSound ? m_bytes : QByteArray();
}

} // namespace gridstep
