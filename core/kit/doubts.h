#pragma once

#include "core/kit/lesson.h"

// The one rule for a file that can be read in several ways. It is read unaided when one way makes
// sense, or when those that do give the same answer. Otherwise it is refused.

namespace gridstep {

/// Reads a scene's input, and settles each doubt that the reader has. The options that pick the way
/// that was taken go into the scene, so that it is never in doubt again.
[[nodiscard]] Failure readAndSettle(const Lesson &lesson, Scene &scene);

} // namespace gridstep
