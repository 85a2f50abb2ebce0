#include "core/grid/random.h"
#include "core/lessons/compass/compass.h"
#include "core/text/direction_names.h"

// What the lesson tells programs, its listings' and its students', and what it knows of them.

namespace gridstep::compass {
namespace {

TestCases testCases(Random &random)
{
    TestCases cases =
        writtenCases({"A N B", "A N B/B N A", "A E B/B E A", "A N B/B S A", "A N B/A N B",
                      "A N B/A E B", "A NE B/A SE B", "A NE B/A NW B", "A N B/B N C/C N A",
                      "A W B/B W C/C W A", "A N B/C N D/D N A", "A N B/C N B/A N C",
                      "A E B/C E B/C W A", "A NE B/C NE B/C SW A", "D NE C/C N D/D NE A"});
    for (const Count points : {3, 4, 4, 6, 6, 9, 9, 14, 14, 26, 26}) {
        // Rules that are true of a layout; in every other case the last is turned round.
        std::vector<Cell> places(points);
        for (Count point = 0; point < points; ++point) {
            places[point] = {random.below(1000) * points + point,
                             random.below(1000) * points + point};
        }
        const auto nameOf = [](Count point) { return QString(QChar(int(u'A' + point))); };
        TestCase &input = cases.emplace_back();
        for (Count rule = 3 * points; rule > 0; --rule) {
            const Count a = random.below(points);
            const Count b = (a + random.between(1, points - 1)) % points;
            const Cell way =
                rule == 1 && cases.size() % 2 == 0 ? places[b] - places[a] : places[a] - places[b];
            const QString both = QString(way.y > 0 ? "N" : "S") + (way.x > 0 ? "E" : "W");
            input.rows << QStringList{
                nameOf(a), std::array{both, both.left(1), both.right(1)}[random.below(3)],
                nameOf(b)};
        }
    }
    return cases;
}

} // namespace

Grading grading()
{
    return {.parameters = "rules", .cases = testCases, .separator = " "};
}

Result<QString> Compass::plainText() const
{
    QString text = QString::number(set.size()) + u'\n';
    const auto wordFor = [this](Point point) {
        return set.names[point].simplified().replace(u' ', u'_');
    };
    for (const Rule &rule : set.rules) {
        text += wordFor(rule.subject) + u' ' + lettersOf(rule.way) + u' ' + wordFor(rule.anchor)
                + u'\n';
    }
    return text;
}

QJsonArray Compass::arguments(bool) const
{
    QJsonArray rules;
    for (const QString &rule : plainText()->split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        rules << tupleOf(QJsonArray::fromStringList(rule.split(u' ')));
    }
    return QJsonArray() << rules;
}

Result<QString> Compass::answerFrom(const QJsonValue &result, bool) const
{
    if (!result.isBool()) {
        return Error{phrase("it should be True or False")};
    }
    return QString(result.toBool() ? "valid" : "invalid");
}

} // namespace gridstep::compass
