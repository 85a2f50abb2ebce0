#pragma once

#include "hooks.h"
#include "memory.h"

#include <memory>

// A mirror holds what Gridstep has been told of one of the program's containers or structs.
namespace gridstep {

class Mirror : public Shown
{
public:
    explicit Mirror(Value value);
    ~Mirror() override;

    int number() const { return m_number; }
    Word word() const { return m_number << 2 | 3; }
    Mirror *asMirror() override { return this; }

    /// Sends it for the first time.
    virtual void introduce() = 0;
    /// A method of this kind is about to be called.
    virtual void expect(Change) {}
    /// Sends what that has done, without going through every item if it can.
    virtual void catchUp() { compare(); }
    virtual void compareItem(Size) { compare(); }
    /// A set or a map has this key now.
    virtual void noteKey(Value /*key*/, Value /*value*/) {}

protected:
    void sendNew(wire::Shape shape, const char *typeName, const Words &items) const;
    void sendSplice(Size at, Size removed, const Word *added, Size count) const;
    /// Sends the stretch in which they differ.
    void sendDifference(const Words &before, const Words &now) const;

private:
    int m_number = 0;
};

/// `mostItems` cuts an array that is too large to send. If it is 0, that is worked out.
std::unique_ptr<Mirror> makeMirror(Value value, Size mostItems = 0);
std::unique_ptr<Mirror> makeArrayMirror(Value value, Size mostItems);
std::unique_ptr<Mirror> makeDequeMirror(Value value);
std::unique_ptr<Mirror> makeHeapMirror(Value value);
std::unique_ptr<Mirror> makeKeyedMirror(Value value);
std::unique_ptr<Mirror> makeStructMirror(Value value);

/// A deque's items are scattered, so a write to one cannot be found by its address.
void compareDeques();

/// Where one value is kept: a variable, a field, a map's entry, or a block from `new`.
class Place : public Shown
{
public:
    using Shown::Shown;

    Word word() const { return m_word; }
    void claim() { m_claim.take(value.address, value.type->size, *this); }
    /// Makes its value an object, if it is not yet.
    Mirror &follow();

    void compare() override;
    Shown *innerAt(const char *) override { return m_mirror.get(); }

protected:
    /// Takes this word for its own, and sends it if it is new.
    void become(Word word);
    virtual void send() {}

private:
    Word m_word = wire::Unset;
    std::unique_ptr<Mirror> m_mirror;
    Claim m_claim;
};

} // namespace gridstep
