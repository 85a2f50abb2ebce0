#pragma once

#include "app/command.h"

namespace gridstep {

inline Switch overwriteSwitch()
{
    return {
        "overwrite", {}, phrase("replace a lecture, or a scene with a program, that was not read")};
}

/// Refuses to write a scene over a file that holds more than a command could make again, unless
/// --overwrite is given.
[[nodiscard]] Failure checkOverwriting(const Arguments &arguments, const QString &path);

} // namespace gridstep
