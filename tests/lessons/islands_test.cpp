#include "core/grid/random.h"
#include "tests/support/scenes.h"
#include "ui/export/picture_input.h"

#include <QImage>

#include <map>

namespace gridstep::test {
namespace {

QString sizesOf(const Outcome &outcome)
{
    QStringList sizes;
    for (const QJsonValue size : outcome.fields()["sizes"].toArray()) {
        sizes << QString::number(size.toInteger());
    }
    return sizes.join(u' ');
}

/// Gives each cell the least number among its like neighbours, until nothing changes.
Grid<Count> patchesOf(const QStringList &rows, bool hasDiagonals)
{
    Grid<Count> patches(rows.front().size(), rows.size());
    for (const Cell cell : patches.box()) {
        patches[cell] = patches.box().indexOf(cell);
    }
    for (Grid<Count> before; before != patches;) {
        before = patches;
        for (const Cell cell : patches.box()) {
            for (const Cell next : Box::around(cell, 1).intersected(patches.box())) {
                if (rows[next.y][next.x] == rows[cell.y][cell.x]
                    && (hasDiagonals || next.x == cell.x || next.y == cell.y)) {
                    patches[cell] = std::min(patches[cell], patches[next]);
                }
            }
        }
    }
    return patches;
}

QStringList randomRows(Random &random, const QString &characters)
{
    const Count width = random.between(1, 9);
    QStringList rows(random.between(1, 9));
    for (QString &row : rows) {
        while (row.size() < width) {
            row += characters[random.below(characters.size())];
        }
    }
    return rows;
}

class IslandsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyMethodGivesTheExpectedIslands_data() { addExpectedRows("islands.tsv"); }
    void everyMethodGivesTheExpectedIslands()
    {
        QFETCH(QString, rows);
        QFETCH(QString, moves);
        QFETCH(QString, sizes);
        for (const QString method : {"recursive", "stack", "queue", "union-find"}) {
            const Outcome outcome = solved("islands moves=" + moves + " method=" + method,
                                           QString(rows).replace(u'/', u'\n'));
            QTEST(outcome.answer, "islands");
            QCOMPARE(sizesOf(outcome), sizes);
        }
    }

    void theRightMethodsAgreeWithAPlainReference()
    {
        Random random(17);
        const QStringList keys{".#",         ".##",      "01", ".ABC", "aAbB.",
                               "0123456789", "ABCDEFGH", ".x", "/*^.", ".~█é"};
        for (int round = 0; round < 600; ++round) {
            const QStringList rows = randomRows(random, keys[round % keys.size()]);
            const bool hasDiagonals = random.below(2) == 0;
            const Grid<Count> patches = patchesOf(rows, hasDiagonals);
            std::map<Count, Count> islands;
            for (const Cell cell : patches.box()) {
                if (!QString(".0").contains(rows[cell.y][cell.x])) {
                    ++islands[patches[cell]];
                }
            }
            const Cell at = random.cellIn(patches.box());
            const QString text = rows.join(u'\n');
            const QString words =
                QString("islands own-key=true moves=%1 method=").arg(hasDiagonals ? 8 : 4);
            QCOMPARE(text + refusalOf(words + "stack", text), text + "accepted");
            for (const QString method : {"recursive", "stack", "queue", "union-find"}) {
                const Outcome outcome = solved(words + method, text);
                QCOMPARE(text + u'=' + outcome.answer,
                         text + u'=' + QString::number(islands.size()));
                const Outcome filled =
                    solved(words + method + QString(" at=%1,%2").arg(at.y).arg(at.x), text);
                QCOMPARE(filled.answer, outcome.answer);
                QCOMPARE(sizesOf(filled), sizesOf(solved(words + "stack", text)));
                QCOMPARE(filled.fields()["area"].toInteger(),
                         std::ranges::count(patches.values(), patches[at]));
            }
            const bool ends =
                std::ranges::all_of(islands, [](const auto &island) { return island.second == 1; });
            QCOMPARE(answerTo(words + "unmarked", text),
                     ends ? QString::number(islands.size()) : "never ends");

            // What is saved after an edit reads as the same grid.
            const Scene edited = puzzleOf(sceneOf("islands own-key=true", text))
                                     ->problem()
                                     ->edit({"land", {at}})
                                     .value_or(Scene{});
            const Input input = edited.input.value_or(Input{});
            QVERIFY2(gridOf(puzzleOf(sceneOf("islands own-key=true", input.asText()))
                                ->scene()
                                .input.value_or(Input{}))
                             ->cells
                         == gridOf(input)->cells,
                     qPrintable(input.asText()));
        }
    }

    void eachIslandEndsWithItsOwnNumberAndShade()
    {
        for (const QString method : {"recursive", "stack", "queue", "union-find"}) {
            Replay replay =
                Replay::record(puzzleOf(sceneOf("islands method=" + method, "#.##\n#..#\n.#.#\n")));
            const Picture picture = replay.frameAt(replay.lastStep()).picture;
            QString numbers;
            for (const Cell cell : picture.bounds) {
                const QString number = picture.text(cell, false).middle;
                numbers += number.isEmpty() ? "." : number;
                QCOMPARE(picture.roleAt(cell),
                         number.isEmpty() ? Role::Ground : hueOf(number.toInt()));
            }
            QCOMPARE(numbers, "1.221..2.3.2");
        }
    }

    void withNoMarksItStopsAtTheTwoCellsThatCallEachOther()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("islands method=unmarked", "###\n")));
        const Frame frame = replay.frameAt(replay.lastStep());
        VERIFY_SAYS(frame.sentence, "(0, 1) and (0, 2) call each other");
        QCOMPARE(frame.structures.front().chips.size(), 4);
    }

    void aSpaceIsWaterAndOtherWritingsRead()
    {
        QCOMPARE(answerTo("islands", "# #\n # \n# #\n"), "5");
        QCOMPARE(answerTo("islands", "1 0 1\n1 0 0\n0 1 1\n"), "3");
        QCOMPARE(answerTo("islands", "2 3\n#.#\n#..\n"), "2");
        QCOMPARE(answerTo("islands", "grid = [[\"1\",\"1\",\"0\"],[\"0\",\"0\",\"1\"]]"), "2");
        QCOMPARE(answerTo("islands own-key=true", "10,10,20\n0,30,20\n"), "3");
        QCOMPARE(answerTo("islands pieces=XY", "~XY~\n~~~X\n"), "2");
        VERIFY_SAYS(refusalOf("islands at=3,0", "#.\n.#\n"), "(3, 0) is off the grid");
        VERIFY_SAYS(refusalOf("islands size=5000x5000"), "past the limit");
        VERIFY_SAYS(refusalOf("islands", "#.#\n#.\n"), "input:2");
    }

    void eachColourOfAPictureIsAKindOfLand()
    {
        QImage picture(4, 2, QImage::Format_ARGB32);
        picture.fill(Qt::white);
        picture.setPixelColor(0, 0, Qt::blue);
        picture.setPixelColor(1, 0, Qt::cyan);
        picture.setPixelColor(1, 1, Qt::cyan);
        picture.setPixelColor(3, 1, Qt::yellow);
        const auto input = inputOf("drawing", picture.scaled(40, 20));
        QCOMPARE(sizesOf(solve(*puzzleOf({"islands", *input}))), "2 1 1");
    }
};
GRIDSTEP_SUITE(IslandsTest)

} // namespace
} // namespace gridstep::test

#include "islands_test.moc"
