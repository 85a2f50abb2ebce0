#include "ui/dialogs/worksheet_dialog.h"

#include "core/grid/random.h"
#include "core/text/phrase.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/file_names.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/export/worksheet_pdf.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/lesson_page.h"

#include <QFileInfo>

namespace gridstep {

void askForWorksheet(LessonPage &page)
{
    page.player().pause();
    const Lesson &lesson = page.document().lesson();
    FormDialog dialog(&page, phrase("Worksheet"));
    const QSpinBox *count = dialog.addNumber(phrase("Exercises"), 1, limits::Exercises, 4);
    const QSpinBox *seed = dialog.addNumber(phrase("Seed"), 0, limits::Seed, Random::freshSeed());
    QComboBox *paper = dialog.addChoice(phrase("Paper"), {"A4", "Letter"});
    paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    if (!dialog.ask(phrase("Save with its key"))) {
        return;
    }

    // Numbers such as a limit suit the projector and not a page, so only the choices carry over.
    WorksheetJob job{.wishes = {.lesson = lesson.id},
                     .count = count->value(),
                     .seed = seed->value(),
                     .onLetter = paper->currentIndex() == 1};
    for (const Option &option : lesson.options) {
        if (option.placement == Placement::Bar && !option.onlyChangesView
            && (option.kind == OptionKind::Choice || option.kind == OptionKind::Flag)) {
            job.wishes.options.set(option.id, page.document().scene().options.text(option.id));
        }
    }
    if (const Method *method = lesson.method(page.document().scene().methods.value(0));
        method != nullptr && !method->isFlawed) {
        job.wishes.methods = {method->id};
    }

    job.path = askForNewFile(&page, phrase("Save the worksheet"), lesson.id + "-worksheet.pdf");
    if (job.path.isEmpty()) {
        return;
    }
    job.keyPath = job.path.chopped(QFileInfo(job.path).suffix().size() + 1) + "-key.pdf";
    if (QFileInfo::exists(job.keyPath)
        && ask(&page, phrase("%1 exists. Replace it?", QFileInfo(job.keyPath).fileName()),
               {{QMessageBox::Yes, {}}, {QMessageBox::No, {}}})
               != QMessageBox::Yes) {
        return;
    }
    runInBackground(
        &page, phrase("Drawing exercises…"),
        [job](const Progress &progress) { return printWorksheet(job, progress); },
        [&page, job] {
            page.notices().say(phrase("Wrote %1 and %2.", QFileInfo(job.path).fileName(),
                                      QFileInfo(job.keyPath).fileName()));
        });
}

} // namespace gridstep
