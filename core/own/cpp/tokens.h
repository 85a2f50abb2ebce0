#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridstep::own::cpp {

struct Token
{
    enum class Kind : std::uint8_t { Name, Number, Quoted, Symbol, End };

    Kind kind = Kind::End;
    std::string text;
    int line = 0; ///< Among those of all the program's files.
    bool startsLine = false;
    bool followsSpace = false;
    bool isFinal = false; ///< It names the macro that it came from, and so is never expanded.
    /// The directives before it that are left for the compiler, such as `#include <vector>`.
    std::string directives;
};

using Tokens = std::vector<Token>;

/// Any text gives some tokens. What is wrong with it is left for the compiler to say.
Tokens tokensOf(std::string_view text, int firstLine);

/// The tokens as they were written, with single spaces.
std::string spellingOf(std::span<const Token> tokens);
/// The literal for a text.
std::string literalFor(std::string_view text);

/// Whether a word is one of these, which are parted by spaces.
bool isAmong(std::string_view word, std::string_view words);

} // namespace gridstep::own::cpp
