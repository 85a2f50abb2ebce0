#pragma once

// The little of <type_traits> that the watcher needs. What a program sees of the watcher includes
// no standard header, which would bring names, such as `prev` and `map`, that the program may have
// taken for its own. So containers are known by their members.
namespace gridstep {

using Size = decltype(sizeof(0));

struct Parts;

template <class T>
T &&some() noexcept;
template <int, class>
void get(); // This lets `get<0>(tuple)` be read as a call.

template <class A, class B>
inline constexpr bool IsSame = false;
template <class T>
inline constexpr bool IsSame<T, T> = true;

template <class T>
struct Stripped
{
    using Is = T;
};
template <class T>
struct Stripped<T &> : Stripped<T>
{
};
template <class T>
struct Stripped<T &&> : Stripped<T>
{
};
template <class T>
struct Stripped<const T> : Stripped<T>
{
};
template <class T>
struct Stripped<volatile T> : Stripped<T>
{
};
/// Without a reference or `const`.
template <class T>
using Bare = typename Stripped<T>::Is;

template <class...>
using Void = void;
template <template <class> class Member, class T, class = void>
inline constexpr bool Has = false;
template <template <class> class Member, class T>
inline constexpr bool Has<Member, T, Void<Member<T>>> = true;

namespace member {
// clang-format off
template <class T> using Complete = decltype(sizeof(T[1]));
template <class T> using Fields = decltype(some<const T &>().gridstepFields(some<Parts &>()));
template <class T> using Inner = typename T::container_type;
template <class T> using Order = typename T::value_compare;
template <class T> using Key = typename T::key_type;
template <class T> using Mapped = typename T::mapped_type;
template <class T> using Unique = typename T::insert_return_type;
template <class T> using Letters = decltype(some<T>().c_str());
template <class T> using View = decltype(some<T>().remove_prefix(0));
template <class T> using Limit = decltype(some<T>().max_size() + some<T>().size());
template <class T> using Data = decltype(some<T>().data());
template <class T> using Flip = decltype(some<T>().flip(), some<T>().size());
template <class T> using Top = decltype(some<T>().top());
template <class T> using Pop = decltype(some<T>().pop());
template <class T> using At = decltype(some<T>().at(0));
template <class T> using Insert = decltype(some<T &>().insert(some<T &>().end(), *some<T &>().begin()));
template <class T> using Owned = decltype(some<typename T::element_type *&>() = some<T>().get());
template <class T> using Arrow = decltype(*some<T &>().operator->());
template <class T> using Position = decltype(some<const void *&>() = *&some<T &>().base());
template <class T> using Maybe = decltype(some<T>().has_value(), *some<T>());
template <class T> using Imaginary = decltype(some<T>().imag());
template <class T> using Choice = decltype(some<T>().index());
template <class T> using First = decltype(get<0>(some<T &>()));
template <class T> using Copy = decltype(T(some<const T &>()));
template <class T> using Remainder = decltype(some<T>() % 2);
// clang-format on
} // namespace member

} // namespace gridstep
