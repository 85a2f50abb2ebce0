#include "core/own/cpp/printer.h"

#include <algorithm>

namespace gridstep::own::cpp {

void Printer::insert(int at, std::string_view text)
{
    copyTo(at);
    m_text.append(text) += ' ';
}

void Printer::replace(int first, int end, std::string_view text)
{
    insert(first, text);
    for (; m_next < std::min<int>(end, std::ssize(m_tokens)); ++m_next) {
        moveTo(m_tokens[m_next]);
    }
}

std::string Printer::finish()
{
    copyTo(int(m_tokens.size()));
    return m_text + '\n';
}

void Printer::copyTo(int end)
{
    for (; m_next < std::min<int>(end, std::ssize(m_tokens)); ++m_next) {
        const Token &token = m_tokens[m_next];
        moveTo(token);
        m_text += token.text + ' ';
        m_line += int(std::ranges::count(token.text, '\n'));
    }
}

void Printer::moveTo(const Token &token)
{
    constexpr int LongestGap = 20;
    const File &file = fileOf(token.line, m_files);
    if (!token.directives.empty() || &file != m_file || token.line > m_line + LongestGap) {
        m_text += '\n' + token.directives + "#line "
                  + std::to_string(std::max(token.line - file.firstLine + 1, 1));
        // A name that would need escapes is not worth them: it is only ever seen in `__FILE__`.
        const bool isPlain = file.path.find_first_of("\"\\\n") == std::string::npos;
        m_text += isPlain ? " \"" + file.path + "\"\n" : "\n";
        m_file = &file;
        m_line = token.line;
    }
    for (; m_line < token.line; ++m_line) {
        m_text += '\n';
    }
}

} // namespace gridstep::own::cpp
