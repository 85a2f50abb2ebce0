#include "core/own/cpp/macros.h"

#include <algorithm>

namespace gridstep::own::cpp {
namespace {

/// Adds `more`, with its first token joined to the last that is there.
void paste(Tokens &tokens, Tokens more)
{
    // In `, ##__VA_ARGS__` the comma is only there if something follows.
    if (tokens.back().text == ",") {
        tokens.resize(tokens.size() - (more.empty() ? 1 : 0));
    } else if (!more.empty()) {
        const Tokens joined = tokensOf(tokens.back().text + more.front().text, tokens.back().line);
        tokens.pop_back();
        more.erase(more.begin());
        more.insert(more.begin(), joined.begin(), joined.end());
    }
    tokens.insert(tokens.end(), more.begin(), more.end());
}

} // namespace

void Macros::define(std::span<const Token> line)
{
    if (line.empty()) {
        return;
    }
    Macro macro;
    std::size_t at = 1;
    if (line.size() > 1 && line[1].text == "(" && !line[1].followsSpace) {
        auto &parameters = macro.parameters.emplace();
        for (at = 2; at < line.size() && line[at - 1].text != ")"; ++at) {
            macro.takesMore = macro.takesMore || line[at].text == "...";
            if (line[at].kind == Token::Kind::Name) {
                parameters.push_back(line[at].text);
            } else if (line[at].text == "..." && line[at - 1].kind != Token::Kind::Name) {
                parameters.emplace_back("__VA_ARGS__");
            }
        }
    }
    macro.body.assign(line.begin() + std::ptrdiff_t(at), line.end());
    m_macros[line.front().text] = std::move(macro);
}

bool Macros::spend(std::span<const Token> tokens)
{
    constexpr std::ptrdiff_t LettersAToken = 16;
    for (const Token &token : tokens) {
        m_budget -= 1 + std::ssize(token.text) / LettersAToken;
    }
    return --m_budget >= 0;
}

/// The next token is the last of those that wait. An `End` among them closes a macro's expansion.
const Token *Macros::peek(Tokens &waiting)
{
    for (; !waiting.empty() && waiting.back().kind == Token::Kind::End; waiting.pop_back()) {
        m_macros[waiting.back().text].isBeingExpanded = false;
    }
    return waiting.empty() ? nullptr : &waiting.back();
}

Macros::Arguments Macros::takeArguments(const Macro &macro, Tokens &waiting)
{
    const std::size_t count = macro.parameters->size();
    Arguments arguments(1);
    waiting.pop_back();
    for (int depth = 0; peek(waiting) != nullptr;) {
        const Token token = std::move(waiting.back());
        waiting.pop_back();
        depth += int(token.text == "(") - int(token.text == ")");
        if (depth < 0) {
            break;
        }
        const bool isInRest = macro.takesMore && arguments.size() >= count;
        if (token.text == "," && depth == 0 && !isInRest) {
            arguments.emplace_back();
        } else {
            arguments.back().push_back(token);
        }
    }
    arguments.resize(count);
    return arguments;
}

Tokens Macros::substitute(const Macro &macro, const Arguments &arguments, int line, int depth)
{
    const Tokens &body = macro.body;
    const auto argumentAt = [&](std::size_t at) -> const Tokens * {
        for (std::size_t index = 0; at < body.size() && index < arguments.size(); ++index) {
            if ((*macro.parameters)[index] == body[at].text) {
                return &arguments[index];
            }
        }
        return nullptr;
    };
    Tokens result;
    bool canPaste = false; // Nothing is joined to an empty argument.
    for (std::size_t at = 0; at < body.size() && !isExhausted(); ++at) {
        const bool isPasted = body[at].text == "##" && at + 1 < body.size();
        at += isPasted ? 1 : 0;
        Tokens piece{body[at]};
        piece.front().line = line;
        if (body[at].text == "#" && argumentAt(at + 1) != nullptr) {
            piece = {{Token::Kind::Quoted, literalFor(spellingOf(*argumentAt(++at))), line}};
        } else if (const Tokens *argument = argumentAt(at)) {
            const bool isAsWritten =
                isPasted || (at + 1 < body.size() && body[at + 1].text == "##");
            piece = isAsWritten ? *argument : expand(*argument, depth + 1);
        }
        if (!piece.empty()) {
            piece.front().followsSpace = body[at].followsSpace;
        }
        m_budget -= std::ssize(arguments);
        spend(piece);
        if (isPasted && canPaste && !result.empty()) {
            spend(std::span(result).last(1));
            paste(result, piece);
        } else {
            canPaste = !piece.empty();
            result.insert(result.end(), piece.begin(), piece.end());
        }
    }
    return result;
}

Tokens Macros::expand(std::span<const Token> tokens, int depth)
{
    constexpr int Deepest = 100;
    m_budget = depth > Deepest ? -1 : m_budget;
    Tokens result;
    Tokens waiting = spend(tokens) ? Tokens(tokens.rbegin(), tokens.rend()) : Tokens();
    while (peek(waiting) != nullptr && !isExhausted()) {
        Token token = std::move(waiting.back());
        waiting.pop_back();
        const auto found = m_macros.find(token.text);
        Macro *macro = found != m_macros.end() ? &found->second : nullptr;
        token.isFinal = token.isFinal || (macro != nullptr && macro->isBeingExpanded);
        if (macro == nullptr || token.isFinal
            || (macro->parameters && (peek(waiting) == nullptr || waiting.back().text != "("))) {
            result.push_back(std::move(token));
            continue;
        }
        const Arguments arguments =
            macro->parameters ? takeArguments(*macro, waiting) : Arguments();
        std::ranges::for_each(arguments, [this](const Tokens &argument) { spend(argument); });
        Tokens replacement = substitute(*macro, arguments, token.line, depth);
        if (!replacement.empty()) {
            replacement.front().followsSpace = token.followsSpace;
        }
        macro->isBeingExpanded = true;
        waiting.push_back({Token::Kind::End, token.text});
        waiting.insert(waiting.end(), replacement.rbegin(), replacement.rend());
    }
    return result;
}

} // namespace gridstep::own::cpp
