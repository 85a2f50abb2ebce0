#include "core/grid/random.h"
#include "tests/support/scenes.h"

namespace gridstep::test {
namespace {

/// Walks each pair a line at a time.
Count plainSum(const std::vector<Cell> &galaxies, Count factor)
{
    Count sum = 0;
    for (const auto axis : {&Cell::x, &Cell::y}) {
        for (const Cell a : galaxies) {
            for (const Cell b : galaxies) {
                for (Coordinate line = a.*axis; line < b.*axis; ++line) {
                    const bool isUsed = std::any_of(galaxies.begin(), galaxies.end(),
                                                    [&](Cell c) { return c.*axis == line; });
                    sum += isUsed ? 1 : factor;
                }
            }
        }
    }
    return sum;
}

class GalaxiesTest : public QObject
{
    Q_OBJECT

private slots:
    void theSweepPaysForFindingTheGalaxies()
    {
        // It reads 7 by 11 cells along the rows and again down the columns, and begins each sweep.
        QCOMPARE(solved("galaxies method=sweep").cellsTouched, 2 * 77 + 2);
    }

    void sums_data() { addExpectedRows("galaxies.tsv"); }
    void sums()
    {
        QFETCH(QString, sample);
        QFETCH(QString, factor);
        QFETCH(QString, sum);
        const QString words = "galaxies factor=" + factor + " method=";
        const QString text = test::sample(sample);
        QCOMPARE(answerTo(words + "pairs", text), sum);
        QCOMPARE(answerTo(words + "sweep", text), sum);
        QCOMPARE(solved(words + "off-by-one", text).correct.value_or(""), sum);
        if (factor.size() == 1) {
            QCOMPARE(answerTo(words + "copy", text), sum);
        }
    }

    void thePublishedExample()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        const QString text = textOf(publicPath("galaxies/example.txt"));
        QCOMPARE(answerTo("galaxies factor=10", text), "1030");
        QCOMPARE(answerTo("galaxies factor=100", text), "8410");
        QCOMPARE(answerTo("galaxies factor=1e6", text), "82000210");
        QCOMPARE(answerTo("galaxies factor=1e6 method=off-by-one", text), "82000292");
        VERIFY_SAYS(refusalOf("galaxies factor=1e6 method=copy", text), "6,000,038,000,056 cells");

        const Outcome outcome = solved("galaxies pair=5,9", text);
        QCOMPARE(outcome.answer, "374");
        QCOMPARE(outcome.fields(), QJsonObject({{"galaxies", 9},
                                                {"pairs", 36},
                                                {"distance", "9"},
                                                {"emptyRows", QJsonArray{3, 7}},
                                                {"emptyColumns", QJsonArray{2, 5, 8}}}));
    }

    void methodsAgreeWithAPlainWalk()
    {
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            const Box box = Box::ofSize(random.between(1, 12), random.between(1, 12));
            const Count factor = random.between(1, 9);
            std::vector<Cell> galaxies;
            QString text;
            for (const Cell cell : box) {
                const bool isGalaxy = random.below(9) == 0;
                if (isGalaxy) {
                    galaxies.push_back(cell);
                }
                text += QString(isGalaxy ? "#" : ".") + (cell.x == box.high.x ? "\n" : "");
            }
            const QString words = QString("galaxies factor=%1 method=").arg(factor);
            for (const char *method : {"pairs", "copy", "sweep"}) {
                QCOMPARE(answerTo(words + method, text).toLongLong(), plainSum(galaxies, factor));
            }
            QCOMPARE(answerTo(words + "off-by-one", text).toLongLong(),
                     plainSum(galaxies, factor + 1));
        }
    }

    void aFullSizeRunIsSteppableToItsEnd()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("galaxies", sample("universe_140.txt"))));
        QVERIFY(!replay.outcome().value_or(Outcome{}).wasCutShort);
        QCOMPARE(replay.frameAt(replay.lastStep()).tally.value, "7,800,244");
    }

    void refusesAFactorOrPairOutOfRange()
    {
        VERIFY_SAYS(refusalOf("galaxies factor=0", "#.#"), "factor");
        VERIFY_SAYS(refusalOf("galaxies factor=1000000000000000001", "#.#"), "factor");
        VERIFY_SAYS(refusalOf("galaxies pair=1,3", "#.#"), "pair");
    }
};
GRIDSTEP_SUITE(GalaxiesTest)

} // namespace
} // namespace gridstep::test

#include "galaxies_test.moc"
