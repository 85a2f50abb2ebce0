#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

namespace gridstep {

/// A paint engine that takes each line of `drawLine` whole, with the room that it has. A web page
/// needs that to enlarge type, where it makes a drawing small.
class Typesetter
{
public:
    struct Line
    {
        QString text;
        QFont font;
        QColor colour;
        double advance = 0;
        QRectF room;
        double share = 0; ///< Of the spare width, which lies to its left.
    };

    Typesetter() = default;
    virtual ~Typesetter() = default;
    Q_DISABLE_COPY_MOVE(Typesetter)

    virtual void setLine(const Line &line) = 0;
};

} // namespace gridstep
