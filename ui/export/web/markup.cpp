#include "ui/export/web/markup.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridstep::web {

Node Markup::kept(const QByteArray &json)
{
    ++m_work;
    Node &place = m_places[json];
    if (m_places.size() > m_nodes.size()) {
        place = Node(m_nodes.size());
        m_nodes << json;
    }
    return place;
}

Node Markup::text(const QString &text)
{
    return kept(
        QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

Node Markup::element(const char *tag, const QJsonObject &attributes, const Nodes &children)
{
    QJsonArray parts{tag, attributes};
    std::ranges::for_each(children, [&parts](Node child) { parts << child; });
    return kept(QJsonDocument(parts).toJson(QJsonDocument::Compact));
}

Nodes Markup::bundled(const char *tag, const Nodes &nodes)
{
    // A part ends by what it holds and not by its length, so an insertion does not shift the rest.
    constexpr int UsualLength = 17;
    Nodes parts;
    Nodes part;
    for (const Node &node : nodes) {
        part.push_back(node);
        if (node % UsualLength == 0 || &node == &nodes.back()) {
            parts.push_back(element(tag, {}, part));
            part.clear();
        }
    }
    return parts;
}

QChar Markup::letterFor(QRgb colour)
{
    // A shade mixes four roles. Should a run have more mixes than there are letters, the rest
    // take the last.
    constexpr qsizetype LastLetter = 0xd7ff;
    if (const auto known = m_letters.constFind(colour); known != m_letters.cend()) {
        return *known;
    }
    const qsizetype next = u'#' + m_letters.size();
    return next > LastLetter ? QChar(char16_t(LastLetter))
                             : m_letters[colour] = QChar(char16_t(next));
}

QByteArray Markup::jsonWith(QJsonObject fields) const
{
    QJsonObject colours;
    for (auto each = m_letters.cbegin(); each != m_letters.cend(); ++each) {
        colours[QString(each.value())] =
            QJsonArray{qRed(each.key()), qGreen(each.key()), qBlue(each.key()), 255};
    }
    fields["colours"] = colours;
    return QJsonDocument(fields).toJson(QJsonDocument::Compact).chopped(1) + ",\"nodes\":["
           + m_nodes.join(',') + "]}";
}

} // namespace gridstep::web
