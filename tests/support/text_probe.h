#pragma once

#include <QPainter>

#include <functional>

class QWidget;

namespace gridstep::test {

/// One run of text as it was drawn.
struct Written
{
    QString text;
    QRectF place; ///< From the baseline to the height of a capital.
    int pixels = 0;
    bool isClipped = false;
};

/// Runs some painting on a device that notes its text and draws nothing.
std::vector<Written> textsOf(QSize size, const std::function<void(QPainter &)> &paint);
/// Those of a window, less what is written on the cells of a grid.
std::vector<Written> textsOf(QWidget &window);

/// What is clipped, overlaps other text or is smaller than `leastPixels`, a line each.
QString faultsIn(const std::vector<Written> &texts, int leastPixels = 0);
QString joined(const std::vector<Written> &texts);

} // namespace gridstep::test
