#include "core/input/json_rows.h"

#include "core/input/row_scanner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridstep {
namespace {

/// As a program's literal has it, so that whatever is no cell is refused as it would be there.
QString wordFor(const QJsonValue &cell, const QString &ofNull)
{
    if (cell.isDouble()) {
        return QString::number(cell.toDouble(), 'g', 16);
    }
    if (cell.isString()) {
        return u'"' + cell.toString() + u'"';
    }
    return cell.isBool() ? QString::number(int(cell.toBool())) : ofNull;
}

} // namespace

QJsonArray rowsInJson(QStringView text)
{
    const QStringView start = text.trimmed().left(1);
    const auto json = QJsonDocument::fromJson(start == u"[" || start == u"{" ? text.toUtf8() : "");
    return json.object().size() == 1 ? json.object().constBegin()->toArray() : json.array();
}

std::optional<GridText> gridTextOfJson(QStringView text, const QString &ofNull)
{
    const QJsonArray rows = rowsInJson(text);
    // A list of cells is one row, which reads as any other literal does.
    const bool isOfStrings = rows.at(0).toString().size() > 1;
    QStringList lines;
    for (const QJsonValue row : rows) {
        QStringList words;
        for (const QJsonValue cell : row.toArray()) {
            if (cell.isArray() || cell.isObject()
                || (cell.toString().size() > 1 && !numberIn(cell.toString()))) {
                return std::nullopt;
            }
            words << wordFor(cell, ofNull);
        }
        if (isOfStrings ? !row.isString() : !row.isArray()) {
            return std::nullopt;
        }
        lines << (isOfStrings ? row.toString().remove(u'\n') : u'[' + words.join(", ") + u']');
    }
    GridText found{.text = std::make_shared<QString>(lines.join(u'\n')),
                   .isQuoted = isOfStrings,
                   .isJson = true};
    const auto split = splitLines(*found.text);
    if (!split || split->empty()) {
        return std::nullopt;
    }
    found.rows = *split;
    return found;
}

} // namespace gridstep
