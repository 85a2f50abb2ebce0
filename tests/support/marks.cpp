#include "tests/support/marks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridstep::test {

QString wordMark(int number)
{
    return QString("k%1k").arg(number);
}

Cell wallOf(int number)
{
    return {number / 2, Coordinate{number % 2} * 7};
}

QString wallMark(int number)
{
    return QString("wall %1").arg(number);
}

QStringList textsUnder(const QString &field, const QByteArray &bytes)
{
    const QJsonObject root = QJsonDocument::fromJson(bytes).object();
    QStringList texts;
    for (const QJsonValue scene : root["slides"].toArray() + root["view"]) {
        if (const QJsonValue lines = scene[field]["lines"]; lines.isArray()) {
            texts << lines.toVariant().toStringList().join(u'\n');
        }
    }
    return texts;
}

MarkSet marksIn(const QByteArray &bytes)
{
    static const QRegularExpression word("k\\d+k");
    MarkSet marks;
    for (const auto &match : word.globalMatch(QString::fromUtf8(bytes))) {
        marks << match.captured();
    }
    for (const QString &text : textsUnder("input", bytes)) {
        const QStringList rows = text.split(u'\n');
        for (int number = 0; number < MostWalls; ++number) {
            if (rows.value(wallOf(number).y).mid(wallOf(number).x, 1) == u'#') {
                marks << wallMark(number);
            }
        }
    }
    return marks;
}

} // namespace gridstep::test
