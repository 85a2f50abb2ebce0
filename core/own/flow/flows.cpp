#include "core/own/flow/flows.h"

#include "core/own/flow/tracer.h"

namespace gridstep::own::flow {
namespace {

constexpr std::size_t MostParts = 200;

/// Whether it is a literal with numbers on both sides of zero, as a list of directions is.
bool listsSteps(const Node &literal)
{
    using enum Node::Kind;
    int negative = 0;
    int small = 0;
    bool hasNames = false;
    literal.walk([&](const Node &node) {
        negative += node.kind == Number && node.number < 0 ? 1 : 0;
        small += (node.kind == Number && std::abs(node.number) <= 2) || node.kind == Imaginary;
        hasNames = hasNames || node.kind == Name || node.kind == Field;
    });
    // So are objects that are made of 0 and 1, such as those for right and down.
    const bool isOfObjects = literal[0].kind == Call && literal[1].kind == Call
                             && small == 2 * std::ssize(literal.parts);
    return (negative > 0 || isOfObjects) && negative < small && !hasNames;
}

} // namespace

Flows flowsIn(const Node &tree)
{
    Flows first = Tracer(tree, {}).takeFlows();
    return first.links.empty() ? first : Tracer(tree, std::move(first.kinds)).takeFlows();
}

std::optional<int> numberIn(const Node &node)
{
    return node.kind == Node::Kind::Number ? std::optional(node.number) : std::nullopt;
}

Variable unnamed(int node)
{
    return {"@", -node};
}

Tracer::Tracer(const Node &tree, Kinds kinds) : m_flows{std::move(kinds)}
{
    tree.walk([this](const Node &node) {
        if (node.kind == Node::Kind::Function && !node.name.isEmpty()) {
            m_functions.emplace(node.name, &node);
        } else if (node.kind == Node::Kind::Class && !node.parts.empty()) {
            m_classes[node.name] = &node;
            for (std::size_t at = 0; at < node.parts.size(); ++at) {
                m_fields[node[at].name].insert(at);
            }
        }
    });
    valueOf(tree);
}

Term Tracer::valueOf(const Node &node)
{
    if (!m_values.contains(node.id) && !m_budget.isSpent()) {
        Term value = read(node);
        value.resize(std::min(value.size(), MostParts));
        value.shrink_to_fit();
        m_values[node.id] = std::move(value);
    }
    const Term &value = m_values[node.id];
    return m_budget.spend(1 + 4 * value.size()) ? value : Term();
}

std::vector<Term> Tracer::partsOf(const Node &node)
{
    std::vector<Term> terms;
    terms.reserve(node.parts.size());
    for (const Node &part : node.parts) {
        terms.push_back(valueOf(part));
    }
    return terms;
}

Term Tracer::read(const Node &node)
{
    using enum Node::Kind;
    switch (node.kind) {
    case Name:
        return whole(variableOf(node));
    case Field:
        return readField(node);
    case Index:
        return readIndex(node);
    case Tuple:
    case List:
    case Set:
        return readSequence(node);
    case Map:
        return readMap(node);
    case Plus:
        return readSum(node);
    case Minus:
    case Times:
    case Quotient:
    case Remainder:
        return readArithmetic(node);
    case Assign:
        return readAssignment(node);
    case For:
        return readFor(node);
    case Call:
        return readCall(node);
    case Order:
        readOrder(node);
        return {};
    case Block:
        readBlock(node);
        return {};
    case Change:
        readChange(node);
        return {};
    case Loop:
        readLoop(node);
        return {};
    case Function:
        readFunction(node);
        return {};
    case Return:
        link(whole(unnamed(m_function)), valueOf(node[0]));
        return {};
    case Arrays:
        m_hasArrays = true;
        return {};
    default:
        return readLibraryCall(node);
    }
}

Variable Tracer::variableOf(const Node &node) const
{
    if (node.kind == Node::Kind::Field) {
        return {u'.' + node.name};
    }
    const auto bound = std::find_if(m_bound.rbegin(), m_bound.rend(), [&](const Variable &each) {
        return each.slot == node.number && each.name == node.name;
    });
    return bound != m_bound.rend() ? *bound : Variable{node.name, node.number};
}

void Tracer::link(const Term &target, const Term &value, bool isForPairs)
{
    for (const Part &to : m_budget.spend(target.size() * value.size()) ? target : Term()) {
        for (const Part &from : value) {
            if (!to.path.starts_with(from.path) && !from.path.starts_with(to.path)) {
                continue;
            }
            const std::size_t shared = std::min(to.path.size(), from.path.size());
            const Link link{
                {to.place.at(from.path.substr(shared)), from.place.at(to.path.substr(shared))},
                {to.group, to.group != 0 || from.group != 0 ? from.group : m_block},
                from.offset == 0,
                isForPairs};
            if (m_budget.spend(8) && m_linked.insert(link).second) {
                m_flows.links.push_back(link);
            }
        }
    }
}

void Tracer::noteSite(const Row &row, const Term &column, const Node &node)
{
    Term table = plain(row.table);
    table = table.empty() ? whole({"@table", -node.id}) : table;
    link(sideBySide({select(table, 'r'), select(table, 'c')}, node.id),
         sideBySide({row.index, column}, node.id));
    addTo(m_kinds.lists, m_hasArrays ? std::vector<Place>() : placesOf(table));
    const Term rows = plain(row.index);
    const Term columns = plain(column);
    for (std::size_t at = 0; at < std::min(rows.size(), columns.size()); ++at) {
        m_flows.sites.push_back(
            {table.front().place.variable, rows[at], columns[at], node.isTarget});
    }
}

void Tracer::lookUp(const Term &container, const Term &key)
{
    const Term keys = select(container, '*');
    link(keys, key, true);
    addTo(m_flows.lookedUp, placesOf(keys));
}

void Tracer::noteColumns(const Term &items, const Term &value)
{
    const std::vector<Variable> given = variablesOf(exact(plain(value)));
    if (hasAny(m_kinds.counters, given) || hasAny(m_kinds.counted, given)) {
        addTo(m_flows.columns, placesOf(items));
    }
}

Term Tracer::together(const std::vector<Term> &terms, const Node &node)
{
    for (std::size_t at = 1; at < terms.size(); ++at) {
        const std::vector<Variable> ones = variablesOf(plain(terms[at - 1]));
        const std::vector<Variable> others = variablesOf(plain(terms[at]));
        for (std::size_t each = 0; each < std::min(ones.size(), others.size()); ++each) {
            m_flows.neighbours.emplace_back(ones[each], others[each]);
        }
    }
    return sideBySide(terms, node.id);
}

bool Tracer::isStep(const Node &node) const
{
    using enum Node::Kind;
    switch (node.kind) {
    case Name:
        return m_kinds.isStep(variableOf(node));
    case Field:
        return m_kinds.isStep(variableOf(node)) || isStep(node[0]);
    case Index:
        return isStep(node[0]);
    case Times:
    case Zip:
    case Product:
        return std::ranges::any_of(node.parts, [this](const Node &part) { return isStep(part); });
    default:
        return (node.kind < Call || node.kind == Set) && listsSteps(node);
    }
}

bool Tracer::isSize(const Term &term) const
{
    return std::ranges::any_of(variablesOf(term),
                               [this](const Variable &each) { return m_kinds.isSize(each); });
}

std::optional<Tracer::Row> Tracer::rowOf(const Node &node)
{
    if (node.kind == Node::Kind::Index && !numberIn(node[1])) {
        return Row{valueOf(node[0]), valueOf(node[1])};
    }
    const auto row = node.kind == Node::Kind::Name ? m_rows.find(variableOf(node)) : m_rows.end();
    return row != m_rows.end() ? std::optional(row->second) : std::nullopt;
}

} // namespace gridstep::own::flow
