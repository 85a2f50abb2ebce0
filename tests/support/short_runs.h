#pragma once

#include "tests/support/scenes.h"

namespace gridstep::spill {
const Lesson &lesson();
}

namespace gridstep::test {

/// A row for every method that has steps, in the program's lessons and the one that the manual
/// gives to copy.
void addMethods();

/// That row's method on every small example, with each option that changes a listing.
std::vector<PuzzlePtr> runsOfThisRow();

} // namespace gridstep::test
