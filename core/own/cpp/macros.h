#pragma once

#include "core/own/cpp/tokens.h"

#include <map>
#include <optional>
#include <span>

namespace gridstep::own::cpp {

/// The program's own macros. Those of the system's headers are left for the compiler.
class Macros
{
public:
    /// Is given what follows `#define`.
    void define(std::span<const Token> line);
    void undefine(const std::string &name) { m_macros.erase(name); }
    bool has(const std::string &name) const { return m_macros.contains(name); }

    Tokens expand(std::span<const Token> tokens) { return expand(tokens, 0); }

    /// Counts some work. A few lines can stand for any amount of it, so there is a limit.
    bool spend(std::span<const Token> tokens);
    bool isExhausted() const { return m_budget < 0; }

private:
    struct Macro
    {
        std::optional<std::vector<std::string>> parameters;
        bool takesMore = false;
        Tokens body;
        bool isBeingExpanded = false;
    };
    using Arguments = std::vector<Tokens>;

    Tokens expand(std::span<const Token> tokens, int depth);
    const Token *peek(Tokens &waiting);
    Arguments takeArguments(const Macro &macro, Tokens &waiting);
    Tokens substitute(const Macro &macro, const Arguments &arguments, int line, int depth);

    std::map<std::string, Macro> m_macros;
    std::ptrdiff_t m_budget = 1'000'000;
};

} // namespace gridstep::own::cpp
