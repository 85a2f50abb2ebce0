#pragma once

#include "ui/document/state.h"

// Every way in which the view can change by itself.

namespace gridstep {

/// It is given the work only to read.
using Move = std::function<void(const State &, View &)>;

namespace moves {

Move showLesson(const QString &lesson);
/// Shows the slide's scene at its step. What it hides and asks is left to the presenter, as is
/// showing a slide of text.
Move showSlide(int index);
/// Makes a slide the current one, and leaves the page as it is.
Move setSlide(int index);
/// Covers what its lesson has on show. If it runs a program and holds none, it runs that page's.
Move visit(const Slide &slide);
/// Uncovers that again. A slide stays.
Move endVisit();
/// Uncovers a lesson's own scene, from under a slide too.
Move showOwn(const QString &lesson);
/// Brings any piece that the window holds into sight.
Move show(PieceId id);

} // namespace moves
} // namespace gridstep
