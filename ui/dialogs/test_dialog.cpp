#include "ui/dialogs/test_dialog.h"

#include "core/grid/random.h"
#include "core/own/process/confinement.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/file_names.h"

#include <QFileInfo>

namespace gridstep {
namespace {

/// Its second choice holds the folder.
QComboBox *addInputs(FormDialog &dialog)
{
    const QString ask = phrase("My own, from a folder…");
    QComboBox *inputs =
        dialog.addChoice(phrase("Inputs"), {phrase("Edge cases, then random ones"), ask});
    QObject::connect(inputs, &QComboBox::activated, &dialog, [inputs, ask](int choice) {
        const QString folder =
            choice == 1 ? askForFolder(inputs, phrase("The inputs to try")).value(0) : QString();
        inputs->setItemData(1, folder);
        inputs->setItemText(
            1, folder.isEmpty() ? ask : phrase("Those in %1", QFileInfo(folder).fileName()));
        inputs->setCurrentIndex(folder.isEmpty() ? 0 : 1);
    });
    return inputs;
}

QString switchLabelFor(const Option &option, const QString &value, const Grading &grading)
{
    if (option.kind == OptionKind::Flag) {
        return option.label;
    }
    return option.id == grading.numberOption && grading.countsUp
               ? phrase("%1 up to %2", option.label, value)
               : phrase("%1: %2 on every input", option.label, value);
}

} // namespace

Options assignedOptionsOf(const Problem &problem)
{
    Options options;
    for (const Option &option : problem.setup().lesson->options) {
        const QString value = problem.options().text(option.id);
        if (option.placement <= Placement::More && !option.onlyChangesView && !option.tiedToInput
            && (value != option.fallback
                || option.id == problem.setup().lesson->grading.numberOption)) {
            options.set(option.id, value);
        }
    }
    return options;
}

std::optional<exam::Settings> askForTest(QWidget *parent, const Problem &problem, Count students,
                                         bool leavesOutExtra)
{
    const Lesson &lesson = *problem.setup().lesson;
    const Grading &grading = lesson.grading;
    const Failure unconfinable = own::whyUnconfinable();
    FormDialog dialog(parent, phrase("Test programs"));
    dialog.addNote(
        plural("%n students' programs will be tried on the lesson %1.",
               "%n student's program will be tried on the lesson %1.", students, lesson.title)
        + u' '
        + (unconfinable ? phrase("They cannot be confined here, as %1.", unconfinable->cause)
                        : phrase("Each is confined: it has no network, and sees no "
                                 "files but its own.")));

    const Options offered = assignedOptionsOf(problem);
    QMap<QString, QCheckBox *> switches;
    for (const QString &id : offered.all().keys()) {
        switches[id] =
            dialog.addSwitch(switchLabelFor(*lesson.option(id), offered.text(id), grading),
                             id != grading.numberOption);
    }
    const QCheckBox *without =
        grading.extra.first.isEmpty()
            ? nullptr
            : dialog.addSwitch(phrase("The assignment has no %1", grading.extra.first),
                               leavesOutExtra);
    const QComboBox *inputs = addInputs(dialog);
    QComboBox *cells = dialog.addChoice(phrase("Pairs are"), {"(x, y)", phrase("(row, column)")});
    cells->setCurrentIndex(problem.board().axes.rowFirst ? 1 : 0);
    dialog.showRows({cells}, grading.hasPairs);
    const QSpinBox *seconds =
        dialog.addNumber(phrase("Seconds for an input"), 1, 600, limits::TestSeconds);
    const QSpinBox *seed = dialog.addNumber(phrase("Seed"), 0, limits::Seed, Random::freshSeed());
    const QLineEdit *command =
        dialog.addText(phrase("Run with"), phrase("Only for other languages, such as node {}"));
    const QCheckBox *unconfined =
        dialog.addSwitch(phrase("Run them unconfined, with all my rights"), false);
    if (!dialog.ask(phrase("Run them"))) {
        return std::nullopt;
    }
    if (unconfinable && !unconfined->isChecked()) {
        tell(parent, phrase("Nothing was run. Here programs can only run with all your rights, and "
                            "that box was not ticked."));
        return std::nullopt;
    }

    exam::Settings settings{
        .lesson = &lesson,
        .seed = seed->value(),
        .seconds = seconds->value(),
        .command = command->text().trimmed(),
        .cells = cells->currentIndex() == 1 ? "rc" : "xy",
        .without = without != nullptr && without->isChecked() ? grading.extra.first : QString(),
        .casesFolder = inputs->currentData().toString(),
        .isUnconfined = unconfined->isChecked()};
    for (const QString &id : switches.keys()) {
        settings.options.set(id, switches[id]->isChecked() ? offered.text(id) : QString());
    }
    return settings;
}

} // namespace gridstep
