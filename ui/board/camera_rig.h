#pragma once

#include "ui/paint/viewport.h"

#include <QVariantAnimation>

namespace gridstep {

/// The one camera that a lesson's boards share. It keeps the whole picture in view until the user
/// moves it, and glides from place to place.
class CameraRig : public QObject
{
    Q_OBJECT

public:
    CameraRig();

    const Camera &camera() const { return m_camera; }
    bool isGliding() const { return m_glide.state() == QAbstractAnimation::Running; }
    /// Whether it has come to where it was sent, and was not dragged there.
    bool isAtRest() const
    {
        return (m_isFitted || m_asked) && m_camera.scale == m_target.scale
               && m_camera.centre == m_target.centre;
    }
    /// The cells in view, or nothing while the camera just fits the picture.
    std::optional<QRectF> shown() const;

    /// Tells the rig what there is to see, and in how many pixels.
    void setStage(const Camera &fitted, const Box &bounds, const QSizeF &area, bool glides);
    void show(const std::optional<QRectF> &cells, bool glides = true);
    void fit()
    {
        m_isFollowing = false;
        show(std::nullopt);
    }
    /// Zooms so that the point this far from the middle, in pixels along x and y, holds still.
    void zoom(double factor, QPointF offset = {}, bool glides = true);
    void pan(QPointF pixels);
    /// Brings a cell into view, if it is not well inside already.
    void follow(Cell cell);
    /// Whether the user wants that for each step's cell.
    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool following) { m_isFollowing = following; }
    /// Brings all of these cells into view, and zooms out only if that is needed.
    void include(const Box &cells);
    /// Centres on a cell, near enough to read it.
    void closeIn(Cell cell);

signals:
    void moved();

private:
    void aim(Camera target, bool glides);

    Camera m_camera;
    Camera m_from;
    Camera m_target;
    Camera m_fitted;
    Box m_bounds = WholePlane;
    QSizeF m_area{1, 1};
    bool m_isFitted = true;
    bool m_isFollowing = false;
    std::optional<QRectF> m_asked; ///< What to keep in view through a resize, until the user moves.
    QVariantAnimation m_glide;
};

} // namespace gridstep
