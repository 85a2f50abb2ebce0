#include "core/run/replay.h"
#include "tests/bench/measure.h"

#include <opencv2/imgproc.hpp>

namespace gridstep::bench {
namespace {

/// The digit sums along one axis, from the first mine on one side to the first on the other.
std::vector<std::uint8_t> axisSums(int limit)
{
    std::vector<std::uint8_t> half{0};
    while (half.back() <= limit) {
        half.push_back(std::uint8_t(half[half.size() / 10] + half.size() % 10));
    }
    std::vector sums(half.rbegin(), half.rend() - 1);
    sums.insert(sums.end(), half.begin(), half.end());
    return sums;
}

/// A tight stack fill that records nothing.
Count plainFill(int limit)
{
    const std::vector<std::uint8_t> sums = axisSums(limit);
    const int side = int(sums.size());
    std::vector<std::uint8_t> marked(std::size_t(side) * side);
    std::vector<std::pair<int, int>> stack;
    Count area = 0;
    const auto visit = [&](int x, int y) {
        if (std::uint8_t &mark = marked[std::size_t(y) * side + x];
            mark == 0 && sums[x] + sums[y] <= limit) {
            mark = 1;
            ++area;
            stack.emplace_back(x, y);
        }
    };
    for (visit(side / 2, side / 2); !stack.empty();) {
        const auto [x, y] = stack.back();
        stack.pop_back();
        visit(x + 1, y);
        visit(x, y + 1);
        visit(x - 1, y);
        visit(x, y - 1);
    }
    return area;
}

PuzzlePtr minefield(int limit, const QString &method)
{
    return puzzleOf({.lesson = "minefield",
                     .options = {{"limit", QString::number(limit)}},
                     .methods = {method}});
}

void againstOpenCv(int limit)
{
    const std::vector<std::uint8_t> sums = axisSums(limit);
    const int side = int(sums.size());
    cv::Mat mask(side, side, CV_8U);
    mask.forEach<std::uint8_t>([&](std::uint8_t &pixel, const int *at) {
        pixel = sums[at[0]] + sums[at[1]] <= limit ? 1 : 0;
    });

    // Each fill gives the region a new value, so the mask is ready for the next with no copy.
    int value = 1;
    Count ours = 0;
    Count theirs = 0;
    const auto times =
        race([&] { ours = solve(*minefield(limit, "bitwise")).answer.toLongLong(); },
             [&] { theirs = cv::floodFill(mask, {side / 2, side / 2}, ++value); }, 15);
    require(ours == theirs, "bitwise");
    reportFaster(QString("bitwise, limit %1 / cv::floodFill").arg(limit), times, 9);
}

void againstPlainFill(int limit, const QString &method)
{
    Count ours = 0;
    Count theirs = 0;
    const Work plain = [&] { theirs = plainFill(limit); };
    reportWithin(
        QString("%1, silent, limit %2 / plain fill").arg(method).arg(limit),
        race([&] { ours = solve(*minefield(limit, method)).answer.toLongLong(); }, plain, 15));
    require(ours == theirs, method);

    double bytesAStep = 0;
    const Work recording = [&] {
        const Replay replay = Replay::record(minefield(limit, method));
        require(replay.trace().size() == 5 * theirs + 2, "every step is kept");
        bytesAStep = double(replay.trace().bytes()) / double(replay.trace().size());
    };
    reportWithin(QString("%1, recording, limit %2 / plain fill").arg(method).arg(limit),
                 race(recording, plain, 9), 4);
    reportAmount("  a step takes", bytesAStep, 0, "bytes");

    Replay replay = Replay::record(minefield(limit, method));
    const auto timeOfSeek = [&replay](Count step) {
        return QString::number(millisecondsFor([&] { replay.cursorAt(step); }), 'f', 1);
    };
    const QString first = timeOfSeek(replay.lastStep());
    note(QString("  (The first seek to the end takes %1 ms, and the way back %2.)")
             .arg(first, timeOfSeek(0)));
}

} // namespace

void benchFills()
{
    for (const int limit : {23, 27, 30}) {
        againstOpenCv(limit);
    }
    for (const int limit : {23, 27}) {
        for (const char *method : {"stack", "queue"}) {
            againstPlainFill(limit, method);
        }
    }
}

} // namespace gridstep::bench
