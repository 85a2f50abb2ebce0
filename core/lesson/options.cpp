#include "core/lesson/options.h"

#include "core/input/limits.h"
#include "core/input/numbers.h"

namespace gridstep {
namespace {

Result<QString> joined(const Result<std::vector<Count>> &numbers, QChar separator = u',')
{
    if (!numbers) {
        return numbers.error();
    }
    QStringList parts;
    for (const Count number : *numbers) {
        parts << QString::number(number);
    }
    return parts.join(separator);
}

Result<QString> normaliseChoice(const Option &option, const QString &typed)
{
    const auto plain = [](const QString &text) { return text.toLower().remove(u'-').remove(u' '); };
    QStringList ids;
    for (const Choice &choice : option.choices) {
        if (plain(typed) == plain(choice.id) || plain(typed) == plain(choice.label)) {
            return choice.id;
        }
        ids << choice.id;
    }
    return Error{phrase("'%1' is not one of %2", typed.left(40), listed(ids))};
}

Result<QString> normaliseDecimal(const Option &option, const QString &typed)
{
    bool isNumber = false;
    const double value = typed.toDouble(&isNumber);
    if (isNumber && value >= double(option.least) && value <= double(option.most)) {
        return QString::number(value, 'g', 12);
    }
    return Error{phrase("'%1' is not a number from %2 to %3, such as 1.5", typed.left(40),
                        option.least, option.most)};
}

Result<QString> normaliseBigPair(const QString &typed)
{
    constexpr qsizetype MostCharacters = 4000;
    QStringList parts = splitNumbers(typed);
    if (parts.size() != 2 || typed.size() > MostCharacters) {
        return Error{
            phrase("'%1' should be 2 whole numbers with a comma between them", typed.left(40))};
    }
    for (QString &part : parts) {
        auto digits = parseDigits(part);
        if (!digits) {
            return digits;
        }
        part = *digits;
    }
    return parts.join(u',');
}

} // namespace

Result<QString> normalise(const Option &option, const QString &typed)
{
    switch (option.kind) {
    case OptionKind::Integer: {
        const auto number = parseInteger(typed, option.least, option.most);
        return number ? Result(QString::number(*number)) : number.error();
    }
    case OptionKind::Decimal:
        return normaliseDecimal(option, typed);
    case OptionKind::Flag:
        return normaliseChoice({.choices = {{"true", "yes"}, {"false", "no"}}}, typed);
    case OptionKind::Choice:
        return normaliseChoice(option, typed);
    case OptionKind::Pair:
        return joined(parseIntegers(typed, 2, option.least, option.most));
    case OptionKind::Pairs:
        return joined(parseIntegers(typed, int(splitNumbers(typed).size() + 1) / 2 * 2,
                                    option.least, option.most));
    case OptionKind::BigPair:
        return normaliseBigPair(typed);
    case OptionKind::Box:
        return joined(parseIntegers(typed, 4, option.least, option.most));
    case OptionKind::Size:
        return joined(parseSize(typed, limits::GridSide), u'x');
    case OptionKind::File:
        break;
    }
    return typed;
}

Option seedOption()
{
    return {.id = "seed",
            .label = phrase("Seed"),
            .help =
                phrase("repeats a random choice; without it a fresh seed is drawn and reported"),
            .shape = "S",
            .least = 0,
            .most = limits::Seed,
            .placement = Placement::Maker,
            .tiedToInput = true};
}

std::vector<Count> Options::numbers(const QString &id) const
{
    std::vector<Count> result;
    for (const QString &part : text(id).replace(u'x', u',').split(u',', Qt::SkipEmptyParts)) {
        result.push_back(part.toLongLong());
    }
    return result;
}

void Options::set(const QString &id, const QString &value)
{
    if (value.isEmpty()) {
        m_values.remove(id);
    } else {
        m_values.insert(id, value);
    }
}

void Options::setNumbers(const QString &id, const std::vector<Count> &numbers)
{
    set(id, *joined(numbers));
}

void Options::setSize(const QString &id, Count rows, Count columns)
{
    set(id, *joined(std::vector{rows, columns}, u'x'));
}

} // namespace gridstep
