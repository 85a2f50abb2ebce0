// Rewrites expressions, so that they mark what they may change and note what they read.

#include "core/own/cpp/rewriter.h"

namespace gridstep::own::cpp {
namespace {

/// The library's functions that write just where their arguments point.
constexpr std::string_view Readers = "fgets fscanf get getline gets scanf scanf_s sscanf";
/// Those that may change all of what they are given.
constexpr std::string_view Changers =
    "adjacent_difference advance back_inserter copy copy_backward copy_if copy_n erase erase_if "
    "exchange exclusive_scan fill fill_n for_each fread from_chars front_inserter generate "
    "generate_n inclusive_scan inplace_merge inserter iota iter_swap join make_heap memcpy memmove "
    "memset merge move next_permutation nth_element partial_sort partial_sum partition pop_heap "
    "prev_permutation push_heap qsort random_shuffle read ref remove remove_if replace replace_if "
    "reverse reverse_copy rotate rotate_copy set_difference set_intersection set_union shuffle "
    "snprintf sort sort_heap splice sprintf stable_partition stable_sort strcat strcpy strncpy "
    "strtok swap swap_ranges tie transform unique";

/// What a container's method does to it. Empty if it does nothing.
std::string_view changeBy(std::string_view method)
{
    for (const auto &[change, methods] :
         {std::pair("PushBack", "append emplace_back push push_back"),
          {"PopBack", "pop_back"},
          {"PushFront", "emplace_front push_front"},
          {"PopFront", "pop_front"},
          {"Pop", "pop"},
          {"Keys", "erase insert try_emplace"},
          {"Emplace", "emplace"},
          {"Any", "assign clear emplace_hint extract fill flip insert_or_assign merge remove "
                  "remove_if replace reserve reset resize reverse set shrink_to_fit sort splice "
                  "swap unique"}}) {
        if (isAmong(method, methods)) {
            return change;
        }
    }
    return {};
}

int subscriptsIn(const Node &node)
{
    return node.is(Node::Kind::Index) ? 1 + subscriptsIn(node.parts.front()) : 0;
}

const Node &subscripted(const Node &node)
{
    const Node *inner = &node;
    while (inner->is(Node::Kind::Index)) {
        inner = &inner->parts.front();
    }
    return *inner;
}

} // namespace

void Rewriter::expression(const Node &node, std::string_view use)
{
    const bool hasOperator =
        node.is(Kind::Unary) || node.is(Kind::Binary) || node.is(Kind::Assignment);
    const std::string symbol = hasOperator ? wordOf(node) : std::string();
    if (node.is(Kind::Function)) {
        function(node);
    } else if (node.is(Kind::Index)) {
        subscript(node, use);
    } else if (node.is(Kind::Call)) {
        call(node);
    } else if (node.is(Kind::Assignment)) {
        changed(node.parts[0], symbol == "+=" ? "Append" : "Assign",
                symbol == "=" ? "Write" : "Update");
        expression(node.parts[1]);
    } else if (symbol == "++" || symbol == "--") {
        changed(node.parts[0], "Assign", "Update");
    } else if (symbol == ">>") {
        expression(node.parts[0]);
        changedThrough(node.parts[1], true);
    } else if (node.is(Kind::Unary) && symbol == "&") {
        expression(node.parts[0], "Address");
    } else if (node.is(Kind::Parentheses) || node.is(Kind::Member)) {
        expression(node.parts[0], node.is(Kind::Member) && use == "Address" ? "Write" : use);
    } else if (!node.is(Kind::New) || wordOf(node) != "[" || node.parts.size() == 1) {
        for (const Node &part : node.parts) {
            expression(part);
        }
    }
}

/// The array of variable length that this is, or is a row of.
const Variable *Rewriter::partOfVariableLength(const Node &node) const
{
    const Variable *array = m_syntax.variableOf(subscripted(node));
    return array != nullptr && array->hasVariableLength && subscriptsIn(node) < array->sides
               ? array
               : nullptr;
}

void Rewriter::subscript(const Node &node, std::string_view use)
{
    const std::string how = "(gridstep::Use::" + std::string(use) + ',';
    const Node &inner = node.parts[0];
    if (const Variable *array = partOfVariableLength(inner)) {
        inVariableLength(node, *array, how);
        return;
    }
    const bool isCell = subscriptsIn(node) == 2 && partOfVariableLength(inner.parts[0]) == nullptr;
    const Node &container = isCell ? inner.parts[0] : inner;
    m_printer.insert(node.first, (isCell ? "gridstep::cell" : "gridstep::item") + how);
    expression(container, use == "Address" ? "Write" : use);
    m_printer.insert(container.end, ")");
    if (isCell) {
        expression(inner.parts[1]);
    }
    expression(node.parts[1]);
}

/// No template can take such an array, so it is given by its first item.
void Rewriter::inVariableLength(const Node &node, const Variable &array, const std::string &how)
{
    const Node &name = subscripted(node);
    if (subscriptsIn(node) == 1 && array.sides == 1) {
        m_printer.replace(name.first, name.end, "gridstep::item" + how + '&' + array.name + "[0])");
    } else if (subscriptsIn(node) == 2 && array.sides == 2) {
        m_printer.replace(name.first, name.end,
                          "gridstep::cell" + how + '&' + array.name + "[0][0], sizeof " + array.name
                              + "[0], sizeof " + array.name + ')');
    }
    expression(node.parts[0]);
    expression(node.parts[1]);
}

void Rewriter::changed(const Node &target, std::string_view change, std::string_view use)
{
    const Variable *variable = m_syntax.variableOf(target);
    const bool isNamed = target.is(Kind::Name) || target.is(Kind::Member);
    if (target.is(Kind::Opaque) || target.is(Kind::Braces) || (variable && variable->isConst)
        || (isNamed && m_bitFields.contains(wordOf(target)))) {
        expression(target);
    } else if (const Variable *array = partOfVariableLength(target)) {
        m_printer.insert(target.first, "(gridstep::changedArray(&" + array->name + "),");
        expression(target);
        m_printer.insert(target.end, ")");
    } else {
        m_printer.insert(target.first,
                         "gridstep::changed(gridstep::Change::" + std::string(change) + ',');
        expression(target, use);
        m_printer.insert(target.end, ")");
    }
}

/// Marks what an argument leads to, as `v` is for `v.begin() + 1`. Unless it is exact, a place in
/// a table stands for all of the table, as in `fill(&best[0][0], &best[n][0], 0)`.
void Rewriter::changedThrough(const Node &argument, bool isExact)
{
    const bool hasOperator = argument.is(Kind::Unary) || argument.is(Kind::Binary);
    const std::string symbol = hasOperator ? wordOf(argument) : std::string();
    const Node *inner = argument.parts.empty() ? nullptr : &argument.parts.front();
    const bool isIterator = argument.is(Kind::Call) && argument.parts.size() <= 2
                            && (inner->is(Kind::Member) || inner->is(Kind::Name))
                            && isAmong(wordOf(*inner), "begin data end rbegin rend");
    const bool isStart = argument.is(Kind::Index) && !isExact
                         && m_syntax.textAt(argument.parts[1].first) == "0"
                         && argument.parts[1].is(Kind::Literal);
    if (argument.is(Kind::Parentheses) || argument.is(Kind::Cast)
        || (argument.is(Kind::Binary) && isAmong(symbol, "+ -"))) {
        changedThrough(*inner, isExact);
        std::ranges::for_each(std::span(argument.parts).subspan(1),
                              [this](const Node &other) { expression(other); });
    } else if (isIterator && (inner->is(Kind::Member) || argument.parts.size() == 2)) {
        changed(inner->is(Kind::Member) ? inner->parts.front() : argument.parts[1], "Argument",
                "Write");
    } else if (argument.is(Kind::Unary) && symbol == "&" && isExact) {
        changed(*inner, "Argument", "Address");
    } else if (isStart || (argument.is(Kind::Unary) && symbol == "&")) {
        changed(subscripted(isStart ? argument : *inner), "Argument", "Write");
    } else if (argument.is(Kind::Index) || argument.is(Kind::Member)
               || m_syntax.variableOf(argument) != nullptr
               || (argument.is(Kind::Unary) && symbol == "*")
               || (argument.is(Kind::Call) && inner->is(Kind::Member))) {
        changed(argument, "Argument", "Write");
    } else {
        expression(argument);
    }
}

void Rewriter::arguments(const Node &call, std::string_view name)
{
    const bool isExact = isAmong(name, Readers) || isAmong(name, "swap tie");
    for (const Node &argument : std::span(call.parts).subspan(1)) {
        if (isExact || isAmong(name, Changers)) {
            changedThrough(argument, isExact);
        } else {
            expression(argument);
        }
    }
}

void Rewriter::call(const Node &node)
{
    const Node &callee = node.parts.front();
    if (callee.is(Kind::Member)) {
        methodCall(node);
        return;
    }
    const std::string name = callee.is(Kind::Name) && callee.number < 0 ? wordOf(callee) : "";
    if (name == "assert" && node.parts.size() == 2 && !m_syntax.defined.contains(name)) {
        assertion(node.parts.back());
        return;
    }
    if (isAmong(name, "calloc free malloc realloc") && !m_syntax.defined.contains(name)) {
        m_printer.replace(callee.first, callee.end, "gridstep::watched::" + name);
    }
    expression(callee);
    arguments(node, name);
}

void Rewriter::assertion(const Node &claim)
{
    const auto written = std::span(m_syntax.tokens).subspan(claim.first, claim.end - claim.first);
    m_printer.insert(claim.first, "gridstep::asserted((");
    expression(claim);
    m_printer.insert(claim.end, ") ? true : false, " + literalFor(spellingOf(written)) + ')');
}

void Rewriter::methodCall(const Node &node)
{
    const Node &method = node.parts.front();
    const Node &object = method.parts.front();
    const std::string &name = wordOf(method);
    const std::string_view change = changeBy(name);
    const bool hasOne = node.parts.size() == 2;
    const bool isInserting = isAmong(name, "emplace try_emplace") || (name == "insert" && hasOne);
    m_printer.insert(node.first, isInserting ? "gridstep::inserted((" : "");
    if (!change.empty()) {
        changed(object, change, "Write");
    } else if (isAmong(name, "contains count find") && hasOne && !object.is(Kind::Opaque)
               && m_syntax.textAt(method.at - 1) == ".") {
        m_printer.insert(object.first, "gridstep::asked(");
        expression(object);
        m_printer.insert(object.end, ")");
    } else {
        expression(object);
    }
    arguments(node, isAmong(name, "get getline merge read splice swap") ? name : std::string());
    m_printer.insert(node.end, isInserting ? ", gridstep::Pass()))" : "");
}

} // namespace gridstep::own::cpp
