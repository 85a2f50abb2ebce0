#pragma once

#include "core/grid/cell.h"

#include <QHash>
#include <QJsonObject>

namespace gridstep::web {

/// A text or an element of a page, by its place in a `Markup`.
using Node = int;
using Nodes = std::vector<Node>;

/// Every piece of every step of a page. A piece that is asked for twice is kept once, so a step
/// costs only what is new in it. Texts are never parsed as HTML: the player makes each a text node.
class Markup
{
public:
    Node text(const QString &text);
    Node element(const char *tag, const QJsonObject &attributes, const Nodes &children = {});
    /// An element of a class, with one text in it.
    Node label(const char *tag, const QString &kind, const QString &words)
    {
        return element(tag, {{"class", kind}}, {text(words)});
    }

    /// Wraps a long list in parts, so that a change to a few nodes does not make all of it new.
    Nodes bundled(const char *tag, const Nodes &nodes);

    /// How many nodes have been asked for, which is a measure of the work so far.
    Count work() const { return m_work; }

    /// One JSON object: these fields, `texts`, `tags` and `nodes`. In the last, 0 stands for the
    /// next text, and 1 for the next tag with its attributes. An element is a list of nodes: its
    /// tag, and then its children. A node's first use counts back from its user. All that is to
    /// compress well.
    QByteArray jsonWith(const QJsonObject &fields) const;

private:
    Node kept(const QByteArray &json);

    QHash<QByteArray, Node> m_places;
    QByteArrayList m_nodes;
    std::vector<bool> m_isUsed;
    Count m_work = 0;
};

/// A length with no more digits than can be seen.
inline QString brief(double number)
{
    return QString::number(std::round(number * 100) / 100 + 0.0, 'g', 10);
}

inline QString translation(double x, double y)
{
    return "translate(" + brief(x) + u' ' + brief(y) + u')';
}

} // namespace gridstep::web
