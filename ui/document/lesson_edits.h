#pragma once

#include "core/kit/lesson.h"
#include "ui/document/edits.h"

#include <stop_token>

// The text of a lesson's file is a piece of work, as a program is. Each version of it that is tried
// is a lesson of its own, to which the scenes of the one before move, and then its slides.

namespace gridstep::edits {

/// Takes a lesson's text in hand. `lesson` is empty if no version of it has been read.
Edit openLessonText(const QString &lesson, const Program &text, const Origin &origin,
                    bool isEdited);
Edit typeLessonText(PieceId piece, const QString &text);
/// Makes this the version of that piece that the window shows.
Edit followLesson(PieceId piece, const Lesson &lesson);

/// The slides, with those of the `earlier` versions moved to this one, each at the same moment of
/// its run. That takes runs. One whose input or method this version lacks, or fails on, stays.
QList<Slide> slidesOn(const Lesson &lesson, const QStringList &earlier, QList<Slide> slides,
                      const std::stop_token &stop);
Edit moveSlides(const QList<Slide> &slides);

} // namespace gridstep::edits
