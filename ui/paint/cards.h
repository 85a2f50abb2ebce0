#pragma once

#include "core/frame/frame.h"
#include "core/kit/lesson.h"
#include "ui/paint/art.h"
#include "ui/paint/chips.h"
#include "ui/paint/theme.h"

namespace gridstep {

/// Draws a card with its heading, if it has one, and returns the room below that.
QRectF drawCard(QPainter &painter, const QRectF &rect, const Style &style,
                const QString &title = {}, const QString &detail = {});
/// Paints the window's colour wherever a card will leave it showing: behind the round corners, and
/// in the edge pixels that the card half covers on a screen scaled by a fraction.
void drawBehindCard(QPainter &painter, const QRectF &rect, const Style &style);
QRectF cardBody(const QRectF &rect, const Style &style);
/// What a card's heading and margins add to the height of its body.
double cardOverhead(const Style &style);

void drawVariables(QPainter &painter, const QRectF &body, const std::vector<Variable> &variables,
                   const Style &style);
constexpr double StructureHeadingEms = 1.5;
/// Shares the room among the structures, each under its heading.
Links drawStructures(QPainter &painter, const QRectF &room,
                     const std::vector<Structure> &structures, const Style &style);
/// A legend takes as many rows as keep its type at the style's least.
double legendHeight(const std::vector<LegendEntry> &legend, double width, const Style &style);
void drawLegend(QPainter &painter, const QRectF &rect, const std::vector<LegendEntry> &legend,
                Style style, Art &art, Qt::Alignment alignment = Qt::AlignLeft);
/// "STACK · 4 waiting, top first", or as much of that as fits.
void drawHeading(QPainter &painter, const QRectF &rect, const QString &title, const QString &detail,
                 const Style &style);
/// Rows of cells, the first of which holds the headings. The columns share the width by their need.
void drawTable(QPainter &painter, const QRectF &rect, const std::vector<QStringList> &rows,
               const Style &style);

/// A method's name, which says so if the method is flawed.
QString titleOf(const Method &method);
} // namespace gridstep
