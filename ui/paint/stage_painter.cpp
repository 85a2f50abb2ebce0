#include "ui/paint/stage_painter.h"

#include "ui/paint/cards.h"
#include "ui/paint/listing.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

void drawLitLine(QPainter &painter, const QRectF &rect, const Stage::Pane &pane, const Style &style)
{
    const CodePath::Line *lit = pane.frame.code.find(pane.frame.code.lit);
    if (lit == nullptr) {
        return;
    }
    painter.fillRect(rect, washOf(pane.frame.code, *style.theme));
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(5, rect.height())),
                     (*style.theme)[Role::Frontier].afar);
    QRectF text = rect.adjusted(style.em * 0.7, 0, -style.em * 0.4, 0);
    if (lit->answer) {
        drawLine(painter, text, *lit->answer ? phrase("yes") : phrase("no"),
                 style.sans(1, QFont::Bold), style.theme->accent, Qt::AlignRight);
        text.adjust(0, 0, -style.em * 2.1, 0);
    }
    drawParagraph(painter, text, pane.puzzle->listing().texts[lit->number - 1].trimmed(),
                  style.mono(1.15, QFont::Bold), style.theme->text, Qt::AlignVCenter);
}

Links drawStructureStrip(QPainter &painter, const QRectF &room,
                         const std::vector<Structure> &structures, const Style &style)
{
    const auto count = double(structures.size());
    const double heading = std::round(StructureHeadingEms * style.em);
    const bool stacks =
        room.height() / count >= heading + style.em * (hasColumn(structures) ? 5 : 2.2);
    const QPointF pitch =
        stacks ? QPointF(0, room.height() / count) : QPointF((room.width() + style.em) / count, 0);
    QRectF rect(room.topLeft(), stacks ? QSizeF(room.width(), pitch.y())
                                       : QSizeF(pitch.x() - style.em, room.height()));
    Links links;
    for (const Structure &structure : structures) {
        drawHeading(painter, {rect.topLeft(), QSizeF(rect.width(), heading)}, structure.title,
                    structure.detail, style);
        std::ranges::copy(drawChips(painter, rect.adjusted(0, heading, 0, 0), structure, style),
                          std::back_inserter(links));
        rect.translate(pitch);
    }
    return links;
}

Links drawPane(QPainter &painter, const Stage::Pane &pane, const StageLayout::Pane &place,
               const Style &style)
{
    const Frame &frame = pane.frame;
    const Theme &theme = *style.theme;
    drawLine(painter, place.name, titleOf(pane.puzzle->method()), nameFont(style), theme.text);
    drawLine(painter, place.tally, frame.tally.value + u' ' + frame.tally.name, nameFont(style),
             theme.accent, place.tally.top() > place.name.top() ? Qt::AlignLeft : Qt::AlignRight);
    if (!place.variables.isEmpty()) {
        drawVariables(painter, place.variables, frame.variables, style);
    } else if (frame.structures.empty() && !place.structures.isEmpty()) {
        drawVariables(painter,
                      {place.structures.topLeft() - QPointF(style.em, 0),
                       QSizeF(place.structures.width() + 2 * style.em, style.em * 3.1)},
                      frame.variables, style);
    }
    drawParagraph(painter, place.sentence, frame.sentence,
                  style.sans(place.sentence.width() > style.em * 40 ? 1.5 : 1.3, QFont::Medium),
                  theme.text, Qt::AlignCenter);
    std::vector<Structure> structures = frame.structures;
    if (const QString printed = frame.output.trimmed(); !printed.isEmpty()) {
        std::vector<Chip> &rows = structures.front().chips;
        rows.insert(rows.begin(),
                    {.text = phrase("printed"), .detail = printed.section(u'\n', -1)});
    }
    return place.structures.isEmpty()
               ? Links()
               : drawStructureStrip(painter, place.structures, structures, style);
}

} // namespace

Links drawStage(QPainter &painter, const Stage &stage, const StageLayout &layout, Art &art,
                const Breakpoints &breakpoints)
{
    const Style &style = layout.style;
    const Theme &theme = *style.theme;
    drawParagraph(painter, layout.note, stage.note, noteFont(style), theme.text, Qt::AlignHCenter);
    drawLine(painter, layout.number, stage.number, style.sans(), theme.muted, Qt::AlignRight);
    drawParagraph(painter, layout.problem, stage.problem, problemFont(stage, style),
                  stage.note.isEmpty() ? theme.text : theme.muted, Qt::AlignHCenter);
    drawParagraph(painter, layout.earlier, stage.earlier, nameFont(style), theme.accent,
                  Qt::AlignHCenter);
    if (stage.input) {
        drawChips(painter, layout.input, *stage.input, style);
    }
    Links links;
    for (int lane = 0; lane < std::ssize(stage.panes); ++lane) {
        const Stage::Pane &pane = stage.panes[lane];
        const StageLayout::Pane &place = layout.panes[lane];
        drawCard(painter, place.card, style);
        for (const Link &link : drawPane(painter, pane, place, style)) {
            links.push_back({link.rect, link.step, lane, link.variable});
        }
        if (layout.isCodeWhole) {
            ListingLayout(pane.puzzle->listing().texts, place.code, style, pane.frame.code.lit)
                .paint(painter, pane.frame.code, breakpoints ? breakpoints(lane) : QSet<int>());
        } else if (!place.code.isEmpty()) {
            drawLitLine(painter, place.code, pane, style);
        }
    }
    if (!stage.table.empty()) {
        drawCard(painter, layout.table, style);
        drawTable(painter,
                  layout.table.adjusted(style.em, style.em * 0.3, -style.em, -style.em * 0.3),
                  stage.table, style);
    }
    drawLegend(painter, layout.legend, stage.legend, style, art, Qt::AlignHCenter);
    return links;
}

Style styleForStage(const Theme &theme, QSizeF size)
{
    const double em = std::max(4.0, std::round(std::min(size.width() / 57, size.height() / 42)));
    return {&theme, em, std::max(std::min(em, 18.0), std::round(em * 0.85))};
}

} // namespace gridstep
