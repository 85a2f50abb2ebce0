#include "core/own/flow/tracer.h"

#include <span>

namespace gridstep::own::flow {
namespace {

/// A block's statements, or else the one that it is.
std::span<const Node> statementsOf(const Node &node)
{
    return node.kind == Node::Kind::Block ? std::span(node.parts) : std::span(&node, 1);
}

bool isSameName(const Node &one, const Node &other)
{
    return one.kind == Node::Kind::Name && one.number == other.number && one.name == other.name;
}

/// The variables that a loop gives a value of its own at each turn. For a loop of C's kind, those
/// are the ones that it both starts and moves by a number.
std::vector<const Node *> namesBoundBy(const Node &loop)
{
    using enum Node::Kind;
    std::vector<const Node *> names;
    if (loop.kind == For) {
        loop[0].walk([&names](const Node &node) {
            if (node.kind == Name && node.isTarget) {
                names.push_back(&node);
            }
        });
    } else if (loop.kind == Loop) {
        constexpr std::size_t MostCounters = 8;
        const std::span<const Node> starts = statementsOf(loop[0]);
        for (const Node &start : starts.first(std::min(starts.size(), MostCounters))) {
            const auto movesIt = [&start](const Node &update) {
                return update.kind == Change && isSameName(update[0], start[0])
                       && numberIn(update[1]);
            };
            if (start.kind == Assign && std::ranges::any_of(statementsOf(loop[2]), movesIt)) {
                names.push_back(&start[0]);
            }
        }
    }
    return names;
}

} // namespace

void Tracer::readBlock(const Node &node)
{
    for (const Node &statement : node.parts) {
        m_block = node.id;
        valueOf(statement);
    }
}

Term Tracer::readAssignment(const Node &node)
{
    const Node &target = node[0];
    const Node &source = node[1];
    if (target.kind == Node::Kind::Tuple && source.kind == Node::Kind::Tuple) {
        for (std::size_t at = 0; at < target.parts.size(); ++at) {
            noteKind(target[at], source[at]);
        }
    }
    noteKind(target, source);
    // What a loop makes anew from its own old value moves, as if it were added to.
    target.walk([&](const Node &name) {
        bool isFromItself = false;
        if (m_loops > 0 && name.kind == Node::Kind::Name && name.isTarget) {
            source.walk([&](const Node &used) {
                isFromItself = isFromItself || (m_budget.spend(1) && isSameName(name, used));
            });
        }
        if (isFromItself) {
            m_kinds.moving.insert(variableOf(name));
        }
    });
    Term held = valueOf(target);
    const Term value = valueOf(source);
    link(held, value);
    if (target.kind == Node::Kind::Index) {
        noteColumns(held, value);
    }
    return held;
}

void Tracer::noteKind(const Node &target, const Node &value)
{
    using enum Node::Kind;
    const Term held = valueOf(target);
    const QString made = value.kind == Copy ? value.name : QString();
    if (value.kind == Size) {
        addTo(m_kinds.bounds, variablesOf(held));
    } else if (value.kind == List || value.kind == Array || made == "list") {
        addTo(m_kinds.lists, placesOf(held));
    } else if (value.kind == Map || made == "map") {
        addTo(m_kinds.maps, placesOf(held));
    }
    if (isStep(value) || value.kind == Imaginary) {
        addTo(m_kinds.steps, variablesOf(held));
    }
    if (const auto row = target.kind == Name ? rowOf(value) : std::nullopt) {
        m_rows[variableOf(target)] = *row;
    }
}

void Tracer::readChange(const Node &node)
{
    const Term target = valueOf(node[0]);
    Term added = valueOf(node[1]);
    addTo(m_kinds.moving, variablesOf(target));
    addTo(m_kinds.grown, variablesOf(target));
    // A list gains another's items, but a number does not become the one that is added to it.
    std::erase_if(added, [](const Part &part) { return part.path.empty(); });
    link(target, added);
}

/// Each is the loop's own up to its last line, or until an inner loop takes it over.
std::vector<Variable> Tracer::bind(const std::vector<const Node *> &names, const Node &loop)
{
    constexpr std::size_t MostBound = 200;
    std::vector<Variable> variables;
    for (const Node *name : names) {
        if (m_budget.isSpent() || m_bound.size() + variables.size() == MostBound) {
            break;
        }
        Variable variable{name->name, name->number};
        if (loop.number > 0) {
            variable.fromLine = loop.number;
            variable.toLine = loop.lastLine;
        }
        loop.walk([&](const Node &inner) {
            const auto isIt = [name](const Node *other) { return isSameName(*other, *name); };
            if (m_budget.spend(1) && inner.id != loop.id
                && std::ranges::any_of(namesBoundBy(inner), isIt)) {
                variable.toLine = std::min(variable.toLine, inner.number - 1);
            }
        });
        variables.push_back(variable);
    }
    addTo(m_bound, variables);
    addTo(m_kinds.moving, variables);
    return variables;
}

Term Tracer::readFor(const Node &node)
{
    const Node &target = node[0];
    const Node &source = node[1];
    const Term items = itemsOf(source);
    const bool isOfSteps = isStep(source);
    const std::optional<Row> row = rowOf(source[0]);

    const std::size_t outer = m_bound.size();
    const std::vector<Variable> variables = bind(namesBoundBy(node), node);
    if (isOfSteps) {
        addTo(m_kinds.steps, variables);
    }
    if (source.kind == Node::Kind::Range) {
        addTo(m_kinds.counters, variables);
    }
    link(valueOf(target), items);
    if (source.kind == Node::Kind::Enumerate && target.parts.size() == 2) {
        noteEnumerated(target, source, row);
    }
    Term body = valueOf(node[2]);
    m_bound.resize(outer);
    return body;
}

/// `row` is what is enumerated, if that is a row of a table.
void Tracer::noteEnumerated(const Node &target, const Node &source, const std::optional<Row> &row)
{
    const Term index = moved(valueOf(target[0]), -numberIn(source[1]).value_or(0));
    addTo(m_kinds.counters, variablesOf(index));
    if (row) {
        noteSite(*row, index, source);
    }
    if (source[0].kind != Node::Kind::Zip) {
        for (const Variable &item : variablesOf(plain(valueOf(target[1])))) {
            m_rows[item] = {valueOf(source[0]), index};
        }
    }
}

void Tracer::readLoop(const Node &node)
{
    const std::vector<const Node *> counters = namesBoundBy(node);
    bool startsAtNumber = false;
    for (const Node &start : statementsOf(node[0])) {
        // Where a counter starts is no cell's number, and nor is where it ends.
        const bool isCounter = std::ranges::count(counters, &start[0]) > 0;
        startsAtNumber = startsAtNumber || (isCounter && numberIn(start[1]));
        valueOf(isCounter ? start[1] : start);
    }
    const std::size_t outer = m_bound.size();
    addTo(m_kinds.counters, bind(counters, node));
    const Node &test = node[1];
    valueOf(test);
    if (startsAtNumber && test.kind == Node::Kind::Order
        && isSameName(test[0], *counters.front())) {
        addTo(m_kinds.bounds, variablesOf(valueOf(test[1])));
    }
    ++m_loops;
    valueOf(node[3]);
    valueOf(node[2]);
    --m_loops;
    m_bound.resize(outer);
}

void Tracer::readFunction(const Node &node)
{
    const int outer = std::exchange(m_function, node.id);
    valueOf(node[0]);
    valueOf(node[1]);
    m_function = outer;
}

} // namespace gridstep::own::flow
