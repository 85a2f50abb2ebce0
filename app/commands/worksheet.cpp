#include "app/platform.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "ui/export/worksheet_pdf.h"

#include "core/input/files.h"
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
    return notices;
}

Result<Status> runWorksheet(const Arguments &arguments)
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
    if (const Failure failure = request->checkTrust({request->scene().lesson})) {
        return *failure;
    }
    for (const QString &output : {*path, arguments.value("key", *path)}) {
        if (const Failure failure = request->checkOutput(output)) {
            return *failure;
        }
    }

    const auto names = arguments.has("names") ? readNames(arguments.value("names")) : QStringList();
    if (!names) {
        return names.error();
    }
    if (arguments.has("names")
        && isSameFile(arguments.value("names"), arguments.value("key", *path))) {
        return Error{phrase("this is the list of names; write the key to another file")}.in(
            arguments.value("names"));
    }

    const auto application = startOffscreen();
    const bool isOwn =
        arguments.has("own") || (request->scene().input && request->scenePath().isEmpty());
    const WorksheetJob job{request->scene(),
                           isOwn && !arguments.has("count") ? 1 : *count,
                           *seed,
                           *paper == "letter",
                           *path,
                           arguments.value("key"),
                           isOwn ? std::optional(request->scene()) : std::nullopt,
                           *names};
    if (const Failure failure = printWorksheet(job, ProgressLine().progress())) {
        return *failure;
    }
    if (isOwn && job.count == 1) {
        return Status::Answered;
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
    return {
        .name = "worksheet",
        .usage = "LESSON [FILE] [options] --count N --seed S -o OUT.pdf [--key KEY.pdf]",
        .purpose = phrase("Prints different small exercises, and their answers."),
        .switches = {{"method", "NAME", phrase("the method that the exercises follow")},
                     {"own", {}, phrase("begin with the scene itself, as a FILE does")},
                     slideSwitch(),
                     {"trust", {}, phrase("run the lesson that a scene holds")},
                     unconfinedSwitch(),
                     {"count", "N", phrase("how many exercises (4, or 1 with your own)")},
                     {"seed", "S",
                      phrase("repeats a sheet; without it a fresh seed is drawn and reported")},
                     {"paper", "a4|letter", phrase("the size of the pages (a4)")},
                     {"names", "FILE", phrase("one name a line; each gets a sheet of their own")},
                     {"key", "KEY.pdf",
                      phrase("the file to write the answers to, which may be a .csv")},
                     {"output", "OUT.pdf", phrase("the file to write the exercises to")}},
        .run = runWorksheet};
}

} // namespace gridstep
