#include "app/platform.h"
#include "app/request.h"
#include "app/terminal.h"
#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "core/input/numbers.h"
#include "ui/export/export.h"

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
    if (!job.isPage() && arguments.has(job.isAnimation() ? "step" : "steps")) {
        return Error{
            phrase("a still picture takes --step, and a .gif or .html takes --steps FROM:TO")};
    }
    if (job.isPage() && arguments.has("pixels")) {
        return Error{phrase("a .html page fits each reader's screen, so it takes no --pixels")};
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
        parts ? integerOf(arguments, "frames", 2, 2, limits::AnimationFrames) : parts.error();
    if (!frames) {
        return frames.error();
    }

    job.figure = {{int((*pixels)[0]), int((*pixels)[1])}, *parts == "all", &themeNamed(*theme)};
    if (arguments.has("remarks") && !arguments.has("slides")) {
        return Error{phrase("--remarks goes with --slides")};
    }
    job.figure.withRemarks = arguments.has("remarks");
    job.mostFrames = arguments.has("frames") ? std::optional(*frames) : std::nullopt;
    if (const Failure failure = checkExport(job)) {
        return *failure;
    }
    return job;
}

Result<Status> renderSlides(const Arguments &arguments, const Request &request,
                            const ExportJob &job)
{
    QStringList others = arguments.lessonOptions.keys() + arguments.switches.keys();
    others.removeIf([&job](const QString &name) {
        return QStringList{"slides", "remarks", "output", "pixels",
                           "parts",  "theme",   "trust",  "unconfined"}
                   .contains(name)
               || (job.isPage() && name == "frames");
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

Result<Status> runRender(const Arguments &arguments)
{
    auto job = jobFor(arguments);
    const auto range = job ? stepRangeOf(arguments) : job.error();
    const auto step = range ? stepOf(arguments, EndStep) : range.error();
    const auto request = step ? Request::from(arguments) : step.error();
    if (!request) {
        return request.error();
    }
    const bool isText = request->file().view.text.has_value();
    const auto puzzles = isText ? request->drafts() : request->puzzles();
    if (!puzzles) {
        return puzzles.error();
    }
    if (const Failure failure = request->checkOutput(job->path)) {
        return *failure;
    }

    if (arguments.has("slides")) {
        return renderSlides(arguments, *request, *job);
    }
    if (isText) {
        const auto application = startOffscreen();
        const Failure failure = exportText(request->file().view, *job);
        return failure ? Result<Status>(*failure) : Status::Answered;
    }
    // A step that the user names must exist. A scene's own, or the end of a range, may overshoot.
    Slide slide = request->file().view;
    const bool isOwnStep =
        !job->isAnimation() && !request->scenePath().isEmpty() && !arguments.has("step");
    if (!isOwnStep) {
        slide.predicts = false;
        slide.linesAhead = 0;
        slide.step =
            job->isAnimation() || (job->isPage() && !arguments.has("step")) ? range->first : *step;
    }
    const bool isRange = job->isAnimation() || job->isPage();
    const Count named = std::max(range->first, isOwnStep ? 0 : slide.step);
    if (arguments.has("step") && *step != EndStep
        && (*step < range->first || *step > range->last)) {
        return Error{phrase("the page cannot open at --step %1, which is outside --steps", *step)};
    }
    Timeline timeline =
        recordUpTo(*puzzles, isRange ? range->last : ClassView::positionNeeded(slide), named);
    for (int lane = 0; lane < timeline.laneCount(); ++lane) {
        if (const Failure failure = timeline.lane(lane).outcome().value_or(Outcome{}).failure) {
            return request->located(*failure);
        }
    }
    const auto reached = positionIn(timeline, named);
    if (!reached) {
        return reached.error();
    }
    if (request->scene() != request->sceneAsSaved()) {
        slide.note.clear(); // It was written for another run.
    }
    job->first = std::min(range->first, timeline.last());
    job->last = std::min(range->last, timeline.last());
    job->view = ClassView::of(slide, timeline);
    job->topics = slide.topics;
    job->offersLanguages = !slide.language;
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
        .purpose = phrase("Draws a step as .png, .svg or .pdf, or steps as a .gif or as a .html "
                          "page to step through."),
        .switches = Request::switches(
            {compareSwitch(),
             languageSwitch(),
             playSwitch(),
             {"step", "N|end",
              phrase("the step of a still picture (a scene's own, or else the end), or where a "
                     "page opens")},
             {"steps", "FROM:TO", phrase("the steps of an animation or a page (all)")},
             {"slides", {}, phrase("every slide of a lecture, as .pdf or .html")},
             {"remarks", {}, phrase("with --slides: puts in what only the teacher sees")},
             {"frames", "N",
              phrase("the most steps shown; a longer run is sampled (100; for a page, as many as "
                     "suit)")},
             {"pixels", "WxH", phrase("the size (1600x900; 960x540 for an animation)")},
             {"parts", "all|grid",
              phrase("with the code and the sentence, or the grid alone (all)")},
             {"theme", "NAME", phrase("light, dark, contrast or print (light)")},
             {"output", "OUT", phrase("the file to write")}}),
        .run = runRender};
}

} // namespace gridstep
