#include "ui/paint/shades.h"

#include "ui/paint/stretch.h"
#include "ui/paint/tiles.h"

#include <bit>
#include <future>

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

Coordinate patchOf(Coordinate at, Coordinate side)
{
    return (at >= 0 ? at : at - side + 1) / side;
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

void shade(QImage &image, const Picture &picture, const Box &patches, Coordinate side,
           const Theme &theme)
{
    // Each sample is in a row and a column of its own, so a corridor one cell wide is met.
    constexpr std::array ColumnOfRow{1, 3, 0, 2};
    const int samples = side == 1 ? 1 : Samples;
    std::vector<Sampler> samplers;
    samplers.reserve(samples);
    for (int i = 0; i < samples; ++i) {
        samplers.emplace_back(picture, patches, side, ColumnOfRow[i]);
    }
    // A table of half a pixel's colour for each pair of roles halves the look-ups.
    const auto quarterOf = [&theme](int role) {
        return (theme.looks[role].afar.rgb() >> 2) & 0x3f3f3f;
    };
    std::array<QRgb, std::size_t{RoleCount} * RoleCount> halves{};
    for (int pair = 0; pair < RoleCount * RoleCount; ++pair) {
        halves[pair] = quarterOf(pair / RoleCount) + quarterOf(pair % RoleCount);
    }
    const auto pairOf = [](Role a, Role b) { return std::uint16_t(int(a) * RoleCount + int(b)); };

    const int width = image.width();
    std::array<const Role *, Samples> rows{};
    std::vector<std::uint16_t> upper(width);
    std::vector<std::uint16_t> lower(width);
    for (int line = 0; line < image.height(); ++line) {
        const Coordinate patch = picture.axes.yUp ? patches.high.y - line : patches.low.y + line;
        for (int i = 0; i < Samples; ++i) {
            rows[i] = i < samples ? samplers[i].read(sampleAt(patch, side, i)) : rows[0];
        }
        std::transform(rows[0], rows[0] + width, rows[1], upper.begin(), pairOf);
        std::transform(rows[2], rows[2] + width, rows[3], lower.begin(), pairOf);
        auto *out = reinterpret_cast<QRgb *>(image.scanLine(line));
        for (int x = 0; x < width; ++x) {
            out[x] = 0xff010101 + halves[upper[x]] + halves[lower[x]];
        }
    }
}

struct Dot
{
    std::int16_t x; ///< With `y`, a patch, counted from the lowest in view.
    std::int16_t y;
    Role role;
};

/// The cells of a frontier or a path, or none if they are so many that they show anyway.
std::vector<Dot> thinMarks(const Marks &marks, const Box &box, Cell lowestPatch, Coordinate side)
{
    constexpr Count MostFound = 200'000;
    constexpr Count MostScanned = 20'000'000;
    constexpr Count Stretch = 64;
    std::vector<Dot> found;
    for (Coordinate y = box.low.y; y <= box.high.y; y += box.area() / MostScanned + 1) {
        const auto line = std::int16_t(patchOf(y, side) - lowestPatch.y);
        for (Coordinate x = box.low.x; x <= box.high.x; x += Stretch) {
            const Role *roles = &(*marks.roles)[marks.box.indexOf({x, y})];
            const Count length = std::min(Stretch, box.high.x + 1 - x);
            std::uint8_t highest = 0;
            for (Count i = 0; i < length; ++i) {
                highest = std::max(highest, std::uint8_t(roles[i]));
            }
            for (Count i = 0; standsOut(Role(highest)) && i < length; ++i) {
                if (standsOut(roles[i])) {
                    found.push_back(
                        {std::int16_t(patchOf(x + i, side) - lowestPatch.x), line, roles[i]});
                }
            }
        }
        if (std::ssize(found) > MostFound) {
            return {};
        }
    }
    return found;
}

/// Averaging would all but hide a thin frontier, so its cells are drawn over the shades.
void thicken(QImage &image, const std::vector<Dot> &dots, bool yUp, const Theme &theme)
{
    std::array<QRgb, RoleCount> colours{};
    std::transform(theme.looks.begin(), theme.looks.end(), colours.begin(),
                   [](const Look &look) { return look.afar.rgb(); });
    // Thick dots of a large frontier would bury what it has reached.
    const Coordinate reach = dots.size() > 16'000 ? 0 : 1;
    const Box whole = Box::ofSize(image.width(), image.height());
    auto *pixels = reinterpret_cast<QRgb *>(image.bits());
    for (const Dot &dot : dots) {
        const Cell centre{dot.x, yUp ? whole.high.y - dot.y : dot.y};
        for (const Cell pixel : Box::around(centre, reach).intersected(whole)) {
            pixels[whole.indexOf(pixel)] = colours[int(dot.role)];
        }
    }
}

} // namespace

void drawShades(QPainter &painter, const Picture &picture, const Viewport &view, const Theme &theme,
                QImage &buffer)
{
    const Box cells = view.visible().intersected(picture.bounds);
    const double pixelsPerCell = view.camera.scale * painter.device()->devicePixelRatioF();
    const Coordinate side = patchSide(pixelsPerCell);
    const Box patches{{patchOf(cells.low.x, side), patchOf(cells.low.y, side)},
                      {patchOf(cells.high.x, side), patchOf(cells.high.y, side)}};
    const QSize size(int(patches.width()), int(patches.height()));
    if (buffer.width() < size.width() || buffer.height() < size.height()) {
        buffer = QImage(size.expandedTo(buffer.size()), QImage::Format_RGB32);
    }
    QImage image(buffer.bits(), size.width(), size.height(), QImage::Format_RGB32);
    const Box marked = picture.marks.box.intersected(cells);
    std::future<std::vector<Dot>> thin;
    if (view.camera.scale < 2 && picture.marks.roles && !marked.isEmpty()) {
        thin = std::async(thinMarks, picture.marks, marked, patches.low,
                          side); // On another core, meanwhile.
    }
    shade(image, picture, patches, side, theme);
    if (thin.valid()) {
        thicken(image, thin.get(), picture.axes.yUp, theme);
    }

    const QRectF whole = view.toScreen(
        outlineOf({patches.low * side, patches.high * side + Cell{side - 1, side - 1}}));
    const bool isSmooth = pixelsPerCell < 3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isSmooth && isRaster(painter)) {
        drawStretched(painter, image, whole, view.area);
    } else {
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
