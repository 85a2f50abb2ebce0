#pragma once

#include "core/own/state.h"

// A program's values, much as its language would write them.
namespace gridstep::own {

/// Without what would only steer a terminal, such as its colours.
QString printable(QString text);

/// A container's first item or key, or `Unset`.
Datum firstItemOf(const Object &container);

/// The first letters of a list that `isSpelt`.
QString spellingOf(const State &state, Datum letters, qsizetype most);

/// Past about `most` characters, the rest of a container is left out.
QString textOf(const State &state, Datum value, qsizetype most = 60);

/// Whether it is worth listing: a function or a module is not.
bool isData(const State &state, Datum value);

/// The first items of a heap, in the order that they would be taken. Unset if that hangs on a
/// student's own way of comparing.
std::optional<std::vector<Datum>> inHeapOrder(const State &state, const Object &heap, Count most);

/// The value of an attribute, or `Unset`.
Datum attributeOf(const State &state, const Object &object, QStringView name);

} // namespace gridstep::own
