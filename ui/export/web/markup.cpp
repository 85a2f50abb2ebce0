#include "ui/export/web/markup.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridstep::web {

Node Markup::kept(const QByteArray &json)
{
    Node &place = m_places[json];
    if (m_places.size() > m_nodes.size()) {
        place = Node(m_nodes.size());
        m_nodes << json;
        m_isUsed.push_back(false);
    }
    return place;
}

Node Markup::text(const QString &text)
{
    ++m_work;
    return kept(
        QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

Node Markup::element(const char *tag, const QJsonObject &attributes, const Nodes &children)
{
    ++m_work;
    QJsonObject head = attributes;
    head[u""] = tag;
    Nodes parts{kept(QJsonDocument(head).toJson(QJsonDocument::Compact))};
    parts.insert(parts.end(), children.begin(), children.end());

    const auto listOf = [&parts](const auto &numberOf) {
        QByteArray list;
        for (const Node part : parts) {
            list += (list.isEmpty() ? '[' : ',') + QByteArray::number(numberOf(part));
        }
        return list + ']';
    };
    const qsizetype known = m_nodes.size();
    const Node node = kept(listOf(std::identity()));
    if (node == known) {
        m_nodes.back() = listOf([&](Node part) {
            const bool wasUsed = m_isUsed[part];
            m_isUsed[part] = true;
            return wasUsed ? part : part - node;
        });
    }
    return node;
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

QByteArray Markup::jsonWith(const QJsonObject &fields) const
{
    QByteArrayList texts;
    QByteArrayList tags;
    QByteArrayList nodes = m_nodes;
    for (QByteArray &node : nodes) {
        if (node.startsWith('"')) {
            texts << std::exchange(node, "0");
        } else if (node.startsWith('{')) {
            tags << std::exchange(node, "1");
        }
    }
    return QJsonDocument(fields).toJson(QJsonDocument::Compact).chopped(1) + R"(,"texts":[)"
           + texts.join(',') + R"(],"tags":[)" + tags.join(',') + R"(],"nodes":[)" + nodes.join(',')
           + "]}";
}

} // namespace gridstep::web
