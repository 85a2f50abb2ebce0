#include "app/platform.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/input/numbers.h"
#include "ui/export/export.h"

#include "core/catalog/routing.h"
#include "core/input/files.h"
#include <QGuiApplication>

namespace gridstep {
namespace {

Result<ExportJob> jobFor(const Arguments &arguments)
{
    const auto path = outputOf(arguments, "picture.png");
    if (!path) {
        return path.error();
    }
    ExportJob job{*path};
    if (arguments.has(job.isAnimation() ? "step" : "steps")) {
        return Error{phrase("a still picture takes --step, and a .gif takes --steps FROM:TO")};
    }
    const auto pixels =
        parseSize(arguments.value("pixels", job.isAnimation() ? "960x540" : "1600x900"),
                  std::numeric_limits<int>::max());
    if (!pixels) {
        return wrongValue("pixels",
                          {phrase("write WIDTHxHEIGHT, as in 1600x900, with %1 a side at most",
                                  limits::PictureSide)});
    }
    QStringList themeIds;
    for (const Theme &theme : themes()) {
        themeIds << theme.id;
    }
    const auto theme = choiceOf(arguments, "theme", themeIds);
    const auto parts = theme ? choiceOf(arguments, "parts", {"all", "grid"}) : theme.error();
    const auto frames =
        parts ? integerOf(arguments, "frames", job.mostFrames, 2, limits::AnimationFrames)
              : parts.error();
    if (!frames) {
        return frames.error();
    }

    job.figure = {{int((*pixels)[0]), int((*pixels)[1])}, *parts == "all", &themeNamed(*theme)};
    job.mostFrames = *frames;
    if (const Failure failure = checkExport(job)) {
        return *failure;
    }
    return job;
}

Result<Status> renderSlides(const Arguments &arguments, const Request &request,
                            const ExportJob &job)
{
    QStringList others = arguments.lessonOptions.keys() + arguments.switches.keys();
    others.removeIf([](const QString &name) {
        return QStringList{"slides", "output", "pixels", "parts", "theme", "trust"}.contains(name);
    });
    if (!others.isEmpty()) {
        return Error{phrase("--slides draws each slide as it was saved, so it takes no --%1",
                            others.front())};
    }
    std::vector<Slide> slides = request.file().slides;
    if (slides.empty()) {
        slides = {request.file().view};
    }
    for (const Slide &slide : slides) {
        if (const Failure failure = request.checkTrust(slide.scene)) {
            return *failure;
        }
    }
    if (const Failure failure = readSlides(slides)) {
        return Error{failure->text()}.in(sourceName(request.scenePath()));
    }
    const auto application = startOffscreen();
    const Failure failure = exportLecture(slides, job, ProgressLine().progress());
    return failure ? Result<Status>(*failure) : Status::Answered;
}

Result<Status> run(const Arguments &arguments)
{
    auto job = jobFor(arguments);
    const auto range = job ? stepRangeOf(arguments) : job.error();
    const auto step = range ? stepOf(arguments, EndStep) : range.error();
    const auto request = step ? Request::from(arguments) : step.error();
    const auto puzzles = request ? request->puzzles() : request.error();
    if (!puzzles) {
        return puzzles.error();
    }
    if (const Failure failure = request->checkOutput(job->path)) {
        return *failure;
    }

    if (arguments.has("slides")) {
        return renderSlides(arguments, *request, *job);
    }
    // A step that the user names must exist. A scene's own, or the end of a range, may overshoot.
    Slide slide = request->file().view;
    StepRange shown = job->isAnimation() ? *range : StepRange{*step, *step};
    if (!job->isAnimation() && !request->scenePath().isEmpty() && !arguments.has("step")) {
        shown = {0, slide.step};
    } else {
        slide.predicts = false;
    }
    slide.step = shown.last;
    Timeline timeline = recordUpTo(*puzzles, ClassView::positionNeeded(slide), shown.first);
    const auto first = positionIn(timeline, shown.first);
    if (!first) {
        return first.error();
    }
    if (request->scene() != request->sceneAsSaved()) {
        slide.note.clear(); // It was written for another run.
    }
    job->first = *first;
    job->last = std::min(shown.last, timeline.last());
    job->view = ClassView::of(slide, timeline);
    job->figure.camera = slide.camera;
    const auto application = startOffscreen();
    if (const Failure failure = exportFigure(timeline, *job, ProgressLine().progress())) {
        return *failure;
    }
    printNotices(request->noticesFor(*puzzles->front()));
    return Status::Answered;
}

} // namespace

Command renderCommand()
{
    return {
        .name = "render",
        .usage = "LESSON [FILE] [options] [--step N|end] [--steps FROM:TO] [--pixels WxH] -o OUT",
        .purpose =
            phrase("Draws a step as .png, .svg or .pdf, or a range of steps as an animated .gif."),
        .switches = Request::switches(
            {compareSwitch(),
             playSwitch(),
             {"step", "N|end",
              phrase("the step of a still picture (a scene's own, or else the end)")},
             {"steps", "FROM:TO", phrase("the steps of an animation (all)")},
             {"slides", {}, phrase("a page for each slide of a lecture, as .pdf")},
             {"frames", "N",
              phrase("the most frames of an animation; a longer run is sampled (100)")},
             {"pixels", "WxH", phrase("the size (1600x900; 960x540 for an animation)")},
             {"parts", "all|grid",
              phrase("with the code and the sentence, or the grid alone (all)")},
             {"theme", "NAME", phrase("light, dark, contrast or print (light)")},
             {"output", "OUT", phrase("the file to write")}}),
        .run = run};
}

} // namespace gridstep
