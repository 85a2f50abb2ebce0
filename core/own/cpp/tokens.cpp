#include "core/own/cpp/tokens.h"

#include <algorithm>

namespace gridstep::own::cpp {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isOfName(char letter)
{
    return isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')
           || letter == '_' || letter == '$' || (letter & 0x80) != 0;
}

class Lexer
{
public:
    Lexer(std::string_view text, int line) : m_rest(text), m_line(line) {}

    Tokens run()
    {
        Tokens tokens;
        for (skipGap(); !m_rest.empty(); skipGap()) {
            Token token{.line = m_line, .startsLine = m_isNewLine, .followsSpace = m_isSpaced};
            const auto [kind, length] = measure();
            token.kind = kind;
            token.text = take(length);
            tokens.push_back(std::move(token));
            m_isNewLine = m_isSpaced = false;
        }
        return tokens;
    }

private:
    char at(std::size_t index) const { return index < m_rest.size() ? m_rest[index] : '\0'; }

    std::string_view take(std::size_t length)
    {
        const std::string_view taken = m_rest.substr(0, length);
        m_line += int(std::ranges::count(taken, '\n'));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// The length up to the end of a mark, or of the text.
    std::size_t through(std::string_view mark, std::size_t from) const
    {
        return std::min(m_rest.find(mark, from), m_rest.size()) + mark.size();
    }

    std::size_t lengthOfLineComment() const
    {
        std::size_t end = through("\n", 0);
        while (end < m_rest.size() && at(end - 2) == '\\') {
            end = through("\n", end);
        }
        return end - 1;
    }

    void skipGap()
    {
        for (; !m_rest.empty(); m_isSpaced = true) {
            if (m_rest.starts_with("//")) {
                take(lengthOfLineComment());
            } else if (m_rest.starts_with("/*")) {
                take(through("*/", 2));
            } else if (at(0) == '\\' && at(m_rest.find_first_not_of(" \t\r", 1)) == '\n') {
                take(through("\n", 0));
            } else if (m_rest.starts_with("\xEF\xBB\xBF")) {
                take(3);
            } else if (at(0) >= 0 && at(0) <= ' ') {
                m_isNewLine = take(1) == "\n" || m_isNewLine;
            } else {
                return;
            }
        }
    }

    std::size_t endOfName(std::size_t from) const
    {
        while (isOfName(at(from))) {
            ++from;
        }
        return from;
    }

    std::size_t endOfNumber() const
    {
        std::size_t end = 1;
        const auto isSign = [&] {
            return (at(end) == '+' || at(end) == '-') && isAmong({&m_rest[end - 1], 1}, "e E p P");
        };
        while (isOfName(at(end)) || at(end) == '.' || isSign()
               || (at(end) == '\'' && isOfName(at(end + 1)))) {
            ++end;
        }
        return end;
    }

    std::size_t endOfQuoted(std::size_t quote) const
    {
        constexpr std::size_t LongestDelimiter = 17;
        if (quote > 0 && at(quote - 1) == 'R') {
            const std::string_view start = m_rest.substr(quote + 1, LongestDelimiter);
            return through(')' + std::string(start.substr(0, start.find('('))) + '"', quote);
        }
        std::size_t end = quote + 1;
        while (end < m_rest.size() && at(end) != at(quote) && at(end) != '\n') {
            end += at(end) == '\\' ? 2 : 1;
        }
        if (at(end) != at(quote)) {
            return end;
        }
        // A suffix belongs to it, as in "text"s, but a macro's name does not.
        const std::size_t suffixed = endOfName(end + 1);
        const std::string_view suffix = m_rest.substr(end + 1, suffixed - end - 1);
        return isAmong(suffix, "s sv") || suffix.starts_with('_') ? suffixed : end + 1;
    }

    std::pair<Token::Kind, std::size_t> measure() const
    {
        if (isDigit(at(0)) || (at(0) == '.' && isDigit(at(1)))) {
            return {Token::Kind::Number, endOfNumber()};
        }
        const std::size_t name = endOfName(0);
        if ((at(name) == '"' || at(name) == '\'')
            && (name == 0 || isAmong(m_rest.substr(0, name), "L u U u8 R LR uR UR u8R"))) {
            return {Token::Kind::Quoted, endOfQuoted(name)};
        }
        if (name > 0) {
            return {Token::Kind::Name, name};
        }
        constexpr std::string_view Long = "<<= >>= <=> ->* ... :: -> ++ -- << >> <= >= == != && || "
                                          "+= -= *= /= %= &= |= ^= ## .*";
        for (const std::size_t length : {3, 2}) {
            if (isAmong(m_rest.substr(0, length), Long)) {
                return {Token::Kind::Symbol, length};
            }
        }
        return {Token::Kind::Symbol, 1};
    }

    std::string_view m_rest;
    int m_line;
    bool m_isNewLine = true;
    bool m_isSpaced = false;
};

} // namespace

Tokens tokensOf(std::string_view text, int firstLine)
{
    return Lexer(text, firstLine).run();
}

std::string spellingOf(std::span<const Token> tokens)
{
    std::string text;
    for (const Token &token : tokens) {
        text += (token.followsSpace && !text.empty() ? " " : "") + token.text;
    }
    return text;
}

std::string literalFor(std::string_view text)
{
    std::string literal = "\"";
    for (const char letter : text) {
        literal += letter == '"' || letter == '\\' ? "\\" : "";
        literal += letter == '\n' ? ' ' : letter;
    }
    return literal + '"';
}

bool isAmong(std::string_view word, std::string_view words)
{
    while (!words.empty()) {
        const std::size_t length = std::min(words.find(' '), words.size());
        if (words.substr(0, length) == word) {
            return true;
        }
        words.remove_prefix(std::min(length + 1, words.size()));
    }
    return false;
}

} // namespace gridstep::own::cpp
