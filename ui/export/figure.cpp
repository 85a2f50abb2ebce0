#include "ui/export/figure.h"

#include "core/catalog/registry.h"
#include "ui/paint/cards.h"
#include "ui/paint/rulers.h"
#include "ui/paint/stage_painter.h"
#include "ui/paint/text.h"
#include "ui/paint/text_slide.h"

namespace gridstep {

Result<Timeline> runOf(const Slide &slide, const Listener &listener, Count budget)
{
    const auto puzzles = prepareScene(slide.scene);
    if (!puzzles) {
        return puzzles.error();
    }
    return Timeline::recordUpTo(inLanguage(*puzzles, slide.language),
                                ClassView::positionNeeded(slide), 0, listener, budget);
}

QString remarksOf(const Slide &slide)
{
    return ((slide.answer.isEmpty() ? QString() : phrase("Answer: %1\n", slide.answer))
            + slide.remarks)
        .trimmed();
}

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

Failure Figure::paint(QPainter &painter, const Slide &slide, const QString &number,
                      const Listener &listener, Count budget) const
{
    FigureSettings settings = m_settings;
    settings.camera = slide.camera;
    if (const QString remarks = remarksOf(slide); settings.withRemarks && !remarks.isEmpty()) {
        const double em = m_style.em;
        const QRectF page(QPointF(), settings.pixels);
        const double height =
            std::min(paragraphHeight(remarks, m_style.sans(), page.width() - 2 * em) + em,
                     page.height() / 2);
        const QRectF strip = page.adjusted(0, std::floor(page.height() - height), 0, 0);
        painter.fillRect(strip, m_style.theme->litLine);
        drawParagraph(painter, strip.adjusted(em, 0, -em, 0), remarks, m_style.sans(),
                      m_style.theme->text, Qt::AlignVCenter);
        settings.pixels.setHeight(int(strip.top()));
    }
    Figure figure(settings);
    if (slide.text) {
        drawTextSlide(painter, {{}, settings.pixels}, slide, number, false, figure.m_style);
        return std::nullopt;
    }
    auto timeline = runOf(slide, listener, budget);
    if (!timeline) {
        return timeline.error();
    }
    ClassView view = ClassView::of(slide, *timeline, listener.stop);
    view.number = number;
    figure.paint(painter, view.stageOf(*timeline));
    return std::nullopt;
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
