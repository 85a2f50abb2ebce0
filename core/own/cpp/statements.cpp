#include "core/own/cpp/parser.h"

namespace gridstep::own::cpp {

Node Parser::statement()
{
    const Level level(*this);
    const int first = m_at;
    m_at = skipAttributes(m_at);
    Node node = unattributed();
    node.first = node.is(Kind::Block) ? node.first : std::min(first, node.first);
    return node;
}

Node Parser::unattributed()
{
    const int first = m_at;
    if (sees("{")) {
        return block();
    }
    if (sees("if while switch") && text(m_at + (text(m_at + 1) == "constexpr" ? 2 : 1)) == "(") {
        return tested(sees("if") ? Kind::If : (sees("while") ? Kind::While : Kind::Switch));
    }
    if (sees("for") && text(m_at + 1) == "(") {
        return forLoop();
    }
    if (sees("do")) {
        return doLoop();
    }
    if (sees("try") && text(m_at + 1) == "{") {
        return tryBlock();
    }
    if (sees("case default") || (isName(m_at) && text(m_at + 1) == ":")) {
        m_at = find(m_at, ":");
        take(":");
        // The labels of a long `switch` stand side by side, so that they do not nest.
        return make(Kind::Label, first);
    }
    return simpleStatement();
}

/// The body of a branch or a loop, which has a scope of its own.
Node Parser::branch()
{
    m_scopes.emplace_back();
    Node body = statement();
    m_scopes.pop_back();
    return body;
}

Node Parser::block()
{
    const int first = m_at;
    if (!take("{")) {
        return make(Kind::Opaque, first);
    }
    m_scopes.emplace_back();
    Nodes parts;
    while (!isAtEnd()) {
        const int before = m_at;
        parts.push_back(statement());
        m_at = m_at > before ? m_at : after(before);
    }
    m_scopes.pop_back();
    m_at = after(first);
    return make(Kind::Block, first, std::move(parts));
}

/// One that ends with a semicolon.
Node Parser::simpleStatement()
{
    const int first = m_at;
    const int end = find(m_at, ";");
    Node node;
    if (sees("; static_assert namespace asm __asm__")) {
        node = make(Kind::Opaque, first);
    } else if (sees("using typedef")) {
        node = alias();
    } else if (take("break continue goto")) {
        node = make(Kind::Jump, first, {}, first);
    } else if (take("return")) {
        node = make(Kind::Return, first, {sees(";") ? Node{} : endingAt(end, expression())}, first);
    } else if (isDeclaration(m_at)) {
        node = declaration();
    } else {
        node = make(Kind::Simple, first, {endingAt(end, expression())});
    }
    m_at = end;
    take(";");
    node.end = m_at;
    return node;
}

Node Parser::condition()
{
    const int name = skipPointers(skipType(m_at));
    return isDeclaration(m_at) && isAmong(text(name + 1), "= {") ? declaration() : expression();
}

/// `if`, `while` or `switch`.
Node Parser::tested(Kind kind)
{
    const int first = m_at++;
    const bool isFixed = take("constexpr");
    const int closing = after(m_at++) - 1;
    m_scopes.emplace_back();
    Nodes parts;
    parts.push_back(find(m_at, ";") < closing ? simpleStatement() : Node{});
    parts.push_back(endingAt(closing, isFixed ? make(Kind::Opaque, m_at) : condition()));
    m_at = closing + 1;
    parts.push_back(branch());
    if (kind == Kind::If) {
        parts.push_back(take("else") ? branch() : Node{});
    }
    m_scopes.pop_back();
    return make(kind, first, std::move(parts), first);
}

Node Parser::doLoop()
{
    const int first = m_at++;
    Nodes parts;
    parts.push_back(branch());
    const int at = m_at;
    if (!take("while") || !sees("(")) {
        return make(Kind::Opaque, first);
    }
    parts.push_back(bracketed());
    take(";");
    return make(Kind::Do, first, std::move(parts), at);
}

Node Parser::forLoop()
{
    const int first = m_at;
    const int closing = after(first + 1) - 1;
    m_at += 2;
    const int semicolon = find(m_at, ";");
    const int second = semicolon < closing ? find(semicolon + 1, ";") : closing;
    if (second == closing) {
        return forEach(first, find(semicolon < closing ? semicolon : m_at, ":"));
    }
    m_scopes.emplace_back();
    Nodes parts;
    parts.push_back(simpleStatement());
    parts.push_back(m_at < second ? endingAt(second, condition()) : Node{});
    m_at = second + 1;
    parts.push_back(m_at < closing ? endingAt(closing, expression()) : make(Kind::Absent, m_at));
    m_at = closing + 1;
    parts.push_back(branch());
    m_scopes.pop_back();
    return make(Kind::For, first, std::move(parts), first);
}

Node Parser::forEach(int first, int colon)
{
    const int closing = after(first + 1) - 1;
    const int semicolon = find(m_at, ";");
    const int start = semicolon < closing ? semicolon + 1 : m_at;
    // The range cannot see the loop's own variable, which may have the same name.
    m_at = std::min(colon + 1, closing);
    Node range = endingAt(closing, expression());
    m_scopes.emplace_back();
    m_at = start;
    Nodes parts;
    parts.push_back(text(colon) == ":" ? declaration() : Node{});
    const Variable *table = m_syntax.variableOf(range);
    if (table != nullptr && table->hasVariableLength && table->sides > 1) {
        Variable &row = m_syntax.variables.back();
        row.sides = table->sides - 1;
        row.hasVariableLength = row.isReference;
    }
    parts.push_back(std::move(range));
    m_at = closing + 1;
    parts.push_back(branch());
    m_scopes.pop_back();
    return make(Kind::ForEach, first, std::move(parts), first);
}

Node Parser::tryBlock()
{
    const int first = m_at++;
    Nodes parts;
    parts.push_back(block());
    while (sees("catch") && text(m_at + 1) == "(") {
        const int start = m_at;
        m_scopes.emplace_back();
        m_at += 2;
        Nodes handler;
        handler.push_back(sees("...") ? Node{} : declaration());
        m_at = after(start + 1);
        handler.push_back(block());
        m_scopes.pop_back();
        parts.push_back(make(Kind::Catch, start, std::move(handler), start));
    }
    return make(Kind::Try, first, std::move(parts), first);
}

} // namespace gridstep::own::cpp
