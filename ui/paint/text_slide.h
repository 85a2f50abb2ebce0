#pragma once

#include "core/kit/slide.h"
#include "ui/paint/theme.h"

#include <QTextDocument>

#include <memory>

class QPainter;

namespace gridstep {

/// A user's Markdown. HTML in it stays text, a link is only its words and an image only its
/// description, so showing it fetches nothing.
std::unique_ptr<QTextDocument> documentOf(const QString &markdown);

/// A slide of text, in the largest type that fits, under its note and over its answer.
void drawTextSlide(QPainter &painter, const QRectF &rect, const Slide &slide, const QString &number,
                   bool isAnswered, const Style &style);

/// What a slide is called in a list.
QString titleOf(const Slide &slide);

} // namespace gridstep
