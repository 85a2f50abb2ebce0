#include "ui/paint/chips.h"

#include "core/text/phrase.h"
#include "ui/paint/text.h"
#include "ui/paint/tiles.h"

namespace gridstep {
namespace {

/// The round patches behind chips of one size. Curves are slow, so on a screen each role's patch
/// is drawn once and then copied.
class ChipShapes
{
public:
    ChipShapes(QSize size, const Theme &theme) : m_size(size), m_theme(theme) {}

    void draw(QPainter &painter, QPointF corner, Role role)
    {
        if (!isRaster(painter) || painter.worldTransform().isScaling() || m_size.isEmpty()) {
            drawCurves(painter, corner, role);
            return;
        }
        const QPointF margin(2, 2); // For the outline.
        QImage &stamp = m_stamps[int(role)];
        if (stamp.isNull()) {
            const double ratio = painter.device()->devicePixelRatioF();
            stamp = QImage((m_size + QSize(4, 4)) * ratio, QImage::Format_ARGB32_Premultiplied);
            stamp.setDevicePixelRatio(ratio);
            stamp.fill(Qt::transparent);
            QPainter stamper(&stamp);
            stamper.setRenderHint(QPainter::Antialiasing);
            drawCurves(stamper, margin, role);
        }
        painter.drawImage(corner - margin, stamp);
    }

private:
    void drawCurves(QPainter &painter, QPointF corner, Role role) const
    {
        drawRounded(painter, {corner, m_size},
                    formOf(role).shape == Shape::Disc ? m_size.height() / 2.0 : 6,
                    m_theme[role].fill,
                    m_theme.gridLine.isValid() ? QPen(m_theme.gridLine, 1) : QPen(Qt::NoPen));
    }

    QSize m_size;
    const Theme &m_theme;
    std::array<QImage, RoleCount> m_stamps;
};

} // namespace

void drawChips(QPainter &painter, const QRectF &room, const Structure &structure,
               const Style &style)
{
    const QFont font = style.sans(0.92, QFont::DemiBold);
    const double gap = std::round(style.em * 0.35);
    qsizetype longest = 5;
    for (const Chip &chip : structure.chips) {
        longest = std::max(longest, chip.text.size());
    }
    const int columns =
        structure.columns > 0
            ? structure.columns
            : std::max(1, int(room.width() / ((double(longest) * 0.5 + 1.3) * style.em)));
    const Count allRows = (std::ssize(structure.chips) + columns - 1) / columns;
    const double pitch =
        structure.columns > 0
            ? std::clamp((room.height() + gap) / double(std::max<Count>(allRows, 1)),
                         style.em * 1.3, style.em * 3.3)
            : std::round(style.em * 2.2);
    const Count places = Count((room.height() + gap + 0.5) / pitch) * columns;
    const bool overflows = std::ssize(structure.chips) + structure.more
                           > std::min(places, std::ssize(structure.chips));
    const Count shown = std::min(std::ssize(structure.chips), overflows ? places - 1 : places);

    const double width = (room.width() + gap) / columns;
    const QSize size(int(width - gap), int(pitch - gap));
    ChipShapes shapes(size, *style.theme);
    for (Count i = 0; i < shown + (overflows ? 1 : 0); ++i) {
        const Cell place = Box::ofSize(columns, places).cellAt(i);
        const QRectF rect(
            QPointF(room.left() + double(place.x) * width, room.top() + double(place.y) * pitch)
                .toPoint(),
            size);
        if (i == shown) {
            drawLine(painter, rect,
                     phrase("+%1", std::ssize(structure.chips) + structure.more - shown), font,
                     style.theme->muted, Qt::AlignHCenter);
        } else if (const Chip &chip = structure.chips[i]; !chip.text.isEmpty()) {
            shapes.draw(painter, rect.topLeft(), chip.role);
            drawLine(painter, rect.adjusted(4, 0, -4, 0), chip.text, font,
                     (*style.theme)[chip.role].ink, Qt::AlignHCenter);
        }
    }
}

} // namespace gridstep
