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
    std::vector<Datum> tail;
    while ((removed > 0 || !added.empty()) && items.size() > at + removed) {
        tail.push_back(items.popBack());
    }
    for (; removed > 0; --removed) {
        items.popBack();
    }
    std::ranges::for_each(added, [&items](Word word) { items.pushBack({word}); });
    std::for_each(tail.rbegin(), tail.rend(), [&items](Datum item) { items.pushBack(item); });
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
    object.isChanged = true;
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
        object.isHeap = true;
        return 0;
    default:
        compact(items);
        return 0;
    }
}

} // namespace

Outline Outline::from(const QString &json)
{
    Outline outline{.functions = {}};
    for (const QJsonValue given : QJsonDocument::fromJson(json.toUtf8()).array()) {
        Function &function = outline.functions.emplace_back(
            Function{given["name"].toString(), given["line"].toInt(),
                     given["variables"].toVariant().toStringList(), int(outline.names.size()),
                     given["parameters"].toInt()});
        outline.names << function.variables;
        for (const QJsonValue slot : given["uses"].toArray()) {
            function.uses.push_back(slot.toInt());
        }
    }
    return outline;
}

State::State()
{
    constants.pushBack({});
    for (const char *name : {"None", "True", "False"}) {
        constants.pushBack({Constant::Kind::Text, name});
    }
}

void State::begin(Outline given)
{
    values.resize(given.names.size());
    active.resize(given.functions.size());
    outline = std::make_shared<Outline>(std::move(given));
}

const Object *State::objectOf(Datum value) const
{
    return value.isObject() && value.number() < objects.size() ? &objects[value.number()] : nullptr;
}

const Constant *State::constantOf(Datum value) const
{
    return value.isConstant() && value.number() < constants.size() ? &constants[value.number()]
                                                                   : nullptr;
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
    for (Datum &value : std::span(values).subspan(called.firstSlot, called.variables.size())) {
        if (active[number] > 0) {
            covered.pushBack(value);
        }
        value = Unset;
    }
    ++active[number];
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
    Object &object = objects.edit(number) = {.shape = Shape(record[1]), .type = {record[2]}};
    for (const Word word : record.subspan(4, record[3])) {
        object.items.pushBack({word});
    }
    object.size = record[3] / (object.hasKeys() ? 2 : 1);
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
    default:
        return 1 + change(objects.edit(head.number()), head.record(), record.subspan(1));
    }
}

} // namespace gridstep::own
