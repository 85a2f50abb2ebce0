// Tells types from expressions, by looking ahead.

#include "core/own/cpp/parser.h"

namespace gridstep::own::cpp {
namespace {

constexpr std::string_view BuiltInTypes = "auto bool char char8_t char16_t char32_t double float "
                                          "int long short signed unsigned void wchar_t __int128";
constexpr std::string_view Storage = "consteval constexpr constinit explicit extern friend inline "
                                     "mutable register static thread_local virtual __inline";
constexpr std::string_view Qualifiers = "class const enum struct typename union volatile";

} // namespace

int Parser::skipAttributes(int at) const
{
    for (;;) {
        if (text(at) == "[" && text(at + 1) == "[") {
            at = after(at);
        } else if (isAmong(text(at), "__attribute__ __attribute alignas")) {
            at = after(at + 1);
        } else {
            return at;
        }
    }
}

int Parser::skipSpecifiers(int at) const
{
    for (at = skipAttributes(at); isAmong(text(at), Storage) || isAmong(text(at), Qualifiers);) {
        at = skipAttributes(at + 1);
    }
    return at;
}

int Parser::skipTemplateArguments(int at) const
{
    int depth = 0;
    for (int next = at; text(at) == "<" && token(next).kind != Token::Kind::End;) {
        const std::string &word = text(next);
        depth += int(word == "<") - int(word == ">") - 2 * int(word == ">>");
        // `&&` may end a type, as in `function<void(T &&)>`, but seldom stands between two.
        const bool isLogic =
            isAmong(word, "&& || and or") && !isAmong(text(next + 1), "> >> , ...");
        if (depth < 0 || isAmong(word, "; ) ] } { ?")
            || (isLogic && text(at - 1) != "template" && !text(at - 1).starts_with("enable_if"))) {
            break;
        }
        next = after(next);
        if (depth == 0) {
            return next;
        }
    }
    return at;
}

int Parser::skipName(int at) const
{
    int end = at;
    for (int next = at + (text(at) == "::" ? 1 : 0); isName(next);) {
        end = skipTemplateArguments(next + 1);
        if (text(end) != "::") {
            break;
        }
        next = end + (text(end + 1) == "template" ? 2 : 1);
    }
    return end;
}

int Parser::skipType(int at) const
{
    const int start = skipSpecifiers(at);
    int end = start;
    if (isAmong(text(start), BuiltInTypes)) {
        while (isAmong(text(end), BuiltInTypes)) {
            end = skipSpecifiers(end + 1);
        }
    } else if (isAmong(text(start), "decltype __typeof __typeof__ typeof")) {
        end = after(start + 1);
        end = text(end) == "::" ? skipName(end) : end;
    } else {
        end = skipName(start);
    }
    return end == start ? at : skipSpecifiers(end);
}

int Parser::skipPointers(int at) const
{
    while (isAmong(text(at), "* & && ... const volatile __restrict __restrict__")) {
        ++at;
    }
    return at;
}

/// An unknown name could be a library's type or its constant, unless what follows tells.
bool Parser::isSurelyType(int at) const
{
    const int end = skipType(at);
    if (end == at || lookUp(text(at)) >= 0) {
        return false;
    }
    const std::string &last = text(end - 1);
    return skipSpecifiers(at) > at || isAmong(last, BuiltInTypes) || isAmong(last, "> >> ) const")
           || m_syntax.typeNames.contains(last) || last.ends_with("_t") || last.ends_with("stream")
           || isAmong(last, "string string_view FILE uint ulong");
}

bool Parser::isDeclaration(int at) const
{
    const int type = skipType(at);
    const int name = skipPointers(type);
    if (type == at || isAmong(text(at), "static_assert asm __asm__")) {
        return isAmong(text(skipSpecifiers(at)), "{") && skipSpecifiers(at) > at;
    }
    if (isName(type) || skipSpecifiers(at) > at) {
        return lookUp(text(at)) < 0 || type == at + 1;
    }
    if (text(name) == "(") {
        return isSurelyType(at) && isAmong(text(name + 1), "* &") && isName(name + 2)
               && text(name + 3) == ")" && isAmong(text(name + 4), "( [");
    }
    return text(name) == "["
               ? text(at) == "auto"
               : lookUp(text(at)) < 0 && isName(name) && isAmong(text(name + 1), "= ; , ( [ { :");
}

/// Or else the parentheses hold a variable's initialiser.
bool Parser::isParameterList(int opening) const
{
    const int first = opening + 1;
    const int type = skipType(first);
    const int next = skipPointers(type);
    if (isAmong(text(first), ") ...") || isAmong(text(after(opening)), "{ const : -> noexcept")) {
        return true;
    }
    if (type == first || lookUp(text(first)) >= 0) {
        return false;
    }
    if (isAmong(text(next), "( {")) {
        return isAmong(text(next + 1), "* &") && isAmong(text(after(next)), "( [");
    }
    return isSurelyType(first) || isName(type) || (next > type && isAmong(text(next), ", )"));
}

bool Parser::isCast(int opening) const
{
    const int type = skipType(opening + 1);
    const int closing = skipPointers(type);
    const int next = after(opening);
    if (type == opening + 1 || lookUp(text(opening + 1)) >= 0) {
        return false;
    }
    if (closing + 1 != next) {
        // As in `(int (*)[5])` and `(int[]){1, 2}`.
        return isSurelyType(opening + 1)
               && (text(closing) == "[" || (text(closing + 1) == "*" && text(closing + 2) == ")"));
    }
    return isSurelyType(opening + 1) || closing > type || isName(next)
           || token(next).kind == Token::Kind::Number;
}

/// Whether the compiler is likely to know the value.
bool Parser::isConstant(Span span) const
{
    for (int at = span.first; at < span.end; ++at) {
        const int variable = isName(at) ? lookUp(text(at)) : -1;
        if (text(at) == "sizeof") {
            at = after(at + 1) - 1;
        } else if (variable >= 0 ? !m_syntax.variables[variable].isConstant
                                 : isName(at) && text(at + 1) == "(" && !isSurelyType(at)) {
            return false;
        }
    }
    return true;
}

std::string Parser::typeNameOf(Span type) const
{
    int at = skipSpecifiers(type.first);
    while (at + 2 < type.end && text(at + 1) == "::") {
        at += 2;
    }
    return m_syntax.typeNamed(text(at));
}

std::string Parser::resultFrom(Span type) const
{
    std::string result;
    for (int at = skipAttributes(type.first); at < type.end; at = skipAttributes(at + 1)) {
        if (text(at) == "auto" || hasGivenUp()) {
            return {};
        }
        result += isAmong(text(at), Storage) ? "" : text(at) + ' ';
    }
    return result == "void " ? std::string() : result;
}

} // namespace gridstep::own::cpp
