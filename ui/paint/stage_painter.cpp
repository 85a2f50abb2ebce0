#include "ui/paint/stage_painter.h"

#include "ui/paint/cards.h"
#include "ui/paint/listing.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

Links drawPane(QPainter &painter, const Stage::Pane &pane, const StageLayout::Pane &place,
               const Style &style)
{
    const Frame &frame = pane.frame;
    const Theme &theme = *style.theme;
    drawLine(painter, place.name, titleOf(pane.puzzle->method()), nameFont(style), theme.text);
    drawLine(painter, place.tally,
             frame.tally.name.isEmpty() ? QString() : frame.tally.value + u' ' + frame.tally.name,
             nameFont(style), theme.accent,
             place.tally.top() > place.name.top() ? Qt::AlignLeft : Qt::AlignRight);
    if (!place.variables.isEmpty()) {
        drawVariables(painter, place.variables, frame.variables, style);
    } else if (frame.structures.empty() && !place.structures.isEmpty() && !place.code.isEmpty()) {
        drawVariables(painter,
                      {place.structures.topLeft() - QPointF(style.em, 0),
                       QSizeF(place.structures.width() + 2 * style.em, style.em * 3.1)},
                      frame.variables, style);
    }
    drawParagraph(painter, place.sentence, frame.sentence,
                  style.sans(place.sentence.width() > style.em * 40 ? 1.5 : 1.3, QFont::Medium),
                  theme.text, Qt::AlignCenter);
    std::vector<Structure> structures = frame.structures;
    if (const QString printed = frame.output.trimmed(); !printed.isEmpty() && !structures.empty()) {
        std::vector<Chip> &rows = structures.front().chips;
        rows.insert(rows.begin(),
                    {.text = phrase("printed"), .detail = printed.section(u'\n', -1)});
    }
    return place.structures.isEmpty()
               ? Links()
               : drawStructures(painter, place.structures, structures, style);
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
            drawLitLine(painter, place.code, pane.puzzle->listing().texts, pane.frame.code, style);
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
