#include "ui/window/reading.h"

#include "core/catalog/registry.h"
#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "ui/dialogs/background_job.h"
#include "ui/window/main_window.h"

#include <QFileInfo>

namespace gridstep {
namespace {

Result<Reading> read(const Source &source, const Lesson &lesson, const Scene &current)
{
    const auto text = source.path.isEmpty() ? source.text : readTextFile(source.path);
    if (!text) {
        return text.error();
    }
    auto file = sceneFor({source.name, *text}, current);
    const auto puzzles = file ? prepareScene(file->view.scene) : file.error();
    if (!puzzles) {
        // An error in an option's file comes under the option's name.
        Error error = puzzles.error();
        error.source = lesson.option(error.source) != nullptr ? QString() : error.source;
        return error.in(source.name);
    }
    file->view.scene = puzzles->front()->scene();
    if (const Failure failure = readSlides(file->slides)) {
        return failure->in(source.name);
    }
    return Reading{*file, *puzzles, looksLikeScene(*text)};
}

} // namespace

void readThen(MainWindow &window, const Source &source,
              const std::function<void(const Result<Reading> &)> &done)
{
    constexpr qint64 MostReadAtOnce = 500'000;
    const Document &document = window.page().document();
    if (std::max<qint64>(source.text.size(), QFileInfo(source.path).size()) <= MostReadAtOnce) {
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
