#include "trial.h"

#include "memory.h"

#include <cstring>

namespace gridstep {
namespace {

thread_local Trial *currentTrial = nullptr;

} // namespace

Trial::Trial()
{
    currentTrial = this;
}

Trial::~Trial()
{
    currentTrial = nullptr;
    for (auto old = m_changed.rbegin(); old != m_changed.rend(); ++old) {
        std::memcpy(const_cast<void *>(old->first.address), old->second.data(), old->second.size());
    }
}

void Trial::noteChange(Value target)
{
    if (currentTrial == nullptr || target.type->kind > Kind::Letter) {
        return;
    }
    // Anything deeper in the stack than the trial itself is gone by its end.
    if (!isOnStack(target.address) || target.address >= currentTrial) {
        currentTrial->m_changed.emplace_back(target,
                                             std::string(bytesOf(target), target.type->size));
    }
}

} // namespace gridstep
