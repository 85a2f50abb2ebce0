#include "ui/window/slide_edits.h"

#include "ui/panels/notice_bar.h"
#include "ui/window/main_window.h"

#include <QInputDialog>

namespace gridstep {
namespace {

Slide presentView(MainWindow &window)
{
    window.page().player().pause();
    window.page().document().commit(phrase("typing"));
    Slide slide = window.page().asSlide();
    slide.draft.reset();
    return slide;
}

bool hasCurrent(MainWindow &window)
{
    if (window.lecture().current() < 0) {
        window.page().notices().announce(
            window.lecture().size() > 0
                ? phrase("Choose a slide first.")
                : phrase("There are no slides yet. Press A to add this view as one."));
    }
    return window.lecture().current() >= 0;
}

} // namespace

void addSlide(MainWindow &window)
{
    if (window.lecture().size() >= limits::Slides) {
        window.page().notices().announce(
            phrase("A lecture holds %1 slides at most; remove one first.", limits::Slides), true);
        return;
    }
    window.lecture().append(presentView(window));
    window.setListingSlides(true);
}

void updateSlide(MainWindow &window)
{
    if (Lecture &lecture = window.lecture(); hasCurrent(window)) {
        Slide slide = presentView(window);
        slide.note = lecture.slides()[lecture.current()].note;
        lecture.replace(lecture.current(), slide, phrase("update slide"));
        window.page().notices().announce(
            phrase("Slide %1 now holds this view.", lecture.current() + 1));
    }
}

void askForNote(MainWindow &window)
{
    if (Lecture &lecture = window.lecture(); hasCurrent(window)) {
        window.page().player().pause();
        const int index = lecture.current();
        Slide slide = lecture.slides()[index];
        QInputDialog dialog(&window);
        dialog.setWindowTitle(phrase("Note"));
        dialog.setLabelText(phrase("What slide %1 says or asks:", index + 1));
        dialog.setTextValue(slide.note);
        dialog.resize(640, dialog.sizeHint().height());
        if (dialog.exec() == QDialog::Accepted && index < lecture.size()) {
            slide.note = dialog.textValue();
            lecture.replace(index, slide, phrase("note"));
        }
    }
}

void removeSlide(MainWindow &window)
{
    if (Lecture &lecture = window.lecture(); hasCurrent(window)) {
        const int index = lecture.current();
        lecture.remove(index);
        window.page().notices().announce(
            phrase("Slide %1 is removed. Undo brings it back.", index + 1));
    }
}

void moveSlide(MainWindow &window, int places)
{
    if (Lecture &lecture = window.lecture(); hasCurrent(window)) {
        lecture.move(lecture.current(),
                     std::clamp(lecture.current() + places, 0, lecture.size() - 1));
    }
}

} // namespace gridstep
