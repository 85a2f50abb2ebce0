#include "ui/window/slide_edits.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/main_window.h"
#include "ui/window/presenter.h"

#include <QPlainTextEdit>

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

/// Says so if there is none.
bool hasRoomForSlide(MainWindow &window)
{
    const bool isFull = window.session().slides().size() >= limits::Slides;
    if (isFull) {
        window.page().notices().announce(
            phrase("A lecture holds %1 slides at most; remove one first.", limits::Slides), true);
    }
    return !isFull;
}

/// The slide with the words that the user gives it, or nothing if they cancel.
std::optional<Slide> reworded(MainWindow &window, Slide slide, const QString &title)
{
    window.page().player().pause();
    for (QString fault;;) {
        FormDialog dialog(&window, title);
        if (!fault.isEmpty()) {
            dialog.addNote(fault);
        }
        const QPlainTextEdit *text =
            slide.text ? dialog.addLines(phrase("Text"),
                                         phrase("Markdown: # Heading, - item, **bold**, `code`"),
                                         *slide.text, 9)
                       : nullptr;
        QLineEdit *note =
            dialog.addText(phrase("Title or question"), phrase("Stands at the top of the slide"));
        QLineEdit *answer =
            dialog.addText(phrase("Answer"), phrase("If there is one, the next press shows it"));
        const QPlainTextEdit *remarks =
            dialog.addLines(phrase("Remarks"), phrase("For you alone: the class never sees these"),
                            slide.remarks, 4);
        note->setText(slide.note);
        answer->setText(slide.answer);
        dialog.setMinimumWidth(680);
        if (!dialog.ask(phrase("OK"))) {
            return std::nullopt;
        }
        slide.note = note->text();
        // The end of a run would give away the answer that the slide is to hold back.
        const Player &player = window.page().player();
        const bool isAtEnd = slide.scene == window.page().document().scene() && !slide.text
                             && slide.step >= player.timeline().last();
        slide.isHidden |= isAtEnd && slide.answer.isEmpty() && !answer->text().isEmpty();
        slide.answer = answer->text();
        slide.remarks = remarks->toPlainText();
        slide.text = text != nullptr ? std::optional(text->toPlainText()) : std::nullopt;
        if (std::max(
                {slide.answer.size(), slide.remarks.size(), slide.text.value_or(QString()).size()})
            <= limits::SlideCharacters) {
            return slide;
        }
        fault = phrase(
            "The text, the answer and the remarks may each have %1 characters; shorten them.",
            limits::SlideCharacters);
    }
}

} // namespace

void addSlide(MainWindow &window)
{
    if (window.presenter().showsText()) {
        window.page().notices().announce(
            phrase("Click a lesson's tab first, to have a view to add."));
    } else if (hasRoomForSlide(window)) {
        window.session().apply(edits::addSlide(presentView(window)));
        window.setListingSlides(true);
    }
}

void addTextSlide(MainWindow &window)
{
    const Slide blank{.scene = {window.session().view().lesson}, .text = QString()};
    if (const auto slide = hasRoomForSlide(window)
                               ? reworded(window, blank, phrase("New slide of text"))
                               : std::nullopt) {
        window.session().apply(edits::addSlide(*slide));
        window.setListingSlides(true);
    }
}

void updateSlide(MainWindow &window)
{
    const auto index = currentSlide(window);
    if (index && window.session().slides()[*index].text) {
        askForWords(window);
    } else if (index) {
        const Slide old = window.session().slides()[*index];
        Slide slide = presentView(window);
        slide.note = old.note;
        slide.answer = old.answer;
        slide.remarks = old.remarks;
        window.session().apply(edits::replaceSlide(*index, slide, phrase("update slide")));
        window.page().notices().announce(phrase("Slide %1 now holds this view.", *index + 1));
    }
}

void askForWords(MainWindow &window)
{
    const auto index = currentSlide(window);
    const auto slide =
        index ? reworded(window, window.session().slides()[*index], phrase("Slide %1", *index + 1))
              : std::nullopt;
    if (slide && *index < window.session().slides().size()) {
        const bool isNowHidden = slide->isHidden && !window.session().slides()[*index].isHidden;
        window.session().apply(edits::replaceSlide(*index, *slide, phrase("slide's words")));
        if (isNowHidden) {
            window.presenter().show(*index);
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
