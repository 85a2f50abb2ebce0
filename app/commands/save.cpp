#include "app/request.h"
#include "app/terminal.h"

namespace gridstep {
namespace {

Result<Status> run(const Arguments &arguments)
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
    }
    if (arguments.has("slide")) {
        file.slides.clear();
    } else if (const auto index = request->slide()) {
        file.slides[*index] = file.view;
        file.view = request->ownView().value_or(file.view);
    } else {
        // The bookmarks of a version-1 scene are moments of its one run.
        for (Slide &slide : file.slides) {
            slide.scene = file.view.scene;
        }
    }
    if (const Failure failure = writeSceneFile(*path, file)) {
        return *failure;
    }
    printNotices(request->noticesFor(*puzzles->front()));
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
                                   {"step", "N|end", phrase("the step that the scene opens at")},
                                   {"output", "OUT.gridstep", phrase("the file to write")}}),
            .run = run};
}

} // namespace gridstep
