#include "ui/dialogs/worksheet_dialog.h"

#include "core/grid/random.h"
#include "core/text/phrase.h"
#include "ui/dialogs/background_job.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/printing.h"
#include "ui/export/worksheet_pdf.h"
#include "ui/widgets/file_names.h"

#include <QFileInfo>
#include <QPrinter>

namespace gridstep {

void askForWorksheet(QWidget *parent, Document &document)
{
    document.player().pause();
    const Lesson &lesson = document.lesson();
    // Numbers such as a limit suit the projector and not a page, so only the choices carry over.
    WorksheetJob job{
        .choices = {.lesson = lesson.id, .methods = document.scene().methods.mid(0, 1)}};
    job.choices.methods.removeAll(Program::MethodId);
    for (const Option &option : lesson.options) {
        const bool isChoice = option.kind == OptionKind::Choice || option.kind == OptionKind::Flag;
        if (option.kind == OptionKind::Order
            || (lesson.file != nullptr && option.placement == Placement::Main)
            || (isChoice && option.placement == Placement::Main && !option.onlyChangesView)) {
            job.choices.options.set(option.id, document.scene().options.text(option.id));
        }
    }
    if (const auto sample = exerciseFor(lesson, job.choices, 0); !sample) {
        tell(parent, phrase("There can be no worksheet, as %1.", sample.error().cause));
        return;
    }

    FormDialog dialog(parent, phrase("Worksheet"));
    dialog.addNote(
        phrase("Method: %1",
               lesson.method(job.choices.methods.value(0, lesson.methods.front().id))->label));
    QComboBox *grids =
        dialog.addChoice(phrase("Grids"), {phrase("All drawn at random"),
                                           phrase("The one on show, then random ones")});
    const bool isOwn =
        document.scene().input
        && std::ranges::find(lesson.examples, document.scene().input->name, &Example::label)
               == lesson.examples.end();
    grids->setCurrentIndex(isOwn && drawWorksheet(lesson, job.choices, 1, 0, document.scene()) ? 1
                                                                                               : 0);
    const QSpinBox *count = dialog.addNumber(phrase("Exercises"), 1, limits::Exercises, 4);
    const QSpinBox *seed =
        dialog.addNumber(phrase("Sheet number"), 0, limits::Seed, Random::freshSeed());
    QComboBox *paper = dialog.addChoice(phrase("Paper"), {"A4", "Letter"});
    paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    const QComboBox *whose = dialog.addChoice(
        phrase("Sheets"), {phrase("One for all"), phrase("One for each name in a file")});
    const QComboBox *key = dialog.addChoice(phrase("Key"), {"PDF", "CSV"});
    if (!dialog.ask(phrase("Save with its key"), phrase("Print…"))) {
        return;
    }
    if (whose->currentIndex() == 1) {
        const QString list = askForFiles(parent, phrase("Open the names, one a line")).value(0);
        if (list.isEmpty()) {
            return;
        }
        const auto names = readNames(list);
        if (!names) {
            tell(parent, names.error().text());
            return;
        }
        job.names = *names;
    }
    job.count = count->value();
    job.seed = seed->value();
    job.onLetter = paper->currentIndex() == 1;
    if (grids->currentIndex() == 1) {
        job.own = document.scene();
    }
    if (dialog.choseOther()) {
        askToPrint(parent, document, lesson.name() + "-worksheet", QPageLayout::Portrait, 1,
                   [job](QPrinter &printer, const Progress &progress) {
                       return paintWorksheet(printer, job, progress);
                   });
        return;
    }
    job.path =
        askForNewFile(parent, phrase("Save the worksheet"), lesson.name() + "-worksheet.pdf");
    if (job.path.isEmpty()) {
        return;
    }
    job.keyPath = job.path.chopped(QFileInfo(job.path).suffix().size() + 1) + "-key."
                  + key->currentText().toLower();
    if (QFileInfo::exists(job.keyPath)
        && ask(parent, phrase("%1 exists. Replace it?", QFileInfo(job.keyPath).fileName()),
               {{QMessageBox::Yes, {}}, {QMessageBox::No, {}}})
               != QMessageBox::Yes) {
        return;
    }
    runInBackground(
        parent, phrase("Drawing exercises…"),
        [job](const Progress &progress) { return printWorksheet(job, progress); },
        [&document, job] {
            emit document.informed(phrase("Wrote %1 and %2.", QFileInfo(job.path).fileName(),
                                          QFileInfo(job.keyPath).fileName()));
        });
}

} // namespace gridstep
