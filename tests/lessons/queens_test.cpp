#include "core/grid/random.h"
#include "tests/support/scenes.h"

#include <QJsonDocument>
#include <numeric>

namespace gridstep::test {
namespace {

QString firstOf(const Outcome &outcome)
{
    QStringList columns;
    for (const QJsonValue column : outcome.fields()["first"].toArray()) {
        columns << QString::number(column.toInteger());
    }
    return columns.join(u' ');
}

/// Tries every arrangement of the columns.
Count solutionsByArranging(Count side, const std::vector<Cell> &fixed)
{
    std::vector<Count> columns(side);
    std::iota(columns.begin(), columns.end(), 0);
    Count found = 0;
    do {
        bool holds =
            std::ranges::all_of(fixed, [&](Cell cell) { return columns[cell.y] == cell.x; });
        for (const auto [one, other] : Box::ofSize(side, side)) {
            holds = holds
                    && (one == other
                        || std::abs(columns[one] - columns[other]) != std::abs(one - other));
        }
        found += holds ? 1 : 0;
    } while (std::next_permutation(columns.begin(), columns.end()));
    return found;
}

class QueensTest : public QObject
{
    Q_OBJECT

private slots:
    void everyMethodGivesTheExpectedSolutions_data() { addExpectedRows("queens.tsv"); }
    void everyMethodGivesTheExpectedSolutions()
    {
        QFETCH(QString, size);
        QFETCH(QString, fixed);
        QFETCH(QString, solutions);
        QFETCH(QString, placed);
        QFETCH(QString, first);
        const QString words =
            "queens size=" + size + " raptor=" + fixed.replace(u' ', u',') + " method=";
        if (size.toInt() > 13) {
            QCOMPARE(answerTo(words + "bitmask"), solutions);
            VERIFY_SAYS(refusalOf(words + "lines"), "up to size 13");
            return;
        }
        for (const QString method : {"backtrack", "lines", "bitmask"}) {
            const Outcome outcome = solved(words + method);
            QCOMPARE(outcome.answer, solutions);
            QCOMPARE(firstOf(outcome), first);
            QVERIFY(placed.isEmpty() || method == "bitmask"
                    || outcome.fields()["placed"].toInteger() == placed.toLongLong());
            const Outcome one = solved(words + method + " first=true");
            QCOMPARE(one.answer, solutions == "0" ? "0" : "1");
            QCOMPARE(firstOf(one), first);
        }
    }

    void theRightMethodsAgreeWithTryingEveryArrangement()
    {
        Random random(8);
        for (int round = 0; round < 150; ++round) {
            const Count side = random.between(1, 7);
            std::vector<Cell> squares;
            for (const Cell square : Box::ofSize(side, side)) {
                squares.push_back(square);
            }
            const std::vector<Cell> fixed =
                random.choose(squares, random.between(0, std::min<Count>(side, 3)));
            QStringList pairs;
            for (const Cell cell : fixed) {
                pairs << QString("%1,%2").arg(cell.y).arg(cell.x);
            }
            for (const char *method : {"backtrack", "lines", "bitmask"}) {
                QCOMPARE(answerTo(QString("queens size=%1 raptor=%2 method=%3")
                                      .arg(side)
                                      .arg(pairs.join(u','), method)),
                         QString::number(solutionsByArranging(side, fixed)));
            }
        }
    }

    void theTreeGrowsAndTheSolutionsLeadToTheirSteps()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("queens size=4")));
        QCOMPARE(replay.frameAt(1).picture.tokens.size(), 1);
        const Picture end = replay.frameAt(replay.lastStep()).picture;
        QCOMPARE(end.tokens.size(), 16);
        QCOMPARE(end.miniatures.size(), 2);
        QVERIFY(end.miniatures[0].pieces == (std::vector<Cell>{{1, 0}, {3, 1}, {0, 2}, {2, 3}}));
        for (const Miniature &board : end.miniatures) {
            const Picture then = replay.frameAt(board.step).picture;
            QVERIFY(std::ranges::all_of(
                board.pieces, [&](Cell cell) { return then.roleAt(cell) == Role::Piece; }));
        }
    }

    void raptorsThatAttackEachOtherAreFlaggedInBothLessons()
    {
        // The middle one of the top row hides the other two from each other.
        for (const QString lesson : {"queens size=6", "raptors size=6"}) {
            const Picture board =
                puzzleOf(sceneOf(lesson + " raptor=0,0,0,2,0,5,2,4,5,1"))->board();
            QCOMPARE(board.rays.size(), 4);
            QCOMPARE(puzzleOf(sceneOf(lesson + " raptor=0,0,1,2"))->board().rays.size(), 0);
        }
        const QJsonArray attacks =
            solved("raptors size=6 raptor=0,0,0,2,0,5,2,4,3,0").fields()["attacks"].toArray();
        QCOMPARE(QJsonDocument(attacks).toJson(QJsonDocument::Compact),
                 "[[[0,0],[0,2]],[[0,2],[0,5]],[[0,2],[2,4]],[[0,0],[3,0]]]");
    }

    void whatCannotBeDoneIsRefused()
    {
        VERIFY_SAYS(refusalOf("queens size=17"), "to 16");
        VERIFY_SAYS(refusalOf("queens size=0"), "size");
        VERIFY_SAYS(refusalOf("queens size=4 raptor=4,0"), "(4, 0) is off the board");
        VERIFY_SAYS(refusalOf("queens raptor=1,2,1,2"), "(1, 2) already");
    }
};
GRIDSTEP_SUITE(QueensTest)

} // namespace
} // namespace gridstep::test

#include "queens_test.moc"
