#pragma once

#include "core/run/player.h"
#include "ui/paint/listing.h"
#include "ui/widgets/card_panel.h"

namespace gridstep {

/// A method's pseudocode, with the step's line lit. A click on a line sets a breakpoint.
class CodePanel : public CardPanel
{
    Q_OBJECT

public:
    CodePanel(const Appearance &appearance, Player &player, int lane);

    void setMethod(const Method &method, bool isNamed);
    int litLine() const { return m_lit; }
    void light(int line);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, 110}; }

protected:
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Listing listing() const;
    void choose(int line);
    void toggleBreakpoint(int line);

    Player &m_player;
    int m_lane;
    const Method *m_method = nullptr;
    QString m_detail;
    int m_lit = 0;
    int m_chosen = 1; ///< The line kept in view, and the keyboard's.
};

} // namespace gridstep
