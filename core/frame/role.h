#pragma once

#include <array>
#include <cstdint>

namespace gridstep {

/// What a cell or a mark means. A theme gives each role a colour and a shape, and a lesson's legend
/// may give it a drawing.
enum class Role : std::uint8_t {
    None,
    Ground,     ///< Nothing there.
    GroundDark, ///< The other colour of a chessboard.
    Hazard,     ///< Bad, though the run has not found that out.
    Blocked,
    Costly,
    Rough, ///< It has a number, and a small one.
    Steep, ///< It has a large number.
    Water,
    Done,
    Current,
    Start,
    Goal,
    Good,
    Bad,
    Piece, ///< What stands on a cell and fills it.
    Mover, ///< What can slide from cell to cell.
    Ghost, ///< Of little concern at this step.
    Gap,   ///< An empty row or column.
    Point,
    Guess,
    // These come last, for `standsOut`.
    Frontier,
    Path,
    Wrong,
    Missed,
};

constexpr int RoleCount = int(Role::Missed) + 1;
constexpr Role FirstThatStandsOut = Role::Frontier;

/// Whether cells of this role must show, however small they are drawn.
constexpr bool standsOut(Role role)
{
    return role >= FirstThatStandsOut;
}

/// By role, the name of a drawing under resources/art. Null leaves a role its usual form.
using ArtNames = std::array<const char *, RoleCount>;

} // namespace gridstep
