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
    Frontier,
    Reached,
    Current,
    Path,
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
    Wrong,
    Missed,
};

constexpr int RoleCount = int(Role::Missed) + 1;

} // namespace gridstep
