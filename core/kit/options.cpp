#include "core/kit/options.h"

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
    QStringList ids;
    QStringList labels;
    for (const Choice &choice : option.choices) {
        ids << choice.id;
        labels << choice.label;
    }
    return chosenFrom(ids, typed, labels);
}

Result<QString> normaliseOrder(const QString &typed)
{
    const QString letters = typed.toUpper().remove(u' ').remove(u',');
    if (std::ranges::is_permutation(letters, QStringLiteral("RULD"))) {
        return letters;
    }
    return Error{
        phrase("'%1' should have each of R, U, L and D once, as RULD does", typed.left(40))};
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

Result<QString> chosenFrom(const QStringList &ids, const QString &typed, const QStringList &labels)
{
    const auto plain = [](const QString &text) { return text.toLower().remove(u'-').remove(u' '); };
    for (qsizetype i = 0; i < ids.size(); ++i) {
        if (plain(typed) == plain(ids[i]) || plain(typed) == plain(labels.value(i, ids[i]))) {
            return ids[i];
        }
    }
    return Error{phrase("'%1' is not one of %2", typed.left(40), listed(ids))};
}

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
        return chosenFrom({"true", "false"}, typed, {"yes", "no"});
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
    case OptionKind::Order:
        return normaliseOrder(typed);
    case OptionKind::Characters:
        if (const Count count = typed.toUcs4().size();
            count < option.least || count > option.most) {
            return Error{option.least == option.most
                             ? phrase("'%1' should be %2 characters", typed.left(40), option.least)
                             : phrase("give from %1 to %2 characters", option.least, option.most)};
        }
        break;
    case OptionKind::File:
        break;
    }
    return typed;
}

void Options::set(const QString &id, const QString &value)
{
    if (value.isEmpty()) {
        m_values.remove(id);
    } else {
        m_values.insert(id, value);
    }
}

void Options::fillFrom(const Options &others)
{
    QMap<QString, QString> all = others.m_values;
    all.insert(m_values);
    m_values = all;
}

} // namespace gridstep
