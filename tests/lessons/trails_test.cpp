#include "core/grid/random.h"
#include "core/kit/scene_file.h"
#include "tests/support/scenes.h"

namespace gridstep::test {
namespace {

constexpr Count Rock = -1;

/// Adds what each route on from a cell costs in all.
void walkEveryRoute(const Grid<Count> &costs, Cell cell, Count paid, std::vector<Count> &totals)
{
    if (!costs.contains(cell) || costs[cell] == Rock) {
        return;
    }
    if (cell == costs.box().high) {
        totals.push_back(paid + costs[cell]);
    }
    walkEveryRoute(costs, cell + Cell{1, 0}, paid + costs[cell], totals);
    walkEveryRoute(costs, cell + Cell{0, 1}, paid + costs[cell], totals);
}

class TrailsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyMethodGivesTheExpectedNumbers_data() { addExpectedRows("trails.tsv"); }
    void everyMethodGivesTheExpectedNumbers()
    {
        QFETCH(QString, rows);
        const qsizetype side = rows.contains("rows of") ? rows.section(u' ', 0, 0).toInt() : 0;
        const QString text =
            side > 0 ? (QString(side, u'1') + u'\n').repeated(side) : rows.replace(u'/', u'\n');
        for (const QString method : {"table", "memo", "recursive"}) {
            if (side > 0 && method == "recursive") {
                VERIFY_SAYS(refusalOf("trails method=recursive", text),
                            side == 21 ? "538,257,874,439 calls" : "about 1.08 × 10^23 calls");
                continue;
            }
            const Outcome cheapest = solved("trails method=" + method, text);
            QTEST(cheapest.answer, "cost");
            QTEST(cheapest.fields()["routes"].toString(), "routes");
            QTEST(answerTo("trails ask=routes method=" + method, text), "routes");
        }
    }

    void theRightMethodsAgreeWithWalkingEveryRoute()
    {
        Random random(3);
        for (int round = 0; round < 900; ++round) {
            Grid<Count> costs(random.between(1, 6), random.between(1, 6));
            const QString gap = std::array{"", " ", ","}[round % 3];
            const Count most =
                gap.isEmpty() || costs.width() == 1 ? 9 : std::array{3, 12, 9999}[round / 3 % 3];
            QString text;
            for (const Cell cell : costs.box()) {
                costs[cell] = random.below(7) == 0 ? Rock : random.between(0, most);
                text += costs[cell] == Rock ? "#" : QString::number(costs[cell]);
                text += cell.x + 1 < costs.width() ? gap : "\n";
            }
            std::vector<Count> totals;
            walkEveryRoute(costs, {}, 0, totals);
            const QString least =
                totals.empty() ? "no route" : QString::number(std::ranges::min(totals));
            QCOMPARE(text + refusalOf("trails header=no", text), text + "accepted");

            for (const QString method : {"table", "memo", "recursive", "greedy"}) {
                const Outcome outcome =
                    solved("trails own-key=true header=no method=" + method, text);
                QCOMPARE(text + outcome.correct.value_or(outcome.answer), text + least);
                Count paid = 0;
                Cell before{-1, 0};
                for (const QJsonValue pair : outcome.fields()["route"].toArray()) {
                    const Cell cell{pair[1].toInteger(), pair[0].toInteger()};
                    const Cell way = cell - std::exchange(before, cell);
                    QVERIFY((way == Cell{1, 0} || way == Cell{0, 1}) && costs[cell] != Rock);
                    paid += costs[cell];
                }
                QCOMPARE(before == costs.box().high ? QString::number(paid) : "no route",
                         outcome.answer);
                QVERIFY(
                    method == "greedy"
                    || answerTo("trails own-key=true header=no ask=routes method=" + method, text)
                           == QString::number(totals.size()));
            }

            // What is saved after an edit reads as the same grid.
            const Stroke typed{
                "type", {random.cellIn(costs.box())}, QString::number(random.between(0, most + 3))};
            const Scene edited = puzzleOf(sceneOf("trails header=no", text))
                                     ->problem()
                                     ->edit(typed)
                                     .value_or(Scene{});
            const QString saved = sceneFileBytes(SceneFile::of(puzzleOf(edited)->scene()));
            costs[typed.cells.front()] = typed.typed.toLongLong();
            totals.clear();
            walkEveryRoute(costs, {}, 0, totals);
            QCOMPARE(
                saved + solve(*puzzleOf(parseSceneFile(saved)->view.scene)).answer,
                saved + (totals.empty() ? "no route" : QString::number(std::ranges::min(totals))));
        }
    }

    /// On n by n open cells, plain recursion makes C(2n, n) - 1 calls, and a memo one for each
    /// move.
    void theCallsAreCounted()
    {
        QCOMPARE(solved("trails size=6 method=recursive").fields()["calls"].toInteger(), 923);
        QCOMPARE(solved("trails size=6 method=memo").fields()["calls"].toInteger(), 61);
        VERIFY_SAYS(refusalOf("trails size=4096 method=recursive"), "more than 10^308 calls");
    }

    void aCellGrowsHotAsItIsAskedAgain()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("trails size=5 method=recursive")));
        const Picture picture = replay.frameAt(replay.lastStep()).picture;
        QCOMPARE(picture.text({0, 0}, false).middle, "×70");
        QVERIFY(picture.roleAt({0, 0}) > picture.roleAt({2, 2})
                && picture.roleAt({2, 2}) > picture.roleAt({4, 4}));
    }

    void badInputIsRefusedWithItsPlace()
    {
        VERIFY_SAYS(refusalOf("trails", "12\n3q\n"), "input:2:2");
        VERIFY_SAYS(refusalOf("trails", "1 2 3\n3 -4 5\n"), "input:2:3");
        VERIFY_SAYS(refusalOf("trails", "1 2 3\n3 10000 5\n"), "9,999");
        VERIFY_SAYS(refusalOf("trails ask=routes method=greedy"), "cannot count");
        QCOMPARE(answerTo("trails", "2 3\n1 2 3\n4 5 6\n"), "12");
        QCOMPARE(answerTo("trails", "3 1\n10\n20\n30\n"), "60");
        const PuzzlePtr square = puzzleOf(sceneOf("trails", "1 2\n3 5\n"));
        QCOMPARE(solve(*square).answer, "8");
        VERIFY_SAYS(square->notices().join(u' '), "--header no makes it a row");
    }
};
GRIDSTEP_SUITE(TrailsTest)

} // namespace
} // namespace gridstep::test

#include "trails_test.moc"
