#include "core/text/csv.h"

#include <QRegularExpression>

namespace gridstep {

QString csvOf(const std::vector<QStringList> &rows, QChar separator)
{
    static const QRegularExpression formula(R"(^\s*[-=+@])");
    static const QRegularExpression special(R"([",;\t\r\n])");
    constexpr qsizetype LongestField = 32'000; // Excel would spill a longer one into other rows.
    QString text;
    for (QStringList row : rows) {
        for (QString &field : row) {
            field = field.size() > LongestField ? field.left(LongestField) + u'…' : field;
            field = field.contains(formula) ? u'\'' + field : field;
            field = field.contains(special) ? u'"' + field.replace(u'"', R"("")") + u'"' : field;
        }
        text += row.join(separator) + "\r\n";
    }
    return text;
}

QByteArray csvFileOf(const std::vector<QStringList> &rows)
{
    return (QChar(QChar::ByteOrderMark) + csvOf(rows)).toUtf8();
}

} // namespace gridstep
