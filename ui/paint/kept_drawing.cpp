#include "ui/paint/kept_drawing.h"

#include "ui/paint/image.h"

#include <utility>

namespace gridstep {

void KeptDrawing::draw(QPainter &painter, const Setting &setting, const Marks &marks,
                       const Draw &drawCells)
{
    const bool isSameSetting = std::exchange(m_setting, setting) == setting;
    const Count moves = marks.moves - std::exchange(m_moves, marks.moves);
    const Box changed = moves == 0 ? Box{} : marks.changed;
    const auto areaOf = [](const Box &box) {
        return box.isEmpty() ? 0 : double(box.width()) * double(box.height());
    };
    const bool isMostlySame =
        areaOf(changed.intersected(setting.cells)) < 0.7 * areaOf(setting.cells);
    const bool followsOn = isSameSetting && (moves == 0 || moves == 1) && isMostlySame;
    const bool wasCurrent = std::exchange(m_isCurrent, followsOn);
    if (!followsOn || setting.pixels.isEmpty()) {
        drawCells(painter, setting.cells);
        return;
    }

    if (m_image.size() != setting.pixels.size()) {
        m_image = newImage(setting.pixels.size());
    }
    if (!wasCurrent || !changed.isEmpty()) {
        QPainter keeper(&m_image);
        keeper.setTransform(
            setting.toDevice
            * QTransform::fromTranslate(-setting.pixels.left(), -setting.pixels.top()));
        drawCells(keeper, wasCurrent ? changed : setting.cells);
    }
    painter.save();
    painter.setWorldTransform(setting.toDevice.inverted(), true);
    painter.drawImage(setting.pixels.topLeft(), m_image);
    painter.restore();
}

} // namespace gridstep
