#pragma once

#include "hooks.h"

// Calls one of the program's functions, as a judge would. The arguments come as the program runs,
// and are converted to the parameters' types, so that new ones need no new compile.
namespace gridstep {

Size countArguments();
/// `expected` is the function with its parameters.
[[noreturn]] void refuseCount(const char *expected);

// Each of these takes the next value of the call, or ends the run if that is of another kind.
Size takeList();
void takeListOf(Size length);
/// For a number, a letter or a truth.
void takePlain(Value target);
const char *takeText();
[[noreturn]] void refuseType();
/// Ends the run.
[[noreturn]] void answer(Value result);

template <class T>
void take(T &target);

template <class T, int Index = 0>
void takeParts(T &tuple)
{
    if constexpr (Index < Length<T>) {
        take(get<Index>(tuple));
        takeParts<T, Index + 1>(tuple);
    }
}

template <class T>
void takePointer(T *&target)
{
    if constexpr (IsSame<const T, const char>) {
        target = const_cast<T *>(takeText());
    } else if constexpr (TypeOf<T>.kind != Kind::Hidden && TypeOf<T>.kind < Kind::Record) {
        const Size length = takeList();
        auto *items = new Bare<T>[length];
        for (Size index = 0; index < length; ++index) {
            take(items[index]);
        }
        target = items;
    } else {
        refuseType();
    }
}

template <class T>
void takeItems(T &container)
{
    if constexpr (Has<member::Insert, T>) {
        for (Size left = takeList(); left > 0; --left) {
            typename T::value_type item{};
            take(item);
            container.insert(container.end(), static_cast<decltype(item) &&>(item));
        }
    } else {
        takeListOf(sizeof container / sizeof container[0]);
        for (auto &item : container) {
            take(item);
        }
    }
}

template <class T>
void take(T &target)
{
    constexpr Kind Is = TypeOf<T>.kind;
    if constexpr (Is > Kind::Hidden && Is <= Kind::Letter) {
        takePlain(valueOf(target));
    } else if constexpr (Is == Kind::Text) {
        target = takeText();
    } else if constexpr (Is == Kind::Tuple) {
        takeListOf(Length<T>);
        takeParts(target);
    } else if constexpr (Is == Kind::Pointer && !__is_class(T)) {
        takePointer(target);
    } else if constexpr (Is == Kind::Array || Is == Kind::Deque || Is == Kind::Set
                         || (Is == Kind::Bits && Has<member::Insert, T>)) {
        takeItems(target);
    } else {
        refuseType();
    }
}

/// It is never destroyed: the run ends with the call.
template <class T>
T &&takeArgument()
{
    auto *argument = new Bare<T>{};
    take(*argument);
    return static_cast<T &&>(*argument);
}

/// Braces, unlike a call's parentheses, take the arguments from left to right.
template <class... Parameters>
struct Calling
{
    template <class Function>
    Calling(Function function, Parameters &&...arguments)
    {
        finish((function(static_cast<Parameters &&>(arguments)...), Pass()));
    }

    template <class T>
    static void finish(Passed<T> result)
    {
        answer(valueOf(result.value));
    }
    static void finish(Pass) { answer({}); }
};

/// The second argument is only there for its type, which has the parameters that are given.
template <class Function, class... Parameters>
void callIfCounted(Function function, void (*)(Parameters...))
{
    if (countArguments() == sizeof...(Parameters)) {
        Calling<Parameters...>{function, takeArgument<Parameters>()...};
    }
}

} // namespace gridstep
