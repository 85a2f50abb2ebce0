#include "core/grid/random.h"
#include "tests/support/scenes.h"

#include <set>

namespace gridstep::test {
namespace {

/// The rule as the problem states it, sharing nothing with the solvers.
Count plainArea(Count limit, Cell start, const Box &box)
{
    std::set<Cell> reached;
    for (std::vector waiting{start}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        int sum = 0;
        for (const QChar c : QString::number(cell.x) + QString::number(cell.y)) {
            sum += std::max(0, c.digitValue());
        }
        if (sum <= limit && box.contains(cell) && reached.insert(cell).second) {
            for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                waiting.push_back(cell + way);
            }
        }
    }
    return std::ssize(reached);
}

class MinefieldTest : public QObject
{
    Q_OBJECT

    const QStringList m_fills{"stack", "queue", "scanline", "bitwise"};

    void compareFills(const QString &words, const QString &expected)
    {
        QCOMPARE(answerTo(words), expected);
        for (const QString &method : m_fills) {
            QCOMPARE(answerTo(words + " method=" + method), expected);
        }
    }

private slots:
    void areas_data() { addExpectedRows("minefield-areas.tsv"); }
    void areas()
    {
        QFETCH(QString, limit);
        QFETCH(QString, area);
        const QString words = "minefield limit=" + limit;
        QCOMPARE(answerTo(words + " method=formula"), area);
        if (limit.toInt() <= 27) {
            compareFills(words, area);
        } else if (limit.toInt() <= 33) {
            QCOMPARE(answerTo(words + " method=bitwise"), area);
        } else {
            VERIFY_SAYS(refusalOf(words + " method=stack"), "formula");
        }
    }

    void axes_data() { addExpectedRows("minefield-axis.tsv"); }
    void axes()
    {
        QFETCH(QString, limit);
        QFETCH(QString, axis);
        QFETCH(QString, reached);
        QFETCH(QString, safe);
        const QString words = "minefield limit=" + limit + " axis=" + axis;
        compareFills(words, reached);
        const Outcome flawed = solved(words + " method=count-safe");
        QCOMPARE(flawed.answer, safe);
        QCOMPARE(flawed.correct.value_or(""), reached);
    }

    void variants_data() { addExpectedRows("minefield-variants.tsv"); }
    void variants()
    {
        QFETCH(QString, limit);
        QFETCH(QString, start);
        QFETCH(QString, box);
        QFETCH(QString, reached);
        compareFills("minefield limit=" + limit + " start=" + start
                         + (box == "-" ? "" : " box=" + box),
                     reached);
    }

    void cells_data() { addExpectedRows("minefield-cells.tsv"); }
    void cells()
    {
        QFETCH(QString, limit);
        QFETCH(QString, x);
        QFETCH(QString, y);
        QFETCH(QString, state);
        for (const QString &method :
             QStringList{"formula"} + (limit.toInt() < 30 ? m_fills : QStringList())) {
            QCOMPARE(
                solved(QString("minefield limit=%1 cell=%2,%3 method=%4").arg(limit, x, y, method))
                    .fields()["cell"]
                    .toString(),
                state);
        }
    }

    void fillsAgreeWithThePlainRule()
    {
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            const Cell start = random.cellIn(Box::around({}, 1200));
            const Box box{start - random.cellIn(Box::ofSize(90, 25)),
                          start + random.cellIn(Box::ofSize(90, 25))};
            const Count limit = random.between(12, 32);
            compareFills(QString("minefield limit=%1 start=%2,%3 box=%4,%5,%6,%7")
                             .arg(limit)
                             .arg(start.x)
                             .arg(start.y)
                             .arg(box.low.x)
                             .arg(box.low.y)
                             .arg(box.high.x)
                             .arg(box.high.y),
                         QString::number(plainArea(limit, start, box)));
        }
    }

    void theFormulaPicturesWhatTheFillReaches()
    {
        Replay fill = Replay::record(puzzleOf(sceneOf("minefield limit=12")));
        Replay formula = Replay::record(puzzleOf(sceneOf("minefield limit=12 method=formula")));
        const Picture filled = fill.frameAt(fill.lastStep()).picture;
        const Picture ruled = formula.frameAt(formula.lastStep()).picture;
        for (const Cell cell : Box::around({}, 55)) {
            QCOMPARE(ruled.roleAt(cell) == Role::Done, filled.roleAt(cell) == Role::Done);
        }

        // A frame reads whole rows, of any width.
        for (const Coordinate width : {7, 8, 9, 64, 151}) {
            std::vector<Coordinate> columns(width);
            std::iota(columns.begin(), columns.end(), -20);
            const Ground::RowReader read = ruled.ground->rows(columns);
            std::vector<Role> row(width);
            for (Coordinate y = -110; y <= 55; ++y) {
                read(y, row.data());
                for (Coordinate i = 0; i < width; ++i) {
                    QCOMPARE(row[i] == Role::Done, filled.roleAt({columns[i], y}) == Role::Done);
                }
            }
        }
    }

    void saysWhyAnAnswerIsSmall()
    {
        const auto noticesOf = [](const QString &words) {
            const PuzzlePtr puzzle = puzzleOf(sceneOf(words));
            return (puzzle->setup().notices + solve(*puzzle).notices).join(u' ');
        };
        VERIFY_SAYS(noticesOf("minefield start=64,-59"), "24");
        VERIFY_SAYS(noticesOf("minefield axis=697"), "short");
        QVERIFY(!noticesOf("minefield axis=698").contains("short"));
    }

    void refusesWhatAMethodCannotDo()
    {
        for (const char *option : {"start=1,0", "axis=5", "box=0,0,4,4"}) {
            VERIFY_SAYS(refusalOf(QString("minefield method=formula ") + option), "formula");
        }
        VERIFY_SAYS(refusalOf("minefield method=count-safe"), "axis");
        VERIFY_SAYS(refusalOf("minefield limit=2001"), "2,000");
        QVERIFY(!prepareScene(sceneOf("minefield method=bitwise")));
    }
};
GRIDSTEP_SUITE(MinefieldTest)

} // namespace
} // namespace gridstep::test

#include "minefield_test.moc"
