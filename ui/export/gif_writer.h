#pragma once

#include <QImage>

#include <memory>

struct GifFileType;

namespace gridstep {

/// Builds a looping GIF in memory. Each frame holds only the pixels that changed.
class GifWriter
{
public:
    /// The colours are chosen to suit the samples, which all have the frames' size.
    explicit GifWriter(const std::vector<QImage> &samples);
    GifWriter(const GifWriter &) = delete;
    GifWriter &operator=(const GifWriter &) = delete;
    ~GifWriter();

    void add(const QImage &frame, int hundredths);
    /// The file, or nothing if the encoder failed.
    QByteArray finish();

private:
    QByteArray m_bytes;
    QList<QRgb> m_palette;
    QImage m_shown;
    GifFileType *m_gif = nullptr;
    bool m_isSound = false;
};

} // namespace gridstep
