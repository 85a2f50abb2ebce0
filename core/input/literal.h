#pragma once

#include "core/input/lines.h"

namespace gridstep {

/// Makes one line of each row of a program's list that runs over several.
void joinOpenRows(TextLines &lines);

/// Whether each row is a list of one number, such as [12].
bool holdsLoneNumbers(const TextLines &rows);

/// Takes away what a program's source has round a grid: its name, its comments and the lines that
/// hold only brackets. A string that is a whole row becomes a line of its own. Returns whether the
/// last row was such a string.
Result<bool> unwrapLiteral(TextLines &lines);

} // namespace gridstep
