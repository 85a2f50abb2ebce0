#pragma once

#include "core/kit/grid_problem.h"
#include "core/kit/lesson.h"

namespace gridstep::trails {

enum class Wanted : std::uint8_t { Cost, Routes };
constexpr std::array WantedChoices{Choice{"cost", "Least cost"},
                                   Choice{"routes", "Number of routes"}};
constexpr OptionOf<Wanted> Asked("ask", "Find", "the least cost, or how many routes there are",
                                 {.fallback = "cost", .choices = WantedChoices});

/// The tiles in their order. Those from 2 to 9 stand at their own numbers.
enum Terrain : std::uint8_t { One, Rock, Zero = 10, Larger };
extern const TileSet Tiles;
Failure readHill(Input &input);

constexpr Cell Up{0, -1};
constexpr Cell Left{-1, 0};

/// A grid of costs, whose cells are (x = column, y = row).
class Hill : public GridProblem
{
public:
    explicit Hill(Setup setup);

    const bool countsRoutes = options()[Asked] == Wanted::Routes;
    const Cell start = box().low;
    const Cell goal = box().high;

    bool isOpen(Cell cell) const { return cells().contains(cell) && cells()[cell] != Rock; }
    Count costOf(Cell cell) const
    {
        const std::uint8_t tile = cells()[cell];
        if (tile == Larger) {
            return (*m_numbers)[cell];
        }
        return tile == One ? 1 : tile % Zero;
    }

    Picture board() const override;
    Result<QString> plainText() const override;
    QJsonObject constants() const override;
    QJsonArray arguments(bool isRowFirst) const override;
    Result<QString> answerFrom(const QJsonValue &result, bool isRowFirst) const override;
    std::vector<Mistake> mistakes() const override;
    bool grabs(const QString &brush, Cell cell) const override;
    Failure checkTyped(const Stroke &stroke) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;

private:
    const NumberGrid *m_numbers = grid().numbers.get();
};

constexpr Brush Typing{"type",
                       "Type a cost",
                       "Click a cell to type its cost",
                       {},
                       "Costs from %1 rightwards, with spaces between them; # is a rock:"};

} // namespace gridstep::trails
