#pragma once

#include "ui/paint/board_painter.h"

#include <QGraphicsItem>

namespace gridstep {

/// The one item that draws the whole grid. It is as large as the view, not as the grid: scroll
/// bars and item coordinates could not hold a plane a trillion cells wide.
class BoardItem : public QGraphicsItem
{
public:
    Picture picture;
    Viewport view;
    Style style;
    Liveliness live;
    /// Qt's own painter would be left open by an exception, so the view throws it afterwards.
    bool hasRunOutOfMemory = false;
    bool showsFocus = false;

    /// Frees what was kept to draw the last picture again, which holds on to its run.
    void forgetDrawing() { m_painter = {}; }
    void resize(const QSizeF &size);
    QRectF boundingRect() const override { return {{}, m_size}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QSizeF m_size;
    BoardPainter m_painter;
};

} // namespace gridstep
