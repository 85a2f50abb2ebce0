#pragma once

#include "ui/paint/cards.h"
#include "ui/widgets/panel.h"

namespace gridstep {

/// A panel that is one card. It paints every pixel itself, so Qt need not clear them first.
class CardPanel : public Panel
{
public:
    CardPanel(const Appearance &appearance, const QString &name) : Panel(appearance, name)
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

protected:
    /// Each `paint` starts with this. Returns the room below the heading.
    QRectF paintCard(QPainter &painter, const QString &title = {}, const QString &detail = {}) const
    {
        drawBehindCard(painter, rect(), look());
        return drawCard(painter, rect(), look(), title, detail);
    }
};

} // namespace gridstep
