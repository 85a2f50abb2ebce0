#pragma once

#include "types.h"

#include <string>
#include <utility>
#include <vector>

namespace gridstep {

/// The watcher is about to run the program's code for its own ends, such as a heap's comparator.
/// Any number that this changes meanwhile, such as a count of comparisons, is put back.
class Trial
{
public:
    Trial();
    ~Trial();
    Trial(const Trial &) = delete;
    Trial &operator=(const Trial &) = delete;

    /// The program is about to change this. It is ignored if no trial is under way.
    static void noteChange(Value target);

private:
    /// With the bytes that were there.
    std::vector<std::pair<Value, std::string>> m_changed;
};

} // namespace gridstep
