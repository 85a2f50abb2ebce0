#include "ui/board/camera_rig.h"

#include "core/frame/picture.h"

#include <utility>

namespace gridstep {

constexpr double LargestCell = 320;

CameraRig::CameraRig()
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        // The centre moves in step with the width in view, which holds a zoom's pivot still.
        const double time = value.toDouble();
        const double ratio = m_from.scale / m_target.scale;
        const double left =
            std::abs(ratio - 1) < 1e-6 ? 1 - time : (ratio - std::pow(ratio, time)) / (ratio - 1);
        m_camera = {m_target.centre + (m_from.centre - m_target.centre) * left,
                    m_target.scale * std::pow(ratio, 1 - time)};
        emit moved();
    });
}

std::optional<QRectF> CameraRig::shown() const
{
    return m_isFitted ? std::nullopt : std::optional(m_asked.value_or(m_target.shown(m_area)));
}

void CameraRig::aim(Camera target, bool glides)
{
    const QRectF bounds = outlineOf(m_bounds);
    target.scale = std::clamp(target.scale, 1e-14, std::max(LargestCell, m_fitted.scale));
    if (!m_isFitted) {
        target.centre = {std::clamp(target.centre.x(), bounds.left(), bounds.right()),
                         std::clamp(target.centre.y(), bounds.top(), bounds.bottom())};
    }
    m_glide.stop();
    m_from = m_camera;
    m_target = target;
    if (glides) {
        m_glide.setDuration(220 + int(40 * std::abs(std::log(m_from.scale / target.scale))));
        m_glide.start();
    } else {
        m_camera = target;
        emit moved();
    }
}

void CameraRig::setStage(const Camera &fitted, const Box &bounds, const QSizeF &area, bool glides)
{
    const bool isResized = std::exchange(m_area, area) != area;
    const bool isNew = fitted.scale != m_fitted.scale || fitted.centre != m_fitted.centre;
    // A new picture that lies wholly out of sight is of no use, even on a plane with no edge.
    const bool isOffStage = !(isNew && !isResized ? fitted.shown(area) : outlineOf(bounds))
                                 .intersects(m_target.shown(area));
    m_fitted = fitted;
    m_bounds = bounds.isEmpty() ? WholePlane : bounds;
    if (m_isFitted ? isNew : isOffStage) {
        show(std::nullopt, glides && !isResized);
    } else if (m_asked && isResized) {
        show(m_asked, false);
    }
}

void CameraRig::show(const std::optional<QRectF> &cells, bool glides)
{
    m_isFitted = !cells;
    m_asked = cells;
    aim(cells ? Camera::showing(*cells, m_area) : m_fitted, glides);
}

void CameraRig::zoom(double factor, QPointF offset, bool glides)
{

    const double scale =
        std::clamp(m_target.scale * factor, std::min(m_fitted.scale / 8, m_target.scale),
                   std::max(LargestCell, m_fitted.scale));
    m_isFitted = false;
    m_asked.reset();
    aim({m_camera.centre + offset / m_camera.scale - offset / scale, scale}, glides);
}

void CameraRig::pan(QPointF pixels)
{
    m_isFitted = false;
    m_asked.reset();
    aim({m_camera.centre + pixels / m_camera.scale, m_camera.scale}, false);
}

void CameraRig::follow(Cell cell)
{
    if (Camera{m_target.centre, m_target.scale * 1.15}.shown(m_area).contains(centreOf(cell))) {
        return;
    }
    if (m_isFitted && m_target.shown(m_area).contains(centreOf(cell))) {
        return;
    }
    m_isFitted = false;
    m_asked.reset();
    aim({centreOf(cell), m_target.scale}, true);
}

void CameraRig::include(const Box &cells)
{
    if (!m_isFitted && !m_target.shown(m_area).contains(outlineOf(cells))) {
        const Camera whole = Camera::showing(outlineOf(cells.grown(1)), m_area);
        show(Camera{whole.centre, std::min(whole.scale, m_target.scale)}.shown(m_area));
    }
}

void CameraRig::closeIn(Cell cell)
{
    constexpr double Legible = 34;
    if (m_target.scale >= Legible * 0.6) {
        follow(cell);
        return;
    }
    m_isFitted = false;
    m_asked.reset();
    aim({centreOf(cell), Legible}, true);
}

} // namespace gridstep
