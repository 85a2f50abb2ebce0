#include "core/own/canvas.h"

#include "core/own/text.h"

namespace gridstep::own {
namespace {

constexpr Box Around = Box::around({}, 1);

template <class T>
T &entryIn(std::shared_ptr<ZeroedArray<T>> &layer, const Box &box, Cell cell)
{
    layer = layer ? layer : std::make_shared<ZeroedArray<T>>(box.area());
    return (*layer)[box.indexOf(cell)];
}

} // namespace

Canvas::Canvas(const State &state, const Board &board, const Box &box, Picture &picture)
    : m_state(state), m_board(board), m_box(box), m_picture(picture)
{}

bool Canvas::repeatsGround(Cell cell, Item item) const
{
    if (m_state.stringOf(item.value) == nullptr && item.letter.isNull()) {
        return false;
    }
    const QString text = item.text(m_state);
    if (m_board.name.isEmpty()) {
        return text == m_board.givenAt(cell);
    }
    const QString own = m_picture.text(cell, false).middle;
    return text == (own.isEmpty() ? "." : own);
}

Saying Canvas::sayingOf(const Seen &seen, Cell cell, Item item) const
{
    if (!m_box.contains(cell)) {
        return {};
    }
    if (!seen.laid && seen.form != Form::Map) {
        return {.isShaded = true};
    }
    // What a table was filled with says only that nothing is known of the cell yet.
    const Cell index = seen.laid ? cell - seen.laid->shift : cell;
    const Object *row =
        seen.laid
            ? m_state.objectOf(seen.laid->table.rowAt(seen.laid->isTurned ? index.x : index.y))
            : nullptr;
    const Coordinate at = seen.laid && seen.laid->isTurned ? index.y : index.x;
    if (row != nullptr && row != m_state.objectOf(seen.value) && item.value == Datum{0}
        && m_state.isSentinel(row->filling) && (at < row->firstUsed || at >= row->endUsed)) {
        return {}; // The loop that fills it has not come so far.
    }
    const bool isSmall =
        item.value.isNumber() && item.value.number() > 0 && item.value.number() < 10;
    if (!item.isThere()
        || (row != nullptr && item.value == row->filling && item.value != True && !isSmall
            && seen.isUsual)
        || item.value == False || m_state.textIn(item.value).endsWith("inf")) {
        return {};
    }
    if (item.value == True || item.value == None) {
        return {.isShaded = item.value == True || !seen.laid};
    }
    if (const auto to = seen.arrow ? seen.arrow->cellOf(m_state, item.value) : std::nullopt) {
        return {.isShaded = !item.value.isObject() || *to != cell, .pointsAt = to};
    }
    if (repeatsGround(cell, item)) {
        return {};
    }
    // On a board that has numbers of its own, the shade says whose a number is.
    const bool isSomething =
        !seen.laid || !item.value.isNumber() || item.value.number() > 0 || !m_board.name.isEmpty();
    return {.isShaded = isSomething, .hasText = seen.hasText && !item.value.isObject()};
}

bool Canvas::paint(const Seen &seen)
{
    bool hasPainted = false;
    m_hasShaded = false;
    Role *roles = m_roles->data();
    const bool hasWalls = !m_board.isEndless();
    std::map<Cell, Cell> parents;
    forEachCell(m_state, m_board, seen, [&](Cell cell, Item item) {
        const Saying saying = sayingOf(seen, cell, item);
        // A tree may go through nodes that are on no cell.
        if (m_board.isCalm && seen.arrow) {
            if (const auto to = m_box.contains(cell) ? saying.pointsAt
                                                     : seen.arrow->cellOf(m_state, item.value)) {
                parents[cell] = *to;
            }
        }
        if (!saying.isShaded && !saying.hasText) {
            return;
        }
        hasPainted = true;
        // A wall and a raptor stay in view, unless they wait to be taken.
        const Role under = hasWalls ? m_picture.ground->at(cell) : Role::Ground;
        if (under == Role::Piece
            || (under == Role::Blocked && seen.form < Form::Set && m_board.name.isEmpty())) {
            return;
        }
        // A number needs no shade on a colour that a lesson has chosen.
        const bool isOnKind = saying.hasText && !m_board.kinds.isEmpty() && under != Role::Ground;
        if (saying.isShaded && !isOnKind
            && (under != Role::Blocked || seen.form > Form::Set || !m_board.name.isEmpty())) {
            roles[m_box.indexOf(cell)] = seen.role;
            m_hasShaded = true;
        }
        if (saying.hasText) {
            entryIn(m_items, m_box, cell) = std::uint64_t(item.letter.unicode()) << 32
                                            | std::uint32_t(item.value.bits ^ Unset.bits);
        }
        if (const auto to = saying.pointsAt; to && Around.contains(*to - cell)) {
            entryIn(m_pointers, m_box, cell) = std::uint8_t(Around.indexOf(*to - cell) + 1);
        } else if (to && m_box.contains(*to)) {
            m_arrows.push_back({cell, *to});
        }
    });
    colourTrees(parents);
    return hasPainted;
}

void Canvas::colourTrees(const std::map<Cell, Cell> &parents)
{
    // These differ most from each other, and from the colour of a set.
    constexpr std::array Colours{hueOf(5), hueOf(2), hueOf(4), hueOf(0), hueOf(6)};
    std::map<Cell, Cell> roots;
    for (const auto &[cell, parent] : parents) {
        std::vector way{cell};
        for (; !roots.contains(way.back()) && parents.contains(way.back());
             way.push_back(parents.at(way.back()))) {
            roots[way.back()] = way.back(); // So that a ring ends.
        }
        const Cell root = roots.contains(way.back()) ? roots[way.back()] : way.back();
        for (const Cell each : way) {
            roots[each] = root;
        }
    }
    for (const auto &[cell, parent] : parents) {
        if (parent == cell && m_box.contains(cell)) {
            (*m_roles)[m_box.indexOf(cell)] = Role::None;
        }
    }
    // A tree keeps its colour as it grows, and gives way only to one that has that already.
    constexpr std::uint64_t Hues = Colours.size();
    std::map<Cell, Role> colours;
    std::array<int, Hues> uses{};
    for (const auto &[cell, root] : roots) {
        if (cell != root && !colours.contains(root)) {
            std::uint64_t hue = std::uint64_t(root.x + 2 * root.y) % Hues;
            for (; uses[hue] > std::ranges::min(uses); hue = (hue + 1) % Hues) {
            }
            ++uses[hue];
            colours[root] = Colours[hue];
        }
        for (const Cell each : {cell, root}) {
            if (cell != root && m_box.contains(each)) {
                (*m_roles)[m_box.indexOf(each)] = colours[root];
            }
        }
    }
}

void Canvas::finish()
{
    constexpr std::size_t MostArrows = 300;
    m_picture.marks = {.box = m_box, .roles = m_roles, .changed = m_box};
    m_arrows.resize(m_arrows.size() <= MostArrows ? m_arrows.size() : 0);
    for (const auto &[from, to] : m_arrows) {
        m_picture.rays.push_back({.cells = {from, to}, .role = Role::Ghost, .isChain = true});
    }
    if (!m_items && !m_pointers) {
        return;
    }
    m_picture.text = [state = m_state, box = m_box, items = m_items, pointers = m_pointers,
                      usual = m_picture.text](Cell cell, bool roomy) {
        CellText text = usual ? usual(cell, roomy) : CellText{};
        if (const auto bits = items && box.contains(cell) ? (*items)[box.indexOf(cell)] : 0;
            bits != 0) {
            const Item item{{Word(bits) ^ Unset.bits}, QChar(char16_t(bits >> 32))};
            text = {item.text(state),
                    roomy && text.middle.startsWith(u'+') ? text.middle : QString()};
        }
        if (const int way = pointers && box.contains(cell) ? (*pointers)[box.indexOf(cell)] : 0;
            way > 0) {
            text.pointer = Around.cellAt(way - 1);
        }
        return text;
    };
}

} // namespace gridstep::own
