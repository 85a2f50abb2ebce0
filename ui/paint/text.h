#pragma once

#include "ui/paint/theme.h"

#include <QPainter>

namespace gridstep {

/// Whether anything drawn there could show.
bool isInClip(const QPainter &painter, const QRectF &rect);

/// One line of plain text. Its type shrinks to fit, as far as `least` times its size; past that
/// the text is cut short.
void drawLine(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
              const QColor &colour, Qt::Alignment alignment = Qt::AlignLeft, double least = 0.6);

/// Plain text, wrapped, in the largest type up to this that fits. Returns the width that it took.
double drawParagraph(QPainter &painter, const QRectF &rect, const QString &text, QFont font,
                     const QColor &colour, Qt::Alignment alignment);

/// The height of a text when it is wrapped to a width.
double paragraphHeight(const QString &text, const QFont &font, double width);
double advanceOf(const QString &text, const QFont &font);

void drawRounded(QPainter &painter, const QRectF &rect, double radius, const QColor &fill,
                 const QPen &pen = Qt::NoPen);

QSizeF badgeSize(const QString &text, const QFont &font);
/// A word or two on a rounded patch. It is centred on `at`, but kept inside `within`.
void drawBadge(QPainter &painter, QPointF at, const QRectF &within, const QString &text,
               const QFont &font, const QColor &ink, const QColor &fill);

} // namespace gridstep
