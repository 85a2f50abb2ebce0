#pragma once

#include <QColor>
#include <QRectF>

#include <map>
#include <memory>

class QPainter;
class QSvgRenderer;

namespace gridstep {

/// Draws the SVG files under resources/art in any colour. Each thread needs its own.
class Art
{
public:
    void draw(QPainter &painter, const char *name, const QColor &colour, const QRectF &rect);

private:
    std::map<std::pair<std::string_view, QRgb>, std::shared_ptr<QSvgRenderer>> m_drawings;
};

} // namespace gridstep
