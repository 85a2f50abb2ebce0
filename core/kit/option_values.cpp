#include "core/kit/options.h"

// The typed values of options, from and to their normalised text.

namespace gridstep {
namespace {

std::vector<Count> numbersIn(QString text)
{
    std::vector<Count> numbers;
    for (const QString &part : text.replace(u'x', u',').split(u',')) {
        numbers.push_back(part.toLongLong());
    }
    return numbers;
}

} // namespace

void decode(const Option &, const QString &text, Count &value)
{
    value = text.toLongLong();
}

void decode(const Option &, const QString &text, double &value)
{
    value = text.toDouble();
}

void decode(const Option &, const QString &text, bool &value)
{
    value = text == "true";
}

void decode(const Option &, const QString &text, TwoNumbers &value)
{
    std::copy_n(numbersIn(text).begin(), 2, value.begin());
}

void decode(const Option &option, const QString &text, std::vector<Cell> &value)
{
    const std::vector<Count> numbers = numbersIn(text);
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        value.push_back(option.isRowFirst ? Cell{numbers[i + 1], numbers[i]}
                                          : Cell{numbers[i], numbers[i + 1]});
    }
}

void decode(const Option &option, const QString &text, Cell &value)
{
    std::vector<Cell> cells;
    decode(option, text, cells);
    value = cells.front();
}

void decode(const Option &option, const QString &text, Box &value)
{
    std::vector<Cell> corners;
    decode(option, text, corners);
    value = Box::around(corners[0]).united(Box::around(corners[1]));
}

void decode(const Option &, const QString &text, QStringList &value)
{
    value = text.split(u',');
}

void decode(const Option &, const QString &text, GridSize &value)
{
    const std::vector<Count> numbers = numbersIn(text);
    value = {numbers[0], numbers[1]};
}

void decode(const Option &, const QString &text, NeighbourOrder &value)
{
    std::transform(text.begin(), text.end(), value.begin(), [](QChar letter) {
        return Direction(2 * QStringView(u"URDL").indexOf(letter));
    });
}

void decode(const Option &, const QString &text, QString &value)
{
    value = text;
}

QString encode(const Option &, Count value)
{
    return QString::number(value);
}

QString encode(const Option &, const TwoNumbers &value)
{
    return QString::number(value[0]) + u',' + QString::number(value[1]);
}

QString encode(const Option &option, Cell value)
{
    return encode(option,
                  option.isRowFirst ? TwoNumbers{value.y, value.x} : TwoNumbers{value.x, value.y});
}

QString encode(const Option &option, const std::vector<Cell> &value)
{
    QStringList pairs;
    for (const Cell cell : value) {
        pairs << encode(option, cell);
    }
    return pairs.join(u',');
}

QString encode(const Option &option, const Box &value)
{
    return encode(option, std::vector{value.low, value.high});
}

QString encode(const Option &, GridSize value)
{
    return QString::number(value.rows) + u'x' + QString::number(value.columns);
}

} // namespace gridstep
