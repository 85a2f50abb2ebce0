// Rewrites statements. Every branch and every loop's body is put in braces, so that calls can go
// before and after any statement.

#include "core/own/cpp/rewriter.h"

#include <utility>

namespace gridstep::own::cpp {
namespace {

constexpr const char *SaysYes = "gridstep::test(true);";
constexpr const char *SaysNo = "gridstep::test(false);";

} // namespace

int Rewriter::wordFor(int token, Statement kind) const
{
    return m_syntax.tokens[token].line << 11 | Head::of(Record::Line, int(kind)).bits;
}

std::string Rewriter::ifStepped(const std::string &text) const
{
    return m_context.function != nullptr ? text : std::string();
}

/// An expression, which is empty where there are no steps.
std::string Rewriter::step(int token, Statement kind) const
{
    return ifStepped("gridstep::step(" + std::to_string(wordFor(token, kind)) + ", "
                     + std::to_string(m_context.lastSlot) + ')');
}

std::string Rewriter::endScope(int outerSlot)
{
    const int lastSlot = std::exchange(m_context.lastSlot, outerSlot);
    return lastSlot == outerSlot ? std::string()
                                 : "gridstep::endBlock(" + std::to_string(lastSlot) + ", "
                                       + std::to_string(outerSlot) + ");";
}

void Rewriter::statement(const Node &node)
{
    const int outerSlot = m_context.lastSlot;
    switch (node.kind) {
    case Kind::Block:
        for (const Node &part : node.parts) {
            statement(part);
        }
        m_printer.insert(node.end - 1, endScope(outerSlot));
        break;
    case Kind::Simple:
        m_printer.insert(node.first, step(node.first, Statement::Plain) + ';');
        expression(node.parts.front());
        break;
    case Kind::Declaration:
        if (!node.parts.empty() && !node.parts.back().is(Kind::Class)) {
            m_printer.insert(node.first, step(node.first, Statement::Plain) + ';');
        }
        initialisers(node);
        m_printer.insert(node.end, declared(node));
        break;
    case Kind::Jump:
        jump(node);
        break;
    case Kind::Return:
        returnStatement(node);
        break;
    case Kind::If:
        ifStatement(node);
        break;
    case Kind::Switch:
        switchStatement(node);
        break;
    case Kind::While:
        whileLoop(node);
        break;
    case Kind::Do:
        doLoop(node);
        break;
    case Kind::For:
        forLoop(node);
        break;
    case Kind::ForEach:
        forEach(node);
        break;
    case Kind::Try:
        tryBlock(node);
        break;
    default:
        break;
    }
}

void Rewriter::branch(const Node &node, const std::string &start, const std::string &end)
{
    const int outerSlot = m_context.lastSlot;
    m_printer.insert(node.first, '{' + ifStepped(start));
    statement(node);
    m_printer.insert(node.end, endScope(outerSlot) + ifStepped(end) + '}');
}

void Rewriter::loopBody(const Node &node, const std::string &start, const std::string &nextTurn)
{
    std::string outer = std::exchange(m_context.nextTurn, nextTurn);
    branch(node, start, nextTurn);
    m_context.nextTurn = std::move(outer);
}

/// What stands in a statement's parentheses, and has no step of its own.
void Rewriter::header(const Node &node)
{
    if (node.is(Kind::Declaration)) {
        initialisers(node);
    } else {
        expression(node);
    }
}

/// A loop's test. `before` is an expression, if anything.
void Rewriter::test(const Node &node, const std::string &before)
{
    if (node.is(Kind::Declaration) || m_context.function == nullptr) {
        header(node);
        return;
    }
    m_printer.insert(node.first, before + (before.empty() ? "" : ", ") + "gridstep::test((");
    expression(node);
    m_printer.insert(node.end, ") ? true : false)");
}

void Rewriter::jump(const Node &node)
{
    const std::string &word = wordOf(node);
    const Statement kind = word == "break" ? Statement::Break : Statement::Plain;
    m_printer.insert(node.first, word == "continue"
                                     ? step(node.at, Statement::Continue) + ';' + m_context.nextTurn
                                     : step(node.at, kind) + ';');
}

void Rewriter::ifStatement(const Node &node)
{
    const int outerSlot = m_context.lastSlot;
    m_printer.insert(node.first, step(node.at, Statement::If) + ';');
    header(node.parts[0]);
    header(node.parts[1]);
    std::string variables = declared(node.parts[0]);
    variables += declared(node.parts[1]);
    // A variable of the statement's own ends with the branch.
    const int innerSlot = m_context.lastSlot;
    const std::string end = endScope(outerSlot);
    m_context.lastSlot = innerSlot;
    branch(node.parts[2], SaysYes + variables, end);
    if (node.parts[3].is(Kind::Absent)) {
        m_printer.insert(node.end, ifStepped("else {" + (SaysNo + variables) + end + '}'));
    } else {
        branch(node.parts[3], SaysNo + variables, end);
    }
    m_context.lastSlot = outerSlot;
}

void Rewriter::switchStatement(const Node &node)
{
    m_printer.insert(node.first, step(node.at, Statement::Plain) + ';');
    header(node.parts[0]);
    header(node.parts[1]);
    branch(node.parts[2], {});
}

void Rewriter::whileLoop(const Node &node)
{
    const Node &condition = node.parts[1];
    const std::string begin = step(node.at, Statement::While);
    const int outerSlot = m_context.lastSlot;
    test(condition, begin);
    // Nothing can go before a declaration, so its step follows it.
    const bool isLate = condition.is(Kind::Declaration);
    loopBody(node.parts[2], isLate ? begin + ';' + SaysYes + declared(condition) : "");
    m_context.lastSlot = outerSlot;
}

void Rewriter::doLoop(const Node &node)
{
    loopBody(node.parts[0], {});
    test(node.parts[1], step(node.at, Statement::While));
}

/// `for (start; test; update)` becomes `{ start; for (; test; update) }`. The start and the first
/// test are one step, and so are each update and the test after it.
void Rewriter::forLoop(const Node &node)
{
    const int outerSlot = m_context.lastSlot;
    const Node &start = node.parts[0];
    m_printer.replace(node.first, start.first, '{' + step(node.at, Statement::While) + ';');
    header(start);
    m_printer.insert(start.end, declared(start) + "for (;");
    if (!node.parts[1].is(Kind::Absent)) {
        test(node.parts[1]);
    }
    const Node &update = node.parts[2];
    const Node &body = node.parts[3];
    const std::string again = step(node.at, Statement::While);
    if (update.is(Kind::Absent)) {
        m_printer.insert(update.first, again);
    } else {
        m_printer.insert(update.first, ifStepped("void(" + again + "),"));
        expression(update);
    }
    loopBody(body, node.parts[1].is(Kind::Absent) ? SaysYes : "");
    m_printer.insert(node.end, endScope(outerSlot) + '}');
}

void Rewriter::forEach(const Node &node)
{
    const int outerSlot = m_context.lastSlot;
    const std::string turn = ifStepped(step(node.at, Statement::For) + ';');
    m_printer.insert(node.first, turn);
    expression(node.parts[1]);
    const std::string variables = declared(node.parts[0]);
    const int innerSlot = m_context.lastSlot;
    // The last statement's changes are sent while the loop's variable is still there.
    const std::string end = endScope(outerSlot);
    m_context.lastSlot = innerSlot;
    loopBody(node.parts[2], SaysYes + variables, end + turn);
    m_context.lastSlot = outerSlot;
    const std::string word = std::to_string(wordFor(node.at, Statement::For));
    m_printer.insert(node.end, ifStepped("gridstep::endLoop(" + word + ");"));
}

void Rewriter::returnStatement(const Node &node)
{
    const Node &value = node.parts.front();
    const Variable *variable = m_syntax.variableOf(value);
    m_printer.insert(node.first, step(node.at, Statement::Return) + ';');
    if (m_context.function == nullptr || value.is(Kind::Absent)
        || (value.is(Kind::Braces) && m_context.function->result.empty())) {
        expression(value);
    } else if (variable != nullptr && variable->slot >= 0 && !variable->isStatic) {
        // It is left alone, so that the compiler can still spare the copy.
        m_printer.insert(node.first, "gridstep::giving(" + variable->name + ");");
    } else if (const std::string &type = m_context.function->result; !type.empty()) {
        const bool isBraced = value.is(Kind::Braces);
        m_printer.insert(value.first, "gridstep::giveAs<" + type + (isBraced ? ">(" : ">(("));
        expression(value);
        m_printer.insert(value.end, isBraced ? ")" : "))");
    } else {
        m_printer.insert(value.first, "gridstep::give(((");
        expression(value);
        m_printer.insert(value.end, "), gridstep::Pass()))");
    }
}

void Rewriter::tryBlock(const Node &node)
{
    statement(node.parts.front());
    for (const Node &handler : std::span(node.parts).subspan(1)) {
        const int outerSlot = m_context.lastSlot;
        std::string start = step(handler.at, Statement::Except) + ';';
        start += declared(handler.parts[0]);
        branch(handler.parts[1], start);
        m_context.lastSlot = outerSlot;
    }
}

} // namespace gridstep::own::cpp
