#pragma once

#include "core/kit/puzzle.h"

namespace gridstep {

/// Every lesson, in the order of the window's tabs.
const std::vector<const Lesson *> &lessons();

/// One of those, or what stands in for one under a program that has none.
Result<const Lesson *> findLesson(const QString &id);

/// The scene with its lesson, methods, options and choices spelt as the lesson spells them.
/// Whatever a user typed comes through here first, so that all other code can compare names
/// exactly. An unknown name is left for `prepareScene` to refuse.
Scene withNamesSettled(Scene scene);

/// A scene's puzzles: one for each method that it names, or one for its student's log.
Result<std::vector<PuzzlePtr>> prepareScene(const Scene &scene, bool wantsSteps = true);

/// Each with its listing in a language, if it comes in that.
std::vector<PuzzlePtr> inLanguage(std::vector<PuzzlePtr> puzzles, std::optional<Language> language);

} // namespace gridstep
