#pragma once

#include "core/grid/cell.h"

#include <QString>
#include <QStringList>

// What users read is one whole literal, never glued from parts. Gridstep speaks only English.

namespace gridstep {

/// Only a constant converts to this, so `phrase(isUp ? "a" : "b")` does not compile.
struct Literal
{
    consteval Literal(const char *given) : text(given) {}
    const char *text;
};

/// "592597" becomes "592,597". Any other text is left as it is.
QString grouped(const QString &digits);
QString grouped(Count number);

/// A long number as "1.69 × 10^222", for places where it would not fit; otherwise `grouped`.
QString abridged(const QString &digits);

/// "(3, -4)"
QString pairText(Coordinate first, Coordinate second);

/// Where each formula and each pair of coordinates begins and ends. No line should break in one.
using Ties = QList<std::pair<qsizetype, qsizetype>>;
Ties tiesIn(const QString &text);
/// "a, b and c". Past `most` items the rest are only counted.
QString listed(const QStringList &items, qsizetype most = 12);

inline QString wordFor(const QString &text)
{
    return text;
}

inline QString wordFor(QChar letter)
{
    return letter;
}

inline QString wordFor(Count number)
{
    return grouped(number);
}

/// The digits of a number of any size, such as one of Boost's.
template <class Large>
auto digitsOf(const Large &number) -> decltype(QString::fromStdString(number.str()))
{
    return QString::fromStdString(number.str());
}

template <class Large>
auto wordFor(const Large &number) -> decltype(digitsOf(number))
{
    return grouped(digitsOf(number));
}

/// Fills in %1, %2 and so on. It does so in one pass, so a "%2" inside a user's own words stays as
/// it is. Numbers get their thousands separators.
template <class... Values>
QString filled(const QString &text, const Values &...values)
{
    if constexpr (sizeof...(values) == 0) {
        return text;
    } else {
        return text.arg(wordFor(values)...);
    }
}

/// The same for a sentence that is written out in the source.
template <class... Values>
QString phrase(Literal literal, const Values &...values)
{
    return filled(literal.text, values...);
}

/// `phrase` for a text with a count in place of %n.
template <class... Values>
QString plural(Literal many, Literal one, Count count, const Values &...values)
{
    return filled(QString(count == 1 ? one.text : many.text).replace("%n", grouped(count)),
                  values...);
}

} // namespace gridstep
