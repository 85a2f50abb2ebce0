#pragma once

// The commands that change the lecture. Those that act on its current slide say so if there is
// none.
namespace gridstep {

class MainWindow;

/// Puts the present view at the end of the lecture.
void addSlide(MainWindow &window);
/// Asks for a text, and puts that at the end of the lecture.
void addTextSlide(MainWindow &window);
/// Puts the present view in place of the slide's, and keeps its words.
void updateSlide(MainWindow &window);
void askForWords(MainWindow &window);
/// Or the view that the lecture's file opens on, while that is on show.
void removeSlide(MainWindow &window);
void moveSlide(MainWindow &window, int places);
void closeLecture(MainWindow &window);

} // namespace gridstep
