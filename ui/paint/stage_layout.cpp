#include "ui/paint/stage_layout.h"

#include "ui/paint/cards.h"
#include "ui/paint/chips.h"
#include "ui/paint/face.h"
#include "ui/paint/listing.h"
#include "ui/paint/rulers.h"
#include "ui/paint/text.h"

namespace gridstep {
namespace {

QRectF takeTop(QRectF &room, double height)
{
    const QRectF strip(room.topLeft(), QSizeF(room.width(), std::ceil(height)));
    room.setTop(strip.bottom());
    return strip;
}

QRectF takeBottom(QRectF &room, double height)
{
    room.setBottom(room.bottom() - std::ceil(height));
    return {room.bottomLeft(), QSizeF(room.width(), std::ceil(height))};
}

/// One way of arranging every pane.
struct Plan
{
    bool isStacked = false;
    double side = 0; ///< The width of the text beside the board, or 0 if that is below it.
    CodeShown code = CodeShown::Line;
    bool hasStructures = true;
};

/// Measures what the panes hold, and tries plans for them.
class PaneArranger
{
public:
    PaneArranger(const Stage &stage, const QRectF &room, const Style &style)
        : m_stage(stage),
          m_room(room),
          m_style(style),
          m_em(style.em),
          m_pad(std::round(style.em * 0.7))
    {
        for (const Stage::Pane &pane : stage.panes) {
            const QStringList &lines = pane.puzzle->listing().texts;
            // A program with no lesson has a board only once it has run.
            const Box fixed = pane.puzzle->board().extent;
            m_extent = m_extent.united(
                fixed.isEmpty() ? pane.frame.picture.extent.united(Box::ofSize(1, 1)) : fixed);
            m_name = std::max(m_name, advanceOf(titleOf(pane.puzzle->method()), nameFont(style)));
            m_listing = m_listing.expandedTo(ListingLayout::sizeFor(lines, style.least));
            m_lines = std::max(m_lines, lines.size());
            for (const QString &line : lines) {
                m_longestLine = std::clamp<qsizetype>(line.trimmed().size(), m_longestLine, 120);
            }
            for (const Structure &structure : pane.frame.structures) {
                m_chips = std::max(m_chips, chipRowsHeight(structure,
                                                           structure.columns > 1
                                                               ? chipRows(structure, 0, style)
                                                               : 1 + 2 * structure.columns,
                                                           style));
            }
        }
    }

    std::optional<Plan> bestPlan() const
    {
        const bool isAtEnd = !m_stage.table.empty();
        const CodeShown asked = isAtEnd ? CodeShown::None : m_stage.code;
        const auto hasNoStructure = [](const Stage::Pane &pane) {
            return pane.frame.structures.empty();
        };
        if (const Plan bare{.code = CodeShown::None, .hasStructures = false};
            asked == CodeShown::None && m_stage.panes.size() == 1
            && hasNoStructure(m_stage.panes.front()) && cellOf(bare) > 0) {
            return bare;
        }
        Scored best = bestFor(asked == CodeShown::Fitting ? CodeShown::Line : asked, !isAtEnd);
        if (asked == CodeShown::Fitting
            && (m_lines <= ListingLayout::Pageful || m_stage.panes.front().puzzle->isProgram())) {
            // One line beside a board would leave most of a column blank.
            const Scored whole = bestFor(CodeShown::Fitting, true);
            const double share = m_stage.panes.size() == 1 && best.plan.side > 0 ? 0.7 : 0.85;
            const double least = std::max(std::min(best.cell * share, m_em * 3),
                                          best.cell >= SmallestWithText ? SmallestWithText : 0);
            best = whole.cell >= least && whole.cell > 0 ? whole : best;
        }
        // On a low screen the line gives way to a grid that would be small, and then the
        // structures.
        constexpr double LeastEms = 16.7;
        for (const bool hasStructures : {true, false}) {
            if (asked == CodeShown::Fitting && best.plan.code != CodeShown::Fitting
                && m_room.height() < 32 * m_em
                && std::floor(best.cell) * double(m_extent.height()) < LeastEms * m_em) {
                const Scored bare = bestFor(CodeShown::None, hasStructures);
                best = bare.cell > best.cell * 1.05 ? bare : best;
            }
        }
        // Where even that leaves the grid no room, the rest gives way to it.
        for (const auto &[code, hasStructures] :
             {std::pair(asked == CodeShown::Whole ? asked : CodeShown::Line,
                        asked != CodeShown::Whole),
              {CodeShown::Line, !isAtEnd},
              {CodeShown::None, !isAtEnd},
              {CodeShown::None, false}}) {
            best = best.cell > 0 ? best
                                 : bestFor(asked == CodeShown::None ? asked : code, hasStructures);
        }
        return best.cell > 0 ? std::optional(best.plan) : std::nullopt;
    }

    StageLayout::Pane paneOf(const Plan &plan, int index) const
    {
        const auto count = double(m_stage.panes.size());
        const double gap = std::round(m_em * 0.4);
        const QPointF pitch = plan.isStacked ? QPointF(0, (m_room.height() + gap) / count)
                                             : QPointF((m_room.width() + gap) / count, 0);
        const QSizeF size = plan.isStacked ? QSizeF(m_room.width(), pitch.y() - gap)
                                           : QSizeF(pitch.x() - gap, m_room.height());
        StageLayout::Pane pane{QRect((m_room.topLeft() + pitch * index).toPoint(), size.toSize())};
        QRectF text = pane.card.adjusted(m_pad, gap, -m_pad, -gap);
        if (count == 1 || plan.side == 0) {
            pane.sentence = takeBottom(text, sentenceHeight(text.width()));
        }
        if (plan.side > 0) {
            pane.board = {text.left() - gap, text.top(), text.width() - plan.side, text.height()};
            text.setLeft(text.right() - plan.side);
        }
        if (plan.side > 0 && count > 1) {
            pane.sentence = takeBottom(text, sentenceHeight(text.width()));
        }
        pane.name = pane.tally = takeTop(text, m_em * 1.8);
        if (m_name + m_em * 8 > text.width()) {
            pane.tally = takeTop(text, m_em * 1.4);
        } else {
            pane.tally.setLeft(pane.name.left() + m_name + m_em / 2);
        }
        double code = codeHeight(plan, text.width() + 2 * m_pad);
        const double structures =
            plan.hasStructures ? StructureHeadingEms * m_em + m_chips + gap + 3 : 0;
        if (plan.side == 0) {
            // A wide grid leaves height over, which the structures take.
            const QSizeF rulers = pane.card.size() - insideRulers(pane.card, m_style).size();
            const double wanted = rulers.height()
                                  + (text.width() + gap - rulers.width())
                                        * double(m_extent.height()) / double(m_extent.width());
            const double most = text.height() - code - structures;
            pane.board = takeTop(text, plan.hasStructures ? std::clamp(wanted, most * 0.6,
                                                                       std::max(most, most * 0.6))
                                                          : most)
                             .adjusted(-gap, 0, gap, 0);
        }
        if (plan.side > 0 && (plan.code == CodeShown::Fitting || plan.code == CodeShown::Whole)) {
            // Height that is left over makes the type larger.
            code = std::max(code, std::min(code * 1.15
                                               * std::min(text.width() / m_listing.width(),
                                                          1.1 * m_em / m_style.least),
                                           text.height() - structures - m_em * 6));
        }
        pane.code = takeTop(text, code).adjusted(plan.side > 0 ? 0 : 1 - m_pad, 0, m_pad - 1, 0);
        if (plan.hasStructures && plan.code != CodeShown::None
            && text.height() >= structures + m_em * 5) {
            pane.variables = takeTop(text, m_em * 3.6).adjusted(-m_em, m_em * 0.5, m_em, 0);
        }
        pane.structures = plan.hasStructures ? text.adjusted(0, gap, 0, 0) : QRectF();
        if (text.height() + 2 < structures) {
            pane.board = {};
        }
        return pane;
    }

private:
    struct Scored
    {
        Plan plan;
        double cell = 0; ///< The side of a cell, or 0 if the plan does not fit.
    };

    double sentenceHeight(double width) const
    {
        const double characters = m_stage.predicts ? 200 : 150;
        const double lines = std::ceil(characters * 0.54 * m_style.least / std::max(width, m_em));
        return std::max(lines * m_style.least * 1.25,
                        m_stage.panes.size() == 1 ? m_em * 3.8 : m_em * 2.6);
    }

    double codeHeight(const Plan &plan, double width) const
    {
        if (plan.code == CodeShown::Line) {
            const double lines = std::ceil((double(m_longestLine) + 4) * 0.6 * m_style.least
                                           / std::max(width - 2 * m_pad, m_em));
            return lines * m_style.least * 1.35 + m_em * 0.5;
        }
        const double shrink = std::min(1.0, width / m_listing.width())
                              * std::min(1.0, double(ListingLayout::Pageful) / double(m_lines));
        return plan.code == CodeShown::None ? 0 : m_listing.height() * shrink;
    }

    double cellOf(const Plan &plan) const
    {
        const StageLayout::Pane pane = paneOf(plan, 0);
        const QSizeF area = insideRulers(pane.board, m_style).size();
        if (std::min(area.width(), area.height()) < m_em * 4
            || (plan.code == CodeShown::Fitting && pane.code.width() < m_listing.width())) {
            return 0;
        }
        return std::min(area.width() / double(m_extent.width()),
                        area.height() / double(m_extent.height()));
    }

    /// `Fitting` here means whole, in type that is large enough. Of plans with equal cells, that
    /// with the widest text wins.
    Scored bestFor(CodeShown code, bool hasStructures) const
    {
        Scored best{{false, 0, code, hasStructures}};
        // A little is given up to keep the text below a lone board, where it leaves no column
        // blank.
        best.cell =
            cellOf(best.plan) * (m_stage.panes.size() == 1 && code != CodeShown::Fitting ? 1.1 : 1);
        const double narrowest = std::max(
            m_em * 19,
            code == CodeShown::Whole ? std::min(m_listing.width(), m_room.width() * 0.57) : 0);
        for (int wider = 0; narrowest + wider * m_em < m_room.width() * 0.7; ++wider) {
            const Plan plan{true, std::ceil(narrowest + wider * m_em), code, hasStructures};
            if (const double cell = cellOf(plan);
                cell > 0 && cell >= best.cell
                && (wider < 16 || cell > best.cell || m_stage.panes.size() > 1)) {
                best = {plan, cell};
            }
        }
        return best;
    }

    const Stage &m_stage;
    QRectF m_room;
    Style m_style;
    double m_em;
    double m_pad;
    Box m_extent;
    double m_name = 0;
    QSizeF m_listing;
    qsizetype m_lines = 1;
    qsizetype m_longestLine = 0;
    /// A row of two-line entries, even while a structure is empty.
    double m_chips = chipRowsHeight({.chips = {{"0", Role::Frontier, "0"}}}, 1, m_style);
};

} // namespace

QFont noteFont(const Style &style)
{
    return style.sans(1.35, QFont::Bold);
}

QFont problemFont(const Stage &stage, const Style &style)
{
    return stage.note.isEmpty() ? style.sans(1.15, QFont::DemiBold) : style.sans();
}

QFont nameFont(const Style &style)
{
    return style.sans(1.15, QFont::Bold);
}

StageLayout layOutStage(const Stage &stage, const QRectF &whole, const Style &style)
{
    const double em = style.em;
    const double gap = std::round(em * 0.3);
    StageLayout layout{.style = style};
    QRectF room = whole;
    const double margin =
        stage.number.isEmpty() ? em / 2 : advanceOf(stage.number, style.sans()) + em;
    const auto takeText = [&](const QString &text, const QFont &font) {
        const double right = room.top() == whole.top() ? margin : em / 2;
        const double height =
            std::min(paragraphHeight(text, font, room.width() - right - em / 2), em * 5);
        return text.isEmpty() ? QRectF()
                              : takeTop(room, height + gap).adjusted(em / 2, 0, -right, 0);
    };
    layout.number = {whole.right() - margin, whole.top(), margin - em / 4, em * 1.7};
    layout.note = takeText(stage.note, noteFont(style));
    layout.problem = takeText(stage.problem, problemFont(stage, style));
    layout.earlier = takeText(stage.earlier, nameFont(style));
    if (stage.input) {
        layout.input = takeTop(
            room, chipRowsHeight(*stage.input,
                                 std::min(chipRows(*stage.input, room.width(), style), 2), style));
        takeTop(room, gap);
    }
    layout.legend = takeBottom(room, legendHeight(stage.legend, room.width(), style));
    if (!stage.table.empty()) {
        layout.table = takeBottom(room, double(stage.table.size()) * em * 1.7 + 2 * gap);
        takeBottom(room, gap);
    }

    const PaneArranger arranger(stage, room, style);
    const std::optional<Plan> best = arranger.bestPlan();
    if (!best && em > 10) {
        return layOutStage(stage, whole, {style.theme, em - 1, std::min(style.least, em - 1)});
    }
    const Plan plan = best.value_or(Plan{.code = CodeShown::None, .hasStructures = false});
    layout.isCodeWhole = plan.code == CodeShown::Whole || plan.code == CodeShown::Fitting;
    for (int index = 0; index < std::ssize(stage.panes); ++index) {
        layout.panes.push_back(arranger.paneOf(plan, index));
    }
    return layout;
}

} // namespace gridstep
