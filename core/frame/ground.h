#pragma once

#include "core/frame/role.h"
#include "core/grid/column_picker.h"
#include "core/grid/grid.h"

#include <functional>
#include <memory>

namespace gridstep {

/// The role of every cell before a run marks it. It may be far too large to store.
class Ground
{
public:
    /// Writes the roles of one row, at the columns that the reader was made for.
    using RowReader = std::function<void(Coordinate y, Role *out)>;
    /// Makes a reader. Work that depends only on the column is done once, there.
    using ReaderMaker = std::function<RowReader(std::vector<Coordinate> columns)>;

    explicit Ground(ReaderMaker make) : m_make(std::move(make)) {}

    /// A reader for these columns. The ground must outlive it.
    RowReader rows(std::vector<Coordinate> columns) const { return m_make(std::move(columns)); }

    Role at(Cell cell) const
    {
        Role role = Role::None;
        rows({cell.x})(cell.y, &role);
        return role;
    }

private:
    ReaderMaker m_make;
};

using GroundPtr = std::shared_ptr<const Ground>;

/// The ground whose role at a cell is `rule(cell)`.
template <class Rule>
GroundPtr groundOf(Rule rule)
{
    return std::make_shared<Ground>([rule = std::move(rule)](std::vector<Coordinate> columns) {
        return [&rule, xs = std::move(columns)](Coordinate y, Role *out) {
            for (const Coordinate x : xs) {
                *out++ = rule(Cell{x, y});
            }
        };
    });
}

inline GroundPtr plainGround()
{
    return groundOf([](Cell) { return Role::Ground; });
}

/// The ground of a stored grid, whose role at a cell is `roleOf(value)`. Only its own cells can be
/// read.
template <class T, class RoleOf>
GroundPtr groundOf(std::shared_ptr<const Grid<T>> grid, RoleOf roleOf)
{
    return std::make_shared<Ground>([grid = std::move(grid),
                                     roleOf](std::vector<Coordinate> columns) {
        return
            [&grid, &roleOf, picker = ColumnPicker(std::move(columns))](Coordinate y, Role *out) {
                picker.pick(&(*grid)[{0, y}], out, std::cref(roleOf));
            };
    });
}

} // namespace gridstep
