#include "core/grid/random.h"
#include "core/kit/frontier.h"
#include "core/kit/scene_file.h"
#include "core/trace/heap.h"
#include "tests/support/scenes.h"

#include "core/kit/calls.h"
#include <set>

namespace gridstep::test {
namespace {

/// The lines from one step to another, as "1 2:no 3".
QString pathOf(const Listing &listing, const StepTag &from, const StepTag &to)
{
    QStringList parts;
    for (const CodePath::Line &line :
         listing.paths[listing.markOf(from) + 1][listing.markOf(to)].ran) {
        parts << QString::number(line.number);
        if (line.answer) {
            parts.back() += *line.answer ? ":yes" : ":no";
        }
    }
    return parts.join(u' ');
}

/// Runs a solver of the test's own on a board of 8 by 8.
Replay replayOf(const std::function<void(Recorder &)> &solver)
{
    static const Method method{"test"};
    Script script{.solve =
                      [solver](Recorder &record) {
                          solver(record);
                          return Outcome{};
                      },

                  .steps = {{"work", say("Work on %1.")}},
                  .show = [](const Moment &, Frame &) {},
                  .layers = 1,
                  .listing = Listing::of("# @show\nwork()  # @work !overflow")};
    return Replay::record(
        std::make_shared<Puzzle>(puzzleOf(sceneOf("raptors size=8"))->problem(), method, script));
}

QStringList textsOf(const Structure &structure)
{
    QStringList texts;
    for (const Chip &chip : structure.chips) {
        texts << chip.text;
    }
    return texts;
}

class KitTest : public QObject
{
    Q_OBJECT

private slots:
    void aStepRunsTheHeadersAndTestsOnItsWay()
    {
        const auto listing = Listing::of(R"(LIMIT = 3  # The most.
def solve():
    # @show
    start()  # @start
    while more:
        take()  # @take
        for each in all:
            if a: continue  # @a
            if b:  # @b:no
                push()  # @push|better
    return 0  # @done)");
        QCOMPARE(listing->texts[4], "    if a: continue");
        QCOMPARE(pathOf(*listing, "start", "take"), "2:yes 3");
        QCOMPARE(pathOf(*listing, "take", "better"), "4 5:no 6:yes 7");
        QCOMPARE(pathOf(*listing, "a", "take.again"), "4:no 2:yes 3");
        QCOMPARE(pathOf(*listing, "b", "done"), "4:no 2:no 8");
        QVERIFY(listing->program({{"LIMIT", 7}})
                    .startsWith("LIMIT = 7  # The most.\ndef solve():\n    start()\n"));
    }

    void aRecursiveSolverHasACallStackAtEveryStep()
    {
        Replay replay = replayOf([&](Recorder &record) {
            CallStack calls(record, 10);
            const std::function<void(Cell)> walk = [&](Cell cell) {
                if (const Cell next = cell + Cell{1, 0}; next.x < 3) {
                    calls.make("work", next, [&] { walk(next); });
                    record.step("work", cell);
                }
            };
            calls.make("work", Cell{0, 5}, [&] { walk({0, 5}); });
        });
        const QStringList deepest{"walk(5, 2)", "walk(5, 1)", "walk(5, 0)"};
        for (const auto &[step, depth] : {std::pair(2, 3), {4, 1}, {1, 2}, {3, 2}, {0, 1}}) {
            Frame frame;
            showCalls(replay.cursorAt(step), frame, "walk");
            QCOMPARE(textsOf(frame.structures.front()), deepest.last(depth));
        }
    }

    void marksAndNumbersComeAndGoBothWays()
    {
        constexpr Layer<Count> Numbers{"numbers"};
        constexpr Value<Count> Size{"size"};
        static constexpr Cell Here{3, 4};
        Replay replay = replayOf([&](Recorder &record) {
            MarkedCells marked(record, Role::Good, Size);
            CellValues numbers(record, Numbers);
            for (Count step = 0; step < 3 * Count{Chunk::Steps}; ++step) {
                step % 2 == 0 ? marked.insert(Here) : marked.erase(Here);
                numbers.set(Here, -step * step);
                record.step("work", Here);
            }
        });
        for (const Count step : {40'001, 2, 16'384, 16'383, 49'151, 0}) {
            const Moment &now = replay.cursorAt(step);
            QCOMPARE(now[Numbers](Here), -step * step);
            QCOMPARE(now[Size], 1 - step % 2);
            QCOMPARE(now.marks().at(Here), step % 2 == 0 ? Role::Good : Role::None);
        }
    }

    void aHeapGivesTheLowestRankWhicheverWayPrioritiesMove()
    {
        Recorder silent({.box = Box::ofSize(64, 64)});
        Heap heap(silent, 1024);
        std::set<std::pair<Count, Count>> waiting;
        Random random(3);
        Count level = 100'000;
        for (Count item = 0; item < silent.box().area(); ++item) {
            const Count priority = level + random.between(-300, item % 500 == 7 ? 90'000 : 2000);
            heap.put({priority, 0, silent.box().cellAt(item)});
            waiting.emplace(priority, item);
            while (!waiting.empty() && random.below(100) < 48) {
                level = waiting.begin()->first;
                QCOMPARE(silent.box().indexOf(heap.pop()),
                         waiting.extract(waiting.begin()).value().second);
            }
            QCOMPARE(heap.empty(), waiting.empty());
        }
    }

    void aStrokeIsAPatchThatUndoesItself()
    {
        const PuzzlePtr puzzle = puzzleOf(sceneOf("maze", "S...\n.#..\n...E\n"));
        const Scene edited =
            puzzle->problem()->edit({"wall", {{2, 0}, {2, 1}, {1, 1}}}).value_or(Scene{});
        const Input input = edited.input.value_or(Input{});
        QCOMPARE(input.text, QString());
        QCOMPARE(input.asText(), "..#.\n.##.\n....\n");

        const TileGrid &before = *gridOf(puzzle->scene().input.value_or(Input{}));
        const Patch patch = before.patchTo(*gridOf(input)).value_or(Patch{});
        QCOMPARE(patch.flips.size(), 2);
        QVERIFY(gridOf(input)->patched(patch)->cells == before.cells);
    }

    void anyGridReadsBackFromItsScene()
    {
        Random random(5);
        for (const Lesson *lesson : lessons()) {
            for (int round = 0; lesson->tiles != nullptr && round < 400; ++round) {
                const auto tiles = lesson->tiles->tiles;
                const Count kinds = std::ranges::count_if(tiles, [](const Tile &tile) {
                    return tile.marker == nullptr && tile.number == 0;
                });
                TileCells cells(random.between(1, 6), random.between(1, 6));
                for (Coordinate y = 0; y < cells.height(); ++y) {
                    // Whole rows of one tile look most like a title or a fence.
                    const Count all = random.below(2 * kinds);
                    for (Coordinate x = 0; x < cells.width(); ++x) {
                        cells[{x, y}] = std::uint8_t(all < kinds ? all : random.below(kinds));
                    }
                }
                const QString text = sceneFileBytes(
                    SceneFile::of({lesson->id, inputOf("grid", *lesson->tiles, cells)}));
                const auto puzzles = prepareScene(parseSceneFile(text)->view.scene);
                QVERIFY2(puzzles
                             && gridOf(puzzles->front()->scene().input.value_or(Input{}))->cells
                                    == cells,
                         qPrintable(text));
            }
        }
    }
};
GRIDSTEP_SUITE(KitTest)

} // namespace
} // namespace gridstep::test

#include "kit_test.moc"
