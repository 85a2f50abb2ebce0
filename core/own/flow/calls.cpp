#include "core/own/flow/tracer.h"

namespace gridstep::own::flow {

Term Tracer::readCall(const Node &node)
{
    std::vector<Term> terms = partsOf(node);
    terms.resize(std::ranges::find(node.parts, Node::Kind::Named, &Node::kind)
                 - node.parts.begin());
    const Term given = together(terms, node);

    Term result;
    const auto [first, end] = m_functions.equal_range(node.name);
    for (auto each = first; each != end && m_budget.spend(1 + given.size()); ++each) {
        const Node &function = *each->second;
        give(function[0], given, node);
        addTo(result, whole(unnamed(function.id)));
        if (function.id != m_function) {
            continue;
        }
        // What a function passes on to itself unchanged may still be a size.
        const std::vector<Variable> kept = variablesOf(exact(given));
        for (const Node &parameter : function[0].parts) {
            if (std::ranges::count(kept, variableOf(parameter)) == 0) {
                m_kinds.moving.insert(variableOf(parameter));
            }
        }
    }
    const auto made = m_classes.find(node.name);
    if (made == m_classes.end()) {
        return result;
    }
    if (first == end) {
        give(*made->second, given, node);
    }
    const std::vector<Node> &declared = made->second->parts;
    std::vector<Term> fields(m_budget.spend(declared.size()) ? declared.size() : 0);
    for (std::size_t at = 0; at < fields.size(); ++at) {
        fields[at] = whole(variableOf(declared[at]));
    }
    return sideBySide(fields, node.id);
}

/// To a function's parameters, or to the fields of a class that has no constructor.
void Tracer::give(const Node &parameters, const Term &given, const Node &call)
{
    std::vector<Term> targets;
    std::vector<Term> byName;
    for (const Node &parameter : parameters.parts) {
        if (!m_budget.spend(1 + call.parts.size())) {
            return;
        }
        const Variable variable = variableOf(parameter);
        if (hasAny(m_kinds.counters, variablesOf(exact(plain(valueOf(call[targets.size()])))))) {
            m_kinds.counted.insert(variable);
        }
        targets.push_back(whole(variable));
        const auto named = std::ranges::find_if(call.parts, [&parameter](const Node &argument) {
            return argument.kind == Node::Kind::Named && argument.name == parameter.name;
        });
        byName.push_back(named != call.parts.end() ? valueOf((*named)[0]) : Term());
    }
    link(sideBySide(targets, call.id), given + sideBySide(byName, call.id));
}

/// What a function of the language's own does with its arguments.
Term Tracer::readLibraryCall(const Node &node)
{
    using enum Node::Kind;
    std::vector<Term> terms = partsOf(node);
    Term first = valueOf(node[0]);
    const Term second = valueOf(node[1]);
    switch (node.kind) {
    case Equal:
        link(within('0', first, node.id), within('0', second, node.id), true);
        return {};
    case Seek:
        lookUp(first, second);
        return {};
    case Add:
    case Extend:
        addTo(m_kinds.grown, variablesOf(first));
        link(first, asItems(node.kind == Add ? second : itemsOf(node[1])));
        noteColumns(select(first, 'v'), node.kind == Add ? second : Term());
        return {};
    case Array:
    case Range:
        noteLengths(node);
        return {};
    case Find:
        if (const auto row = rowOf(node[0])) {
            noteSite(*row, whole(unnamed(node.id)), node);
            return whole(unnamed(node.id));
        }
        return {};
    case Either:
        return second + valueOf(node[2]);
    case Union:
        return first + second;
    case Copy:
        return first;
    case Part:
        return partNumbered(first, node.number);
    case Take:
        return select(first, '*');
    case Get:
        return itemOf(first, second, false);
    case Extreme:
        return moved(joined(terms), {});
    case Values:
        return within('*', select(first, 'v'));
    case Entries:
        return asItems(sideBySide({select(first, '*'), select(first, 'v')}, node.id));
    case Enumerate:
        return asItems(sideBySide({{}, select(first, '*')}, node.id));
    case Zip:
        for (Term &term : terms) {
            term = select(term, '*');
        }
        return asItems(sideBySide(terms, node.id));
    default:
        return {};
    }
}

/// Those of a new array, or the end of a range that starts at a number.
void Tracer::noteLengths(const Node &node)
{
    for (const Node &part : node.parts) {
        const bool isLast = &part == &node.parts.back();
        if (node.kind == Node::Kind::Range && !isLast && !numberIn(part)) {
            return;
        }
        Term length = valueOf(part);
        std::erase_if(length, [](const Part &each) { return !each.offset; });
        addTo(m_kinds.bounds, variablesOf(length));
    }
}

} // namespace gridstep::own::flow
