#include "app/platform.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "ui/export/worksheet_pdf.h"

#include <QGuiApplication>

namespace gridstep {
namespace {

/// Says which of the options given the exercises do not keep to.
QStringList unusedOptions(const Scene &choices)
{
    const Lesson &lesson = **findLesson(choices.lesson);
    const auto exercise = exerciseFor(lesson, choices, 0);
    const auto puzzle = exercise ? prepare(lesson, exercise->scene) : exercise.error();
    QStringList notices;
    if (!puzzle) {
        return notices;
    }
    for (const QString &id : choices.options.all().keys()) {
        if ((*puzzle)->options().text(id) != choices.options.text(id)) {
            notices << phrase("The exercises do not use --%1.", id);
        }
    }
    if (!choices.methods.isEmpty() && choices.methods.front() != (*puzzle)->method().id) {
        notices << phrase("The exercises follow the method %1.", (*puzzle)->method().id);
    }
    return notices;
}

Result<Status> run(const Arguments &arguments)
{
    const auto path = outputOf(arguments, "worksheet.pdf");
    const auto paper = path ? choiceOf(arguments, "paper", {"a4", "letter"}) : path.error();
    const auto count =
        paper ? integerOf(arguments, "count", WorksheetJob().count, 1, limits::Exercises)
              : paper.error();
    const auto seed =
        count ? integerOf(arguments, "seed", Random::freshSeed(), 0, limits::Seed) : count.error();
    const auto request = seed ? Request::from(arguments) : seed.error();
    if (!request) {
        return request.error();
    }
    if (request->file().scene.input && request->scenePath().isEmpty()) {
        return Error{phrase("a worksheet draws its own inputs, and takes no file")};
    }
    for (const QString &output : {*path, arguments.value("key", *path)}) {
        if (const Failure failure = request->checkOutput(output)) {
            return *failure;
        }
    }

    const auto application = startOffscreen();
    const WorksheetJob job{request->file().scene, *count, *seed,
                           *paper == "letter",    *path,  arguments.value("key")};
    if (const Failure failure = printWorksheet(job, ProgressLine().progress())) {
        return *failure;
    }
    printNotices(unusedOptions(job.choices));
    if (!arguments.has("seed")) {
        printNotices({phrase("Drawn with seed %1.", QString::number(*seed))});
    }
    return Status::Answered;
}

} // namespace

Command worksheetCommand()
{
    return {.name = "worksheet",
            .usage = "LESSON [options] --count N --seed S -o OUT.pdf [--key KEY.pdf]",
            .purpose = phrase("Prints different small exercises, and their answers."),
            .switches = {{"method", "NAME", phrase("the method that the exercises follow")},
                         {"count", "N", phrase("how many exercises (4)")},
                         {"seed", "S",
                          phrase("repeats a sheet; without it a fresh seed is drawn and reported")},
                         {"paper", "a4|letter", phrase("the size of the pages (a4)")},
                         {"key", "KEY.pdf", phrase("the file to write the answers to")},
                         {"output", "OUT.pdf", phrase("the file to write the exercises to")}},
            .run = run};
}

} // namespace gridstep
