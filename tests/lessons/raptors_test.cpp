#include "core/grid/random.h"
#include "tests/support/scenes.h"

#include <QJsonDocument>

namespace gridstep::test {
namespace {

QString squareState(const QString &words)
{
    return solved("raptors " + words).fields()["square"].toString();
}

class RaptorsTest : public QObject
{
    Q_OBJECT

    const QStringList m_methods{"look", "nested", "eight", "cast", "lines"};

private slots:
    void boards_data() { addExpectedRows("raptors.tsv"); }
    void boards()
    {
        QFETCH(QString, rows);
        QFETCH(QString, columns);
        QFETCH(QString, raptors);
        QFETCH(QString, safe);
        const QString words = QString("raptors size=%1x%2 raptor=%3")
                                  .arg(rows, columns, raptors.remove(u'-').replace(u' ', u','));
        for (const QString &method : m_methods) {
            QCOMPARE(answerTo(words + " method=" + method), safe);
            QCOMPARE(answerTo(words + " origin=bottom method=" + method), safe);
        }
    }

    void thePublishedQueenCases()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        const auto placeOf = [](const QJsonValue &queen) {
            return QString("%1,%2")
                .arg(queen["position"]["row"].toInt())
                .arg(queen["position"]["column"].toInt());
        };
        const auto file = QJsonDocument::fromJson(
            textOf(publicPath("queens/exercism_queen_attack.json")).toUtf8());
        const QJsonArray placings = file["cases"][0]["cases"].toArray();
        const QJsonArray attacks = file["cases"][1]["cases"].toArray();
        QVERIFY(!placings.isEmpty() && !attacks.isEmpty());
        for (const QJsonValue each : placings) {
            QCOMPARE(refusalOf("raptors raptor=" + placeOf(each["input"]["queen"])) != "accepted",
                     each["expected"].isObject());
        }
        for (const QJsonValue each : attacks) {
            QCOMPARE(squareState("raptor=" + placeOf(each["input"]["white_queen"])
                                 + " square=" + placeOf(each["input"]["black_queen"])),
                     each["expected"].toBool() ? "danger" : "safe");
        }
    }

    void methodsAgreeWithTheQueensRule()
    {
        Random random(3);
        for (int seed = 0; seed < 150; ++seed) {
            const Box box = Box::ofSize(random.between(2, 11), random.between(2, 11));
            const Count count = random.below(5);
            for (const QString &method : m_methods) {
                const QJsonObject fields =
                    solved(QString("raptors size=%1x%2 random=%3 seed=%4 origin=%5 method=%6")
                               .arg(box.width())
                               .arg(box.height())
                               .arg(count)
                               .arg(seed)
                               .arg(seed % 2 == 0 ? "top" : "bottom", method))
                        .fields();
                const QJsonArray raptors = fields["raptors"].toArray();
                QCOMPARE(raptors.size(), count);
                for (const Cell square : box) {
                    const bool isSafe = std::none_of(
                        raptors.begin(), raptors.end(), [square](const QJsonValue &raptor) {
                            const Cell gap = cellFromJson(raptor) - square;
                            return gap.x == 0 || gap.y == 0 || std::abs(gap.x) == std::abs(gap.y);
                        });
                    QCOMPARE(fields["safe"].toArray().contains(toJson(square, {})), isSafe);
                }
            }
        }
    }

    void seesBothDiagonals()
    {
        QCOMPARE(squareState("raptor=0,2 square=2,0"), "danger");
        QCOMPARE(squareState("raptor=0,2 square=2,4"), "danger");
        QCOMPARE(squareState("raptor=0,2 square=0,2"), "raptor");
    }

    void northIsUpTheScreenWhereverRowZeroIs()
    {
        QCOMPARE(squareState("raptor=2,1 square=6,5 direction=SW origin=bottom"), "danger");
        QCOMPARE(squareState("raptor=2,1 square=6,5 direction=SW"), "safe");
        QCOMPARE(squareState("raptor=2,1 square=6,5 direction=NW"), "danger");
    }

    void theTypoIsStopped()
    {
        const Outcome outcome = solved("raptors raptor=3,3 method=typo");
        QCOMPARE(outcome.answer, "never ends");
        QCOMPARE(outcome.correct.value_or(""), "36");
    }

    void randomPlacingRepeatsAndNeverDoublesUp()
    {
        QCOMPARE(solved("raptors random=5 seed=9").fields(),
                 solved("raptors random=5 seed=9").fields());
        QVERIFY(solved("raptors random=5 seed=9").fields()
                != solved("raptors random=5 seed=10").fields());
        QCOMPARE(solved("raptors random=63 raptor=1,1").fields()["raptors"].toArray().size(), 64);
        VERIFY_SAYS(refusalOf("raptors random=64 raptor=1,1"), "63 free");
    }
};
GRIDSTEP_SUITE(RaptorsTest)

} // namespace
} // namespace gridstep::test

#include "raptors_test.moc"
