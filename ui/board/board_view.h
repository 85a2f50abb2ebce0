#pragma once

#include "ui/board/board_item.h"
#include "ui/board/camera_rig.h"
#include "ui/widgets/appearance.h"

#include <QGraphicsView>

namespace gridstep {

/// Shows a picture, and turns the mouse and the keys into camera moves and strokes.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    BoardView(const Appearance &appearance, CameraRig &rig);

    const Picture &picture() const { return m_item->picture; }
    const Viewport &view() const { return m_item->view; }
    /// Lets a slide that is under way go on.
    static constexpr int KeepsMoving = -1;
    /// Things slide into place over `milliseconds`.
    void setPicture(Picture picture, int milliseconds = 0);
    /// Says which cells a drag edits from. From the others it pans.
    void setGrabTest(std::function<bool(Cell)> grabs) { m_grabs = std::move(grabs); }

    /// The cell under the pointer, or the keyboard's.
    std::optional<Cell> pointedCell() const { return m_item->live.pointed; }
    void pointAt(std::optional<Cell> cell);
    /// What there is to say of that cell. It is empty again after `stopExplaining`.
    QString explanation() const;
    void stopExplaining();
    /// Whether pointing shows the piece that a click would add, with its rays.
    void setPreviews(bool previews) { m_item->live.previews = previews; }
    /// Sends the rays of a new beacon on their way.
    void sweepFrom(Cell cell);

signals:
    void resized();
    /// A stroke begins or grows. A click is a stroke of one cell.
    void stroked(const std::vector<gridstep::Cell> &cells);
    void strokeEnded();
    void pointed();
    void menuWanted(gridstep::Cell cell, QPoint onScreen);
    /// A miniature was clicked.
    void stepWanted(gridstep::Count step);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Panning, Stroking };

    void layOut();
    void zoomAt(QPointF pixel, double factor, bool glides);
    void extendStroke(Cell to);
    void click(Cell cell);
    const Miniature *miniatureAt(QPointF pixel) const;

    const Appearance &m_appearance;
    CameraRig &m_rig;
    BoardItem *m_item = new BoardItem;
    QVariantAnimation m_motion;
    QVariantAnimation m_sweep;
    std::function<bool(Cell)> m_grabs;
    Drag m_drag = Drag::None;
    QPointF m_lastPixel;
    std::vector<Cell> m_stroke;
    /// The miniatures as they were at a click on one, with that one lit. Its step has only those
    /// before it, so these stand in while that step is on show.
    std::vector<Miniature> m_shelf;
};

} // namespace gridstep
