#include "ui/paint/shades.h"

#include "ui/paint/dots.h"
#include "ui/paint/stretch.h"
#include "ui/paint/tiles.h"

#include <bit>

// The picture is cut into square patches of cells, each about a pixel. Patches are fixed to the
// grid and not to the screen, so panning moves the picture without changing it.

namespace gridstep {
namespace {

constexpr int Samples = 4;

/// 1, 2, 3, 4, 6, 8, 12 and so on: sizes close enough that a patch is never much over a pixel.
Coordinate patchSide(double pixelsPerCell)
{
    const auto least = std::uint64_t(std::ceil(0.9 / pixelsPerCell));
    const std::uint64_t power = std::bit_ceil(least);
    return Coordinate(power / 4 * 3 >= least ? power / 4 * 3 : power);
}

Box patchesOf(const Box &cells, Coordinate side)
{
    const auto patchOf = [side](Coordinate at) { return (at >= 0 ? at : at - side + 1) / side; };
    return {{patchOf(cells.low.x), patchOf(cells.low.y)},
            {patchOf(cells.high.x), patchOf(cells.high.y)}};
}

/// Where a patch is sampled in one of its quarters. In large patches the place is scrambled, or it
/// would beat against patterns in the grid.
Coordinate sampleAt(Coordinate patch, Coordinate side, int quarter)
{
    const std::uint64_t scrambled =
        (std::uint64_t(patch * Samples + quarter) * 0x9e3779b97f4a7c15) >> 7;
    return patch * side
           + (side <= 8 ? (2 * quarter + 1) * side / 8
                        : quarter * (side / 4) + Coordinate(scrambled % std::uint64_t(side / 4)));
}

/// Reads one sample of each patch in a row of them.
class Sampler
{
public:
    Sampler(const Picture &picture, const Box &patches, Coordinate side, int quarter)
        : m_picture(picture), m_roles(patches.width())
    {
        std::vector<Coordinate> columns(patches.width());
        std::vector<Coordinate> marked;
        for (Count i = 0; i < patches.width(); ++i) {
            columns[i] = std::clamp(sampleAt(patches.low.x + i, side, quarter),
                                    picture.bounds.low.x, picture.bounds.high.x);
            if (picture.marks.roles
                && picture.marks.box.contains({columns[i], picture.marks.box.low.y})) {
                m_firstMarked = marked.empty() ? i : m_firstMarked;
                marked.push_back(columns[i] - picture.marks.box.low.x);
            }
        }
        m_marks.resize(marked.size());
        m_marked = ColumnPicker(std::move(marked));
        m_ground = picture.ground->rows(std::move(columns));
    }

    const Role *read(Coordinate y)
    {
        y = std::clamp(y, m_picture.bounds.low.y, m_picture.bounds.high.y);
        m_ground(y, m_roles.data());
        const Marks &marks = m_picture.marks;
        if (!m_marks.empty() && marks.box.contains({marks.box.low.x, y})) {
            m_marked.pick(&(*marks.roles)[marks.box.indexOf({marks.box.low.x, y})], m_marks.data(),
                          std::identity());
            Role *out = m_roles.data() + m_firstMarked;
            std::transform(m_marks.begin(), m_marks.end(), out, out, [](Role mark, Role ground) {
                return mark == Role::None ? ground : mark;
            });
        }
        return m_roles.data();
    }

private:
    const Picture &m_picture;
    Ground::RowReader m_ground;
    std::vector<Role> m_roles;
    std::vector<Role> m_marks;
    ColumnPicker m_marked; ///< The sampled columns that the marks cover.
    Count m_firstMarked = 0;
};

/// Colours a pixel for each patch, a line at a time.
class Shader
{
public:
    Shader(const Picture &picture, const Box &patches, Coordinate side, const Theme &theme)
        : m_side(side), m_upper(patches.width()), m_lower(patches.width())
    {
        // Each sample is in a row and a column of its own, so a corridor one cell wide is met.
        constexpr std::array ColumnOfRow{1, 3, 0, 2};
        for (int i = 0; i < (side == 1 ? 1 : Samples); ++i) {
            m_samplers.emplace_back(picture, patches, side, ColumnOfRow[i]);
        }
        std::array<WidePixel, RoleCount> quarters{};
        std::ranges::transform(theme.looks, quarters.begin(), [](const Look &look) {
            return widened((look.afar.rgb() >> 2) & 0x3f3f3f);
        });
        for (int pair = 0; pair < RoleCount * RoleCount; ++pair) {
            m_upperHalves[pair] = quarters[pair / RoleCount] + quarters[pair % RoleCount];
            // This makes the sum opaque, and makes up for the bits that quartering drops.
            m_lowerHalves[pair] = m_upperHalves[pair] + widened(0xff010101);
        }
    }

    void shade(Coordinate patchRow, WidePixel *out)
    {
        std::array<const Role *, Samples> rows{};
        for (int i = 0; i < Samples; ++i) {
            rows[i] = i < std::ssize(m_samplers) ? m_samplers[i].read(sampleAt(patchRow, m_side, i))
                                                 : rows[0];
        }
        const auto pairOf = [](Role a, Role b) {
            return std::uint16_t(int(a) * RoleCount + int(b));
        };
        std::transform(rows[0], rows[0] + m_upper.size(), rows[1], m_upper.begin(), pairOf);
        std::transform(rows[2], rows[2] + m_lower.size(), rows[3], m_lower.begin(), pairOf);
        const std::size_t count = m_upper.size();
        for (std::size_t i = 0; i < count; ++i) {
            out[i] = m_upperHalves[m_upper[i]] + m_lowerHalves[m_lower[i]];
        }
    }

private:
    Coordinate m_side;
    std::vector<Sampler> m_samplers;
    /// Half a pixel's colour for each pair of roles, which halves the look-ups.
    using Halves = std::array<WidePixel, std::size_t{RoleCount} * RoleCount>;
    Halves m_upperHalves{};
    Halves m_lowerHalves{};
    std::vector<std::uint16_t> m_upper;
    std::vector<std::uint16_t> m_lower;
};

} // namespace

void drawShades(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
                KeptDrawing &kept)
{
    const Box cells = view.visible().intersected(picture.bounds);
    const double pixelsPerCell = view.camera.scale * painter.device()->devicePixelRatioF();
    const Coordinate side = patchSide(pixelsPerCell);
    const Box patches = patchesOf(cells, side);
    const Dots dots(view.camera.scale < 2 ? picture.marks : Marks{}, cells, patches.low * side,
                    side, theme);
    const QSize size(int(patches.width()), int(patches.height()));
    // Makes whole lines, but shades only the columns of this part of the patches.
    const auto linesFor = [&](const Box &part) {
        return [&, part, shader = Shader(picture, part, side, theme)](int line,
                                                                      WidePixel *out) mutable {
            const int row = picture.axes.yUp ? size.height() - 1 - line : line;
            shader.shade(patches.low.y + row, out + (part.low.x - patches.low.x));
            dots.drawRow(row, {out, std::size_t(size.width())});
        };
    };

    const QRectF whole = view.toScreen(
        outlineOf({patches.low * side, patches.high * side + Cell{side - 1, side - 1}}));
    const bool isSmooth = pixelsPerCell < 3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isSmooth && isRaster(painter)) {
        const auto drawCells = [&](QPainter &target, const Box &changed) {
            // A cell bears on its own patch, on its dot, and on the pixels that blend with those.
            // These pixels in turn take from patches a little further out.
            const Box touched = changed.grown(4 * side);
            const QRectF area = view.toScreen(outlineOf(touched)).intersected(view.area);
            if (const Box part = patchesOf(touched, side).grown(2).intersected(patches);
                !part.isEmpty()) {
                drawStretched(target, size, linesFor(part), whole, area);
            }
        };
        kept.draw(painter,
                  {.ground = picture.ground,
                   .roles = picture.marks.roles,
                   .theme = &theme,
                   .cells = cells,
                   .whole = whole,
                   .pixels = pixelsOf(painter, whole.intersected(view.area)),
                   .toDevice = painter.deviceTransform(),
                   .yUp = view.yUp,
                   .dotWidth = dots.width()},
                  picture.marks, drawCells);
    } else {
        QImage image(size, QImage::Format_RGB32);
        std::vector<WidePixel> pixels(size.width());
        auto fillLine = linesFor(patches);
        for (int line = 0; line < size.height(); ++line) {
            fillLine(line, pixels.data());
            std::transform(pixels.begin(), pixels.end(),
                           reinterpret_cast<QRgb *>(image.scanLine(line)), narrowed);
        }
        const QRectF target = whole.intersected(view.area);
        const double patchesPerPixel = size.width() / whole.width();
        painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
        painter.drawImage(target, image,
                          QRectF((target.topLeft() - whole.topLeft()) * patchesPerPixel,
                                 target.size() * patchesPerPixel));
    }
    painter.restore();
}

} // namespace gridstep
