#pragma once

#include "core/own/cpp/preprocessor.h"

// Makes a C++ program send its steps, by putting calls of resources/watcher/cpp into its text.
// Nothing here needs a compiler, and no text can make it fail or take long.
namespace gridstep::own::cpp {

struct Rewritten
{
    /// All the program's files as one, with its outline. It needs `indexing.h`.
    std::string text;
    /// What must follow the program's text, rewritten or not, to call the function that was named.
    /// It needs `calling.h`. It is empty if there is no such function.
    std::string caller;
    bool hasMain = false;
};

/// There is nothing if the text is beyond reading. `callee` may be empty.
std::optional<Rewritten> rewrite(std::span<const File> files, const std::string &callee);

} // namespace gridstep::own::cpp
