#include "core/own/flow/tree.h"

#include <QHash>
#include <QJsonArray>

#include <algorithm>

namespace gridstep::own::flow {
namespace {

constexpr int MostNodes = 200'000;
constexpr int MostDepth = 200;
constexpr int LargestNumber = 1 << 21; // Sums of them must not overflow.
constexpr int LongestName = 100;

Node::Kind kindNamed(const QString &name)
{
    using enum Node::Kind;
    static const QHash<QString, Node::Kind> kinds{
        {"block", Block},       {"name", Name},       {"field", Field}, {"number", Number},
        {"index", Index},       {"tuple", Tuple},     {"list", List},   {"array", Array},
        {"map", Map},           {"+", Plus},          {"-", Minus},     {"*", Times},
        {"/", Quotient},        {"%", Remainder},     {"==", Equal},    {"<", Order},
        {"<=", Order},          {">", Order},         {">=", Order},    {"either", Either},
        {"=", Assign},          {"+=", Change},       {"loop", Loop},   {"for", For},
        {"function", Function}, {"return", Return},   {"class", Class}, {"call", Call},
        {"add", Add},           {"extend", Extend},   {"take", Take},   {"seek", Seek},
        {"find", Find},         {"size", Size},       {"copy", Copy},   {"values", Values},
        {"entries", Entries},   {"extreme", Extreme}, {"range", Range}, {"enumerate", Enumerate},
        {"zip", Zip},           {"product", Product}, {"get", Get},     {"|", Union},
        {"set", Set},           {"slice", Slice},     {"part", Part},   {"imaginary", Imaginary},
        {"named", Named},       {"arrays", Arrays}};
    return kinds.value(name, Other);
}

void markAsTarget(Node &node)
{
    node.isTarget = true;
    if (node.kind == Node::Kind::Tuple) {
        std::ranges::for_each(node.parts, markAsTarget);
    }
}

Node nodeFrom(const QJsonArray &json, int depth, int &count)
{
    using enum Node::Kind;
    Node node{.kind = kindNamed(json.at(0).toString()), .id = ++count};
    bool hasNumber = false;
    for (qsizetype at = 1; at < json.size() && depth < MostDepth && count <= MostNodes; ++at) {
        const QJsonValue each = json.at(at);
        if (each.isString()) {
            node.name = each.toString().left(LongestName);
        } else if (each.isDouble()) {
            (std::exchange(hasNumber, true) ? node.lastLine : node.number) =
                int(std::clamp<double>(each.toDouble(), -LargestNumber, LargestNumber));
        } else {
            node.parts.push_back(nodeFrom(each.toArray(), depth + 1, count));
        }
    }
    if (!node.parts.empty() && (node.kind == Assign || node.kind == Change || node.kind == For)) {
        markAsTarget(node.parts.front());
    }
    return node;
}

} // namespace

const Node &Node::operator[](std::size_t index) const
{
    static const Node absent;
    return index < parts.size() ? parts[index] : absent;
}

Node treeFrom(const QJsonValue &json)
{
    int count = 0;
    Node tree = nodeFrom(json.toArray(), 0, count);
    if (count > MostNodes) {
        return {};
    }
    return tree;
}

} // namespace gridstep::own::flow
