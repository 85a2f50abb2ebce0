#include "ui/export/web/films.h"

namespace gridstep::web {

QChar Films::letterFor(QRgb colour)
{
    // A shade mixes four roles. Should a run have more mixes than there are letters, the rest
    // take the last.
    constexpr qsizetype LastLetter = 0xd7ff;
    if (const auto known = m_letters.constFind(colour); known != m_letters.cend()) {
        return *known;
    }
    const qsizetype next = u'A' + m_letters.size();
    if (next > LastLetter) {
        return char16_t(LastLetter);
    }
    m_colours << QJsonArray{qRed(colour), qGreen(colour), qBlue(colour)};
    return m_letters[colour] = char16_t(next);
}

Node Films::image(int board, const QImage &image)
{
    Shot &latest = m_latest[board];
    if (latest.image == image) {
        return latest.node;
    }
    const bool follows = latest.image.size() == image.size();
    const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
    const auto *olds = reinterpret_cast<const QRgb *>(latest.image.constBits());
    const auto stays = [&](Count at) { return follows && pixels[at] == olds[at]; };
    const Count size = Count{image.width()} * image.height();

    QString changes;
    for (Count from = 0, to = 0; from < size; from = to) {
        const bool isKept = stays(from);
        while (to < size && stays(to) == isKept && (isKept || pixels[to] == pixels[from])) {
            ++to;
        }
        changes += isKept ? QChar(u'.') : letterFor(pixels[from]);
        changes += to - from > 1 ? QString::number(to - from) : QString();
    }
    Nodes parts{m_markup.text(changes)};
    if (follows) {
        parts.push_back(latest.node);
    }
    latest = {image, m_markup.element("pixels", {}, parts)};
    return latest.node;
}

} // namespace gridstep::web
