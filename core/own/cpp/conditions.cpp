#include "core/own/cpp/conditions.h"

#include <array>
#include <cstdlib>
#include <map>

namespace gridstep::own::cpp {
namespace {

class Condition
{
public:
    explicit Condition(const Tokens &tokens) : m_tokens(tokens) {}

    /// It has no sign, so that no arithmetic can overflow.
    using Number = std::uint64_t;

    Number whole(int depth)
    {
        const Number test = binary(1, depth);
        if (next() != "?" || depth > Deepest) {
            return test;
        }
        ++m_at;
        const Number yes = whole(depth + 1);
        ++m_at;
        const Number no = whole(depth + 1);
        return test != 0 ? yes : no;
    }

private:
    static constexpr int Deepest = 50;

    std::string next() const { return m_at < m_tokens.size() ? m_tokens[m_at].text : ""; }

    static Number apply(const std::string &symbol, Number a, Number b)
    {
        const auto order = std::int64_t(a) <=> std::int64_t(b);
        const std::map<std::string, Number> results{{"||", a != 0 || b != 0},
                                                    {"&&", a != 0 && b != 0},
                                                    {"|", a | b},
                                                    {"^", a ^ b},
                                                    {"&", a & b},
                                                    {"==", a == b},
                                                    {"!=", a != b},
                                                    {"<", std::is_lt(order)},
                                                    {">", std::is_gt(order)},
                                                    {"<=", std::is_lteq(order)},
                                                    {">=", std::is_gteq(order)},
                                                    {"<<", a << b % 64},
                                                    {">>", a >> b % 64},
                                                    {"+", a + b},
                                                    {"-", a - b},
                                                    {"*", a * b},
                                                    {"/", b != 0 ? a / b : 0},
                                                    {"%", b != 0 ? a % b : 0}};
        return results.contains(symbol) ? results.at(symbol) : 0;
    }

    Number binary(int least, int depth)
    {
        Number value = unary(depth);
        while (precedenceOf(next()) >= least) {
            const std::string symbol = m_tokens[m_at++].text;
            value = apply(symbol, value, binary(precedenceOf(symbol) + 1, depth + 1));
        }
        return value;
    }

    Number unary(int depth)
    {
        const std::string text = next();
        ++m_at;
        if (depth > Deepest) {
            m_at = m_tokens.size();
            return 0;
        }
        if (text == "(") {
            const Number inner = whole(depth + 1);
            ++m_at;
            return inner;
        }
        if (text == "!" || text == "not") {
            return unary(depth + 1) == 0 ? 1 : 0;
        }
        if (text == "-" || text == "+") {
            return apply(text, 0, unary(depth + 1));
        }
        return text == "true" ? 1 : std::strtoull(text.c_str(), nullptr, 0);
    }

    const Tokens &m_tokens;
    std::size_t m_at = 0;
};

} // namespace

int precedenceOf(std::string_view symbol)
{
    constexpr std::array Levels{"|| or",    "&& and",       "| bitor",   "^ xor",
                                "& bitand", "== != not_eq", "< > <= >=", "<=>",
                                "<< >>",    "+ -",          "* / %",     ".* ->*"};
    for (std::size_t level = 0; level < Levels.size(); ++level) {
        if (isAmong(symbol, Levels[level])) {
            return int(level) + 1;
        }
    }
    return 0;
}

bool holds(const Tokens &condition)
{
    return Condition(condition).whole(0) != 0;
}

} // namespace gridstep::own::cpp
