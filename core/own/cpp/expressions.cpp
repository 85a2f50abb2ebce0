#include "core/own/cpp/conditions.h"
#include "core/own/cpp/parser.h"

namespace gridstep::own::cpp {
namespace {

/// A list in braces would copy them.
template <class... Parts>
std::vector<Node> nodes(Parts... parts)
{
    std::vector<Node> all;
    (all.push_back(std::move(parts)), ...);
    return all;
}

} // namespace

Node Parser::endingAt(int end, Node node)
{
    const bool isWhole = m_at == end;
    m_at = end;
    return isWhole ? std::move(node) : make(Kind::Opaque, std::min(node.first, end));
}

Node Parser::bracketed()
{
    const int closing = after(m_at++) - 1;
    Node inner = m_at < closing ? endingAt(closing, expression()) : make(Kind::Opaque, m_at);
    m_at = closing + 1;
    return inner;
}

Parser::Nodes Parser::listed()
{
    const int end = after(m_at++);
    Nodes items;
    for (; !isAtEnd(); take(",")) {
        if (sees(".") && text(m_at + 2) == "=") {
            m_at += 3;
        }
        Node item = assignment();
        items.push_back(endingAt(find(m_at, ","), std::move(item)));
    }
    m_at = end;
    return items;
}

Node Parser::expression()
{
    const int first = m_at;
    Node left = assignment();
    for (int at = m_at; take(","); at = m_at) {
        left = make(Kind::Binary, first, nodes(std::move(left), assignment()), at);
    }
    return left;
}

Node Parser::assignment()
{
    const Level level(*this);
    const int first = m_at;
    Node left = binary(1);
    const int at = m_at;
    if (take("?")) {
        Node yes = expression();
        take(":");
        return make(Kind::Choice, first, nodes(std::move(left), std::move(yes), assignment()));
    }
    if (!take("= += -= *= /= %= &= |= ^= <<= >>=")) {
        return left;
    }
    Node value = assignment();
    if (left.is(Kind::Name)) {
        nameLambda(value, text(left.at));
    }
    return make(Kind::Assignment, first, nodes(std::move(left), std::move(value)), at);
}

Node Parser::binary(int least)
{
    const int first = m_at;
    Node left = unary();
    while (precedenceOf(text(m_at)) >= least) {
        const Level level(*this);
        const int at = m_at++;
        Node right = binary(precedenceOf(text(at)) + 1);
        left = make(Kind::Binary, first, nodes(std::move(left), std::move(right)), at);
    }
    return left;
}

Node Parser::unary()
{
    const int first = m_at;
    if (take("++ -- + - ! ~ * & not compl throw delete")) {
        const Level level(*this);
        m_at += text(first) == "delete" && sees("[") && text(m_at + 1) == "]" ? 2 : 0;
        Node operand = text(first) == "throw" ? assignment() : unary();
        return make(Kind::Unary, first, nodes(std::move(operand)), first);
    }
    if (take("sizeof")) {
        const Level level(*this);
        take("...");
        m_at = sees("(") ? after(m_at) : unary().end;
        return make(Kind::Opaque, first);
    }
    if (sees("(") && isCast(m_at)) {
        const Level level(*this);
        m_at = after(m_at);
        return make(Kind::Cast, first, nodes(unary()));
    }
    return sees("new") ? newExpression() : postfix(primary());
}

Node Parser::newExpression()
{
    const int first = m_at++;
    const int type = sees("(") ? after(m_at) : m_at;
    m_at = skipType(type);
    while (take("*")) {
    }
    const int at = m_at;
    Nodes parts;
    while (sees("[")) {
        parts.push_back(bracketed());
    }
    if (sees("( {")) {
        Nodes arguments = listed();
        parts = parts.empty() ? std::move(arguments) : std::move(parts);
    }
    return make(Kind::New, first, std::move(parts), at);
}

/// `.at(key)` is taken for brackets, unless the program might catch what it throws.
bool Parser::seesAt() const
{
    return sees(".") && text(m_at + 1) == "at" && text(m_at + 2) == "(" && !m_catches
           && !m_syntax.defined.contains("at");
}

Node Parser::postfix(Node operand)
{
    const int first = operand.first;
    while (!operand.isEmpty()) {
        const int at = m_at;
        const bool isMade = sees("{") && operand.is(Kind::Name) && operand.number < 0;
        if (sees("(") || isMade) {
            if (operand.is(Kind::Name) || operand.is(Kind::Member)) {
                m_syntax.called.insert(text(operand.at));
            }
            Nodes parts = listed();
            parts.insert(parts.begin(), std::move(operand));
            operand = make(Kind::Call, first, std::move(parts), at);
        } else if (sees("[")) {
            operand = make(Kind::Index, first, nodes(std::move(operand), bracketed()), at);
        } else if (seesAt()) {
            m_at += 2;
            operand = make(Kind::Index, first, nodes(std::move(operand), bracketed()), at);
        } else if (take("++ --")) {
            operand = make(Kind::Unary, first, nodes(std::move(operand)), at);
        } else if (take(". ->")) {
            take("template ~");
            const int member = m_at;
            m_at += isName(m_at) ? 1 : 0;
            m_at = hasTemplateArguments(member, true) ? skipTemplateArguments(m_at) : m_at;
            operand = make(Kind::Member, first, nodes(std::move(operand)), member);
        } else {
            break;
        }
    }
    return operand;
}

Node Parser::primary()
{
    const int first = m_at;
    if (sees("(") && text(m_at + 1) != "{") {
        return make(Kind::Parentheses, first, nodes(bracketed()));
    }
    if (sees("{")) {
        Nodes items = listed();
        return make(Kind::Braces, first, std::move(items));
    }
    if (sees("[")) {
        return lambda();
    }
    if (sees("( alignof decltype noexcept offsetof typeid __typeof __typeof__")) {
        m_at = after(sees("(") ? m_at : m_at + 1);
        return make(Kind::Opaque, first);
    }
    if (take("...")) { // In a fold, such as `(cin >> ... >> items)`.
        return make(Kind::Opaque, first);
    }
    if (take("true false nullptr this") || token(m_at).kind == Token::Kind::Number) {
        m_at = first + 1;
        return make(Kind::Literal, first, {}, first);
    }
    if (token(m_at).kind == Token::Kind::Quoted) {
        while (token(m_at).kind == Token::Kind::Quoted) {
            ++m_at;
        }
        return make(Kind::Literal, first, {}, first);
    }
    return name();
}

/// Whether the `<` after this name opens a template's arguments, and is no comparison.
bool Parser::hasTemplateArguments(int at, bool isMember) const
{
    if (text(at + 1) != "<"
        || (isMember ? m_fieldNames.contains(text(at)) : lookUp(text(at)) >= 0)) {
        return false;
    }
    const int end = skipTemplateArguments(at + 1);
    return end > at + 1 && (isAmong(text(end), "( { :: ) , ;") || text(at).ends_with("_v"));
}

Node Parser::name()
{
    const int first = m_at;
    take("typename");
    take("::");
    int last = m_at;
    while (isName(m_at)) {
        last = m_at++;
        m_at = hasTemplateArguments(last, last > first) ? skipTemplateArguments(m_at) : m_at;
        if (!take("::")) {
            break;
        }
        take("template");
    }
    if (m_at == first || text(m_at - 1) == "::") {
        return make(Kind::Opaque, first);
    }
    const int number = text(first) == "std" ? -1 : lookUp(text(last));
    if (number >= 0) {
        const Variable &variable = m_syntax.variables[number];
        if (variable.function != m_function && !variable.isStatic && !variable.isField) {
            m_syntax.functions[m_function].uses.insert(number);
        }
    }
    if (!sees("(")) {
        m_syntax.passed.insert(text(last));
    }
    return make(Kind::Name, first, {}, last, number);
}

} // namespace gridstep::own::cpp
