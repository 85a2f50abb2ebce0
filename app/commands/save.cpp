#include "app/overwriting.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/catalog/routing.h"
#include "core/input/files.h"

namespace gridstep {
namespace {

/// A program that no method runs does not go into another file, where nobody would expect it. Its
/// own file may be the only place that has it. Returns what to tell the user.
QStringList settleUnusedPrograms(SceneFile &file, bool isItsOwnFile)
{
    QStringList notices;
    const auto settle = [&](Slide &slide) {
        std::optional<Program> &code = slide.scene.code;
        if (!code || slide.scene.runsCode()) {
            return;
        }
        notices << (isItsOwnFile
                        ? phrase("The file still holds the program %1, which no method runs.",
                                 code->name)
                        : phrase("The program %1 is left out, as no method runs it.", code->name));
        code = isItsOwnFile ? code : std::nullopt;
    };
    settle(file.view);
    std::ranges::for_each(file.slides, settle);
    notices.removeDuplicates();
    return notices;
}

Result<Status> runSave(const Arguments &arguments)
{
    const auto path = outputOf(arguments, "class.gridstep");
    if (path && !path->endsWith(".gridstep", Qt::CaseInsensitive)) {
        return Error{phrase("the name of a scene must end in .gridstep")}.in(*path);
    }
    const auto step = path ? stepOf(arguments, 0) : path.error();
    const auto request = step ? Request::from(arguments) : step.error();
    const auto puzzles = request ? request->drafts() : request.error();
    if (!puzzles) {
        return puzzles.error();
    }
    if (const Failure failure = request->checkOutput(*path, !arguments.has("slide"))) {
        return *failure;
    }
    const bool isItself =
        !request->scenePath().isEmpty() && isSameFile(*path, request->scenePath());
    if (const Failure failure = isItself ? std::nullopt : checkOverwriting(arguments, *path)) {
        return *failure;
    }
    if (const Failure failure = request->checkTrust(request->scene())) {
        return *failure;
    }
    SceneFile file = request->file();
    // The puzzle's own scene holds the input itself, and whatever a seed drew.
    file.view.scene = puzzles->front()->scene();
    if (arguments.has("step")) {
        const auto position = positionIn(recordUpTo(*puzzles, *step, *step), *step);
        if (!position) {
            return position.error();
        }
        file.view.step = *position;
        file.view.linesAhead = 0;
    }
    if (arguments.has("slide")) {
        file.slides.assign(file.view.text ? 1 : 0, file.view);
    } else if (const auto index = request->slide()) {
        file.slides[*index] = file.view;
        file.view = request->ownView().value_or(file.view);
    } else {
        // The bookmarks of a version-1 scene are moments of its one run.
        for (Slide &slide : file.slides) {
            slide.scene = file.view.scene;
        }
    }
    // Each grid is stored as it is read now, which for an old scene is as it always was.
    std::vector<Slide> view{file.view};
    for (std::vector<Slide> *slides : {&file.slides, &view}) {
        if (const Failure failure = readSlides(*slides)) {
            return Error{failure->text()}.in(sourceName(request->scenePath()));
        }
    }
    file.view = view.front();
    const QStringList notices = settleUnusedPrograms(file, isItself);
    if (const Failure failure = writeSceneFile(*path, file)) {
        return *failure;
    }
    printNotices(request->noticesFor(*puzzles->front()) + notices);
    return Status::Answered;
}

} // namespace

Command saveCommand()
{
    return {.name = "save",
            .usage = "LESSON [FILE] [options] -o OUT.gridstep",
            .purpose = phrase("Writes a scene, which holds the input itself."),
            .switches =
                Request::switches({compareSwitch(),
                                   languageSwitch(),
                                   {"step", "N|end", phrase("the step that the scene opens at")},
                                   overwriteSwitch(),
                                   {"output", "OUT.gridstep", phrase("the file to write")}}),
            .run = runSave};
}

} // namespace gridstep
