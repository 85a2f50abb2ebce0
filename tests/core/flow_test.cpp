#include "core/grid/random.h"
#include "core/own/flow/families.h"
#include "core/own/paged.h"
#include "tests/support/program.h"

#include <QJsonArray>

// What is drawn of programs in Java and C++. The expected cells are worked out on paper.

namespace gridstep::test {
namespace {

QJsonArray nameNode(int slot)
{
    return {"name", QStringList{"r", "c", "x", "y", "g"}[slot % 5], slot};
}

QJsonArray randomTree(Random &random, int depth)
{
    static const QStringList kinds =
        QString("other block field number index index tuple list array map + - * / % == < either = "
                "= += loop for function return class call add extend take seek find size copy "
                "values entries extreme range enumerate zip get | set slice part named arrays")
            .split(u' ');
    if (depth == 0 || random.below(4) == 0) {
        return nameNode(int(random.below(8)));
    }
    QJsonArray node{kinds[random.below(kinds.size())], random.below(2) == 0 ? "f" : "r",
                    qint64(random.below(8) == 0 ? INT_MIN : random.between(-2, 3))};
    for (Count parts = random.below(5); parts > 0; --parts) {
        node.append(randomTree(random, depth - 1));
    }
    return node;
}

class FlowTest : public QObject
{
    Q_OBJECT

private slots:
    void noTreeNamesASlotThatIsNotThere()
    {
        Random random(30);
        Count members = 0;
        for (int trial = 0; trial < 500; ++trial) {
            for (const own::Family &family : own::familiesIn(randomTree(random, 7), 6)) {
                for (const own::Member &member : family.members) {
                    QVERIFY(std::max(member.of.slot, member.with.value_or(member.of).slot) < 6);
                    ++members;
                }
            }
        }
        QVERIFY(members > 0);
    }

    void aTreeThatIsTooMuchToFollowHasNoCells()
    {
        const QJsonArray cell{"index", QJsonArray{"index", nameNode(4), nameNode(0)}, nameNode(1)};
        QJsonArray tree{"block", cell};
        QCOMPARE(own::familiesIn(tree, 9).size(), 1);
        // Each call may be of any of these.
        for (int copy = 0; copy < 3000; ++copy) {
            tree.append(QJsonArray{"function", "f", QJsonArray{"tuple", nameNode(0), nameNode(1)},
                                   QJsonArray{"call", "f", nameNode(1), nameNode(0)}});
        }
        QVERIFY(own::familiesIn(tree, 9).empty());
    }

    void itemsMoveAcrossPages()
    {
        Random random(30);
        own::Paged<Count> paged;
        std::vector<Count> plain;
        for (Count item = 0; item < 1000; ++item) {
            paged.pushFront(item);
            plain.insert(plain.begin(), item);
        }
        for (int trial = 0; trial < 100; ++trial) {
            const Count from = random.below(1000);
            const Count to = random.below(1000);
            const Count count = random.below(1001 - std::max(from, to));
            const own::Paged<Count> kept = paged;
            const std::vector<Count> before = plain;
            paged.move(from, to, count);
            std::copy_n(before.begin() + from, count, plain.begin() + to);
            for (Count at = 0; at < 1000; ++at) {
                QVERIFY(paged[at] == plain[at] && kept[at] == before[at]);
            }
        }
    }
};

GRIDSTEP_SUITE(FlowTest)

} // namespace
} // namespace gridstep::test

#include "flow_test.moc"
