#pragma once

#include "core/input/result.h"

#include <span>
#include <vector>

// As much of Python as it takes to read a lesson's file without running it. Python's own parser
// would cost a process for each lesson in a menu, and a machine that has none could list nothing.

namespace gridstep::lesson_files {

struct Token
{
    QString text;
    int line = 0;
    qsizetype column = 0; ///< From 0.

    /// 1 if it opens a bracket, and -1 if it closes one.
    int nesting() const;
    bool isName() const { return (text[0].isLetter() || text[0] == u'_') && !isText(); }
    bool isText() const { return text.endsWith(u'"') || text.endsWith(u'\''); }
};

using Tokens = std::span<const Token>;

/// What Python calls a logical line.
struct Statement
{
    int line = 0;
    int lastLine = 0;
    qsizetype indent = 0;
    std::vector<Token> tokens;
    int sentenceLine = 0;
    QString sentence; ///< Its `#:` comments, on its own lines or on those just below.

    bool startsWith(QStringView word) const { return tokens.front().text == word; }
    bool isOnlyText() const { return std::ranges::all_of(tokens, &Token::isText); }
};

/// A statement at the margin, with all that belongs to it.
struct Part
{
    QString name; ///< What it defines or assigns to, if that is one name.
    std::vector<Statement> statements;
    qsizetype head = 0; ///< The first that is no decorator.

    const Statement &header() const { return statements[head]; }
    bool isDefinition() const
    {
        return header().startsWith(u"def") || header().startsWith(u"class");
    }
    bool mentions(const QString &word) const;
};

/// Those that a statement gives values to, and perhaps a few more.
QStringList namesSetBy(const Statement &statement);

struct Module
{
    QStringList lines; ///< Without their `#:` comments.
    std::vector<Part> parts;

    /// The last of that name, or null.
    const Part *find(const QString &name) const;
    QStringList linesOf(const Part &part) const;
};

Result<Module> moduleOf(const QString &text);

/// Cuts at each of these marks that is in no bracket. An empty last piece is left out.
std::vector<Tokens> splitAt(Tokens tokens, QStringView mark);

/// A value that is written out.
struct Written
{
    enum class Kind : std::uint8_t { Text, Number, Name, List, Dictionary, Other };

    Kind kind = Kind::Other;
    QString text;
    int line = 0;
    std::vector<Written> items; ///< A dictionary has a key and a value in turn.
};

Written valueOf(Tokens tokens);

} // namespace gridstep::lesson_files
