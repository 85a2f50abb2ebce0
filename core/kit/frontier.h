#pragma once

#include "core/kit/script.h"

// What every method with a stack or a queue of cells says and shows.

namespace gridstep {

enum class Takes : std::uint8_t { Newest, Oldest };

/// "Take (0, 1) from the top of the stack: it went in last."
Say sayTaken(Takes takes);

constexpr Topic WhichIsNext{"next", "Which cell is next?"};
/// With more waiting, a class could not see them all.
constexpr Count MostToChooseFrom = 24;
/// Letters the waiting cells in the order that they came, and asks which is taken.
Ask askWhichIsNext(Takes takes);

/// A list's entries in the order that they would be taken, with the newest lit as it arrives.
Structure entriesOf(const Moment &now, List list, Takes takes, const QString &title, Role role,
                    const std::function<QString(Count item)> &textOf,
                    Role arriving = Role::Current);

/// Those of the frontier.
Structure waitingCells(const Moment &now, Takes takes);

} // namespace gridstep
