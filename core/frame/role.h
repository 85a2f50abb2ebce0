#pragma once

#include <cstdint>

namespace gridstep {

/// What a cell or a mark means. Lessons speak in roles; a theme gives each a colour and a shape.
enum class Role : std::uint8_t {
    None,
    Open,     ///< Nothing there.
    OpenDark, ///< The other colour of a chessboard.
    Hazard,   ///< A mine that the search has not met.
    Mine,
    Wall,
    Costly,
    Water,
    Reached,
    Current,
    Start,
    Goal,
    Safe,
    Danger,
    Raptor,
    Galaxy,
    Ghost, ///< Where something was, or something that has yet to move.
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

} // namespace gridstep
