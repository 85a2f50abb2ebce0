#pragma once

#include "types.h"

// What a rewritten program calls. core/own/cpp/rewriter.cpp puts the calls in.
//
// A statement marks what it may change, and just that is compared with what was last sent, when the
// next step of the same call begins. Marks go by address, so it does not matter through which
// reference, pointer or iterator a value is reached.
namespace gridstep {

/// The JSON of the program's functions and its tree. It is null if the program was not rewritten.
const char *outline();

/// Lives as long as a call of one of the program's functions.
class Call
{
public:
    explicit Call(int function);
    ~Call();
    Call(const Call &) = delete;
    Call &operator=(const Call &) = delete;

private:
    bool m_isWatched = false;
    int m_exceptions = 0;
};

/// Begins a line's step. Variables with slots after `lastSlot` are out of scope there.
bool step(int word, int lastSlot);
/// Gives the answer of the step's test, and passes it on.
bool test(bool answer);
/// Follows a loop over a range, which has run out unless a later step has left it.
void endLoop(int word);
/// Ends a block, while its variables, which come after `outerSlot`, are still alive.
void endBlock(int lastSlot, int outerSlot);
/// Ends a function that returns nothing.
void leave(int lastSlot);
void noteResult(Value result);
/// Goes inside an `assert`, which would otherwise quote the rewritten text.
bool asserted(bool holds, const char *claim);

enum class Declared : unsigned char {
    Set,
    Blank, ///< It has been given no value.
    Reference,
    Static
};
void noteVariable(int slot, Value variable, Declared how);
/// The type of a built-in array whose size is known only as the program runs.
const Type &arrayOf(const Type &item, Size size);

enum class Change : unsigned char {
    Assign,
    Append,
    Argument, ///< It is given to a function of the library, which may also change what follows it.
    // The rest are what a container's methods do.
    Any,
    Keys,
    Emplace, ///< By a key, or at the back.
    PushBack,
    PopBack,
    PushFront,
    PopFront,
    Pop
};
void mark(Value target, Change change);

/// For an array of variable length.
void changedArray(const void *first);

/// These stand in for the library's, so that the sizes of blocks are known.
namespace watched {
void *malloc(Size size);
void *calloc(Size count, Size size);
void *realloc(void *block, Size size);
void free(void *block);
} // namespace watched

template <class T>
bool declare(int slot, const T &variable, Declared how)
{
    const bool isSet = how == Declared::Blank && !__is_trivially_constructible(T);
    noteVariable(slot, valueOf(variable), isSet ? Declared::Set : how);
    return true;
}

/// No template can take an array of variable length, so it is given by its first item, and by the
/// sizes of its rows and of itself.
template <class T, class... Sizes>
void declareArray(int slot, const T *first, Declared how, Sizes... sizes)
{
    const Type *type = &TypeOf<T>;
    ((type = &arrayOf(*type, sizes)), ...);
    const bool isSet = how == Declared::Blank && !__is_trivially_constructible(T);
    noteVariable(slot, {first, type}, isSet ? Declared::Set : how);
}

template <class T>
T &&changed(Change change, T &&target)
{
    mark(valueOf(target), change);
    // An iterator is not shown, but what it leads to is.
    if constexpr (TypeOf<T>.kind == Kind::Hidden && Has<member::Position, T>) {
        if (change >= Change::Argument) {
            mark(valueOf(target.base()), change);
        }
    } else if constexpr (TypeOf<T>.kind == Kind::Hidden && Has<member::Arrow, T>) {
        if (change >= Change::Any) {
            mark(valueOf(*target.operator->()), change);
        }
    }
    return static_cast<T &&>(target);
}

/// `(expression, Pass())` is a `Passed`, or else a `Pass` if the expression is void. That lets a
/// function look at a value which may not be there.
struct Pass
{
};
template <class T>
struct Passed
{
    T &&value;
};
template <class T>
Passed<T> operator,(T &&value, Pass)
{
    return {static_cast<T &&>(value)};
}

template <class T>
void giving(const T &variable)
{
    noteResult(valueOf(variable));
}

/// For a function whose type is written out. The value is converted as `return` would convert it.
template <class T>
T giveAs(T value)
{
    giving(value);
    return static_cast<T &&>(value);
}

template <class T>
T give(Passed<T> result)
{
    giving(result.value);
    return static_cast<T &&>(result.value);
}

inline void give(Pass)
{
    noteResult({});
}

} // namespace gridstep
