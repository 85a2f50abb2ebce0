#include "core/own/flow/tracer.h"

namespace gridstep::own::flow {
namespace {

bool hasPartAt(const Term &term, char step)
{
    return std::ranges::any_of(term,
                               [step](const Part &part) { return part.path.starts_with(step); });
}

} // namespace

Term Tracer::itemsOf(const Node &node)
{
    return node.kind == Node::Kind::Tuple ? joined(partsOf(node)) : select(valueOf(node), '*');
}

Term Tracer::readField(const Node &node)
{
    const Term object = valueOf(node[0]);
    // A small class is often made from braces, or taken apart, as if it were a tuple.
    const std::set<std::size_t> &places = m_fields[node.name];
    return whole(variableOf(node))
           + (places.size() == 1 ? partNumbered(object, qint64(*places.begin())) : Term());
}

/// A short list may be used as a tuple is, and a tuple of tuples as a list.
Term Tracer::readSequence(const Node &node)
{
    using enum Node::Kind;
    const std::vector<Term> terms = partsOf(node);
    const bool isNested = std::ranges::all_of(
        node.parts, [](const Node &part) { return part.kind == Tuple || part.kind == List; });
    const bool hasItems = (isNested || node.kind != Tuple) && !node.isTarget;
    const bool hasParts = node.kind == Tuple || (terms.size() > 1 && !isNested);
    return (hasItems ? asItems(joined(terms)) : Term())
           + (hasParts ? together(terms, node) : Term());
}

Term Tracer::readMap(const Node &node)
{
    const Term entries = joined(partsOf(node));
    return within('*', select(entries, '0')) + within('v', select(entries, '1'));
}

/// In both `0 <= r < n` and `r < 0 || r >= n`, n is a bound.
void Tracer::readOrder(const Node &node)
{
    partsOf(node);
    addTo(m_kinds.bounds, variablesOf(valueOf(node[2])));
    for (std::size_t side = 0; side < 2 && node.parts.size() == 2; ++side) {
        const std::vector<Variable> one = variablesOf(valueOf(node[side]));
        const std::vector<Variable> other = variablesOf(valueOf(node[1 - side]));
        if (std::abs(numberIn(node[1 - side]).value_or(2)) <= 1) {
            addTo(m_kinds.checked, one);
        } else if (hasAny(m_kinds.checked, one) && !hasAny(m_kinds.checked, other)
                   && !hasAny(m_kinds.bounds, one) && !hasAny(m_kinds.counters, one)) {
            addTo(m_kinds.bounds, other);
        }
    }
}

Term Tracer::readIndex(const Node &node)
{
    Term container = valueOf(node[0]);
    const Term key = valueOf(node[1]);
    partsOf(node);
    if (node[1].kind == Node::Kind::Slice) {
        return container;
    }
    if (const auto number = numberIn(node[1])) {
        return select(container, 'v') + partNumbered(container, *number);
    }
    const std::optional<Row> row = rowOf(node[0]);
    if (row) {
        noteSite(*row, key, node);
    } else if (m_hasArrays && node[1].kind == Node::Kind::Tuple
               && !hasAny(m_kinds.maps, placesOf(container))) {
        noteSite({container, select(key, '0')}, select(key, '1'), node);
    }
    const std::vector<Variable> sequences = variablesOf(plain(container));
    const Term indices = plain(key);
    for (std::size_t at = 0; at < std::min(sequences.size(), indices.size()); ++at) {
        m_flows.indexed.emplace_back(sequences[at], indices[at]);
    }
    return itemOf(container, key, row.has_value());
}

Term Tracer::itemOf(const Term &container, const Term &key, bool isInRow)
{
    link(select(container, 'k'), plain(key));
    const auto isList = [this](const Part &part) { return m_kinds.lists.contains(part.place); };
    if (!isInRow && std::ranges::none_of(container, isList)) {
        lookUp(container, key);
    }
    return select(container, 'v');
}

Term Tracer::readArithmetic(const Node &node)
{
    using enum Node::Kind;
    Term left = valueOf(node[0]);
    const Term right = valueOf(node[1]);
    if (node.kind == Minus) {
        if (const auto number = numberIn(node[1])) {
            return moved(left, -*number);
        }
        const bool isNear = isStep(node[1]) || isSize(right) || node[1].kind == Imaginary;
        return isNear ? moved(left, {}) : Term();
    }
    if (node.kind != Times) {
        addTo(m_flows.flat, isSize(right) ? placesOf(left) : std::vector<Place>());
        return node.kind == Remainder ? moved(left, {}) : Term();
    }
    if (node[0].kind == List) {
        addTo(m_kinds.bounds, variablesOf(right));
        return left;
    }
    const bool isTurned = node[0].kind == Imaginary || node[1].kind == Imaginary;
    return isTurned ? within('1', left + right) : Term();
}

Term Tracer::readSum(const Node &node)
{
    const Term left = valueOf(node[0]);
    const Term right = valueOf(node[1]);
    if (hasPartAt(left + right, '*')) {
        if (node[1].kind == Node::Kind::List) {
            noteColumns(select(left, 'v'), select(right, 'v'));
        }
        return left + right;
    }
    for (const std::size_t side : {1, 0}) {
        const Node &factors = node[side];
        const Term &rest = side == 1 ? left : right;
        if (factors.kind != Node::Kind::Times) {
            continue;
        }
        if (isStep(factors)) {
            return moved(rest, {});
        }
        if (const Term product = valueOf(factors); hasPartAt(product, '1')) {
            return sideBySide({rest, select(product, '1')}, node.id); // x + y * 1j
        }
        for (const std::size_t width : {1, 0}) {
            if (isSize(valueOf(factors[width]))) {
                noteSite({{}, valueOf(factors[1 - width])}, rest, node);
                return whole(m_flows.flat.emplace_back(Place{unnamed(node.id)}).variable);
            }
        }
    }
    if (const auto number = numberIn(node[0])) {
        return moved(right, number);
    }
    const bool isTurned = isStep(node[0]) && !isStep(node[1]) && !right.empty();
    return moved(isTurned ? right : left, numberIn(node[1]));
}

} // namespace gridstep::own::flow
