#pragma once

#include "core/input/result.h"

#include <functional>
#include <vector>

namespace gridstep {

/// One line of a text, without its ending. It is a view: the text must outlive it.
struct TextLine
{
    QStringView text;
    Count number = 0; ///< From 1.
    Count cut = 0;    ///< How many characters of the line stand before `text`.

    /// The column, from 1, of a character of `text`.
    Count columnOf(const QChar *at) const { return at - text.data() + cut + 1; }
    TextLine part(QStringView within) const
    {
        return {within, number, columnOf(within.data()) - 1};
    }
};

using TextLines = std::vector<TextLine>;

/// Splits at LF, CRLF or CR.
Result<TextLines> splitLines(QStringView text);

/// Whether a line holds nothing but spaces and a spreadsheet's empty cells.
bool isBlank(QStringView line);

/// The lines that hold the input itself: those inside a Markdown fence if there is one, less the
/// blank lines around them and the lines above that `isTitle` accepts. What it skips, it says in
/// `notices`.
Result<TextLines> contentLines(QStringView text, const std::function<bool(QStringView)> &isTitle,
                               QStringList &notices);

/// A line of a program less the `name =` before its list or string, if it has one.
QStringView withoutName(QStringView line);

/// A character as a message shows it: 'x', or its code where it cannot be seen.
QString quoted(QChar character);

/// How many spaces a line begins with.
qsizetype indentOf(QStringView line);

} // namespace gridstep
