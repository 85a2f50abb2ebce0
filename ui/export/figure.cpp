#include "ui/export/figure.h"

#include "core/text/phrase.h"
#include "ui/paint/cards.h"
#include "ui/paint/listing.h"
#include "ui/paint/rulers.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

/// One of `count` equal columns.
QRectF columnOf(const QRectF &room, int index, int count, double gap)
{
    const double width = (room.width() + gap) / count;
    return QRectF(room.left() + index * width, room.top(), width - gap, room.height()).toRect();
}

/// Cuts a strip off the top of a rectangle.
QRectF takeTop(QRectF &room, double height, double gap)
{
    const QRectF strip(room.topLeft(), QSizeF(room.width(), std::round(height)));
    room.setTop(strip.bottom() + gap);
    return strip;
}

} // namespace

Figure::Figure(const FigureSettings &settings)
    : m_settings(settings),
      m_style{settings.theme, std::max(4.0, std::round(std::min(settings.pixels.width() / 72.0,
                                                                settings.pixels.height() / 44.0)))}
{}

void Figure::paintBoards(QPainter &painter, const QRectF &room, const Timeline &timeline,
                         const std::vector<Frame> &frames)
{
    const double em = m_style.em;
    Picture both = frames.front().picture;
    both.extent = both.extent.united(frames.back().picture.extent);
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        QRectF rect = columnOf(room, lane, timeline.laneCount(), em * 0.7);
        if (m_settings.withCode) {
            drawCard(painter, rect, m_style);
        }
        if (timeline.laneCount() > 1) {
            const auto strip = [&](double ems) {
                return takeTop(rect, ems * em, 0).adjusted(em, em * 0.3, -em, 0);
            };
            const Frame &frame = frames[lane];
            drawLine(painter, strip(2.2),
                     phrase("%1: %2 %3", titleOf(timeline.lane(lane).puzzle()->method()),
                            frame.tally.value, frame.tally.name),
                     m_style.sans(1.1, QFont::DemiBold), m_style.theme->text);
            drawLine(painter, strip(1.2), workText(frame), m_style.sans(0.9), m_style.theme->muted);
        }
        const QRectF area = insideRulers(rect, m_style);
        const Camera camera = m_settings.camera ? Camera::showing(*m_settings.camera, area.size())
                                                : fittedCamera(both, area, m_style);
        m_board.paint(painter, frames[lane].picture, {area, camera, frames[lane].picture.axes.yUp},
                      m_style);
    }
}

void Figure::paintSide(QPainter &painter, const QRectF &side, const Timeline &timeline,
                       const std::vector<Frame> &frames) const
{
    const double em = m_style.em;
    const double gap = std::round(em * 0.7);
    QRectF room = side;
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        const Puzzle &puzzle = *timeline.lane(lane).puzzle();
        const double natural = Listing::naturalHeight(puzzle.code().lines, room.width(), m_style)
                               + cardOverhead(m_style);
        const QRectF body = drawCard(
            painter,
            takeTop(room,
                    std::min(natural, (side.height() - gap) * (frames.size() > 1 ? 0.5 : 0.55)),
                    gap),
            m_style, phrase("Code"), titleOf(puzzle.method()));
        Listing(puzzle.code().lines, body, m_style, frames[lane].code.lit)
            .paint(painter, frames[lane].code);
    }
    if (frames.size() > 1) {
        return;
    }

    const Frame &frame = frames.front();
    const QRectF tally = takeTop(room, em * 3.6, gap);
    drawCard(painter, tally, m_style);
    drawTally(painter, tally.adjusted(em, 0, -em, 0), frame.tally, m_style);
    if (!frame.variables.empty()) {
        drawVariables(painter,
                      drawCard(painter, takeTop(room, cardOverhead(m_style) + em * 3, gap), m_style,
                               phrase("Variables")),
                      frame.variables, m_style);
    }
    if (room.height() > em * 4) {
        drawStructures(painter, room, frame.structures, m_style);
    }
}

void Figure::paint(QPainter &painter, const Timeline &timeline, const std::vector<Frame> &frames)
{
    const Theme &theme = *m_style.theme;
    const double em = m_style.em;
    const QRectF page(QPointF(), m_settings.pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(page, m_settings.withCode ? theme.window : theme.card);
    if (!m_settings.withCode) {
        paintBoards(painter, page, timeline, frames);
        return;
    }

    const QRectF room = page.adjusted(em, em, -em, -em * 4.6);
    const double side = std::round(room.width() * 0.32);
    const QRectF boards = room.adjusted(0, 0, -side - std::round(em * 0.7), -std::round(em * 2.2));
    paintBoards(painter, boards, timeline, frames);
    drawLegend(painter,
               {boards.left() + em / 2, boards.bottom() + em / 3, boards.width() - em / 2, em * 2},
               timeline.lane(0).puzzle()->legend(), m_style, m_art);
    paintSide(painter, room.adjusted(room.width() - side, 0, 0, 0), timeline, frames);
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        drawParagraph(painter,
                      columnOf({room.left(), room.bottom() + em * 0.4, room.width(), em * 3.8},
                               lane, timeline.laneCount(), em * 2),
                      frames[lane].sentence,
                      m_style.sans(frames.size() > 1 ? 1.2 : 1.5, QFont::Medium), theme.text,
                      Qt::AlignCenter);
    }
}

QImage Figure::image(const Timeline &timeline, const std::vector<Frame> &frames)
{
    QImage result(m_settings.pixels, QImage::Format_RGB32);
    QPainter painter(&result);
    paint(painter, timeline, frames);
    painter.end();
    return result;
}

} // namespace gridstep
