#include "core/own/kinds.h"

namespace gridstep::own {
namespace {

/// Going by most of its first cells, since a program may have marks of its own among them.
bool holdsKinds(const State &state, const Board &board, const Seen &seen)
{
    constexpr Coordinate MostLookedAt = 16;
    Count balance = 0;
    for (const Cell index : seen.laid->table.box().intersected(Box::around({}, MostLookedAt))) {
        const Item item = seen.laid->table.at(index);
        const bool isText = state.stringOf(item.value) != nullptr || !item.letter.isNull();
        if (item.isThere() && !isText) {
            return false;
        }
        balance += board.kinds.contains(item.text(state)) ? 2 : -int(item.isThere());
    }
    return balance > 0;
}

Count madeAt(const State &state, const Seen *seen)
{
    const Object *object = state.objectOf(seen->value);
    return object != nullptr ? object->madeAt : -1;
}

QString textAt(const State &state, const Laid &laid, Cell cell)
{
    const Cell index = cell - laid.shift;
    return laid.table.at(laid.isTurned ? Cell{index.y, index.x} : index).text(state);
}

void layGround(const std::shared_ptr<const State> &state, const Seen &seen, const Board &board,
               Frame &frame)
{
    Picture &picture = frame.picture;
    const auto textOf = [state, laid = seen.laid, board](Cell cell) {
        const QString text = laid ? textAt(*state, *laid, cell) : QString();
        return text.isEmpty() ? board.givenAt(cell) : text;
    };
    picture.ground = groundOf([textOf, kinds = board.kinds](Cell cell) {
        return kinds.value(textOf(cell), {Role::Done}).role;
    });
    picture.text = [textOf, board](Cell cell, bool) {
        return CellText{board.written(textOf(cell))};
    };
    picture.explain = [textOf, kinds = board.kinds, axes = picture.axes](Cell cell) {
        const QString text = textOf(cell);
        return phrase("%1: %2", axes.nameOf(cell), kinds.value(text, {.text = text}).text);
    };
}

void layDots(const State &state, const Seen &seen, const Board &board, Frame &frame)
{
    constexpr std::size_t MostDots = 5000;
    std::vector<Token> &tokens = frame.picture.tokens;
    forEachCell(state, board, seen, [&](Cell cell, Item item) {
        const Role role = board.kinds.value(item.text(state)).role;
        if (role != Role::None && board.bounds.contains(cell) && tokens.size() < MostDots
            && role != frame.picture.ground->at(cell)) {
            tokens.push_back(
                {.at = centreOf(cell), .from = centreOf(cell), .role = role, .size = 0.5});
        }
    });
    frame.legend.push_back({Role::None, phrase("dots: where %1 differs", seen.name)});
}

} // namespace

void drawKinds(const std::shared_ptr<const State> &state, std::vector<Seen> &all,
               const Board &board, Frame &frame)
{
    std::vector<Seen *> tables;
    for (Seen &seen : all) {
        if (seen.laid && !board.kinds.isEmpty() && holdsKinds(*state, board, seen)) {
            seen.isUsual = false;
            seen.holdsKinds = true;
            tables.push_back(&seen);
        }
    }
    if (tables.empty()) {
        return;
    }
    const auto readAt = [&state](const Seen *seen) {
        const Count step = state->readAt.value(seen->value.bits, -1);
        return step >= madeAt(*state, seen) ? step : -1;
    };
    const Seen *newest = std::ranges::max(tables, {}, [&state](const Seen *seen) {
        return seen->laid ? std::max(madeAt(*state, seen), seen->laid->table.writtenAt()) : -1;
    });
    const Seen *source = std::ranges::max(tables, {}, readAt);
    const bool isBeingMade = readAt(newest) < 0 && readAt(source) >= madeAt(*state, newest);
    layGround(state, isBeingMade ? *source : *newest, board, frame);
    if (isBeingMade) {
        layDots(*state, *newest, board, frame);
    }
}

} // namespace gridstep::own
