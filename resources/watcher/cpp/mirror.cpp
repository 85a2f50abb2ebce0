#include "mirror.h"

#include <algorithm>
#include <deque>

namespace gridstep {
namespace {

/// The numbers of objects that are gone. They wait a while before they are used again, so that a
/// table can still be looked at after its function has returned.
std::deque<int> &spareNumbers()
{
    static auto &spare = *new std::deque<int>;
    return spare;
}

int takeNumber()
{
    constexpr Size LeastSpare = 10'000;
    static int used = 0;
    if (spareNumbers().size() < LeastSpare) {
        return used++;
    }
    const int number = spareNumbers().front();
    spareNumbers().pop_front();
    return number;
}

} // namespace

Mirror::Mirror(Value value) : Shown(value), m_number(takeNumber()) {}

Mirror::~Mirror()
{
    spareNumbers().push_back(m_number);
}

void Mirror::sendNew(wire::Shape shape, const char *typeName, const Words &items) const
{
    const Word name = wordOfText(typeName);
    wire::send({about(wire::Record::New, m_number), Word(shape), name});
    wire::sendCounted(items.data(), items.size());
}

void Mirror::sendSplice(Size at, Size removed, const Word *added, Size count) const
{
    if (removed > 0 || count > 0) {
        wire::send({about(wire::Record::Splice, m_number), Word(at), Word(removed)});
        wire::sendCounted(added, count);
    }
}

void Mirror::sendDifference(const Words &before, const Words &now) const
{
    const Size same =
        std::mismatch(before.begin(), before.end(), now.begin(), now.end()).first - before.begin();
    const Size sameAtEnd =
        std::mismatch(before.rbegin(), before.rend() - same, now.rbegin(), now.rend() - same).first
        - before.rbegin();
    sendSplice(same, before.size() - same - sameAtEnd, now.data() + same,
               now.size() - same - sameAtEnd);
}

std::unique_ptr<Mirror> makeMirror(Value value, Size mostItems)
{
    switch (value.type->kind) {
    case Kind::Text:
    case Kind::Array:
    case Kind::Bits:
        return makeArrayMirror(value, mostItems);
    case Kind::Deque:
    case Kind::Queue:
    case Kind::Stack:
        return makeDequeMirror(value);
    case Kind::Heap:
        return makeHeapMirror(value);
    case Kind::Set:
    case Kind::Map:
        return makeKeyedMirror(value);
    default:
        return makeStructMirror(value);
    }
}

Mirror &Place::follow()
{
    if (!m_mirror) {
        m_mirror = makeMirror(value);
        m_mirror->introduce();
        become(m_mirror->word());
    }
    return *m_mirror;
}

void Place::compare()
{
    if (m_mirror) {
        m_mirror->value = value;
        m_mirror->compare();
    } else if (isObject(*value.type)) {
        follow();
    } else {
        become(wordOf(value));
    }
}

void Place::become(Word word)
{
    if (word != m_word) {
        m_word = word;
        send();
    }
}

} // namespace gridstep
