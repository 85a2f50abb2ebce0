#pragma once

#include "hooks.h"

// `v[i]` becomes `item(use, v)[i]`, and `g[r][c]` becomes `cell(use, g)[r][c]`. They check the
// bounds and note what is read, and then give just what the brackets alone would have given.
// `at` is treated like brackets.
namespace gridstep {

using Index = long long;

enum class Use : unsigned char {
    Read,
    Write,
    Update,
    Address ///< One past the end is allowed.
};

void noteItem(Value container, Index index, Use use);
void noteCell(Value table, Index row, Index column, Use use);
/// A map has this key now, and it may be new.
void noteLookUp(Value map, Value key, Value value, Use use);
void noteSeek(Value container, Value key, bool isFound);
/// The set or the map that was last marked has this key now.
void noteInserted(Value key, Value value);

template <class T>
constexpr bool isSequence()
{
    const Type &type = TypeOf<T>;
    if (type.kind == Kind::Deque) {
        return Has<member::At, Bare<T>>;
    }
    return type.kind == Kind::Array || type.kind == Kind::Text || type.kind == Kind::Bits
           || (type.kind == Kind::Pointer && !__is_class(Bare<T>));
}

template <class T>
constexpr bool isTable()
{
    if constexpr (isSequence<T>()) {
        return isSequence<decltype(some<T &>()[0])>();
    } else {
        return false;
    }
}

template <class T>
decltype(auto) item(Use use, T &&container);

/// `IsRow` says that more brackets follow.
template <class T, bool IsRow>
struct InSequence
{
    T &&container;
    Use use;

    decltype(auto) operator[](Index index)
    {
        noteItem(valueOf(container), index, IsRow ? Use::Write : use);
        if constexpr (IsRow) {
            return item(use, container[index]);
        } else {
            return container[index];
        }
    }
    decltype(auto) at(Index index) { return (*this)[index]; }
};

template <class T, bool IsRow>
struct InMap
{
    using Key = typename Bare<T>::key_type;

    T &&map;
    Use use;

    decltype(auto) operator[](const Key &key) { return found(key, map[key]); }
    decltype(auto) at(const Key &key) { return found(key, map.at(key)); }

    template <class Mapped>
    decltype(auto) found(const Key &key, Mapped &value)
    {
        noteLookUp(valueOf(map), valueOf(key), valueOf(value), IsRow ? Use::Write : use);
        if constexpr (IsRow) {
            return item(use, value);
        } else {
            return value;
        }
    }
};

/// The row is checked only when the column is known too, so that the whole cell can be shown.
template <class T>
struct InTable
{
    struct InRow
    {
        T &&table;
        Use use;
        Index row;

        decltype(auto) operator[](Index column)
        {
            noteCell(valueOf(table), row, column, use);
            return table[row][column];
        }
        decltype(auto) at(Index column) { return (*this)[column]; }
    };

    T &&table;
    Use use;

    InRow operator[](Index row) { return {static_cast<T &&>(table), use, row}; }
    InRow at(Index row) { return (*this)[row]; }
};

template <bool IsRow, class T>
decltype(auto) indexed(Use use, T &&container)
{
    if constexpr (isSequence<T>()) {
        return InSequence<T, IsRow>{static_cast<T &&>(container), use};
    } else if constexpr (TypeOf<T>.kind == Kind::Map) {
        return InMap<T, IsRow>{static_cast<T &&>(container), use};
    } else {
        return static_cast<T &&>(container);
    }
}

template <class T>
decltype(auto) item(Use use, T &&container)
{
    return indexed<false>(use, static_cast<T &&>(container));
}

template <class T>
decltype(auto) cell(Use use, T &&table)
{
    if constexpr (isTable<T>()) {
        return InTable<T>{static_cast<T &&>(table), use};
    } else {
        return indexed<true>(use, static_cast<T &&>(table));
    }
}

/// Stands for a table of variable length, whose rows lie one after another.
template <class T>
struct InRows
{
    struct InRow
    {
        InRows table;
        Index row;

        T &operator[](Index column)
        {
            const Type &type = arrayOf(arrayOf(TypeOf<T>, table.rowSize), table.size);
            noteCell({table.first, &type}, row, column, table.use);
            return table.first[row * Index(table.rowSize / sizeof(T)) + column];
        }
    };

    Use use;
    T *first;
    Size rowSize;
    Size size;

    InRow operator[](Index row) { return {*this, row}; }
};

template <class T>
InRows<T> cell(Use use, T *first, Size rowSize, Size size)
{
    return {use, first, rowSize, size};
}

/// Stands for a set or a map that is asked for a key.
template <class T>
struct Asked
{
    using Key = typename Bare<T>::key_type;

    T &&container;

    auto find(const Key &key)
    {
        const auto found = container.find(key);
        noteSeek(valueOf(container), valueOf(key), found != container.end());
        return found;
    }
    bool contains(const Key &key) { return find(key) != container.end(); }
    Size count(const Key &key) { return contains(key) ? 1 : 0; }
};

template <class T>
decltype(auto) asked(T &&container)
{
    if constexpr (TypeOf<T>.kind >= Kind::Set) {
        return Asked<T>{static_cast<T &&>(container)};
    } else {
        return static_cast<T &&>(container);
    }
}

template <class T>
using Insertion = decltype(some<bool &>() = some<T>().second, *some<T>().first);

/// `s.insert(x)` becomes `inserted((changed(Change::Keys, s).insert(x), Pass()))`. What a set or a
/// map answers says where the item went, which saves going through all of it.
template <class T>
T inserted(Passed<T> result)
{
    if constexpr (Has<Insertion, T> && IsSame<T, Bare<T>>) {
        const auto &entry = *result.value.first;
        // Only a map's entries can be changed.
        if constexpr (IsSame<decltype(entry), decltype(*result.value.first)>) {
            noteInserted(valueOf(entry), {});
        } else if constexpr (TypeOf<decltype(entry)>.kind == Kind::Tuple) {
            noteInserted(valueOf(entry.first), valueOf(entry.second));
        }
    }
    return static_cast<T &&>(result.value);
}

inline void inserted(Pass) {}

} // namespace gridstep
