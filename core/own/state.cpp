#include "core/own/state.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridstep::own {
namespace {

void splice(Paged<Datum> &items, Count at, Count removed, Words added)
{
    for (; removed > 0 && !added.empty(); --removed, added = added.subspan(1)) {
        items.edit(at++) = {added.front()};
    }
    if (at == 0 && removed < items.size()) {
        for (; removed > 0; --removed) {
            items.popFront();
        }
        std::for_each(added.rbegin(), added.rend(),
                      [&items](Word word) { items.pushFront({word}); });
        return;
    }
    const Count tail = items.size() - at - removed;
    std::ranges::for_each(added, [&items](Word word) { items.pushBack({word}); });
    items.move(at + removed, at + std::ssize(added), tail);
    for (const Word word : tail > 0 ? added : Words()) {
        items.edit(at++) = {word};
    }
    for (; removed > 0; --removed) {
        items.popBack();
    }
}

/// Those on the way from the end up to `rest` move down a level.
void heapPush(Paged<Datum> &heap, Count rest, Datum item)
{
    heap.pushBack(item);
    for (Count at = heap.size() - 1; at > rest; at = (at - 1) / 2) {
        heap.edit(at) = Datum(heap[(at - 1) / 2]);
    }
    heap.edit(rest) = item;
}

/// Those on the way from `rest` to the top move up a level.
void heapPop(Paged<Datum> &heap, Count rest)
{
    Datum moving = heap.popBack();
    for (Count at = heap.size() > 0 ? rest : -1; at >= 0; at = at == 0 ? -1 : (at - 1) / 2) {
        std::swap(moving, heap.edit(at));
    }
}

bool isUniform(Words items)
{
    return !items.empty() && std::ranges::count(items, items.front()) == std::ssize(items);
}

void compact(Paged<Datum> &items)
{
    const Paged<Datum> old = std::exchange(items, {});
    for (Count at = 0; at < old.size(); at += 2) {
        if (old[at] != Unset) {
            items.pushBack(old[at]);
            items.pushBack(old[at + 1]);
        }
    }
}

Count change(Object &object, Record record, Words rest)
{
    Paged<Datum> &items = object.items;

    switch (record) {
    case Record::Splice:
        splice(items, rest[0], rest[1], rest.subspan(3, rest[2]));
        object.size = items.size();
        return 3 + rest[2];
    case Record::Put:
        if (rest[0] == items.size()) {
            items.pushBack({rest[1]});
            items.pushBack({rest[2]});
            ++object.size;
        } else {
            items.edit(rest[0] + 1) = {rest[2]};
        }
        return 3;
    case Record::Drop:
        items.edit(rest[0]) = Unset;
        --object.size;
        while (items.size() > 0 && items[items.size() - 2] == Unset) {
            splice(items, items.size() - 2, 2, {});
        }
        return 2;
    case Record::HeapPush:
        heapPush(items, rest[0], {rest[1]});
        object.size = items.size();
        object.isHeap = true;
        return 2;
    case Record::HeapPop:
        heapPop(items, rest[0]);
        object.size = items.size();
        object.isHeap = true;
        return 1;
    case Record::Heapify:
    case Record::Sorted:
        object.isHeap = true;
        object.isSorted = record == Record::Sorted;
        return 0;
    default:
        compact(items);
        return 0;
    }
}

} // namespace

Outline Outline::with(const QString &json) const
{
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    Outline outline{.functions = {},
                    .wording = wording,
                    .sources = sources,
                    .listed = listed,
                    .timesReads = timesReads};
    for (const QJsonValue given : document["functions"].toArray()) {
        const QStringList variables = given["variables"].toVariant().toStringList();
        Function &function = outline.functions.emplace_back(
            Function{given["name"].toString(), std::clamp(given["line"].toInt(), 1, 1 << 19),
                     variables, int(outline.names.size()),
                     std::clamp(given["parameters"].toInt(), 0, int(variables.size())),
                     given["isModule"].toBool()});
        for (const QJsonValue slot : given["uses"].toArray()) {
            if (slot.toInt() >= 0 && slot.toInt() < function.firstSlot) {
                function.uses.push_back(slot.toInt());
            }
        }
        outline.names << variables;
    }
    outline.functions.resize(std::max<std::size_t>(outline.functions.size(), 1));
    outline.families = familiesIn(document["tree"], int(outline.names.size()));
    return outline;
}

State::State(Outline bare) : outline(std::make_shared<Outline>(std::move(bare)))
{
    constants.pushBack({});
    for (const char *name : {wording().none, wording().yes, wording().no}) {
        constants.pushBack({Constant::Kind::Text, name});
    }
}

void State::begin(Outline given)
{
    values.resize(given.names.size());
    active.resize(given.functions.size());
    hasRecursed.resize(active.size());
    outline = std::make_shared<Outline>(std::move(given));
}

const Object *State::objectOf(Datum value) const
{
    // An object's items are sent before they are themselves.
    static const Object unsent;
    if (!value.isObject() || value.number() < 0) {
        return nullptr;
    }
    return value.number() < objects.size() ? &objects[value.number()] : &unsent;
}

const Constant *State::constantOf(Datum value) const
{
    return value.isConstant() && value.number() >= 0 && value.number() < constants.size()
               ? &constants[value.number()]
               : nullptr;
}

const QString *State::stringOf(Datum value) const
{
    const Constant *constant = constantOf(value);
    const bool isString =
        constant != nullptr
        && (constant->kind == Constant::Kind::String || constant->kind == Constant::Kind::Letter);
    return isString ? &constant->text : nullptr;
}

QString State::textIn(Datum value) const
{
    const Constant *constant = constantOf(value);
    return constant != nullptr ? constant->text : QString();
}

bool State::isTerminator(Datum value) const
{
    const Constant *constant = constantOf(value);
    return constant != nullptr && constant->kind == Constant::Kind::Letter
           && constant->text == QChar();
}

bool State::isSpelt(Datum value) const
{
    const Object *list = objectOf(value);
    return list != nullptr && !list->hasKeys()
           && ((wording().spellsArrays && isTerminator(list->filling))
               || textIn(list->type) == u"string");
}

bool State::isSentinel(Datum value) const
{
    constexpr int Huge = 99'999;
    if (const Constant *constant = constantOf(value)) {
        return constant->kind == Constant::Kind::Number
               && std::abs(constant->text.toDouble()) >= Huge;
    }
    return value.isNumber() && (value.number() == -1 || std::abs(value.number()) >= Huge);
}

Datum State::partOf(Datum value, Count index) const
{
    if (value.isPair()) {
        return index == 0 || index == 1 ? Datum{4 * (index == 0 ? value.first() : value.second())}
                                        : Unset;
    }
    if (const QList<Datum> *items = tupleOf(value)) {
        return items->value(index, Unset);
    }
    const Object *list = objectOf(value);
    return list != nullptr && !list->hasKeys() && index >= 0 && index < list->size
               ? list->items[index]
               : Unset;
}

const QList<Datum> *State::tupleOf(Datum value) const
{
    const Constant *constant = constantOf(value);
    return constant != nullptr && constant->kind == Constant::Kind::Tuple ? &constant->items
                                                                          : nullptr;
}

void State::enter(int number)
{
    const Function &called = function(number);
    lastOutermost = calls.size() == 0 ? number : lastOutermost;
    for (Datum &value : std::span(values).subspan(called.firstSlot, called.variables.size())) {
        if (active[number] > 0) {
            covered.pushBack(value);
        }
        value = Unset;
    }
    hasRecursed[number] = ++active[number] > 1 || hasRecursed[number];
    calls.pushBack({number, step, std::exchange(line, {called.line << 11})});
}

void State::leave()
{
    if (calls.size() == 0) {
        return;
    }
    const Activation call = calls.popBack();
    const Function &left = function(call.function);
    line = call.waitsAt;
    for (Count slot = --active[call.function] > 0 ? left.variables.size() : 0; slot > 0; --slot) {
        values[left.firstSlot + slot - 1] = covered.popBack();
    }
}

void State::create(int number, Words record)
{
    while (objects.size() <= number) {
        objects.pushBack({});
    }
    Object &object = objects.edit(number) = {.shape = Shape(record[1] & 7),
                                             .madeAt = step,
                                             .columns = record[1] >> 3,
                                             .type = {record[2]}};
    for (const Word word : record.subspan(4, record[3])) {
        object.items.pushBack({word});
    }
    object.size = record[3] / (object.hasKeys() ? 2 : 1);
    const Words items = record.subspan(4, record[3]);
    if (isUniform(items)) {
        object.filling = {items.front()};
    } else if (!items.empty() && isTerminator({items.back()}) && !object.hasKeys()) {
        object.filling = {items.back()};
        const auto isUsed = [&items](Word item) { return item != items.back(); };
        object.endUsed = int(items.rend() - std::find_if(items.rbegin(), items.rend(), isUsed));
    }
}

/// For items that are about to replace as many others.
void State::noteFilling(Object &list, Count at, Words items) const
{
    const Datum first{items.front()};
    if (items.size() > 1 && std::ssize(items) == list.size && isUniform(items)
        && (stringOf(first) == nullptr || isTerminator(first))) {
        list.filling = first;
        list.firstUsed = list.endUsed = 0;
        return;
    }
    // A loop that begins by writing -1 again and again is filling it.
    const bool isSecond = list.firstUsed <= 1 && list.endUsed == list.firstUsed + 1
                          && at == list.endUsed && list.items[at - 1] == first;
    if (list.filling != Unset && isSentinel(first)
        && (isSecond || (items.size() > 1 && isUniform(items)))) {
        list.filling = first;
    }
    // One that goes on to the end of a roomy list, or nearly, leaves it blank.
    constexpr Count Spare = 10;
    if (first == list.filling && isSentinel(first)
        && at > std::max(Object::Roomy, list.size - Spare) && list.items[at - 1] == first
        && list.items[list.firstUsed] == first && (list.endUsed == 0 || list.endUsed == at)) {
        list.firstUsed = list.endUsed = 0;
        return;
    }
    for (const Word item : items) {
        if (list.items[at].bits != item) {
            list.firstUsed = int(list.endUsed == 0 ? at : std::min<Count>(list.firstUsed, at));
            list.endUsed = int(std::max<Count>(list.endUsed, at + 1));
        }
        ++at;
    }
}

void State::noteWrite(Object &object, Words record) const
{
    constexpr Count LongestNoted = 32;
    const Record kind = Head{record[0]}.record();
    const bool isInPlace = kind == Record::Splice && record[2] > 0 && record[2] == record[3];
    const bool isGrowth = kind == Record::Splice && record[3] > 0 && Datum{record[4]}.isObject();
    const Words items = kind == Record::Splice ? record.subspan(4, record[3]) : Words();
    if (isInPlace) {
        noteFilling(object, record[1], items);
    }
    if ((isInPlace && (items.size() == 1 || !isUniform(items))) || kind == Record::Put) {
        const Datum value{record[kind == Record::Put ? 3 : 4]};
        object.hasOnlyOnes = object.hasOnlyOnes && (value == True || value == Datum{4});
    }
    object.changedAt = isGrowth || (kind == Record::Splice && !isInPlace) ? object.changedAt : step;
    if (isInPlace && record[3] == 1 && object.size <= LongestNoted) {
        object.writes.resize(object.size);
        object.writes[record[1]] = {step, calls.size(), running()};
    } else if (kind == Record::Splice && !isInPlace) {
        object.writes.clear();
        const bool isFilled = record[2] == object.size && items.size() > 1 && isUniform(items)
                              && stringOf({items.front()}) == nullptr;
        object.filling = isFilled ? Datum{items.front()} : Unset;
        object.firstUsed = object.endUsed = 0;
    }
}

Count State::apply(Words record)
{
    const Head head{record[0]};
    step += head.isStep() ? 1 : 0;
    switch (head.record()) {
    case Record::Line:
    case Record::Failure:
        line = head;
        return 1;
    case Record::Call:
        enter(head.lineOrFunction());
        return 1;
    case Record::Return:
        leave();
        return 2;
    case Record::Set:
        values[head.number()] = {record[1]};
        return 2;
    case Record::New:
        create(head.number(), record);
        return 4 + record[3];
    case Record::Free:
        objects.edit(head.number()) = {};
        return 1;
    case Record::Print:
        output.pushBack({record[1]});
        return 2;
    case Record::Say:
        return 2 + record[1];
    case Record::Read:
        if (head.number() == 2 && outline->timesReads) {
            readAt[record[1]] = step;
        }
        return 4;
    case Record::Seek:
        return 2;
    default:
        noteWrite(objects.edit(head.number()), record);
        return 1 + change(objects.edit(head.number()), head.record(), record.subspan(1));
    }
}

} // namespace gridstep::own
