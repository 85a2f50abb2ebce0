#pragma once

#include "core/frame/frame.h"
#include "ui/paint/theme.h"

#include <QRectF>
#include <QSet>
#include <QStringList>

class QPainter;

namespace gridstep {

/// The colour behind a step's line.
QColor washOf(const CodePath &path, const Theme &theme);

/// The step's own line alone.
void drawLitLine(QPainter &painter, const QRectF &rect, const QStringList &lines,
                 const CodePath &path, const Style &style);

/// Lays out a listing in a rectangle. The type shrinks to fit; a listing that is still too long
/// shows the part around one line.
class ListingLayout
{
public:
    ListingLayout(QStringList lines, const QRectF &rect, const Style &style, int around);

    /// The height at which all the lines, or a pageful of them, have their full size.
    static double naturalHeight(const QStringList &lines, double width, const Style &style);

    /// The least room in which all the lines show, in type of this many pixels.
    static QSizeF sizeFor(const QStringList &lines, double type);
    static constexpr qsizetype Pageful = 15;

    /// The line at a height, from 1, or 0 for none.
    int lineAt(double y) const;
    /// Where a line is, or would be if it were shown.
    QRectF rowOf(int line) const;
    /// Lights the step's own line, and more faintly the others that it ran, each test with its
    /// answer.
    void paint(QPainter &painter, const CodePath &path, const QSet<int> &breakpoints = {},
               int chosen = 0) const;

private:
    QStringList m_lines;
    QRectF m_rect;
    Style m_style;
    double m_pitch = 0;
    int m_first = 0;
    int m_shown = 0;
};

} // namespace gridstep
