#include "core/input/files.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"

#include <malloc.h>
#include <span>
#include <utility>

namespace gridstep::bench {
namespace {

QString saved(const QTemporaryDir &folder, const QString &text)
{
    QString path = folder.filePath("input.txt");
    require(!writeWholeFile(path, text.toUtf8()), path);
    return path;
}

Count distanceOf(const std::pair<Cell, Cell> &pair)
{
    return std::abs(pair.first.x - pair.second.x) + std::abs(pair.first.y - pair.second.y);
}

template <class Visit>
void forEachPair(std::span<const Cell> galaxies, Visit visit)
{
    for (std::size_t a = 0; a < galaxies.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            visit({galaxies[a], galaxies[b]});
        }
    }
}

void againstStoredPairs(const QTemporaryDir &folder)
{
    constexpr Count Side = 1400;
    constexpr Count Part = 4000;
    const QString text = scattered(Side, 40);
    const QString path = saved(folder, text);
    std::vector<Cell> galaxies;
    for (const Cell cell : Box::ofSize(Side, Side)) {
        if (text[cell.y * (Side + 1) + cell.x] == u'#') {
            galaxies.push_back(cell + Cell{(cell.x + 12) / 20, (cell.y + 12) / 20});
        }
    }

    QString ours;
    Count sum = 0;
    const Work storing = [&] {
        std::vector<std::pair<Cell, Cell>> pairs;
        pairs.reserve(Part * Part / 2);
        forEachPair(std::span(galaxies).first(Part),
                    [&pairs](const std::pair<Cell, Cell> &pair) { pairs.push_back(pair); });
        for (const auto &pair : pairs) {
            sum += distanceOf(pair);
        }
    };
    auto times =
        race([&] { ours = outputOf("gridstep", {"solve", "galaxies", path}); }, storing, 5);
    require(std::exchange(sum, 0) > 0, "stored pairs");
    forEachPair(galaxies, [&sum](const std::pair<Cell, Cell> &pair) { sum += distanceOf(pair); });
    require(ours == QString::number(sum), "galaxies");
    times.second *= std::pow(double(galaxies.size()) / Part, 2);
    reportFaster("solve galaxies, 1,400 x 1,400 / stored pairs", times);
    note(QString("  (The peer is timed on %1 of the %2 galaxies, and scaled by pairs.)")
             .arg(Part)
             .arg(galaxies.size()));
}

void compareSizes(const QTemporaryDir &folder, const QString &what, const Scene &small,
                  const Scene &large)
{
    const auto memoryFor = [&folder](const Scene &scene) {
        QStringList words{"solve", scene.lesson};
        if (scene.input) {
            words << saved(folder, scene.input->text);
        }
        for (const QString &id : scene.options.all().keys()) {
            words << "--" + id << scene.options.text(id);
        }
        return peakMegabytesOf("gridstep", words);
    };
    // Each run gives its memory back, as a program would. Otherwise the allocator would keep the
    // smaller one's for the next turn, and only the larger would pay for fresh pages.
    const auto solving = [](const Scene &scene) {
        return [&scene] {
            solve(*puzzleOf(scene));
            malloc_trim(0);
        };
    };
    reportWithin("ten times the " + what + ": time", race(solving(large), solving(small), 15), 13);
    reportWithin("  peak memory of the program", {memoryFor(large), memoryFor(small)}, 0, "MB");
}

} // namespace

void benchScaling()
{
    const QTemporaryDir folder;
    againstStoredPairs(folder);

    const auto reading = [](const QString &lesson, const QString &text) {
        return Scene{lesson, Input{"input", text}};
    };
    const auto field = [](const QString &axis) {
        return Scene{.lesson = "minefield", .options = {{"limit", "60"}, {"axis", axis}}};
    };
    compareSizes(folder, "minefield cells, 100 million", field("1581"), field("5000"));
    compareSizes(folder, "galaxies, 1,400 x 1,400", reading("galaxies", scattered(443, 40)),
                 reading("galaxies", scattered(1400, 40)));
    compareSizes(folder, "raptor squares, a million", reading("raptors", scattered(316, 1580)),
                 reading("raptors", scattered(1000, 5000)));
    for (const bool isChain : {true, false}) {
        compareSizes(folder, isChain ? "rules, a million in a chain" : "rules, a million at random",
                     reading("compass", validRules(100'000, isChain)),
                     reading("compass", validRules(1'000'000, isChain)));
    }
}

} // namespace gridstep::bench
