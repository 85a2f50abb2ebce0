#pragma once

#include "core/grid/random.h"
#include "core/kit/puzzle.h"

namespace gridstep::exam {

Scene sceneOf(const Lesson &lesson, const TestCase &input);
/// What a scene's method answers, or the fastest right one. Unset if the scene is refused.
std::optional<QString> answerTo(const Scene &scene, const std::stop_token &stop);

/// Calls `accept` with smaller and smaller inputs, and returns the least that it accepted.
TestCase shrunk(const Lesson &lesson, TestCase input,
                const std::function<bool(const TestCase &)> &accept);

} // namespace gridstep::exam
