#pragma once

// The commands that change the lecture. All but the first act on its current slide, and say so if
// there is none.
namespace gridstep {

class MainWindow;

/// Puts the present view at the end of the lecture.
void addSlide(MainWindow &window);
/// Puts it in place of the slide's, and keeps the note.
void updateSlide(MainWindow &window);
void askForNote(MainWindow &window);
void removeSlide(MainWindow &window);
void moveSlide(MainWindow &window, int places);

} // namespace gridstep
