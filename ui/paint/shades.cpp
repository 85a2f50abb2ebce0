#include "ui/paint/shades.h"

#include "ui/paint/dots.h"
#include "ui/paint/image.h"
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

/// The patches of one view.
struct Patches
{
    Patches(const Picture &of, const Viewport &view, const Theme &in, double pixelRatio)
        : picture(of),
          theme(in),
          cells(view.visible().intersected(of.bounds)),
          side(patchSide(view.camera.scale * pixelRatio)),
          box(patchesOf(cells, side)),
          size(int(box.width()), int(box.height())),
          place(view.toScreen(
              outlineOf({box.low * side, box.high * side + Cell{side - 1, side - 1}}))),
          dots(view.camera.scale < 2 ? of.marks : Marks{}, cells, box.low * side, side, in)
    {}

    /// Makes whole lines, but shades only the columns of this part of the patches.
    auto linesFor(const Box &part) const
    {
        return [this, part, shader = Shader(picture, part, side, theme)](int line,
                                                                         WidePixel *out) mutable {
            const int row = picture.axes.yUp ? size.height() - 1 - line : line;
            shader.shade(box.low.y + row, out + (part.low.x - box.low.x));
            dots.drawRow(row, {out, std::size_t(size.width())});
        };
    }

    const Picture &picture;
    const Theme &theme;
    Box cells;
    Coordinate side;
    Box box;
    QSize size;
    QRectF place;
    Dots dots;
};

void drawKept(QPainter &painter, const Patches &patches, const Viewport &view, KeptDrawing &kept)
{
    const auto drawCells = [&](QPainter &target, const Box &changed) {
        // A cell bears on its own patch, on its dot, and on the pixels that blend with those.
        // These pixels in turn take from patches a little further out.
        const Box touched = changed.grown(4 * patches.side);
        const QRectF area = view.toScreen(outlineOf(touched)).intersected(view.area);
        if (const Box part = patchesOf(touched, patches.side).grown(2).intersected(patches.box);
            !part.isEmpty()) {
            drawStretched(target, patches.size, patches.linesFor(part), patches.place, area);
        }
    };
    kept.draw(painter,
              {.ground = patches.picture.ground,
               .roles = patches.picture.marks.roles,
               .theme = &patches.theme,
               .cells = patches.cells,
               .whole = patches.place,
               .pixels = pixelsOf(painter, patches.place.intersected(view.area)),
               .toDevice = painter.deviceTransform(),
               .yUp = view.yUp,
               .dotWidth = patches.dots.width()},
              patches.picture.marks, drawCells);
}

} // namespace

Shades shadesOf(const Picture &picture, const Viewport &view, const Theme &theme, double pixelRatio)
{
    const Patches patches(picture, view, theme, pixelRatio);
    QImage image = newImage(patches.size);
    std::vector<WidePixel> pixels(image.width());
    auto fillLine = patches.linesFor(patches.box);
    for (int line = 0; line < image.height(); ++line) {
        fillLine(line, pixels.data());
        std::ranges::transform(pixels, reinterpret_cast<QRgb *>(image.scanLine(line)), narrowed);
    }
    return {image, patches.place};
}

void drawShades(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
                KeptDrawing &kept)
{
    const double pixelRatio = painter.device()->devicePixelRatioF();
    const bool isSmooth = view.camera.scale * pixelRatio < 3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isSmooth && isRaster(painter)) {
        drawKept(painter, {picture, view, theme, pixelRatio}, view, kept);
    } else {
        const auto [image, place] = shadesOf(picture, view, theme, pixelRatio);
        const QRectF target = place.intersected(view.area);
        const double patchesPerPixel = image.width() / place.width();
        painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
        painter.drawImage(target, image,
                          QRectF((target.topLeft() - place.topLeft()) * patchesPerPixel,
                                 target.size() * patchesPerPixel));
    }
    painter.restore();
}

} // namespace gridstep
