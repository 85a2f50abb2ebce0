#pragma once

#include <QImage>

namespace gridstep {

/// Throws `std::bad_alloc` where Qt would hand back an image with no pixels to write to.
inline QImage newImage(QSize size, QImage::Format format = QImage::Format_RGB32)
{
    QImage image(size, format);
    if (image.isNull() && !size.isEmpty()) {
        throw std::bad_alloc();
    }
    return image;
}

} // namespace gridstep
