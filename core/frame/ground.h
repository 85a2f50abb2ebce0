#pragma once

#include "core/frame/role.h"
#include "core/grid/column_picker.h"
#include "core/grid/grid.h"

#include <functional>
#include <memory>
#include <vector>

namespace gridstep {

/// The role of every cell before a run marks it. It may be far too large to store.
class Ground
{
public:
    /// Writes the roles of one row, at the columns that the reader was made for.
    using RowReader = std::function<void(Coordinate y, Role *out)>;

    virtual ~Ground() = default;

    /// A reader for these columns. Work that depends only on the column is done once, here.
    /// The ground must outlive the reader.
    virtual RowReader rows(std::vector<Coordinate> columns) const = 0;

    Role at(Cell cell) const
    {
        Role role = Role::None;
        rows({cell.x})(cell.y, &role);
        return role;
    }
};

using GroundPtr = std::shared_ptr<const Ground>;

/// The ground whose role at a cell is `rule(cell)`.
template <class Rule>
GroundPtr groundOf(Rule rule)
{
    class RuledGround : public Ground
    {
    public:
        explicit RuledGround(Rule given) : m_rule(std::move(given)) {}

        RowReader rows(std::vector<Coordinate> columns) const override
        {
            return [this, xs = std::move(columns)](Coordinate y, Role *out) {
                for (const Coordinate x : xs) {
                    *out++ = m_rule(Cell{x, y});
                }
            };
        }

    private:
        Rule m_rule;
    };
    return std::make_shared<RuledGround>(std::move(rule));
}

/// The ground of a stored grid, whose role at a cell is `roleOf(value)`. Only its own cells can be
/// read.
template <class T, class RoleOf>
GroundPtr groundOf(std::shared_ptr<const Grid<T>> grid, RoleOf roleOf)
{
    class StoredGround : public Ground
    {
    public:
        StoredGround(std::shared_ptr<const Grid<T>> given, RoleOf convert)
            : m_grid(std::move(given)), m_roleOf(convert)
        {}

        RowReader rows(std::vector<Coordinate> columns) const override
        {
            return [this, picker = ColumnPicker(std::move(columns))](Coordinate y, Role *out) {
                picker.pick(&(*m_grid)[{0, y}], out, m_roleOf);
            };
        }

    private:
        std::shared_ptr<const Grid<T>> m_grid;
        RoleOf m_roleOf;
    };
    return std::make_shared<StoredGround>(std::move(grid), roleOf);
}

} // namespace gridstep
