#pragma once

#include "core/kit/lesson.h"
#include "ui/document/edits.h"

// The text of a lesson's file is a piece of work, as a program is. Each version of it that is tried
// is a lesson of its own, to which the scenes and slides of the one before move.

namespace gridstep::edits {

/// Takes a lesson's text in hand, and shows `lesson`, which is empty if the text does not read.
Edit openLessonText(const QString &lesson, const Program &text, const Origin &origin,
                    bool isEdited);
Edit typeLessonText(PieceId piece, const QString &text);
/// Makes this the version of that piece that the window shows.
Edit followLesson(PieceId piece, const Lesson &lesson);

} // namespace gridstep::edits
