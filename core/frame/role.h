#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace gridstep {

constexpr int Tones = 7;
/// The colours that a lesson's file can ask for.
inline constexpr std::array PaintNames{"red",    "orange", "yellow", "green", "teal", "blue",
                                       "purple", "pink",   "brown",  "tan",   "grey", "black"};

/// What a cell or a mark means. A theme gives each role a colour and a shape, and a lesson's legend
/// may give it a drawing.
enum class Role : std::uint8_t {
    None,
    Ground,     ///< Nothing there.
    GroundDark, ///< The other colour of a chessboard.
    Hazard,     ///< Of no use, such as a dead end.
    Mine,
    CutOff, ///< Open, but out of reach.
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
    Paint, ///< The first of one role for each of the `PaintNames`.
    // Each of these is the first of `Tones` roles. See `toneOf`.
    Sand = Paint + PaintNames.size(), ///< A ramp for what the ground holds, such as costs.
    Depth = Sand + Tones,             ///< A ramp for what a run has worked out.
    Heat = Depth + Tones,             ///< A ramp for work that is done again and again.
    Hue = Heat + Tones,               ///< Colours that tell groups apart, and have no order.
    // These come last, for `standsOut`.
    Frontier = Hue + Tones,
    Path,
    Wrong,
    Missed,
};

constexpr int RoleCount = int(Role::Missed) + 1;
constexpr Role FirstThatStandsOut = Role::Frontier;

/// The role in a ramp for a share from 0 to 1.
constexpr Role toneOf(Role ramp, double share)
{
    return Role(int(ramp) + std::clamp(int(share * Tones), 0, Tones - 1));
}

/// The role for a group. Those with neighbouring numbers differ.
constexpr Role hueOf(std::uint64_t group)
{
    return Role(int(Role::Hue) + group % Tones);
}

/// Whether cells of this role must show, however small they are drawn.
constexpr bool standsOut(Role role)
{
    return role >= FirstThatStandsOut;
}

/// By role, the name of a drawing under resources/art. Null leaves a role its usual form, and an
/// empty name gives it none.
using ArtNames = std::array<const char *, RoleCount>;

} // namespace gridstep
