// Keeps what a statement may have changed, and compares just that when it ends.

#include "frames.h"
#include "run.h"
#include "trial.h"

#include <algorithm>

namespace gridstep {
namespace {

/// After `auto &next = heap.top(); heap.pop();` the reference stands for another item.
void compareReferencesToTop(Value heap)
{
    const Steps &all = steps();
    const char *top = lengthOf(heap) > 0 ? bytesOf(itemOf(heap, 0)) : nullptr;
    for (Size at = all.frames.back().firstVariable; top != nullptr && at < all.variables.size();
         ++at) {
        const char *address = bytesOf(all.variables[at]->value);
        if (address >= top && address < top + heap.type->item->size) {
            all.variables[at]->compare();
        }
    }
}

void compareMarked(const Mark &mark)
{
    Shown *shown = locate(mark.target);
    Mirror *mirror = shown != nullptr ? shown->asMirror() : nullptr;
    const bool isWhole = mirror != nullptr && isObject(*mark.target.type)
                         && mirror->value.address == mark.target.address;
    const auto *variable = dynamic_cast<Variable *>(mirror == nullptr ? shown : nullptr);
    if ((shown == nullptr || (variable != nullptr && variable->isReference))
        && !isOnStack(mark.target.address)) {
        compareDeques();
    }
    if (shown == nullptr) {
        return;
    }
    if (isWhole && mark.index >= 0) {
        mirror->compareItem(mark.index);
    } else if (isWhole && mark.change != Change::Assign && mark.change != Change::Argument) {
        mirror->catchUp();
        if (mark.target.type->kind == Kind::Heap) {
            compareReferencesToTop(mark.target);
        }
    } else if (isWhole
               || (mark.change == Change::Argument && mark.target.type->kind == Kind::Letter)) {
        shown->compare();
    } else {
        shown->compareAt(bytesOf(mark.target));
    }
}

void compareAll()
{
    for (const auto *group : {&steps().statics, &steps().variables}) {
        for (const auto &variable : *group) {
            const char *first = bytesOf(variable->value);
            const auto isZero = [](char byte) { return byte == 0; };
            const bool isBlank = variable->word() == wire::Unset
                                 && std::all_of(first, first + variable->value.type->size, isZero);
            if (!isBlank && !variable->isAlias) {
                variable->compare();
            }
        }
    }
    compareBlocks();
}

void addMark(const Mark &mark)
{
    constexpr Size MostMarks = 10'000;
    constexpr Size Unfinished = 100;
    Steps &all = steps();
    // A lambda that is not stepped may make any number of marks within one statement.
    if (all.marks.size() > all.frames.back().firstMark + MostMarks) {
        settleNumbers();
        const auto isSettled = [](const Mark &old) { return !isObject(*old.target.type); };
        const auto end = all.marks.end() - Unfinished;
        const auto first = all.marks.begin() + std::ptrdiff_t(all.frames.back().firstMark);
        const auto kept = std::remove_if(first, end, isSettled);
        const auto isRepeat = [](const Mark &one, const Mark &other) {
            return one.target.address == other.target.address && one.change == other.change
                   && one.index == other.index;
        };
        all.marks.erase(std::unique(first, kept, isRepeat), end);
    }
    all.marks.push_back(mark);
}

/// The plain run might carry on, with a container whose length is nonsense.
void refuseTakingFromEmpty(Value container, Change change)
{
    const bool isTaking =
        change == Change::Pop || change == Change::PopBack || change == Change::PopFront;
    if (isTaking && container.type->count != nullptr && lengthOf(container) == 0) {
        fail("there is nothing to pop, as the container is empty");
    }
}

/// A pointer is given to a function, or has a method called through it.
void markTarget(Value pointer, Change change)
{
    const Value target = targetOf(pointer);
    if (const Mirror *array = change == Change::Argument ? arrayAround(target) : nullptr) {
        addMark({array->value, change});
    } else if (target.address != nullptr) {
        addMark(target, change);
    }
}

} // namespace

void settle()
{
    Steps &all = steps();
    const Frame &frame = all.frames.back();
    for (Size at = frame.firstMark; at < all.marks.size(); ++at) {
        compareMarked(Mark(all.marks[at]));
    }
    all.marks.resize(frame.firstMark);
    if (all.comparesAll) {
        compareAll();
    }
    for (Size at = frame.firstVariable; at < all.variables.size(); ++at) {
        if (all.variables[at]->isAlias) {
            all.variables[at]->compare();
        }
    }
}

void settleNumbers()
{
    Steps &all = steps();
    for (Size at = all.frames.back().firstMark; at < all.marks.size(); ++at) {
        if (!isObject(*all.marks[at].target.type) && all.marks[at].change == Change::Assign) {
            compareMarked(Mark(all.marks[at]));
        }
    }
}

Value lastKeyed()
{
    return steps().lastKeyed;
}

void addMark(Value target, Change change)
{
    const Kind kind = target.type->kind;
    if (kind == Kind::Pointer && change >= Change::Argument) {
        markTarget(target, change);
    }
    // The program's own methods mark what they change.
    const bool isOwn = kind == Kind::Record || kind == Kind::Struct;
    if (kind == Kind::Hidden || (change >= Change::Any && isOwn)) {
        return;
    }
    addMark({target, change});
}

void addItemMark(Value container, Size index)
{
    addMark({container, Change::Assign, Index(index)});
}

void mark(Value target, Change change)
{
    if (const Inside inside; inside) {
        const bool isPointer = target.type->kind == Kind::Pointer && change >= Change::Any;
        const Value receiver = isPointer ? targetOf(target) : target;
        refuseTakingFromEmpty(receiver, change);
        const bool isByKey = change == Change::Keys || change == Change::Emplace;
        steps().lastKeyed = isByKey ? receiver : steps().lastKeyed;
        const bool isPush = change == Change::Emplace && receiver.type->kind >= Kind::Queue
                            && receiver.type->kind <= Kind::Heap;
        if (Mirror *mirror = isObject(*receiver.type) ? mirrorOf(receiver) : nullptr) {
            mirror->expect(isPush ? Change::PushBack : change);
        }
        addMark(target, change);
    } else {
        Trial::noteChange(target);
    }
}

void changedArray(const void *first)
{
    const Inside inside;
    if (const Mirror *array = inside ? outermostAt(first) : nullptr) {
        addMark({array->value});
    }
}

} // namespace gridstep
