#pragma once

#include "mirror.h"

#include <cstdlib>

// The calls that are under way, with their variables and their marks.
namespace gridstep {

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
            wire::send({about(wire::Record::Set, slot), word()});
        }
    }
};

struct Mark
{
    Value target;
    Change change = Change::Assign;
    long long index = -1; ///< For an item that cannot be found by its address.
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

inline Steps &steps()
{
    static Steps &one = *new Steps;
    return one;
}

/// Sends what the current statement has changed.
void settle();
/// Sends what an unfinished statement has changed so far. A container may be in the middle of a
/// change, so it has to wait.
void settleNumbers();

} // namespace gridstep
