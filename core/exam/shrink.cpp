#include "core/exam/paper.h"

namespace gridstep::exam {
namespace {

class Shrinker
{
public:
    Shrinker(TestCase input, std::function<bool(const TestCase &)> accept)
        : least(std::move(input)), m_accept(std::move(accept))
    {}

    TestCase least;

    /// Tries a change on stretches of `count` things, each half as long as the last.
    void tryStretches(const std::function<qsizetype()> &count,
                      const std::function<void(TestCase &, qsizetype at)> &change)
    {
        for (qsizetype length = count(); length > 0; length /= 2) {
            for (qsizetype end = count(); end > 0; end = std::min(end - length, count())) {
                TestCase smaller = least;
                for (qsizetype at = end - 1; at >= std::max<qsizetype>(end - length, 0); --at) {
                    change(smaller, at);
                }
                take(smaller);
            }
        }
    }

    void lowerNumber()
    {
        for (Count number = 0; number < std::min<Count>(least.number, 20); ++number) {
            take({least.rows, number});
        }
        for (Count less = least.number > 20 ? least.number / 2 : 0; less > 0; less /= 2) {
            take({least.rows, least.number - less});
        }
    }

private:
    void take(const TestCase &smaller)
    {
        const bool isEmptied = !least.rows.isEmpty() && smaller.width() == 0;
        if (smaller != least && !isEmptied && m_accept(smaller)) {
            least = smaller;
        }
    }

    std::function<bool(const TestCase &)> m_accept;
};

} // namespace

TestCase shrunk(const Lesson &lesson, TestCase input,
                const std::function<bool(const TestCase &)> &accept)
{
    Shrinker shrinker(std::move(input), accept);
    const TestCase &least = shrinker.least;
    for (std::optional<TestCase> before; std::exchange(before, least) != least;) {
        shrinker.tryStretches([&] { return least.rows.size(); },
                              [](TestCase &each, qsizetype row) { each.rows.removeAt(row); });
        if (lesson.tiles != nullptr) {
            shrinker.tryStretches([&] { return least.width(); },
                                  [](TestCase &each, qsizetype column) {
                                      std::ranges::for_each(each.rows, [column](QStringList &row) {
                                          row.removeAt(column);
                                      });
                                  });
            shrinker.tryStretches(
                [&] { return least.width() * least.rows.size(); },
                [tiles = lesson.tiles->tiles](TestCase &each, qsizetype at) {
                    QString &cell = each.rows[at / each.width()][at % each.width()];
                    const auto marks = [&cell](const Tile &tile) {
                        return tile.marker != nullptr && cell.startsWith(tile.characters[0]);
                    };
                    cell =
                        std::ranges::any_of(tiles, marks) ? cell : QString(tiles[0].characters[0]);
                });
        }
        shrinker.lowerNumber();
    }
    return least;
}

} // namespace gridstep::exam
