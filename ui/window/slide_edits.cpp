#include "ui/window/slide_edits.h"

#include "ui/panels/notice_bar.h"
#include "ui/window/main_window.h"
#include "ui/window/presenter.h"

#include <QInputDialog>

namespace gridstep {
namespace {

Slide presentView(MainWindow &window)
{
    window.page().player().pause();
    Slide slide = window.page().asSlide();
    slide.draft.reset();
    return slide;
}

/// Says so if there is none.
std::optional<int> currentSlide(MainWindow &window)
{
    if (const int index = window.session().view().slide; index >= 0) {
        return index;
    }
    window.page().notices().announce(
        window.session().slides().isEmpty()
            ? phrase("There are no slides yet. Press A to add this view as one.")
            : phrase("Choose a slide first."));
    return std::nullopt;
}

} // namespace

void addSlide(MainWindow &window)
{
    if (window.session().slides().size() >= limits::Slides) {
        window.page().notices().announce(
            phrase("A lecture holds %1 slides at most; remove one first.", limits::Slides), true);
        return;
    }
    window.session().apply(edits::addSlide(presentView(window)));
    window.setListingSlides(true);
}

void updateSlide(MainWindow &window)
{
    if (const auto index = currentSlide(window)) {
        Slide slide = presentView(window);
        slide.note = window.session().slides()[*index].note;
        window.session().apply(edits::replaceSlide(*index, slide, phrase("update slide")));
        window.page().notices().announce(phrase("Slide %1 now holds this view.", *index + 1));
    }
}

void askForNote(MainWindow &window)
{
    if (const auto index = currentSlide(window)) {
        window.page().player().pause();
        Slide slide = window.session().slides()[*index];
        QInputDialog dialog(&window);
        dialog.setWindowTitle(phrase("Note"));
        dialog.setLabelText(phrase("What slide %1 says or asks:", *index + 1));
        dialog.setTextValue(slide.note);
        dialog.resize(640, dialog.sizeHint().height());
        if (dialog.exec() == QDialog::Accepted && *index < window.session().slides().size()) {
            slide.note = dialog.textValue();
            window.session().apply(edits::replaceSlide(*index, slide, phrase("note")));
        }
    }
}

void removeSlide(MainWindow &window)
{
    Session &session = window.session();
    const View &view = session.view();
    if (const PieceId shown = session.state().place(view.lesson).piece;
        shown != 0 && shown == session.state().viewOf(view.lecture)
        && window.presenter().slideOnShow() == nullptr) {
        session.apply(edits::removeLecturesView());
        window.presenter().show(0);
        window.page().notices().announce(
            phrase("The lecture now opens on its first slide. Undo brings that view back."));
    } else if (const auto index = currentSlide(window)) {
        session.apply(edits::removeSlide(*index));
        window.page().notices().announce(
            phrase("Slide %1 is removed. Undo brings it back.", *index + 1));
    }
}

void moveSlide(MainWindow &window, int places)
{
    if (const auto index = currentSlide(window)) {
        const int last = int(window.session().slides().size()) - 1;
        window.session().apply(edits::moveSlide(*index, std::clamp(*index + places, 0, last)));
    }
}

void closeLecture(MainWindow &window)
{
    if (window.saving().apply(edits::closeLecture())) {
        window.setListingSlides(false);
    }
}

} // namespace gridstep
