#pragma once

#include "core/frame/picture.h"
#include "ui/paint/theme.h"
#include "ui/paint/wide_pixel.h"

#include <span>

namespace gridstep {

/// From afar, averaging would all but hide a frontier or a path, so its cells are drawn over the
/// shades. There are no dots if the cells are so many that they show anyway.
class Dots
{
public:
    /// For the marks among `cells`, in square patches of that side that begin at `corner`.
    Dots(const Marks &marks, const Box &cells, Cell corner, Coordinate side, const Theme &theme);

    /// In patches. It is 0 if the dots would be too many to draw.
    int width() const { return m_width; }

    /// Draws on the pixels of one row of patches, counted from the corner.
    void drawRow(int row, std::span<WidePixel> pixels) const;

private:
    struct Dot
    {
        std::int16_t x;
        std::int16_t y;
        Role role;
    };

    std::array<WidePixel, RoleCount> m_colours{};
    std::vector<Dot> m_dots; ///< In order of y.
    int m_width = 3;
};

} // namespace gridstep
