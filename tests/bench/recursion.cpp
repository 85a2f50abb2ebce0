#include "tests/bench/measure.h"

#include "core/kit/tiles.h"

#include <opencv2/imgproc.hpp>

namespace gridstep::bench {
namespace {

/// The textbook's recursion on three arrays.
struct PlainQueens
{
    int side = 0;
    std::array<bool, 32> columns{};
    std::array<bool, 64> sums{};
    std::array<bool, 64> differences{};

    Count count(int row)
    {
        if (row == side) {
            return 1;
        }
        Count total = 0;
        for (int col = 0; col < side; ++col) {
            if (!columns[col] && !sums[row + col] && !differences[row - col + side]) {
                columns[col] = sums[row + col] = differences[row - col + side] = true;
                total += count(row + 1);
                columns[col] = sums[row + col] = differences[row - col + side] = false;
            }
        }
        return total;
    }
};

void againstPlainQueens()
{
    const PuzzlePtr puzzle =
        puzzleOf({.lesson = "queens", .options = {{"size", "14"}}, .methods = {"bitmask"}});
    Count ours = 0;
    Count theirs = 0;
    const auto times = race([&] { ours = solve(*puzzle).answer.toLongLong(); },
                            [&] { theirs = PlainQueens{14}.count(0); }, 3);
    require(ours == theirs, "bitmask");
    reportFaster("bitmask, size 14 / recursion on three arrays", times, 12);
}

PuzzlePtr generated(const QString &lesson, const QString &kind, const QString &size,
                    const QString &method)
{
    return puzzleOf({.lesson = lesson,
                     .options = {{"generate", kind}, {"size", size}, {"seed", "1"}},
                     .methods = {method}});
}

void againstOpenCv(const QString &kind, double target)
{
    const PuzzlePtr puzzle = generated("islands", kind, "4096", "runs");
    const cv::Mat picture =
        cv::Mat(gridOf(puzzle->scene().input.value_or(Input{}))->cells.values(), true)
            .reshape(1, 4096);
    cv::setNumThreads(1);
    Count ours = 0;
    Count theirs = 0;
    const auto times = race([&] { ours = solve(*puzzle).answer.toLongLong(); },
                            [&] {
                                cv::Mat labels;
                                theirs = cv::connectedComponents(picture, labels, 4) - 1;
                            },
                            5);
    require(ours == theirs, "islands");
    reportFaster("runs, 4,096 x 4,096 " + kind + " / cv::connectedComponents", times, target);
}

void compareSizes(const QString &lesson, const QString &kind, const QString &method)
{
    const PuzzlePtr small = generated(lesson, kind, "1295", method);
    const PuzzlePtr large = generated(lesson, kind, "4096", method);
    reportWithin("ten times the cells: " + lesson + ", " + method,
                 race([&] { solve(*large); }, [&] { solve(*small); }, 5), 13);
}

} // namespace

void benchRecursion()
{
    againstPlainQueens();
    againstOpenCv("coasts", 2);
    againstOpenCv("speckle", 1);
    for (const char *method : {"stack", "recursive", "union-find", "runs"}) {
        compareSizes("islands", "speckle", method);
    }
    for (const char *method : {"table", "memo"}) {
        compareSizes("trails", "costs", method);
    }
}

} // namespace gridstep::bench
