#include "ui/window/reading.h"

#include "core/catalog/registry.h"
#include "core/catalog/routing.h"
#include "ui/dialogs/background_job.h"
#include "ui/window/main_window.h"

#include "core/own/sources.h"
#include "ui/export/picture_input.h"
#include "ui/window/grading.h"
#include <QFileInfo>
#include <QImageReader>

namespace gridstep {
namespace {

Result<Input> inputFrom(const Source &source)
{
    if (!source.path.isEmpty()) {
        return readInputFile(source.name, source.path);
    }
    return source.picture.isNull() ? Input{source.name, source.text}
                                   : inputOf(source.name, source.picture);
}

Result<Reading> read(const Source &source, const Lesson &lesson, const Scene &current)
{
    const auto input = inputFrom(source);
    if (!input) {
        return input.error();
    }
    const bool isScene = looksLikeScene(input->text);
    auto file = sceneFor(*input, current);
    if (file && !isScene && file->view.scene.visits) {
        file->view.scene = withMethodOnShow(file->view.scene);
    }
    const auto puzzles = file ? prepareScene(file->view.scene) : file.error();
    if (!puzzles) {
        // An error in an option's file comes under the option's name.
        Error error = puzzles.error();
        error.source = lesson.option(error.source) != nullptr ? QString() : error.source;
        const bool isOthersGrid = file && !isScene && file->view.scene.lesson != lesson.id
                                  && (*findLesson(file->view.scene.lesson))->tiles != nullptr;
        const bool couldBeGrid =
            !input->origin.isEmpty()
            || (!isScene
                && (file ? isOthersGrid : lesson.tiles != nullptr || !lesson.readsInput()));
        if (!couldBeGrid) {
            return error.in(source.name);
        }
        const Scene scene = file ? file->view.scene : lesson.withInput(current, *input);
        return Reading{.file = SceneFile::of(scene), .unclear = error.in(source.name)};
    }
    file->view.scene = puzzles->front()->scene();
    if (const Failure failure = readSlides(file->slides)) {
        return failure->in(source.name);
    }
    return Reading{.file = *file,
                   .puzzles = *puzzles,
                   .isScene = isScene,
                   .isProgram = !isScene && own::isProgram(*input)};
}

} // namespace

void readThen(MainWindow &window, const Source &source,
              const std::function<void(const Result<Reading> &)> &done)
{
    constexpr qint64 MostReadAtOnce = 500'000;
    const Document &document = window.page().document();
    // A picture's file is small for what it holds.
    const QSize pixels =
        QFileInfo(source.path).isFile() ? QImageReader(source.path).size() : source.picture.size();
    if (std::max<qint64>({source.text.size(), QFileInfo(source.path).size(),
                          qint64{pixels.width()} * pixels.height()})
        <= MostReadAtOnce) {
        done(read(source, document.lesson(), document.scene()));
        return;
    }
    const auto reading = std::make_shared<Result<Reading>>(Error{});
    runInBackground(
        &window, phrase("Reading…"),
        [reading, source, &lesson = document.lesson(),
         scene = document.scene()](const Progress &progress) -> Failure {
            *reading = read(source, lesson, scene);
            progress.reach(1, 1);
            return std::nullopt;
        },
        [reading, done] { done(*reading); });
}

} // namespace gridstep
