#include "core/own/cpp/preprocessor.h"

#include "core/own/cpp/conditions.h"
#include "core/own/cpp/macros.h"

#include <algorithm>
#include <set>
#include <utility>

namespace gridstep::own::cpp {
namespace {

/// What the compiler itself defines, as far as programs ask. Null for any other name.
const char *predefined(std::string_view name)
{
    for (const auto &[known, value] : {std::pair("__cplusplus", "201703"),
                                       {"__GNUC__", "12"},
                                       {"__linux__", "1"},
                                       {"__unix__", "1"},
                                       {"__SIZEOF_INT128__", "16"},
                                       {"__has_include", "1"}}) {
        if (name == known) {
            return value;
        }
    }
    return nullptr;
}

std::string_view nameIn(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

class Preprocessor
{
public:
    explicit Preprocessor(std::span<const File> files) : m_files(files) {}

    std::optional<Tokens> run()
    {
        for (const File &file : m_files) {
            if (file.isUnit) {
                read(file, 0);
            }
        }
        m_result.push_back({.directives = m_directives});
        return m_macros.isExhausted() || m_isTooDeep ? std::nullopt : std::optional(m_result);
    }

private:
    using Line = std::span<const Token>;

    /// One `#if` that is open.
    struct Branch
    {
        bool isTaken = false;
        bool isSettled = false; ///< No later part of it can be taken.
    };

    bool isSkipping() const { return !m_branches.empty() && !m_branches.back().isTaken; }

    void read(const File &file, int depth)
    {
        constexpr int Deepest = 20;
        m_isTooDeep = m_isTooDeep || depth > Deepest;
        if (m_isTooDeep || m_once.contains(&file) || m_macros.isExhausted()) {
            return;
        }
        const auto [known, isNew] = m_tokens.try_emplace(&file);
        if (isNew) {
            known->second = tokensOf(file.text, file.firstLine);
        }
        const Tokens &tokens = known->second;
        m_macros.spend(tokens);
        const auto isDirective = [](const Token &token) {
            return token.startsLine && token.text == "#";
        };
        for (auto at = tokens.begin(); at != tokens.end();) {
            const auto hash = std::find_if(at, tokens.end(), isDirective);
            keep({at, hash});
            if (hash == tokens.end()) {
                break;
            }
            at = std::ranges::find_if(hash + 1, tokens.end(), &Token::startsLine);
            if (hash + 1 != at) {
                obey(hash[1].text, {hash + 2, at}, file, depth);
            }
        }
    }

    void keep(Line text)
    {
        for (Token &token : isSkipping() ? Tokens() : m_macros.expand(text)) {
            token.directives = std::exchange(m_directives, {});
            m_result.push_back(std::move(token));
        }
    }

    void obey(const std::string &word, Line rest, const File &file, int depth)
    {
        const std::string first = rest.empty() ? "" : rest.front().text;
        if (isAmong(word, "if ifdef ifndef elif else endif")) {
            branch(word, rest);
        } else if (isSkipping()) {
            return;
        } else if (const File *own = word == "include" ? ownFile(first) : nullptr) {
            read(*own, depth + 1);
        } else if (word == "pragma" && first == "once") {
            m_once.insert(&file);
        } else if (isForCompiler(word, rest)) {
            m_directives += '#' + word + ' ' + spellingOf(rest) + '\n';
        }
        if (word == "define") {
            m_macros.define(rest);
        } else if (word == "undef") {
            m_macros.undefine(first);
        }
    }

    /// A macro is passed on only if the system's headers may ask about it. It could otherwise
    /// change what is put into the program, or be expanded twice.
    static bool isForCompiler(const std::string &word, Line rest)
    {
        const std::string text = spellingOf(rest);
        if (word == "define") {
            const bool isReserved = text.size() > 1 && text[0] == '_' && text[1] >= 'A'
                                    && (text[1] <= 'Z' || text[1] == '_');
            return (isReserved && rest.size() <= 2) || text == "NDEBUG";
        }
        return !text.starts_with("GCC optimize");
    }

    const File *ownFile(std::string_view quoted) const
    {
        if (quoted.size() < 2 || quoted.front() != '"') {
            return nullptr;
        }
        const std::string_view name = nameIn(quoted.substr(1, quoted.size() - 2));
        const auto found = std::ranges::find_if(
            m_files, [name](const File &file) { return nameIn(file.path) == name; });
        return found != m_files.end() ? &*found : nullptr;
    }

    void branch(const std::string &word, Line rest)
    {
        if (word.starts_with("if")) {
            m_branches.push_back({.isSettled = isSkipping()});
        }
        if (m_branches.empty()) {
            return;
        }
        if (word == "endif") {
            m_branches.pop_back();
            return;
        }
        Branch &open = m_branches.back();
        open.isTaken = !open.isSettled && isTrue(word, rest);
        open.isSettled = open.isSettled || open.isTaken;
    }

    bool isDefined(const std::string &name) const
    {
        return m_macros.has(name) || predefined(name) != nullptr;
    }

    bool isTrue(const std::string &word, Line rest)
    {
        if (word == "else" || rest.empty()) {
            return true;
        }
        if (word.ends_with("def")) {
            return isDefined(rest.front().text) == (word == "ifdef");
        }
        Tokens condition;
        for (std::size_t at = 0; at < rest.size(); ++at) {
            condition.push_back(rest[at]);
            if (isAmong(rest[at].text, "defined __has_include") && at + 1 < rest.size()) {
                condition.back().text = takeQuestion(rest, at) ? "1" : "0";
            } else if (const char *value = predefined(rest[at].text)) {
                condition.back().text = value;
            }
        }
        return holds(m_macros.expand(condition));
    }

    /// Answers `defined(NAME)` or `__has_include("name")`, and moves on to its last token.
    bool takeQuestion(Line line, std::size_t &at) const
    {
        const bool isOfMacro = line[at].text == "defined";
        const std::size_t first = ++at;
        const bool hasBrackets = line[first].text == "(" && first + 1 < line.size();
        const std::string &subject = line[at + (hasBrackets ? 1 : 0)].text;
        while (hasBrackets && at + 1 < line.size() && line[at].text != ")") {
            ++at;
        }
        if (isOfMacro) {
            return isDefined(subject);
        }
        // A library that a program can do without is seldom there, unless it is the standard one.
        const std::string header = spellingOf(line.subspan(first, at - first));
        const bool isStandard =
            header.find_first_of("./") == std::string::npos || header.starts_with("(<bits/");
        return subject == "<" ? isStandard : ownFile(subject) != nullptr;
    }

    std::span<const File> m_files;
    std::map<const File *, Tokens> m_tokens;
    std::set<const File *> m_once;
    Macros m_macros;
    std::vector<Branch> m_branches;
    std::string m_directives;
    Tokens m_result;
    bool m_isTooDeep = false;
};

} // namespace

std::optional<Tokens> preprocess(std::span<const File> files)
{
    return Preprocessor(files).run();
}

const File &fileOf(int line, std::span<const File> files)
{
    return *(std::ranges::upper_bound(files.subspan(1), line, {}, &File::firstLine) - 1);
}

} // namespace gridstep::own::cpp
