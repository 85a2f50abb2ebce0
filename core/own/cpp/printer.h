#pragma once

#include "core/own/cpp/preprocessor.h"

namespace gridstep::own::cpp {

/// Writes the tokens out again, each on its own line of its own file, with other text between them.
/// Places must be given in order.
class Printer
{
public:
    Printer(const Tokens &tokens, std::span<const File> files) : m_tokens(tokens), m_files(files) {}

    /// Puts text before a token.
    void insert(int at, std::string_view text);
    void replace(int first, int end, std::string_view text);
    std::string finish();

private:
    void copyTo(int end);
    void moveTo(const Token &token);

    const Tokens &m_tokens;
    std::span<const File> m_files;
    std::string m_text;
    int m_next = 0;
    const File *m_file = nullptr;
    int m_line = 0;
};

} // namespace gridstep::own::cpp
