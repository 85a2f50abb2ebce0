#pragma once

#include "core/frame/picture.h"
#include "core/own/forms.h"

#include <map>

namespace gridstep::own {

/// What one container says of one of its cells.
struct Saying
{
    bool isShaded = false;
    bool hasText = false;
    std::optional<Cell> pointsAt;
};

/// The cells, roles and values of all the containers that are drawn.
class Canvas
{
public:
    /// The picture has its ground already.
    Canvas(const State &state, const Board &board, const Box &box, Picture &picture);

    Saying sayingOf(const Seen &seen, Cell cell, Item item) const;
    /// Returns whether it has anything to show.
    bool paint(const Seen &seen);
    /// Whether the last to be painted gave any cell its colour.
    bool hasShaded() const { return m_hasShaded; }
    void finish();

private:
    bool repeatsGround(Cell cell, Item item) const;
    void colourTrees(const std::map<Cell, Cell> &parents);

    const State &m_state;
    const Board &m_board;
    Box m_box;
    bool m_hasShaded = false;
    Picture &m_picture;
    std::shared_ptr<ZeroedArray<Role>> m_roles = std::make_shared<ZeroedArray<Role>>(m_box.area());
    std::shared_ptr<ZeroedArray<std::uint64_t>> m_items;   ///< A value, with a letter above it.
    std::shared_ptr<ZeroedArray<std::uint8_t>> m_pointers; ///< From 1, among a cell's neighbours.
    std::vector<std::array<Cell, 2>> m_arrows;
};

} // namespace gridstep::own
