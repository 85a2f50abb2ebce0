#pragma once

#include "ui/export/web/page.h"

namespace gridstep::web {

/// Writes a slide's questions, each with its pictures and every verdict on it.
class Rounds
{
public:
    Rounds(Stages &stages, Timeline &timeline, const Opening &opening, const Canvas &canvas)
        : m_stages(stages), m_timeline(timeline), m_opening(opening), m_canvas(canvas)
    {}

    /// The round that the window would ask from one position until another.
    QJsonArray round(Count from, Count until);
    /// Rounds one after another, so that a reader can begin anywhere in the stretch.
    QJsonArray throughout(const Stretch &stretch);

private:
    void ask(Count position, QJsonArray &questions);

    Stages &m_stages;
    Timeline &m_timeline;
    const Opening &m_opening;
    const Canvas &m_canvas;
};

} // namespace gridstep::web
