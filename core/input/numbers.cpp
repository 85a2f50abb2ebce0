#include "core/input/numbers.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

Result<std::vector<Count>> parseEach(const QStringList &parts, Count least, Count most)
{
    std::vector<Count> numbers;
    for (const QString &part : parts) {
        const auto number = parseInteger(part, least, most);
        if (!number) {
            return number.error();
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

Result<QString> parseDigits(const QString &text)
{
    static const QRegularExpression whole(
        R"(^([+-]?)(\d+(?:_\d+)*|[1-9]\d{0,2}([, ])\d{3}(?:\3\d{3})*)$)");
    static const QRegularExpression power(R"(^([+-]?)(?:(\d+)(?:\.(\d+))?[eE]\+?|10\^)(\d{1,3})$)");
    static const QRegularExpression notDigit(R"(\D)");
    static const QRegularExpression leadingZeros("^0+(?=.)");

    const QString typed = text.simplified().replace(u'−', u'-');
    QString digits;
    if (const auto plain = whole.match(typed); plain.hasMatch()) {
        digits = plain.captured(2).remove(notDigit);
    } else if (const auto raised = power.match(typed); raised.hasMatch()) {
        const qsizetype zeros = raised.captured(4).toInt() - raised.capturedLength(3);
        if (zeros >= 0) {
            digits = (raised.capturedLength(2) > 0 ? raised.captured(2) : "1") + raised.captured(3)
                     + QString(zeros, u'0');
        }
    }
    if (digits.isEmpty()) {
        return Error{phrase("'%1' is not a whole number", text.left(40))};
    }
    digits.remove(leadingZeros);
    return typed.startsWith(u'-') && digits != "0" ? QString(u'-' + digits) : digits;
}

Result<Count> parseInteger(const QString &text, Count least, Count most)
{
    const auto digits = parseDigits(text);
    if (!digits) {
        return digits.error();
    }
    bool fits = false;
    const Count number = digits->toLongLong(&fits);
    if (!fits || number < least || number > most) {
        return Error{phrase("%1 is out of range; give a number from %2 to %3",
                            text.trimmed().left(40), least, most)};
    }
    return number;
}

QStringList splitNumbers(const QString &text)
{
    static const QRegularExpression gap(R"([ ,;()\[\]]+)");
    return text.simplified().split(gap, Qt::SkipEmptyParts);
}

Result<std::vector<Count>> parseIntegers(const QString &text, int count, Count least, Count most)
{
    const QStringList parts = splitNumbers(text);
    if (parts.size() != count) {
        return Error{phrase("'%1' should be %2 whole numbers with commas between them",
                            text.left(40), count)};
    }
    return parseEach(parts, least, most);
}

Result<std::vector<Count>> parseSize(const QString &text, Count longestSide)
{
    static const QRegularExpression times("[xX×*]");
    const QStringList parts = text.split(times);
    if (parts.size() > 2) {
        return Error{phrase("'%1' is not a size such as 8 or 8x12", text.left(40))};
    }
    return parseEach({parts.first(), parts.last()}, 1, longestSide);
}

} // namespace gridstep
