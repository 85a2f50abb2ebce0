#include "core/catalog/routing.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/kit/prepare.h"
#include "core/text/phrase.h"

namespace gridstep {

Result<SceneFile> sceneFor(const Input &input, const std::optional<Scene> &current)
{
    if (looksLikeScene(input.text)) {
        auto file = parseSceneFile(input.text);
        if (!file) {
            return file.error().in(input.name);
        }
        file->scene = withNamesSettled(file->scene);
        return file;
    }

    Error error{
        phrase("it is not plain which lesson this is for; choose the lesson first, then open it")};
    if (const auto lesson = findLesson(current.value_or(Scene{}).lesson); lesson && current) {
        Scene scene = *current;
        for (const Option &option : (*lesson)->options) {
            if (option.recognises != nullptr && option.recognises(input.text)) {
                scene = (*lesson)->withInput(scene, scene.input);
                scene.options.set(option.id, input.text);
                return SceneFile{scene};
            }
        }
        if (looksLikeVisits(input.text) || (!(*lesson)->readsInput() && readVisits(input.text))) {
            scene.visits = input;
            return SceneFile{scene};
        }
        if ((*lesson)->readsInput()) {
            scene = (*lesson)->withInput(scene, input);
            const auto puzzle = prepare(**lesson, scene);
            if (puzzle) {
                return SceneFile{(*puzzle)->scene()};
            }
            error = puzzle.error();
        }
    }

    for (const Lesson *lesson : lessons()) {
        const bool isAnother = !current || current->lesson != lesson->id;
        if (isAnother && lesson->owns(input.text)) {
            return SceneFile{{.lesson = lesson->id, .input = input}};
        }
    }
    return error.in(input.name);
}

} // namespace gridstep
