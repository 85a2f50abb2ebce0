#pragma once

#include <QRgb>

#include <cstdint>

namespace gridstep {

/// A pixel with 16 bits for each of a `QRgb`'s channels, in the same order. The spare bits let one
/// sum or product work on all four channels without any spilling into the next.
using WidePixel = std::uint64_t;

constexpr WidePixel widened(QRgb pixel)
{
    const WidePixel wide = pixel;
    return (wide & 0xff) | (wide & 0xff00) << 8 | (wide & 0xff0000) << 16
           | (wide & 0xff000000) << 24;
}

constexpr QRgb narrowed(WidePixel pixel)
{
    return QRgb((pixel & 0xff) | (pixel >> 8 & 0xff00) | (pixel >> 16 & 0xff0000)
                | (pixel >> 24 & 0xff000000));
}

} // namespace gridstep
