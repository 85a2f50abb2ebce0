// Sends the steps, the calls and their variables.

#include "frames.h"
#include "run.h"

#include <algorithm>
#include <cstring>
#include <exception>

namespace gridstep {
namespace {

using wire::Record;

Word latestStep = 0;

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

} // namespace

int currentLine()
{
    return latestStep >> wire::StepShift;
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
