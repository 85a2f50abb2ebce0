#include "core/exam/case.h"

namespace gridstep::exam {
namespace {

class Shrinker
{
public:
    Shrinker(Case input, std::function<bool(const Case &)> accept)
        : least(std::move(input)), m_accept(std::move(accept))
    {}

    Case least;

    /// Tries a change on stretches of `count` things, each half as long as the last.
    void tryStretches(const std::function<qsizetype()> &count,
                      const std::function<void(Case &, qsizetype at)> &change)
    {
        for (qsizetype length = count(); length > 0; length /= 2) {
            for (qsizetype end = count(); end > 0; end = std::min(end - length, count())) {
                Case smaller = least;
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
    void take(const Case &smaller)
    {
        const bool isEmptied = !least.rows.isEmpty() && smaller.width() == 0;
        if (smaller != least && !isEmptied && m_accept(smaller)) {
            least = smaller;
        }
    }

    std::function<bool(const Case &)> m_accept;
};

} // namespace

Case shrunk(const Lesson &lesson, Case input, const std::function<bool(const Case &)> &accept)
{
    const QString blank = paperOf(lesson).blank;
    Shrinker shrinker(std::move(input), accept);
    const Case &least = shrinker.least;
    for (std::optional<Case> before; std::exchange(before, least) != least;) {
        shrinker.tryStretches([&] { return least.rows.size(); },
                              [](Case &each, qsizetype row) { each.rows.removeAt(row); });
        if (lesson.tiles != nullptr) {
            shrinker.tryStretches([&] { return least.width(); },
                                  [](Case &each, qsizetype column) {
                                      std::ranges::for_each(each.rows, [column](QStringList &row) {
                                          row.removeAt(column);
                                      });
                                  });
            shrinker.tryStretches([&] { return least.width() * least.rows.size(); },
                                  [&blank](Case &each, qsizetype at) {
                                      QString &cell =
                                          each.rows[at / each.width()][at % each.width()];
                                      cell = cell == "S" || cell == "E" ? cell : blank;
                                  });
        }
        shrinker.lowerNumber();
    }
    return least;
}

} // namespace gridstep::exam
