#include "ui/paint/art.h"

#include <QFile>
#include <QSvgRenderer>

namespace gridstep {

void Art::draw(QPainter &painter, const char *name, const QColor &colour, const QRectF &rect)
{
    std::shared_ptr<QSvgRenderer> &drawing = m_drawings[{name, colour.rgb()}];
    if (!drawing) {
        QFile file(QStringLiteral(":/art/%1.svg").arg(name));
        QByteArray source = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        drawing = std::make_shared<QSvgRenderer>(
            source.replace("currentColor", colour.name().toLatin1()));
    }
    drawing->render(&painter, rect);
}

} // namespace gridstep
