#pragma once

#include "core/kit/puzzle.h"

namespace gridstep {

/// Checks a scene, reads its input if that is still a text, and carries out its actions. The result
/// has a puzzle for each method named. With none, a run with steps takes the lesson's first, and
/// one without takes its fastest.
Result<std::vector<PuzzlePtr>> prepareAll(const Lesson &lesson, Scene scene,
                                          bool wantsSteps = true);

/// The first of those.
Result<PuzzlePtr> prepare(const Lesson &lesson, Scene scene, bool wantsSteps = true);

/// The puzzle of the fastest right method, whatever methods the scene names.
Result<PuzzlePtr> prepareFastest(const Lesson &lesson, Scene scene);

Result<const Method *> findMethod(const Lesson &lesson, const QString &id, bool wantsSteps);

} // namespace gridstep
