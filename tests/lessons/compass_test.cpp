#include "core/grid/random.h"
#include "tests/support/scenes.h"

#include <set>

namespace gridstep::test {
namespace {

constexpr int Points = 4;

/// Whether a rule such as "A NE B" holds on one axis, given how far A lies beyond B along it.
bool holds(const QString &rule, const char *ways, Coordinate gap, bool isStrict)
{
    if (rule.contains(ways[0])) {
        return gap > 0;
    }
    return rule.contains(ways[1]) ? gap < 0 : !isStrict || gap == 0;
}

/// Tries every place for every point, an axis at a time.
bool canAllHold(const QStringList &rules, bool isStrict)
{
    const auto canHoldAlong = [&](const char *ways) {
        for (int places = 0; places < 1 << (2 * Points); ++places) {
            const auto placeOf = [places](QChar name) {
                return (places >> (2 * (name.unicode() - 'A'))) & 3;
            };
            if (std::all_of(rules.begin(), rules.end(), [&](const QString &rule) {
                    return holds(rule, ways, placeOf(rule.front()) - placeOf(rule.back()),
                                 isStrict);
                })) {
                return true;
            }
        }
        return false;
    };
    return canHoldAlong("EW") && canHoldAlong("NS");
}

class CompassTest : public QObject
{
    Q_OBJECT

    static void checkLayout(const QStringList &rules, const QJsonObject &layout, bool isStrict)
    {
        for (const QString &rule : rules) {
            const Cell gap =
                cellFromJson(layout[rule.left(1)]) - cellFromJson(layout[rule.right(1)]);
            QVERIFY(holds(rule, "EW", gap.x, isStrict) && holds(rule, "NS", gap.y, isStrict));
        }
        std::set<Cell> places;
        for (const QJsonValue place : layout) {
            places.insert(cellFromJson(place));
        }
        QVERIFY(isStrict || std::ssize(places) == layout.size());
    }

    static void checkConflict(const QStringList &rules, const QJsonArray &conflict, bool isStrict)
    {
        QStringList clash;
        for (const QJsonValue number : conflict) {
            clash << rules[number.toInt() - 1];
        }
        QVERIFY(!canAllHold(clash, isStrict));
        for (qsizetype i = 0; i < clash.size(); ++i) {
            QVERIFY2(canAllHold(clash.mid(0, i) + clash.mid(i + 1), isStrict),
                     qPrintable(rules.join("; ")));
        }
    }

private slots:
    void verdicts_data() { addExpectedRows("compass.tsv"); }
    void verdicts()
    {
        QFETCH(QString, rules);
        QFETCH(QString, answer);
        QFETCH(QString, strict);
        QCOMPARE(answerTo("compass", rules), answer);
        QCOMPARE(answerTo("compass strict=true", rules), strict);
    }

    void layoutsObeyAndConflictsAreMinimal()
    {
        const QStringList ways{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
        Random random(4);
        for (int i = 0; i < 3000; ++i) {
            const bool isStrict = i % 2 == 0;
            QStringList rules;
            for (Count left = random.between(1, 6); left > 0; --left) {
                const auto names = random.choose<QString>({"A", "B", "C", "D"}, 2);
                rules << names[0] + u' ' + ways[random.below(8)] + u' ' + names[1];
            }
            const Outcome outcome =
                solved(isStrict ? "compass strict=true" : "compass", rules.join(u'\n'));
            QCOMPARE(outcome.answer, canAllHold(rules, isStrict) ? "valid" : "invalid");
            if (outcome.answer == "valid") {
                checkLayout(rules, outcome.fields()["layout"].toObject(), isStrict);
            } else {
                checkConflict(rules, outcome.fields()["conflict"].toArray(), isStrict);
            }
        }
    }

    void pointsThatMustShareAPlaceAreDrawnApart()
    {
        Replay replay =
            Replay::record(puzzleOf(sceneOf("compass strict=true", "A N C; A E D; B N C; B E D")));
        const std::vector<Token> tokens = replay.frameAt(replay.lastStep()).picture.tokens;
        std::set<std::pair<double, double>> places;
        for (const Token &token : tokens) {
            places.insert({token.at.x(), token.at.y()});
        }
        QCOMPARE(std::ssize(places), 4);
    }

    void fixedCoordinatesRejectAValidSet()
    {
        const Outcome outcome = solved("compass method=coordinates", "A N B; C N B; C N A");
        QCOMPARE(outcome.answer, "invalid");
        QCOMPARE(outcome.correct.value_or(""), "valid");
    }

    void aChainOfAMillionFitsTheStack()
    {
        constexpr int Length = 1'000'000;
        QString text;
        for (int i = 1; i < Length; ++i) {
            text += u'p' + QString::number(i) + " N p" + QString::number(i + 1) + u'\n';
        }
        QCOMPARE(answerTo("compass", text), "valid");
        QCOMPARE(solved("compass", text + "p1000000 N p1").fields()["conflict"].toArray().size(),
                 Length);
    }

    void aNameMetAgainIsTheSamePoint()
    {
        constexpr Count Names = 5000;
        Random random(1);
        QString text;
        std::set<Count> used;
        for (int rule = 0; rule < 20'000; ++rule) {
            const Count a = random.below(Names);
            const Count b = random.between(a + 1, Names);
            text += QString("p%1 N p%2\n").arg(a).arg(b);
            used.insert({a, b});
        }
        const QJsonObject layout =
            solve(*puzzleOf({"compass", Input{"rules", text}})).fields()["layout"].toObject();
        QCOMPARE(layout.size(), std::ssize(used));
        for (const QString &rule : text.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList names = rule.split(" N ");
            QVERIFY(cellFromJson(layout[names[0]]).y > cellFromJson(layout[names[1]]).y);
        }
    }

    void readsWordsAndAnyScript()
    {
        QCOMPARE(answerTo("compass", "東京 North-East Αθήνα\nΑθήνα n Київ; Київ NORTH 東京"),
                 "invalid");
        VERIFY_SAYS(refusalOf("compass", "A N B\nB up C"), "input:2:3: 'up' is not a direction");
        VERIFY_SAYS(refusalOf("compass", "A NN B\nB N C"), "input:1:3:");
    }
};
GRIDSTEP_SUITE(CompassTest)

} // namespace
} // namespace gridstep::test

#include "compass_test.moc"
