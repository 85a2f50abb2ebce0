#pragma once

#include "core/grid/cell.h"

#include <QString>
#include <QStringList>

namespace gridstep {

/// "592597" becomes "592,597". Any other text is left as it is.
QString grouped(const QString &digits);
QString grouped(Count number);

/// A long number as "1.69 × 10^222", for places where it would not fit; otherwise `grouped`.
QString abridged(const QString &digits);

/// "(3, -4)"
QString pairText(Coordinate first, Coordinate second);

/// "1 row" or "2 rows".
QString counted(Count number, const char *one, const char *many);

/// "a, b and c". Past `most` items the rest are only counted.
QString listed(const QStringList &items, qsizetype most = 12);

QString translated(const char *text);

inline QString wordFor(const QString &text)
{
    return text;
}
inline QString wordFor(Count number)
{
    return grouped(number);
}

/// Translates text that users read, and fills in %1, %2 and so on. It does so in one pass, so a
/// "%2" inside a user's own words stays as it is. Numbers get their thousands separators.
template <class... Values>
QString phrase(const char *text, const Values &...values)
{
    if constexpr (sizeof...(values) == 0) {
        return translated(text);
    } else {
        return translated(text).arg(wordFor(values)...);
    }
}

} // namespace gridstep
