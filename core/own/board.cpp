#include "core/own/board.h"

#include "core/own/text.h"

#include <QRegularExpression>
#include <QSet>

namespace gridstep::own {

std::optional<NamePair> pairBegunBy(const QString &name)
{
    // A prefix or a suffix may be added, but a name that begins with d is a step, not a place.
    static const QRegularExpression pattern(
        R"(^(?![dD](?:[xriXR_]|row|Row|elta|ir))(\w*_|[a-z]|new|next|cur|curr|start|goal|end)??(row|Row|[xri]|[XR])(_\w*|\d*|[xri])$)");
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QString core = match.captured(2);
    const auto partnerOf = [](const QString &part) {
        const QStringList firsts{"row", "Row", "x", "r", "i", "X", "R"};
        return QStringList{"col", "Col", "y", "c", "j", "Y", "C"}.value(firsts.indexOf(part), part);
    };
    const QString suffix = match.captured(3) == core ? partnerOf(core) : match.captured(3);
    return NamePair{name, match.captured(1) + partnerOf(core) + suffix, core.toLower() == "x"};
}

std::optional<bool> namesRowFirst(const QString &program)
{
    static const QRegularExpression pair(
        R"((?<![\w\]])[(\[]\s*(\w+)(?:\s*[-+]\s*\w+)?,\s*(\w+)\b)");
    QSet<bool> said;
    for (const QRegularExpressionMatch &match : pair.globalMatch(program)) {
        const auto names = pairBegunBy(match.captured(1));
        const auto turned = pairBegunBy(match.captured(2));
        if (names && names->second == match.captured(2) && !names->isXy) {
            said << true;
        } else if (turned && turned->second == match.captured(1)) {
            said << turned->isXy;
        } else if (names && names->second == match.captured(2)
                   && program.contains(u'[' + names->second + "][")) {
            said << false; // Without rows[y][x], an x may well be a row.
        }
    }
    return said.size() == 1 ? std::optional(*said.begin()) : std::nullopt;
}

std::optional<Cell> Board::wrappedCell(const State &state, Datum value) const
{
    const auto ofNumbers = [](Datum a, Datum b, auto cellOf) {
        return a.isNumber() && b.isNumber() ? std::optional<Cell>(cellOf(a.number(), b.number()))
                                            : std::nullopt;
    };
    const auto asPair = [this](Count a, Count b) { return cellOfPair(a, b); };
    if (const QList<Datum> *items = state.tupleOf(value)) {
        return items->size() == 2 ? ofNumbers((*items)[0], (*items)[1], asPair) : std::nullopt;
    }
    const Object *object = state.objectOf(value);
    if (object == nullptr || object->shape != Shape::Instance) {
        const bool isTwo = object != nullptr && object->shape == Shape::List && object->size == 2
                           && !object->isChanged;
        return isTwo ? ofNumbers(object->items[0], object->items[1], asPair) : std::nullopt;
    }
    for (const auto &[row, column] :
         {std::pair(u"row", u"col"), {u"row", u"column"}, {u"r", u"c"}, {u"y", u"x"}}) {
        if (const auto cell =
                ofNumbers(attributeOf(state, *object, column), attributeOf(state, *object, row),
                          [](Count x, Count y) { return Cell{x, y}; })) {
            return cell;
        }
    }
    for (const QStringView name : {u"cell", u"pos", u"position", u"state", u"point"}) {
        if (const Datum held = attributeOf(state, *object, name); held.isPair()) {
            return cellOfPair(held.first(), held.second());
        }
    }
    return std::nullopt;
}

std::optional<Cell> Board::cellIn(const State &state, Datum entry, bool isOfHeap) const
{
    const QList<Datum> *items = state.tupleOf(entry);
    if (const auto cell = cellOf(state, entry); cell || items == nullptr) {
        return cell;
    }
    for (const Datum item : *items) {
        if (const auto cell = cellOf(state, item)) {
            return cell;
        }
    }
    // Its two numbers may stand loose: (cost, row, col), or (row, col, steps).
    std::vector<Count> numbers;
    for (const Datum item : items->mid(isOfHeap ? 1 : 0)) {
        if (item.isNumber()) {
            numbers.push_back(item.number());
        }
    }
    if (numbers.size() < 2 || numbers.size() > 4) {
        return std::nullopt;
    }
    return isOfHeap ? cellOfPair(numbers.end()[-2], numbers.back())
                    : cellOfPair(numbers[0], numbers[1]);
}

} // namespace gridstep::own
