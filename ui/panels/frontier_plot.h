#pragma once

#include "core/run/player.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// The size of each run's frontier against the work done.
class FrontierPlot : public Panel
{
    Q_OBJECT

public:
    FrontierPlot(const Appearance &appearance, Player &player);
    QSize sizeHint() const override { return inEms(16, 6); }

private:
    void paint(QPainter &painter) override;
    void sample();

    Player &m_player;
    std::array<QPolygonF, Scene::MostMethods> m_curves; ///< x from 0 to 1, y in cells.
    double m_peak = 0;
    bool m_isStale = true;
};

} // namespace gridstep
