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

/// The last part of that alone: drops the blank lines and titles at the top.
void skipTitles(TextLines &lines, const std::function<bool(QStringView)> &isTitle,
                QStringList &notices);

/// A character as a message shows it: 'x', or its code where it cannot be seen.
QString quoted(QChar character);

} // namespace gridstep
