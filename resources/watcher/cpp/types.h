#pragma once

#include "traits.h"

// Describes any type in a table, so that the rest of the watcher needs no templates, and is
// compiled only once.
namespace gridstep {

enum class Kind : unsigned char {
    Hidden,
    Signed,
    Unsigned,
    Real,
    Bool,
    Letter,
    Pointer,
    Optional,
    Tuple,
    Record, ///< A small struct of plain values. It is shown as a tuple.
    // The rest are objects, which are followed as they change.
    Struct,
    Text,
    Array,
    Bits,
    Deque,
    Queue,
    Stack,
    Heap,
    Set,
    Map
};

struct Type
{
    Kind kind = Kind::Hidden;
    Size size = 0;
    const Type *item = nullptr;
    /// Null for a built-in array.
    Size (*count)(const void *self) = nullptr;
    /// An item by its place, or what a smart pointer owns. Null if there is no quick way there.
    const void *(*at)(const void *self, Size index) = nullptr;
    /// Lists its fields or its items. For a map, keys and values take turns.
    void (*list)(const void *self, Parts &parts) = nullptr;

    // These are for a heap.
    bool (*leavesLater)(const void *self, const void *one, const void *other) = nullptr;
    void *(*copyItem)(const void *item) = nullptr;
    void (*deleteItem)(void *item) = nullptr;
};

/// Something in the program's memory.
struct Value
{
    const void *address = nullptr;
    const Type *type = nullptr;
};

void addPart(Parts &parts, Value part, const char *name);
void nameParts(Parts &parts, const char *name);
/// Somewhere that holds this value, for one that has no address of its own.
const void *addressOfBit(bool bit);

/// What the method `gridstepFields`, which each of the program's structs is given, returns.
struct AsRecord
{
};
struct AsStruct
{
};

template <class T>
constexpr Type describe();
template <class T>
inline constexpr Type Described = describe<T>();
template <class T>
inline constexpr const Type &TypeOf = Described<Bare<T>>;

template <class T>
[[gnu::always_inline]] inline Value valueOf(T &value)
{
    return {(const void *)__builtin_addressof(value), &TypeOf<T>};
}

template <class T>
void add(Parts &parts, const T &value, const char *name = nullptr)
{
    addPart(parts, valueOf(value), name);
}

template <class Base>
void addBase(Parts &parts, const Base &base)
{
    if constexpr (Has<member::Fields, Base>) {
        base.gridstepFields(parts);
    }
}

/// An adapter keeps its container and its order protected.
template <class T>
struct Opened : T
{
    static const auto &inner(const T &adapter) { return adapter.*&Opened::c; }
    static auto &order(const T &heap) { return const_cast<T &>(heap).*&Opened::comp; }
};

template <class T>
const auto &itemsOf(const void *self)
{
    if constexpr (Has<member::Inner, T>) {
        return Opened<T>::inner(*static_cast<const T *>(self));
    } else {
        return *static_cast<const T *>(self);
    }
}

template <class T>
Size countOf(const void *self)
{
    return static_cast<const T *>(self)->size();
}

template <class T>
const void *itemAt(const void *self, Size index)
{
    if constexpr (Has<member::Flip, Bare<decltype(itemsOf<T>(self))>>) {
        return addressOfBit(itemsOf<T>(self)[index]);
    } else {
        return __builtin_addressof(itemsOf<T>(self)[index]);
    }
}

template <class T>
const void *ownedBy(const void *self, Size)
{
    return static_cast<const T *>(self)->get();
}

template <class T>
const void *valueIn(const void *self, Size)
{
    const T &holder = *static_cast<const T *>(self);
    return holder ? __builtin_addressof(*holder) : nullptr;
}

template <class T>
void listItems(const void *self, Parts &parts)
{
    for (const auto &item : itemsOf<T>(self)) {
        if constexpr (Has<member::Mapped, T> && Has<member::Unique, T>) {
            add(parts, item.first);
            add(parts, item.second);
        } else {
            add(parts, item);
        }
    }
}

template <class T>
inline constexpr int Length = 0;
template <template <class...> class Tuple, class... Items>
inline constexpr int Length<Tuple<Items...>> = sizeof...(Items);

template <class T, int Index = 0>
void listTuple(const void *self, Parts &parts)
{
    if constexpr (Index < Length<T>) {
        add(parts, get<Index>(*static_cast<const T *>(self)));
        listTuple<T, Index + 1>(self, parts);
    }
}

/// The standard lets a complex number be taken for an array of its two parts.
template <class T>
void listComplex(const void *self, Parts &parts)
{
    add(parts, static_cast<const typename T::value_type *>(self)[0]);
    add(parts, static_cast<const typename T::value_type *>(self)[1]);
}

template <class T>
void listFields(const void *self, Parts &parts)
{
    static_cast<const T *>(self)->gridstepFields(parts);
}

template <class T>
constexpr Type describeBuiltIn(const T *)
{
    if constexpr (IsSame<T, bool> || IsSame<T, char>) {
        return {IsSame<T, bool> ? Kind::Bool : Kind::Letter, sizeof(T)};
    } else if constexpr (__is_enum(T)) {
        return Described<__underlying_type(T)>;
    } else if constexpr (IsSame<T, float> || IsSame<T, double> || IsSame<T, long double>) {
        return {Kind::Real, sizeof(T)};
    } else if constexpr (Has<member::Remainder, T>) {
        return {T(-1) < T(0) ? Kind::Signed : Kind::Unsigned, sizeof(T)};
    } else {
        return {Kind::Hidden, sizeof(T)};
    }
}

template <class T>
constexpr Type describeBuiltIn(T *const *)
{
    return {Kind::Pointer, sizeof(T *), &TypeOf<T>};
}

template <class T, Size Count>
constexpr Type describeBuiltIn(const T (*)[Count])
{
    return {Kind::Array, sizeof(T) * Count, &TypeOf<T>};
}

template <class T>
constexpr Type describeClass();

template <class T>
constexpr Type describe()
{
    if constexpr (!Has<member::Complete, T>) {
        return {};
    } else if constexpr (__is_class(T)) {
        return describeClass<T>();
    } else {
        return describeBuiltIn(static_cast<const T *>(nullptr));
    }
}

template <class T>
constexpr Type describeHeap()
{
    using Item = typename T::value_type;
    Type type{Kind::Heap, sizeof(T), &TypeOf<Item>, countOf<T>, itemAt<T>};
    type.leavesLater = [](const void *self, const void *one, const void *other) -> bool {
        const auto item = [](const void *at) -> Item & {
            return *static_cast<Item *>(const_cast<void *>(at));
        };
        return Opened<T>::order(*static_cast<const T *>(self))(item(one), item(other));
    };
    if constexpr (Has<member::Copy, Item>) {
        type.copyItem = [](const void *item) -> void * {
            return new Item(*static_cast<const Item *>(item));
        };
        type.deleteItem = [](void *item) { delete static_cast<Item *>(item); };
    }
    return type;
}

template <class T, class Items>
constexpr Type describeSequence(Kind kind)
{
    Type type{kind, sizeof(T), &TypeOf<typename T::value_type>, countOf<T>};
    if constexpr (Has<member::At, Items> && !Has<member::Key, Items>) {
        type.at = itemAt<T>;
    } else {
        type.list = listItems<T>;
    }
    return type;
}

template <class T>
constexpr Type describeContainer()
{
    if constexpr (Has<member::Unique, T>) {
        return describeSequence<T, T>(Has<member::Mapped, T> ? Kind::Map : Kind::Set);
    } else if constexpr (Has<member::Letters, T>) {
        return describeSequence<T, T>(Kind::Text);
    } else {
        return describeSequence<T, T>(Has<member::Data, T> ? Kind::Array : Kind::Deque);
    }
}

template <class T>
constexpr Type describeClass()
{
    constexpr Size LargestRecord = 64;
    if constexpr (Has<member::Fields, T>) {
        constexpr bool IsRecord = IsSame<member::Fields<T>, AsRecord> && sizeof(T) <= LargestRecord;
        return {IsRecord ? Kind::Record : Kind::Struct, sizeof(T), {}, {}, {}, listFields<T>};
    } else if constexpr (Has<member::Top, T> && Has<member::Order, T>) {
        return describeHeap<T>();
    } else if constexpr (Has<member::Pop, T> && Has<member::Inner, T>) {
        return describeSequence<T, member::Inner<T>>(Has<member::Top, T> ? Kind::Stack
                                                                         : Kind::Queue);
    } else if constexpr (Has<member::Flip, T>) {
        return {Kind::Bits, sizeof(T), &TypeOf<bool>, countOf<T>, itemAt<T>};
    } else if constexpr (Has<member::Limit, T> && !Has<member::View, T>) {
        return describeContainer<T>();
    } else if constexpr (Has<member::Owned, T>) {
        return {Kind::Pointer, sizeof(T), &TypeOf<typename T::element_type>, {}, ownedBy<T>};
    } else if constexpr (Has<member::Maybe, T>) {
        return {Kind::Optional, sizeof(T), &TypeOf<typename T::value_type>, {}, valueIn<T>};
    } else if constexpr (Has<member::Imaginary, T>) {
        return {Kind::Tuple, sizeof(T), {}, {}, {}, listComplex<T>};
    } else if constexpr (Length<T> > 0 && !Has<member::Choice, T>) {
        if constexpr (Has<member::First, T>) {
            return {Kind::Tuple, sizeof(T), {}, {}, {}, listTuple<T>};
        }
    }
    return {Kind::Hidden, sizeof(T)};
}

} // namespace gridstep
