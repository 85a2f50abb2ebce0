#pragma once

#include "core/run/replay.h"

namespace gridstep::test {

/// The right reply to a question that is asked after this step. It is worked out from the steps
/// that follow, or from the grid, and never from the question's key. Nothing for a topic that is
/// unknown.
std::optional<Reply> replyInHindsight(Replay &replay, Count step, const QString &topic,
                                      const Question &question);

} // namespace gridstep::test
