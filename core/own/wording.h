#pragma once

#include "core/text/phrase.h"

namespace gridstep::own {

/// How a language writes, and speaks of, what a program does. The defaults suit the family of C.
struct Wording
{
    const char *comment = "//";
    char opensBlock = '{';
    const char *keywords = ""; ///< Parted by spaces.
    const char *none = "null";
    const char *yes = "true";
    const char *no = "false";
    char quote = '"'; ///< Round a string.
    /// Whether a container's text names its type, as `deque([1])` does.
    bool namesContainers = false;
    /// Whether a statement can unset a variable. Otherwise it has only gone out of scope.
    bool forgets = false;
    /// Whether an array of letters is a string, which ends at a zero.
    bool spellsArrays = true;

    Literal starts = "Compiling and starting…";
    Literal tries = "Line %1 begins a block that may throw an exception.";
    Literal fails = "Line %1 throws %2.";
    Literal failsBelowZero = "Line %1 throws %2."; ///< For an index that is less than -1.
    Literal refuses = "The compiler refuses line %1. %2.";
    Literal refusesAt = "The compiler refuses line %1, at column %2. %3.";
};

} // namespace gridstep::own
