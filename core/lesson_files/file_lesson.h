#pragma once

#include "core/kit/lesson.h"
#include "core/lesson_files/declared.h"

#include <deque>

// A lesson that is one Python file. It is declared as one in C++ is, so it gets all that they get.

namespace gridstep::lesson_files {

struct FileLesson : Lesson
{
    Declared declared;

    // What the lesson's tables point into.
    std::deque<QByteArray> texts;
    std::deque<std::vector<Choice>> choices;
    std::vector<Tile> allTiles;
    TileSet tileSet;
};

inline const FileLesson &lessonOf(const Problem &problem)
{
    return static_cast<const FileLesson &>(*problem.setup().lesson);
}

/// It lasts as long as the file does. An error has its line, and the file's name.
Result<const Lesson *> lessonIn(const LessonFile &file);

/// What a method or an option is called on the command line.
QString idOf(const Function &method);
QString idOf(const Parameter &parameter);

} // namespace gridstep::lesson_files
