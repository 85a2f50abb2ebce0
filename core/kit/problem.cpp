#include "core/kit/problem.h"

#include "core/text/direction_names.h"

namespace gridstep {

Result<QString> Problem::plainForm() const
{
    if (const QString what = untold(); !what.isEmpty()) {
        return Error{phrase(
            "your own code cannot be told about %1, so a right program could seem wrong", what)};
    }
    return plainText();
}

Result<QString> Problem::plainText() const
{
    return Error{phrase("this lesson has no input for a program")};
}

QJsonArray Problem::arguments(bool) const
{
    const QStringList lines = plainText()->split(u'\n', Qt::SkipEmptyParts);
    QJsonArray all;
    all << (lines.size() > 1 ? QJsonValue(QJsonArray::fromStringList(lines.mid(1)))
                             : QJsonValue(lines.front().toLongLong()));
    return all;
}

Result<QString> Problem::answerFrom(const QJsonValue &result, bool) const
{
    if (!result.isString()) {
        return Error{phrase("it should be a whole number")};
    }
    return result.toString();
}

std::vector<Mistake> leavingOutEach(std::span<const Cell> ways, bool yUp,
                                    const std::function<QString(Cell way)> &answerWithout)
{
    std::vector<Mistake> all;
    for (const Cell way : ways) {
        all.push_back({"missing-direction",
                       phrase("It answers as it would if one direction, such as %1, were left out. "
                              "Look at its list of directions.",
                              screenNameOf(directionOf(way, yUp))),
                       {},
                       std::bind_front(answerWithout, way)});
    }
    return all;
}

QJsonObject tupleOf(Cell cell, bool isRowFirst)
{
    return tupleOf({qint64(isRowFirst ? cell.y : cell.x), qint64(isRowFirst ? cell.x : cell.y)});
}

QJsonArray tuplesOf(std::span<const Cell> cells, bool isRowFirst)
{
    QJsonArray tuples;
    for (const Cell cell : cells) {
        tuples << tupleOf(cell, isRowFirst);
    }
    return tuples;
}

Result<std::vector<Cell>> cellsIn(const QJsonValue &result, const Box &box, bool isRowFirst)
{
    std::vector<Cell> cells;
    for (const QJsonValue pair : result.toArray()) {
        if (!pair.isArray()) {
            return Error{phrase("each of its items should be a pair of whole numbers")};
        }
        cells.push_back(
            {pair[isRowFirst ? 1 : 0].toInteger(), pair[isRowFirst ? 0 : 1].toInteger()});
        if (!box.contains(cells.back())) {
            return Error{phrase("%1 is off the grid", pairText(cells.back(), isRowFirst))};
        }
    }
    return cells;
}

bool saysNoWay(const QJsonValue &result)
{
    return result.isNull() || result == "-1" || result == "inf";
}

QString pairText(Cell cell, bool isRowFirst)
{
    return isRowFirst ? pairText(cell.y, cell.x) : pairText(cell.x, cell.y);
}

} // namespace gridstep
