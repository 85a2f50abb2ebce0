#pragma once

#include "core/kit/puzzle.h"

namespace gridstep {

/// The lessons that are written in C++, in the order of the window's tabs.
const std::vector<const Lesson *> &lessons();

/// Where the user keeps lessons of their own. It need not exist.
QString lessonsFolder();
/// The files in that, by name.
QStringList lessonsInFolder();
/// Those in C++, those that come as files, and those in the user's folder that can be read.
std::vector<const Lesson *> allLessons();

/// The lesson with this id, or what stands in for one under a program that has none.
Result<const Lesson *> findLesson(const QString &id);

/// The file that a word stands for, as itself or in the user's folder. Empty if there is none.
QString lessonPathFor(const QString &word);
/// The lesson that a word stands for, as an id or as such a file.
Result<const Lesson *> lessonNamed(const QString &word);

/// The scene with its lesson, methods, options and choices spelt as the lesson spells them.
/// Whatever a user typed comes through here first, so that all other code can compare names
/// exactly. An unknown name is left for `prepareScene` to refuse.
Scene withNamesSettled(Scene scene);

/// A scene's puzzles: one for each method that it names, or one for its student's log.
Result<std::vector<PuzzlePtr>> prepareScene(const Scene &scene, bool wantsSteps = true);

/// Each with its listing in a language, if it comes in that.
std::vector<PuzzlePtr> inLanguage(std::vector<PuzzlePtr> puzzles, std::optional<Language> language);

} // namespace gridstep
