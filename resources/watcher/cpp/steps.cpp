// Keeps the calls, their variables and their marks, and sends the steps.

#include "mirror.h"
#include "run.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <exception>

namespace gridstep {
namespace {

using wire::Record;

class Variable : public Place
{
public:
    Variable(int slot, Value value) : Place(value), slot(slot) {}

    void name(const Mirror &object) { become(object.word()); }

    void compare() override
    {
        if (!isAlias || !isObject(*value.type)) {
            Place::compare();
        }
    }

    const int slot;       ///< It is negative for one that has no name.
    bool isAlias = false; ///< It is another name for something that is shown already.
    bool isReference = false;

protected:
    void send() override
    {
        if (slot >= 0) {
            wire::send({about(Record::Set, slot), word()});
        }
    }
};

struct Mark
{
    Value target;
    Change change = Change::Assign;
    Index index = -1; ///< For an item that cannot be found by its address.
};

struct Frame
{
    Size firstVariable = 0;
    Size firstMark = 0;
    Word lastStep = 0;
    Word result = wire::Unset;
};

struct Steps
{
    std::vector<Frame> frames{1};
    std::vector<std::unique_ptr<Variable>> variables;
    std::vector<std::unique_ptr<Variable>> statics;
    std::vector<Mark> marks;
    /// A variable stays on show for the last step of its block. It is forgotten as the next step
    /// ends, unless that has declared it again.
    std::vector<int> released;
    std::vector<int> forgotten;
    Value lastKeyed;
    /// This finds what marks would miss, but is far too slow for anything but testing them.
    bool comparesAll = std::getenv("GRIDSTEP_COMPARE_ALL") != nullptr;
};

Steps &steps()
{
    static Steps &one = *new Steps;
    return one;
}

Word latestStep = 0;

/// What a trial has changed, and the bytes that were there.
thread_local std::vector<std::pair<Value, std::string>> *undone = nullptr;

/// Anything deeper in the stack than the trial itself is gone by its end.
bool outlivesTrial(Value target)
{
    return !isOnStack(target.address) || target.address >= undone;
}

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

/// Sends what the current statement has changed.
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

/// Sends what an unfinished statement has changed so far. A container may be in the middle of a
/// change, so it has to wait.
void settleNumbers()
{
    Steps &all = steps();
    for (Size at = all.frames.back().firstMark; at < all.marks.size(); ++at) {
        if (!isObject(*all.marks[at].target.type) && all.marks[at].change == Change::Assign) {
            compareMarked(Mark(all.marks[at]));
        }
    }
}

/// Slots are numbered in the order of their declarations.
void releaseAfter(int lastSlot)
{
    Steps &all = steps();
    while (all.variables.size() > all.frames.back().firstVariable
           && all.variables.back()->slot > lastSlot) {
        all.released.push_back(all.variables.back()->slot);
        all.variables.pop_back();
    }
}

void forget()
{
    for (const int slot : steps().forgotten) {
        wire::send({about(Record::Set, slot), wire::Unset});
    }
    steps().forgotten.clear();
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

int currentLine()
{
    return latestStep >> wire::StepShift;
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
    } else if (undone != nullptr && target.type->kind <= Kind::Letter && outlivesTrial(target)) {
        undone->emplace_back(target, std::string(bytesOf(target), target.type->size));
    }
}

void changedArray(const void *first)
{
    const Inside inside;
    if (const Mirror *array = inside ? outermostAt(first) : nullptr) {
        addMark({array->value});
    }
}

Trial::Trial()
{
    undone = &m_changed;
}

Trial::~Trial()
{
    undone = nullptr;
    for (auto old = m_changed.rbegin(); old != m_changed.rend(); ++old) {
        std::memcpy(const_cast<void *>(old->first.address), old->second.data(), old->second.size());
    }
}

bool step(int word, int lastSlot)
{
    if (const Inside inside; inside) {
        releaseAfter(lastSlot);
        settle();
        sendOutput();
        forget();
        std::swap(steps().forgotten, steps().released);
        wire::send({word});
        latestStep = steps().frames.back().lastStep = word;
    }
    return true;
}

bool test(bool answer)
{
    if (const Inside inside; inside) {
        wire::send({about(answer ? Record::Yes : Record::No)});
    }
    return answer;
}

void endLoop(int word)
{
    if (isWatching && steps().frames.back().lastStep == word) {
        test(false);
    }
}

void endBlock(int lastSlot, int outerSlot)
{
    if (const Inside inside; inside) {
        releaseAfter(lastSlot);
        settle();
        releaseAfter(outerSlot);
    }
}

void leave(int lastSlot)
{
    if (const Inside inside; inside) {
        releaseAfter(lastSlot);
        settle();
    }
}

void noteResult(Value result)
{
    const Inside inside;
    if (!inside) {
        return;
    }
    settle();
    if (result.address != nullptr) {
        const Mirror *known = isObject(*result.type) ? mirrorOf(result) : nullptr;
        Place passing(result);
        if (known == nullptr) {
            passing.compare();
        }
        steps().frames.back().result = known != nullptr ? known->word() : passing.word();
    }
}

void noteVariable(int slot, Value value, Declared how)
{
    const Inside inside;
    if (!inside) {
        return;
    }
    Steps &all = steps();
    const auto isThisOne = [&](const auto &other) { return other->value.address == value.address; };
    if (how == Declared::Static && std::any_of(all.statics.begin(), all.statics.end(), isThisOne)) {
        return;
    }
    settle();
    for (auto *slots : {&all.forgotten, &all.released}) {
        slots->erase(std::remove(slots->begin(), slots->end(), slot), slots->end());
    }
    auto &group = how == Declared::Static ? all.statics : all.variables;
    group.push_back(std::make_unique<Variable>(slot, value));
    Variable &variable = *group.back();
    variable.isReference = how == Declared::Reference;
    if (variable.isReference && isObject(*value.type) && locate(value) == nullptr) {
        mirrorPointedTo(value);
    }
    const bool isHeld = variable.isReference && locate(value) != nullptr;
    const Mirror *known = isHeld && isObject(*value.type) ? mirrorOf(value) : nullptr;
    variable.isAlias = known != nullptr || (isHeld && !isObject(*value.type));
    if (known != nullptr) {
        variable.name(*known);
        return;
    }
    if (!isHeld) {
        variable.claim();
    }
    if (how == Declared::Blank) {
        // What the watcher has left on the stack is no likelier to be there in a plain run.
        std::memset(const_cast<void *>(value.address), 0, value.type->size);
    }
    if (how != Declared::Blank || isObject(*value.type)) {
        variable.compare();
    }
}

Call::Call(int function)
{
    constexpr Size Reserve = 1 << 20;
    const Inside inside;
    if (!inside) {
        return;
    }
    if (static_cast<const void *>(this) < stackEnd() + Reserve) {
        fail("stack overflow: the calls went too deep");
    }
    Steps &all = steps();
    settleNumbers();
    forget();
    sendOutput();
    wire::send({function << wire::StepShift | Word(Record::Call)});
    all.frames.push_back({all.variables.size(), all.marks.size(), latestStep});
    m_isWatched = true;
    m_exceptions = std::uncaught_exceptions();
}

Call::~Call()
{
    const Inside inside;
    if (!inside || !m_isWatched) {
        return;
    }
    Steps &all = steps();
    const Frame frame = all.frames.back();
    forget();
    all.released.clear();
    all.frames.pop_back();
    all.variables.resize(frame.firstVariable);
    all.marks.resize(frame.firstMark);
    sendOutput();
    const bool isThrown = std::uncaught_exceptions() > m_exceptions;
    wire::send({about(Record::Return, isThrown ? wire::Throws : 0), frame.result});
    // What goes wrong after `main` is put on its last line, not on that of some global.
    latestStep = all.frames.size() > 1 ? all.frames.back().lastStep : latestStep;
}

} // namespace gridstep
