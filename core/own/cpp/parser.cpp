#include "core/own/cpp/parser.h"

#include <algorithm>

namespace gridstep::own::cpp {
namespace {

/// This keeps the stack small, here and in all that walks the nodes.
constexpr int DeepestNesting = 250;

} // namespace

Parser::Level::Level(Parser &parser) : m_parser(parser)
{
    parser.m_isTooDeep = ++parser.m_depth > DeepestNesting || parser.m_isTooDeep;
}

Parser::Parser(Tokens tokens) : m_syntax{.tokens = std::move(tokens)} {}

std::optional<Syntax> Parser::run()
{
    if (!matchBrackets()) {
        return std::nullopt;
    }
    m_catches = std::ranges::count(m_syntax.tokens, "catch", &Token::text) > 0;
    m_syntax.whole = outerDeclarations();
    return hasGivenUp() ? std::nullopt : std::optional(std::move(m_syntax));
}

bool Parser::matchBrackets()
{
    constexpr std::string_view Opening = "([{";
    constexpr std::string_view Closing = ")]}";
    std::vector<int> open;
    for (int at = 0; at < std::ssize(m_syntax.tokens); ++at) {
        m_partners.push_back(at);
        if (isAmong(text(at), "( [ {")) {
            open.push_back(at);
        } else if (isAmong(text(at), ") ] }")) {
            if (open.empty() || Opening.find(text(open.back())) != Closing.find(text(at))) {
                return false;
            }
            m_partners[open.back()] = at;
            open.pop_back();
        }
    }
    return open.empty();
}

/// Once things are too deep, or have taken too long, the text seems to end everywhere.
const Token &Parser::token(int at) const
{
    const bool isThere = at >= 0 && at < std::ssize(m_syntax.tokens) && !hasGivenUp();
    --m_looksLeft;
    return isThere ? m_syntax.tokens[at] : m_syntax.tokens.back();
}

bool Parser::take(std::string_view words)
{
    const bool isThere = sees(words);
    m_at += isThere ? 1 : 0;
    return isThere;
}

bool Parser::isAtEnd() const
{
    return token(m_at).kind == Token::Kind::End || sees(") ] }");
}

bool Parser::isName(int at) const
{
    constexpr std::string_view Keywords =
        "and bitand bitor break case catch co_await co_return co_yield continue default delete do "
        "else false for goto if namespace new not not_eq nullptr operator or private protected "
        "public requires return sizeof switch template this throw true try typedef using while xor";
    return token(at).kind == Token::Kind::Name && !isAmong(text(at), Keywords);
}

int Parser::after(int at) const
{
    return token(at).kind == Token::Kind::End ? at : m_partners[at] + 1;
}

int Parser::find(int from, std::string_view words) const
{
    while (token(from).kind != Token::Kind::End && !isAmong(text(from), words)
           && !isAmong(text(from), ") ] }")) {
        from = after(from);
    }
    return from;
}

Node Parser::make(Kind kind, int first, Nodes parts, int at, int number)
{
    const int last = int(m_syntax.tokens.size()) - 1;
    Node node{{std::min(first, last), std::min(m_at, last)}, kind, std::min(at, last), number};
    for (const Node &part : parts) {
        node.height = std::max(node.height, part.height + 1);
    }
    m_isTooDeep = m_isTooDeep || node.height > DeepestNesting;
    node.parts = std::move(parts);
    return node;
}

int Parser::declare(Variable variable)
{
    const auto earlier = m_scopes.back().find(variable.name);
    // A global may have been declared `extern` before.
    if (m_scopes.size() == 1 && earlier != m_scopes.back().end()
        && !m_syntax.variables[earlier->second].canBeShown) {
        m_syntax.variables[earlier->second] = std::move(variable);
        return earlier->second;
    }
    m_looksLeft -= std::ssize(m_syntax.functions[m_function].result);
    // In `node next(node node)`, the body can no longer name the type that it returns.
    if (std::string &result = m_syntax.functions[m_function].result;
        isAmong(variable.name, result) && result.find(":: " + variable.name) == std::string::npos) {
        result.clear();
    }
    const int number = int(m_syntax.variables.size());
    m_scopes.back()[variable.name] = number;
    if (m_class >= 0) {
        m_fieldNames.insert(variable.name);
        m_syntax.classes[m_class].members.push_back(number);
    }
    m_syntax.variables.push_back(std::move(variable));
    return number;
}

int Parser::lookUp(const std::string &name) const
{
    for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
        --m_looksLeft;
        if (const auto found = scope->find(name); found != scope->end()) {
            return found->second;
        }
    }
    return -1;
}

/// Brings a class's members, and its bases', into the current scope.
void Parser::openScopeOf(int owner)
{
    const Level level(*this);
    for (const int base : hasGivenUp() ? std::vector<int>() : m_syntax.classes[owner].bases) {
        openScopeOf(base);
    }
    for (const int member : m_syntax.classes[owner].members) {
        m_scopes.back()[m_syntax.variables[member].name] = member;
    }
    m_looksLeft -= 10 + 10 * std::ssize(m_syntax.classes[owner].members);
}

std::optional<Syntax> parse(Tokens tokens)
{
    return Parser(std::move(tokens)).run();
}

} // namespace gridstep::own::cpp
