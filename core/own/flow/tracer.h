#pragma once

#include "core/own/flow/flows.h"

#include <algorithm>
#include <map>

namespace gridstep::own::flow {

/// Reads a program's tree once, and follows its values. flows.cpp has what all kinds of node need,
/// and the rest is in statements.cpp, expressions.cpp and calls.cpp.
class Tracer
{
public:
    Tracer(const Node &tree, Kinds kinds);

    Flows takeFlows() { return m_budget.isSpent() ? Flows{} : std::move(m_flows); }

private:
    /// A table, and the index of one of its rows.
    struct Row
    {
        Term table;
        Term index;
    };

    /// A node is read the first time that its value is asked for.
    Term valueOf(const Node &node);
    Term read(const Node &node);
    std::vector<Term> partsOf(const Node &node);

    Variable variableOf(const Node &node) const;
    void link(const Term &target, const Term &value, bool isForPairs = false);
    void noteSite(const Row &row, const Term &column, const Node &node);
    void lookUp(const Term &container, const Term &key);
    void noteColumns(const Term &items, const Term &value);
    Term together(const std::vector<Term> &terms, const Node &node);
    bool isStep(const Node &node) const;
    bool isSize(const Term &term) const;
    std::optional<Row> rowOf(const Node &node);

    void readBlock(const Node &node);
    Term readAssignment(const Node &node);
    void noteKind(const Node &target, const Node &value);
    void readChange(const Node &node);
    std::vector<Variable> bind(const std::vector<const Node *> &names, const Node &loop);
    Term readFor(const Node &node);
    void noteEnumerated(const Node &target, const Node &source, const std::optional<Row> &row);
    void readLoop(const Node &node);
    void readFunction(const Node &node);

    Term itemsOf(const Node &node);
    Term readField(const Node &node);
    Term readSequence(const Node &node);
    Term readMap(const Node &node);
    void readOrder(const Node &node);
    Term readIndex(const Node &node);
    Term itemOf(const Term &container, const Term &key, bool isInRow);
    Term readArithmetic(const Node &node);
    Term readSum(const Node &node);

    Term readCall(const Node &node);
    void give(const Node &parameters, const Term &given, const Node &call);
    Term readLibraryCall(const Node &node);
    void noteLengths(const Node &node);

    Flows m_flows;
    Kinds &m_kinds = m_flows.kinds;
    Budget m_budget{1'000'000};
    std::multimap<QString, const Node *> m_functions;
    std::map<QString, const Node *> m_classes;
    std::map<QString, std::set<std::size_t>> m_fields; ///< Where each stands in its classes.
    std::map<int, Term> m_values{{0, {}}};             ///< By node. An absent one has none.
    std::set<Link> m_linked;
    std::map<Variable, Row> m_rows;
    std::vector<Variable> m_bound; ///< Those of the loops that are being read.
    int m_function = 0;
    int m_loops = 0; ///< How many with a test are round the node.
    int m_block = 0;
    bool m_hasArrays = false;
};

std::optional<int> numberIn(const Node &node);
/// One that has no name in the program, such as what a function returns.
Variable unnamed(int node);

template <class T>
void addTo(std::set<T> &all, const std::vector<T> &more)
{
    all.insert(more.begin(), more.end());
}

template <class T>
void addTo(std::vector<T> &all, const std::vector<T> &more)
{
    all.insert(all.end(), more.begin(), more.end());
}

template <class T>
bool hasAny(const std::set<T> &all, const std::vector<T> &some)
{
    return std::ranges::any_of(some, [&all](const T &one) { return all.contains(one); });
}

} // namespace gridstep::own::flow
