#include "core/text/phrase.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

bool isDigits(QStringView text)
{
    return std::all_of(text.begin(), text.end(), [](QChar c) { return c.isDigit(); });
}

} // namespace

QString grouped(const QString &digits)
{
    const qsizetype first = digits.startsWith(u'-') ? 1 : 0;
    QString result = digits;
    if (isDigits(QStringView(digits).mid(first))) {
        for (qsizetype at = digits.size() - 3; at > first; at -= 3) {
            result.insert(at, u',');
        }
    }
    return result;
}

QString grouped(Count number)
{
    return grouped(QString::number(number));
}

QString abridged(const QString &digits)
{
    constexpr qsizetype LongestWhole = 26;
    if (digits.size() <= LongestWhole || !isDigits(digits)) {
        return grouped(digits);
    }
    return QStringLiteral("%1.%2 × 10^%3")
        .arg(digits.left(1), digits.mid(1, 2), QString::number(digits.size() - 1));
}

QString pairText(Coordinate first, Coordinate second)
{
    return QStringLiteral("(%1, %2)").arg(QString::number(first), QString::number(second));
}

Ties tiesIn(const QString &text)
{
    static const QRegularExpression tie(
        R"((?<!\S)(?:\S*\(\S+, [^\s()]+\)|\S+)(?: (?:[-+−×→<>]|[-+<>=!]?=) \S+)*)");
    Ties ties;
    for (const QRegularExpressionMatch &match : tie.globalMatch(text)) {
        if (match.capturedView().contains(u' ')) {
            ties.emplaceBack(match.capturedStart(), match.capturedEnd());
        }
    }
    return ties;
}

QString listed(const QStringList &items, qsizetype most)
{
    if (items.size() <= 1) {
        return items.value(0, phrase("none"));
    }
    if (items.size() > most) {
        return phrase("%1 and %2 more", items.first(most).join(", "), items.size() - most);
    }
    return phrase("%1 and %2", items.first(items.size() - 1).join(", "), items.last());
}

} // namespace gridstep
