#pragma once

#include "core/run/player.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// The size of two runs' frontiers against the work done, with a button to where the runs part.
class FrontierPlot : public Panel
{
    Q_OBJECT

public:
    FrontierPlot(const Appearance &appearance, Player &player);
    QSize minimumSizeHint() const override { return inEms(10, 6); }

signals:
    void firstDifferenceWanted();

private:
    void paint(QPainter &painter) override;
    void sample();

    Player &m_player;
    std::array<QPolygonF, 2> m_curves; ///< x from 0 to 1, y in cells.
    double m_peak = 0;
    bool m_isStale = true;
};

} // namespace gridstep
