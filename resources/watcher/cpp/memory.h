#pragma once

#include "values.h"

// Knows what is at each address of the program's memory.
namespace gridstep {

class Mirror;

/// A part of the program's memory that is on show, with what was last sent of it.
class Shown
{
public:
    explicit Shown(Value value) : value(value) {}
    virtual ~Shown() = default;
    Shown(const Shown &) = delete;
    Shown &operator=(const Shown &) = delete;

    /// Sends whatever differs.
    virtual void compare() = 0;
    /// The same, for just the item that has this address.
    virtual void compareAt(const char *) { compare(); }
    /// What is shown inside it at this address, if anything.
    virtual Shown *innerAt(const char *) { return nullptr; }
    virtual Mirror *asMirror() { return nullptr; }
    /// The program has given back the memory that this has claimed.
    virtual void noteFreed() {}

    Value value;
};

/// Says, for as long as it lives, what a stretch of memory belongs to.
class Claim
{
public:
    Claim() = default;
    ~Claim() { drop(); }
    Claim(const Claim &) = delete;
    Claim &operator=(const Claim &) = delete;

    void take(const void *first, Size size, Shown &owner);
    void drop();

private:
    const char *m_first = nullptr;
    const Shown *m_owner = nullptr;
};

/// The object that is this very value, or else the innermost thing that holds it, if any.
Shown *locate(Value value);
/// Null unless that value is followed as an object.
Mirror *mirrorOf(Value value);
/// The variable's own object, if the address is in a variable.
Mirror *outermostAt(const void *address);
/// The array in which a pointer to such items stands.
Mirror *arrayAround(Value item);
/// The object that a pointer stands for. What was made by `new` is followed from now on.
/// `isShared` says that the pointer is a smart one.
Mirror *mirrorPointedTo(Value target, bool isShared = false);
/// Compares all that was made by `new` and is followed.
void compareBlocks();

bool isLiteral(const void *address);
bool isOnStack(const void *address);

} // namespace gridstep
