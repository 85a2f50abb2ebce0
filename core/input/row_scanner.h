#pragma once

#include "core/input/lines.h"

#include <span>

namespace gridstep {

/// The words of one row of a grid, as views of its line. A spreadsheet's empty cell is an empty
/// word.
using ScannedRow = std::vector<QStringView>;

bool isQuote(QChar character);

/// Whether a character only parts cells: a space, comma, semicolon, bracket or quote.
bool isSeparator(QChar character);

/// Splits a line into rows of words. A printed array can have several rows on a line, or none.
/// The first `margin` empty cells of the line are dropped.
std::vector<ScannedRow> scanRows(QStringView line, qsizetype margin = 0);

/// How many empty cells every line starts with.
qsizetype sharedEmptyColumns(const TextLines &lines);

/// Whether a word is a number of any kind.
bool isNumber(QStringView word);

/// The whole number that a word is, also if it is printed as a float: "1." or "1.0e+00".
std::optional<Count> numberIn(QStringView word);

} // namespace gridstep
