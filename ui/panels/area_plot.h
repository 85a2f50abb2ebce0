#pragma once

#include "core/lessons/minefield/field.h"
#include "ui/document/document.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// The minefield's area against its limit, on a log scale. A click sets the limit.
class AreaPlot : public Panel
{
    Q_OBJECT

public:
    AreaPlot(const Appearance &appearance, Document &document);
    QSize sizeHint() const override { return inEms(14, 10); }

protected:
    void paint(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF plotRect() const;
    Count limit() const { return m_document.puzzle().options()[minefield::Limit]; }
    Count lastLimit() const { return limit() <= 45 ? 45 : 108; }

    Document &m_document;
    std::vector<double> m_powers; ///< The logarithm of each limit's area.
};

} // namespace gridstep
