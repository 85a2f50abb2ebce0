#pragma once

#include "ui/export/web/markup.h"

#include <QImage>
#include <QJsonArray>

#include <map>

namespace gridstep::web {

/// The pixels of boards whose cells are too small for shapes. An image is stored as what differs
/// from the one before it on the same board.
class Films
{
public:
    explicit Films(Markup &markup) : m_markup(markup) {}

    /// A node with a text of changes, and then the node of the image that they change, if any. The
    /// text is runs of pixels. Each is a colour's letter, or a full stop for pixels that stay, and
    /// then its length if that is more than one.
    Node image(int board, const QImage &image);

    /// Red, green and blue for each letter, from `A` on.
    const QJsonArray &colours() const { return m_colours; }

private:
    struct Shot
    {
        QImage image;
        Node node = 0;
    };

    QChar letterFor(QRgb colour);

    Markup &m_markup;
    std::map<int, Shot> m_latest;
    QHash<QRgb, QChar> m_letters;
    QJsonArray m_colours;
};

} // namespace gridstep::web
