#include "core/own/drawing.h"

#include "core/own/forms.h"
#include "core/own/text.h"

namespace gridstep::own {
namespace {

/// Colours go by the containers' numbers, which no call changes.
void giveRoles(std::vector<Seen> &all, const State &state, const Board &board,
               const QSet<QString> &flipped)
{
    std::vector<Seen *> drawn;
    for (Seen &seen : all) {
        if (seen.form != Form::Text && seen.isUsual != flipped.contains(seen.name)) {
            drawn.push_back(&seen);
        }
    }
    // The oldest gets the first colour, but a queue or a heap comes before a plain list.
    std::ranges::stable_sort(drawn, {}, [&state](const Seen *seen) {
        const Object *object = seen->form == Form::Frontier ? state.objectOf(seen->value) : nullptr;
        const bool isPlainList =
            object != nullptr && object->shape == Shape::List && !object->isHeap;
        return std::pair(isPlainList, seen->form == Form::Marker ? 0 : seen->value.bits);
    });
    std::array<int, 3> used{};
    for (Seen *seen : drawn) {
        if (seen->form == Form::Marker) {
            seen->role = used[0]++ == 0 ? Role::Current : Role::Point;
        } else if (seen->form >= Form::Frontier && board.listsColumns) {
            seen->role = Role::Piece;
        } else if (seen->form == Form::Frontier) {
            seen->role = std::array{Role::Frontier, Role::Path, hueOf(5)}[std::min(used[1]++, 2)];
        } else {
            seen->role = std::array{Role::Done, hueOf(2), hueOf(4), hueOf(6)}[used[2]++ % 4];
        }
    }
}

/// Calls `visit` with each cell of a container, and its value if it has one.
template <class Visit>
void forEachCell(const State &state, const Board &board, const Seen &seen, Visit visit)
{
    const Object &object = *state.objectOf(seen.value);
    const Paged<Datum> &items = object.items;
    for (Count at = 0; at < items.size(); at += object.hasKeys() ? 2 : 1) {
        if (seen.form == Form::Table) {
            const Paged<Datum> &row = state.objectOf(items[at])->items;
            for (Count column = 0; column < row.size(); ++column) {
                visit(cornerOf(object, board) + Cell{column, at}, row[column]);
            }
        } else if (seen.form == Form::Columns) {
            visit(Cell{items[at].isNumber() ? items[at].number() : -1, at}, Unset);
        } else if (items[at].isPair()) {
            visit(board.cellOfPair(items[at].first(), items[at].second()),
                  object.hasKeys() ? items[at + 1] : Unset);
        } else if (const auto cell = board.cellIn(state, items[at], object.isHeap)) {
            visit(*cell, object.hasKeys() ? items[at + 1] : Unset);
        }
    }
}

/// The cells, roles and values of all the containers that are drawn.
class Canvas
{
public:
    Canvas(const State &state, const Board &board, const Box &box)
        : m_state(state), m_board(board), m_box(box)
    {}

    void paint(const Seen &seen)
    {
        Role *roles = m_roles->data();
        const bool hasRows = !m_board.isEndless() && m_board.rows.size() == m_box.height();
        forEachCell(m_state, m_board, seen, [&](Cell cell, Datum value) {
            // A raptor stays in view.
            if (!m_box.contains(cell)
                || (hasRows && QStringView(m_board.rows[cell.y]).mid(cell.x, 1) == u"R")) {
                return;
            }
            if (value == Unset || keep(seen, cell, value)) {
                roles[m_box.indexOf(cell)] = seen.role;
            }
        });
    }

    void finish(Picture &picture) const
    {
        picture.marks = {.box = m_box, .roles = m_roles, .changed = m_box};
        if (!m_values[0] && !m_values[1]) {
            return;
        }
        picture.text = [state = m_state, &board = m_board, box = m_box, values = m_values,
                        usual = picture.text](Cell cell, bool roomy) {
            CellText text = usual ? usual(cell, roomy) : CellText{};
            const auto valueIn = [&](int layer) {
                return values[layer] && box.contains(cell)
                           ? Datum{(*values[layer])[box.indexOf(cell)] ^ Unset.bits}
                           : Unset;
            };
            if (valueIn(0) != Unset) {
                text = {textOf(state, valueIn(0), 8).remove(u'\''),
                        roomy && text.middle.startsWith(u'+') ? text.middle : QString()};
            }
            if (const Cell way = board.cellOf(state, valueIn(1)).value_or(cell) - cell;
                Box::around({}, 1).contains(way)) {
                text.pointer = way;
            }
            return text;
        };
        constexpr std::size_t MostArrows = 300;
        for (const auto &[from, to] :
             m_arrows.size() <= MostArrows ? m_arrows : std::vector<std::array<Cell, 2>>()) {
            picture.rays.push_back({.cells = {from, to}, .role = Role::Ghost, .isChain = true});
        }
    }

private:
    using Values = std::shared_ptr<ZeroedArray<Word>>;

    /// Keeps a cell's value for its text or its arrow. Returns whether the cell is shaded.
    bool keep(const Seen &seen, Cell cell, Datum value)
    {
        const Constant *constant = m_state.constantOf(value);
        const bool isTable = seen.form == Form::Table;
        if (value == True || value == False || value == None
            || (constant != nullptr && constant->text.endsWith("inf"))) {
            return value == True || (value == None && !isTable);
        }
        const auto to = m_board.cellOf(m_state, value);
        const bool isLetter = constant != nullptr && constant->kind == Constant::Kind::String;
        if (isTable && isLetter && cell.y >= 0
            && constant->text == m_board.rows.value(cell.y).mid(cell.x, 1)) {
            return false; // It is still what the input has.
        }
        if (to && !Box::around(cell, 1).contains(*to)) {
            m_arrows.push_back({cell, *to});
        } else if (to || !value.isObject()) {
            Values &layer = m_values[to ? 1 : 0];
            layer = layer ? layer : std::make_shared<ZeroedArray<Word>>(m_box.area());
            Word &held = (*layer)[m_box.indexOf(cell)];
            held = held == 0 ? value.bits ^ Unset.bits : held;
        }
        return !isTable || !value.isNumber() || value.number() > 0;
    }

    const State &m_state;
    const Board &m_board;
    Box m_box;
    std::shared_ptr<ZeroedArray<Role>> m_roles = std::make_shared<ZeroedArray<Role>>(m_box.area());
    std::array<Values, 2> m_values; ///< What each cell says, and the cell that it points at.
    std::vector<std::array<Cell, 2>> m_arrows;
};

/// On a board with no edge, as much of it as the containers take, within reason.
Box boxFor(const State &state, const Board &board, const std::vector<const Seen *> &containers)
{
    constexpr Coordinate Farthest = 2048;
    if (!board.isEndless()) {
        return board.bounds.intersected(Box::around({}, limits::GridSide));
    }
    Coordinate reach = 0;
    for (const Seen *seen : containers) {
        forEachCell(state, board, *seen, [&reach](Cell cell, Datum) {
            reach = std::max({reach, std::abs(cell.x), std::abs(cell.y)});
        });
    }
    return Box::around({}, std::min(reach, Farthest));
}

void mark(const Seen &seen, const Board &board, Picture &picture)
{
    if (!board.bounds.grown(1).contains(seen.cell)) {
        return;
    }
    if (seen.role == Role::Current && board.bounds.contains(seen.cell)) {
        picture.focus = seen.cell;
        const Role under = picture.ground->at(seen.cell);
        if (under != Role::Piece && under != Role::Blocked) {
            picture.spots.push_back({seen.cell, Role::Current});
        }
    }
    const auto same = std::ranges::find(picture.tags, seen.cell, &Tag::cell);
    if (same == picture.tags.end()) {
        picture.tags.push_back({seen.cell, seen.name});
    } else if (same->name.size() < 12) {
        same->name += " · " + seen.name;
    }
}

/// Whether a change is to this container, to one of its rows, or gives it a name.
bool touches(const Effect &effect, const Seen &seen, const State &state)
{
    const Datum changed{effect.head.number() << 2 | 3};
    const Object &object = *state.objectOf(seen.value);
    if (effect.head.record() == Record::Set || effect.head.record() == Record::Print) {
        return effect.come.front() == seen.value;
    }
    for (Count row = 0; seen.form == Form::Table && row < object.size; ++row) {
        if (object.items[row] == changed) {
            return true;
        }
    }
    return changed == seen.value && object.shape != Shape::Instance;
}

LegendEntry legendOf(const State &state, const Board &board, const Seen &seen, const Object &object)
{
    if (seen.form == Form::Map && board.cellOf(state, object.items[object.items.size() - 1])) {
        return {seen.role == Role::Done ? seen.role : Role::None, phrase("arrows: %1", seen.name)};
    }
    return {seen.role, seen.form == Form::Table ? seen.name : phrase("in %1", seen.name)};
}

} // namespace

Structure drawVariables(const Snapshot &now, const Board &board, const QSet<QString> &flipped,
                        Frame &frame)
{
    const State &state = now.state;
    std::vector<Seen> all = formsOf(state, variablesAt(now), board);
    giveRoles(all, state, board, flipped);
    std::vector<const Seen *> containers;
    for (const Seen &seen : all) {
        if (seen.role != Role::None && seen.form == Form::Marker) {
            mark(seen, board, frame.picture);
        } else if (seen.role != Role::None) {
            containers.push_back(&seen);
        }
    }
    // Of two that shade a cell the older shows, and a frontier shows over both.
    std::ranges::sort(containers, {}, [](const Seen *seen) {
        return std::pair(seen->form >= Form::Frontier, -seen->value.bits);
    });
    Canvas canvas(state, board, boxFor(state, board, containers));
    for (const Seen *seen : containers) {
        canvas.paint(*seen);
        if (const Object &object = *state.objectOf(seen->value); object.size > 0) {
            frame.legend.insert(frame.legend.begin(), legendOf(state, board, *seen, object));
        }
    }
    canvas.finish(frame.picture);

    const QJsonObject changes = changesAt(now);
    // First come those that are drawn, then plain values, then the containers that are not drawn.
    std::ranges::stable_sort(all, {}, [](const Seen &seen) {
        return seen.form != Form::Text && seen.isUsual ? -int(seen.form)
                                                       : int(seen.value.isObject());
    });
    Structure list{.title = phrase("Variables"), .columns = 1, .isOfVariables = true};
    for (const Seen &seen : all) {
        const bool isChanged =
            seen.value.isObject() && seen.form != Form::Marker
                ? std::ranges::any_of(
                      now.effects,
                      [&](const Effect &effect) { return touches(effect, seen, state); })
                : std::ranges::any_of(seen.name.split(", "),
                                      [&](const QString &name) { return changes.contains(name); });
        list.chips.push_back({.text = seen.name,
                              .role = seen.role,
                              .detail = seen.text,
                              .isRinged = isChanged,
                              .variable = seen.form == Form::Text ? QString() : seen.name});
    }
    return list;
}

} // namespace gridstep::own
