#include "app/platform.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "ui/window/authoring.h"
#include "ui/window/autosave.h"
#include "ui/window/files.h"
#include <QApplication>

namespace gridstep {
namespace {

/// What the window opens on. With no scene, the lesson shows its small example.
struct Opening
{
    const Lesson *lesson = nullptr;
    std::optional<SceneFile> file;
    QString path;
    std::vector<PuzzlePtr> puzzles; ///< The file's, so that its input is not read again.
    QString programPath;
    std::optional<Scene> unclear; ///< One whose grid needs a key, and the refusal that says so.
    Error refusal;
};

/// Whether the preview can help with a grid that was refused.
bool needsKey(const Scene &scene)
{
    const Lesson &lesson = **findLesson(scene.lesson);
    Input input = scene.input.value_or(Input{});
    return scene.input && lesson.tiles != nullptr
           && ((lesson.readInto(input, scene.options) && !input.symbols.empty())
               || !input.doubts.empty());
}

Result<Opening> openingFor(Arguments arguments)
{
    const bool hasOptions = !arguments.switches.isEmpty() || !arguments.lessonOptions.isEmpty();
    if (arguments.operands.isEmpty()) {
        arguments.operands << lessons().front()->id;
    }
    if (const auto lesson = lessonNamed(arguments.operands.constLast());
        lesson && arguments.operands.size() == 1 && !hasOptions) {
        return Opening{*lesson};
    }
    const auto request = Request::from(arguments, false);
    const auto puzzles = request ? request->drafts() : request.error();
    if (request && !puzzles && request->scenePath().isEmpty() && needsKey(request->scene())) {
        return Opening{.lesson = *findLesson(request->scene().lesson),
                       .unclear = request->scene(),
                       .refusal = puzzles.error()};
    }
    const auto step =
        puzzles ? stepOf(arguments, arguments.has("play") ? EndStep : request->file().view.step)
                : puzzles.error();
    if (!step) {
        return step.error();
    }
    SceneFile file = request->file();
    file.view.linesAhead = *step == file.view.step ? file.view.linesAhead : 0;
    file.view.step = *step;
    file.view.scene = puzzles->front()->scene();
    if (const Failure failure = readSlides(file.slides)) {
        return Error{failure->text()}.in(sourceName(request->scenePath()));
    }
    // With options on top it is another scene, and Save must not replace the file unasked.
    arguments.switches.remove("slide");
    const bool isThatFile = arguments.switches.isEmpty() && arguments.lessonOptions.isEmpty()
                            && request->scenePath() != "-";
    if (isThatFile) {
        file.view = request->ownView().value_or(file.view);
    }
    return Opening{&puzzles->front()->lesson(), file, isThatFile ? request->scenePath() : QString(),
                   *puzzles, request->programPath()};
}

Result<Status> runWindow(const Arguments &arguments)
{
    const auto opening = openingFor(arguments);
    if (!opening) {
        return opening.error();
    }
    if (opening->unclear) {
        printError(opening->refusal.text());
    }
    const auto application = startOnDisplay();
    if (opening->unclear && QGuiApplication::platformName() == "offscreen") {
        return Status::Refused; // Nobody is there to choose.
    }
    MainWindow window(opening->lesson);
    if (const QString path = lessonPathFor(arguments.operands.value(0)); !path.isEmpty()) {
        window.authoring().open(path);
    }
    if (const auto &file = opening->file) {
        window.files().openScene(*file, opening->path, opening->puzzles, opening->programPath);
    }
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.autosave().offerRecovery();
        if (const auto &scene = opening->unclear;
            scene && !window.files().openWithPreview(*scene)) {
            window.files().report(opening->refusal);
        }
    });
    QApplication::exec();
    return Status::Answered;
}

} // namespace

Command windowCommand()
{
    return {.usage = "[LESSON] [FILE] [options]",
            .purpose = phrase("Opens the window, on a lesson, an input or a saved scene."),
            .switches = Request::switches(
                {compareSwitch(), playSwitch(), {"step", "N|end", phrase("the step to open at")}}),
            .run = runWindow};
}

} // namespace gridstep
