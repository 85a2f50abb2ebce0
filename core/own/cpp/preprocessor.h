#pragma once

#include "core/own/cpp/tokens.h"

#include <optional>
#include <span>

namespace gridstep::own::cpp {

struct File
{
    std::string path; ///< As the compiler is to name it.
    std::string text;
    int firstLine = 1;
    bool isUnit = false; ///< It is compiled for itself, not only where it is included.
};

/// The units as one text, with the program's own headers included and its own macros expanded. The
/// last token is an `End`. There is none if that would be too much work.
std::optional<Tokens> preprocess(std::span<const File> files);

/// Where a line lies. There must be at least one file.
const File &fileOf(int line, std::span<const File> files);

} // namespace gridstep::own::cpp
