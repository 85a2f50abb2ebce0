#include "ui/export/figure.h"

#include "ui/paint/cards.h"
#include "ui/paint/rulers.h"
#include "ui/paint/stage_painter.h"
#include "ui/paint/text.h"

namespace gridstep {

Figure::Figure(const FigureSettings &settings)
    : m_settings(settings), m_style(styleForStage(*settings.theme, settings.pixels))
{}

std::vector<QRectF> Figure::paintAroundBoards(QPainter &painter, const Stage &stage)
{
    const double em = m_style.em;
    const QRectF page(QPointF(), m_settings.pixels);
    std::vector<QRectF> boards;
    painter.fillRect(page, m_settings.withCode ? m_style.theme->window : m_style.theme->card);
    if (m_settings.withCode) {
        const double margin = std::round(em * 0.4);
        const StageLayout layout =
            layOutStage(stage, page.adjusted(margin, margin, -margin, 0), m_style);
        drawStage(painter, stage, layout, m_art);
        std::ranges::transform(layout.panes, std::back_inserter(boards), &StageLayout::Pane::board);
        return boards;
    }
    QRectF column(0, 0, std::floor(page.width() / double(stage.panes.size())), page.height());
    for (const auto &[puzzle, frame] : stage.panes) {
        boards.push_back(column);
        if (stage.panes.size() > 1) {
            drawLine(
                painter, {column.left() + em, em * 0.3, column.width() - 2 * em, 2 * em},
                phrase("%1: %2 %3", titleOf(puzzle->method()), frame.tally.value, frame.tally.name),
                nameFont(m_style), m_style.theme->text);
            boards.back().setTop(std::round(em * 2.3));
        }
        column.moveLeft(column.right());
    }
    return boards;
}

void Figure::paint(QPainter &painter, const Stage &stage)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const Picture all = stage.sharedPicture();
    for (int lane = 0; const QRectF &board : paintAroundBoards(painter, stage)) {
        const Picture &picture = stage.panes[lane++].frame.picture;
        const QRectF area = insideRulers(board, m_style);
        const Camera camera = m_settings.camera ? Camera::showing(*m_settings.camera, area.size())
                                                : fittedCamera(all, area, m_style);
        m_board.paint(painter, picture, {area, camera, picture.axes.yUp}, m_style);
    }
}

QImage Figure::image(const Stage &stage)
{
    QImage result(m_settings.pixels, QImage::Format_RGB32);
    QPainter painter(&result);
    paint(painter, stage);
    painter.end();
    return result;
}

} // namespace gridstep
