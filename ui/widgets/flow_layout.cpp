#include "ui/widgets/flow_layout.h"

namespace gridstep {

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    flow(rect, true);
}

int FlowLayout::flow(const QRect &rect, bool places) const
{
    constexpr int Across = 11;
    constexpr int Down = 6;
    int height = 0;
    for (const QLayoutItem *item : m_items) {
        height = std::max(height, item->sizeHint().height());
    }
    QPoint at;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty()) {
            continue;
        }
        const int width = item->sizeHint().width();
        if (at.x() > 0 && at.x() + width > rect.width()) {
            at = {0, at.y() + height + Down};
        }
        if (places) {
            item->setGeometry({rect.topLeft() + at, QSize(width, height)});
        }
        at.rx() += width + Across;
    }
    return at.y() + height;
}

} // namespace gridstep
