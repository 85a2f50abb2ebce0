#include "core/grid/random.h"
#include "tests/support/program.h"

#include <map>
#include <numbers>
#include <set>

// The order in which each search takes its cells, against a reference that shares nothing with it:
// a plain list, looked through in full for each cell that is taken.

namespace gridstep::test {
namespace {

/// So many straight moves and so many diagonal ones, which lets equal lengths tie exactly.
struct Length
{
    int straight = 0;
    int diagonal = 0;

    double value() const { return straight + diagonal * std::numbers::sqrt2; }
    Length plus(Length other, int times) const
    {
        return {straight + times * other.straight, diagonal + times * other.diagonal};
    }
};

struct Search
{
    QString method;
    int weight = 1;
    int moves = 4;
};

QString nameOf(Cell cell)
{
    return QString::number(cell.x) + u',' + QString::number(cell.y);
}

QStringList takenBy(const QString &words, const QString &input = {})
{
    QStringList cells;
    for (const QString &line :
         runIn(".", "trace " + words, input.toUtf8()).out.split(u'\n').filter(R"("event":"pop")")) {
        cells << nameOf(cellFromJson(QJsonDocument::fromJson(line.toUtf8())["cell"]));
    }
    return cells;
}

/// From the top left corner to the bottom right.
QStringList plainOrder(const QStringList &rows, const Search &search)
{
    const Cell goal{rows.front().size() - 1, rows.size() - 1};
    const auto isOpen = [&](Coordinate x, Coordinate y) {
        return x >= 0 && y >= 0 && x <= goal.x && y <= goal.y && rows[y][x] != u'#';
    };
    std::map<Cell, Length> costs{{Cell{}, {}}};
    // The lowest priority goes first, then the lowest guess, then the first in reading order.
    const auto turnOf = [&](Cell cell) {
        const auto [less, more] = std::minmax({int(goal.x - cell.x), int(goal.y - cell.y)});
        const Length guess = search.moves == 4 ? Length{less + more} : Length{more - less, less};
        if (search.method == "dijkstra") {
            return std::tuple(costs[cell].value(), 0.0, cell.y, cell.x);
        }
        const Length priority =
            search.method == "greedy" ? guess : costs[cell].plus(guess, search.weight);
        return std::tuple(priority.value(), guess.value(), cell.y, cell.x);
    };

    const std::vector<Cell> moves{{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                  {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    QStringList order;
    for (std::vector<Cell> waiting{Cell{}}; !waiting.empty() && !order.contains(nameOf(goal));) {
        const Cell here =
            search.method == "bfs"
                ? waiting.front()
                : *std::min_element(waiting.begin(), waiting.end(),
                                    [&](Cell a, Cell b) { return turnOf(a) < turnOf(b); });
        std::erase(waiting, here);
        order << nameOf(here);
        for (int move = 0; move < search.moves; ++move) {
            const Cell next = here + moves[move];
            if (!isOpen(next.x, next.y) || !isOpen(here.x, next.y) || !isOpen(next.x, here.y)) {
                continue;
            }
            const Length cost = costs[here].plus(move < 4 ? Length{1, 0} : Length{0, 1},
                                                 rows[next.y][next.x] == u'~' ? 5 : 1);
            if (costs.emplace(next, cost).second) {
                waiting.push_back(next);
            } else if (cost.value() < costs[next].value()) {
                costs[next] = cost;
            }
        }
    }
    return order;
}

class OrderTest : public QObject
{
    Q_OBJECT

private slots:
    void aMazeSearchTakesCellsInTheTextbooksOrder_data()
    {
        QTest::addColumn<QString>("method");
        QTest::addColumn<int>("weight");
        for (const char *method : {"bfs", "dijkstra", "astar", "greedy"}) {
            QTest::newRow(method) << method << 1;
        }
        QTest::newRow("astar, weight 3") << "astar" << 3;
    }
    void aMazeSearchTakesCellsInTheTextbooksOrder()
    {
        QFETCH(QString, method);
        QFETCH(int, weight);
        Random random(13);
        for (int i = 0; i < 12; ++i) {
            QStringList rows(random.between(15, 30), QString(random.between(15, 30), u'.'));
            for (QString &row : rows) {
                for (QChar &c : row) {
                    c = QStringView(u"##~~......")[random.below(10)];
                }
            }
            rows[0].replace(0, 3, "S..");
            rows.back().back() = u'E';
            if (i % 3 == 0) { // With the goal walled in, the search takes all that it can reach.
                rows.back()[rows.back().size() - 2] = rows[rows.size() - 2].back() = u'#';
            }
            const Search search{method, weight, i % 2 == 0 ? 4 : 8};
            QCOMPARE(takenBy(QString("maze - --method %1 --weight %2 --moves %3")
                                 .arg(method)
                                 .arg(weight)
                                 .arg(search.moves),
                             rows.join(u'\n')),
                     plainOrder(rows, search));
        }
    }

    void aFillTakesTheOldestFromAQueueAndTheNewestFromAStack()
    {
        const auto digitsOf = [](Coordinate n) { return std::abs(n / 10 + n % 10); };
        for (const QString method : {"queue", "stack"}) {
            QStringList order;
            std::set marked{Cell{}};
            for (QList<Cell> waiting{Cell{}}; !waiting.isEmpty();) {
                const Cell here = method == "queue" ? waiting.takeFirst() : waiting.takeLast();
                order << nameOf(here);
                for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
                    const Cell next = here + way;
                    if (digitsOf(next.x) + digitsOf(next.y) <= 12 && marked.insert(next).second) {
                        waiting << next;
                    }
                }
            }
            QCOMPARE(takenBy("minefield --limit 12 --method " + method), order);
        }
    }
};
GRIDSTEP_SUITE(OrderTest)

} // namespace
} // namespace gridstep::test

#include "order_test.moc"
