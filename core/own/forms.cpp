#include "core/own/forms.h"

#include "core/own/text.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

constexpr qsizetype Listed = 36;

Datum firstKeyOf(const Object &object)
{
    for (Count at = 0; at < object.items.size(); at += 2) {
        if (object.items[at] != Unset) {
            return object.items[at];
        }
    }
    return Unset;
}

/// Whether it is a list of lists of the board's shape, or is being built as one; and if so, whether
/// anything has been written in it. One that only holds the input adds nothing to the board.
std::optional<bool> isWrittenTable(const State &state, const Object &object, const Board &board)
{
    const Count width = board.isEndless() ? object.size : board.bounds.width();
    const bool isWhole = board.isEndless() ? object.size % 2 == 1 && object.size > 2
                                           : object.size == board.bounds.height();
    const bool isGrowing =
        !board.isEndless() && object.isChanged && width != 2 && object.size < board.bounds.height();
    if (object.shape != Shape::List || object.size == 0 || !(isWhole || isGrowing)) {
        return std::nullopt;
    }
    bool isWritten = false;
    for (Count at = 0; at < object.size; ++at) {
        const Object *row = state.objectOf(object.items[at]);
        if (row == nullptr || row->shape != Shape::List || row->size > width
            || (row->size < width && (at + 1 < object.size || !row->isChanged))) {
            return std::nullopt;
        }
        isWritten = isWritten || row->isChanged;
    }
    return isWritten;
}

/// A list of the steps to a cell's neighbours is no list of cells.
bool isOfSteps(const State &state, const Object &object, const Board &board)
{
    for (Count at = 0; at < object.items.size() && at < 18; at += object.hasKeys() ? 2 : 1) {
        if (!Box::around({}, 1).contains(
                board.cellOf(state, object.items[at]).value_or(Cell{2, 2}))) {
            return false;
        }
    }
    return !object.isChanged && object.size > 1 && object.size <= 9;
}

bool isOfColumns(const Object &object, const Board &board)
{
    for (Count at = 0; at < object.size && at <= board.bounds.height(); ++at) {
        const Datum item = object.items[at];
        if (item != None
            && (!item.isNumber() || item.number() < -1 || item.number() >= board.bounds.width())) {
            return false;
        }
    }
    return board.listsColumns && object.shape == Shape::List && object.size > 0
           && object.size <= board.bounds.height();
}

QString textOfHeap(const State &state, const Seen &seen, const Object &heap)
{
    constexpr Count MostShown = 3;
    QStringList texts;
    for (const Datum item : inHeapOrder(state, heap, MostShown).value_or(std::vector<Datum>())) {
        texts << textOf(state, item, Listed);
    }
    return texts.isEmpty()
               ? seen.text
               : phrase("least first: %1", texts.join(", ") + (heap.size > MostShown ? ", …" : ""));
}

void classify(const State &state, const Board &board, Seen &seen)
{
    static const QRegularExpression ofStep("^(d|delta.*|dir.*|move|off.*|step|way)$");
    const Object *object = state.objectOf(seen.value);
    const auto isWritten = object != nullptr ? isWrittenTable(state, *object, board) : std::nullopt;
    if (isWritten) {
        seen.form = Form::Table;
        seen.isUsual = *isWritten;
    } else if (object != nullptr && !object->hasKeys() && isOfColumns(*object, board)) {
        seen.form = Form::Columns;
    } else if (const auto cell = board.cellOf(state, seen.value)) {
        seen.form = Form::Marker;
        seen.cell = *cell;
        seen.isUsual =
            !ofStep.match(seen.name).hasMatch() && seen.name != "start" && seen.name != "goal";
    } else if (object != nullptr && object->shape != Shape::Instance) {
        const Datum first =
            object->size == 0 || object->hasKeys() ? firstKeyOf(*object) : object->items[0];
        const bool holdsCells = object->hasKeys()
                                    ? board.cellOf(state, first).has_value()
                                    : board.cellIn(state, first, object->isHeap).has_value();
        const Form form =
            std::array{Form::Frontier, Form::Frontier, Form::Set, Form::Map}[int(object->shape)];
        // An empty one keeps its place, so that the others keep their colours.
        seen.form = holdsCells || object->size == 0 ? form : Form::Text;
        seen.isUsual = !isOfSteps(state, *object, board);
        seen.text = object->isHeap ? textOfHeap(state, seen, *object) : seen.text;
    }
    if (object != nullptr && object->shape == Shape::Deque) {
        seen.text.remove(QRegularExpression(R"(^deque\(|\)$)"));
    }
    if (object != nullptr && object->shape == Shape::Instance && seen.form == Form::Text
        && seen.name.count(u'.') < 2) {
        seen.text = state.constantOf(object->type)->text + "(…)"; // Its attributes are listed.
    } else if (object != nullptr && object->size > 2 && object->shape != Shape::Instance) {
        seen.text = phrase("%2, %1 in all", object->size, seen.text);
    }
}

} // namespace

std::vector<Seen> formsOf(const State &state, const std::vector<Named> &variables,
                          const Board &board)
{
    std::vector<Seen> all;
    QSet<const Named *> paired;
    QSet<Word> drawn;
    for (const Named &named : variables) {
        const auto names =
            named.value.isNumber() ? pairBegunBy(named.name.section(u'.', -1)) : std::nullopt;
        const QString partner =
            names ? named.name.chopped(names->first.size()) + names->second : QString();
        const auto other = std::ranges::find_if(variables, [&](const Named &each) {
            return names && each.isNear == named.isNear
                   && (each.name == partner
                       || (partner.endsWith("col") && each.name == partner + "umn"));
        });
        if (other == variables.end() || !other->value.isNumber() || !named.isNear || !names) {
            continue;
        }
        // Where pairs are (row, column), whichever of x and y comes first is the row.
        const bool isFirstAcross = names->isXy && (!board.isRowFirst || &*other < &named);
        const Count first = named.value.number();
        const Count second = other->value.number();
        all.push_back({named.name + ", " + other->name, named.value,
                       QString("%1, %2").arg(first).arg(second), Form::Marker,
                       isFirstAcross ? Cell{first, second} : Cell{second, first}});
        paired << &named << &*other;
    }
    for (const Named &named : variables) {
        Seen seen{named.name, named.value, textOf(state, named.value, Listed)};
        classify(state, board, seen);
        // An object with two names is drawn under the first.
        const bool isAgain =
            named.value.isObject() && seen.form != Form::Marker && drawn.contains(named.value.bits);
        drawn << named.value.bits;
        seen.form = isAgain ? Form::Text : seen.form;
        if (!paired.contains(&named)
            && (named.isNear || (seen.form != Form::Text && seen.form != Form::Marker))) {
            all.push_back(seen);
        }
    }
    return all;
}

} // namespace gridstep::own
