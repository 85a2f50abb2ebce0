#pragma once

#include "core/input/result.h"

#include <vector>

namespace gridstep {

/// Reads a whole number of any size, typed as 1000000, 1,000,000, 1_000_000, 1e6 or 10^6.
/// Returns its plain digits, after a minus sign if it has one.
Result<QString> parseDigits(const QString &text);

Result<Count> parseInteger(const QString &text, Count least, Count most);

/// Splits "3,4", "(3, 4)", "[3][4]" or "3 4" into its numbers, still as typed. The commas here
/// always part numbers, so "1,000,000" is three of them.
QStringList splitNumbers(const QString &text);

/// Reads exactly `count` numbers, each from `least` to `most`.
Result<std::vector<Count>> parseIntegers(const QString &text, int count, Count least, Count most);

/// Reads "8" or "8x12" as rows, then columns.
Result<std::vector<Count>> parseSize(const QString &text, Count longestSide);

} // namespace gridstep
