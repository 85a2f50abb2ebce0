#include "core/own/checks.h"

namespace gridstep::own {
namespace {

bool areValues(Words words, const State &state)
{
    return std::ranges::all_of(words, [&state](Word word) {
        const Datum value{word};
        return value.isConstant() ? state.constantOf(value) != nullptr
                                  : !value.isObject() || value.number() >= 0;
    });
}

bool isSoundChange(Words record, const State &state)
{
    const Head head{record[0]};
    const Object *object = state.objectOf(head.object());
    if (object == nullptr || head.number() >= state.objects.size()) {
        return false;
    }
    switch (head.record()) {
    case Record::Free:
        return true;
    case Record::Fill:
        return (!object->hasKeys() || record[1] % 2 == 0) && areValues(record.subspan(2), state);
    case Record::Put:
    case Record::Drop:
        return object->hasKeys() && Datum{record[1]} != Unset
               && areValues(record.subspan(1), state);
    case Record::Splice:
        return !object->hasKeys() && std::min(record[1], record[2]) >= 0
               && areValues(record.subspan(4), state);
    case Record::HeapPush:
        return !object->hasKeys() && areValues(record.subspan(2), state);
    default:
        return !object->hasKeys();
    }
}

bool isSoundObject(Words record, const State &state, Count mostObjects)
{
    const int number = Head{record[0]}.number();
    const auto shape = Shape(record[1] & 7);
    const Words items = record.subspan(4);
    for (std::size_t at = 0; shape > Shape::Array && at < items.size(); at += 2) {
        if (Datum{items[at]} == Unset || items.size() % 2 != 0) {
            return false;
        }
    }
    return number >= 0 && number < mostObjects && shape <= Shape::Instance && record[1] >= 0
           && (shape == Shape::Array || record[1] < 8) && areValues(record.subspan(2, 1), state)
           && areValues(items, state);
}

} // namespace

std::size_t lengthOf(Words words)
{
    const auto withCountAt = [words](std::size_t place) {
        return place + 1 + (place < words.size() ? std::uint32_t(words[place]) : 0);
    };
    switch (Head{words[0]}.record()) {
    case Record::Return:
    case Record::Set:
    case Record::Drop:
    case Record::HeapPop:
    case Record::Print:
    case Record::Seek:
        return 2;
    case Record::Put:
    case Record::HeapPush:
        return 3;
    case Record::Read:
        return 4;
    case Record::New:
    case Record::Splice:
        return withCountAt(3);
    case Record::Fill:
    case Record::Constant:
    case Record::Outline:
    case Record::End:
    case Record::Say:
        return withCountAt(1);
    default:
        return 1;
    }
}

bool isSound(Words record, const State &state, int lines, Count mostObjects)
{
    const Head head{record[0]};
    const auto isBelow = [](Count number, Count count) { return number >= 0 && number < count; };
    const bool hasBegun = !state.active.empty();
    switch (head.record()) {
    case Record::Outline:
        return !hasBegun && state.step < 0;
    case Record::Line:
        return hasBegun && isBelow(head.lineOrFunction() - 1, lines);
    case Record::Call:
        return isBelow(head.lineOrFunction(), std::ssize(state.active));
    case Record::Return:
        return hasBegun && areValues(record.subspan(1), state);
    case Record::Yes:
    case Record::No:
    case Record::Say:
        return hasBegun && state.step >= 0;
    case Record::Set:
        return isBelow(head.number(), std::ssize(state.values))
               && areValues(record.subspan(1), state);
    case Record::Print:
    case Record::Read:
    case Record::Seek:
        return hasBegun && areValues(record.subspan(1), state);
    case Record::Constant:
        return head.number() == int(Constant::Kind::Tuple)
                   ? record[1] > 0 && areValues(record.subspan(2), state)
                   : isBelow(head.number(), int(Constant::Kind::Letter) + 1);
    case Record::New:
        return hasBegun && isSoundObject(record, state, mostObjects);
    case Record::Sorted:
        return isSoundChange(record, state);
    default:
        return head.record() <= Record::Heapify && isSoundChange(record, state);
    }
}

} // namespace gridstep::own
