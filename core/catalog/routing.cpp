#include "core/catalog/routing.h"

#include "core/catalog/registry.h"
#include "core/check/visits.h"
#include "core/kit/grid_reader.h"
#include "core/own/any_program.h"
#include "core/own/sources.h"
#include "core/text/phrase.h"

namespace gridstep {

namespace {

Result<SceneFile> readSceneFile(const QString &text)
{
    Count cellsMade = 0;
    auto file = parseSceneFile(text, [&cellsMade](Scene &scene, int version) -> Failure {
        scene = withNamesSettled(scene);
        const auto lesson = findLesson(scene.lesson);
        if (version == 1 || !lesson || !(*lesson)->hasActionIn(scene)) {
            return std::nullopt;
        }
        // A grid that a slide generates is its input, which the next slide may keep.
        const auto puzzles = prepareScene(scene);
        if (!puzzles) {
            return puzzles.error();
        }
        scene.input = puzzles->front()->scene().input;
        scene.options = puzzles->front()->scene().options;
        cellsMade += puzzles->front()->layout().box.area();
        if (cellsMade > limits::InputBytes) {
            return Error{phrase("the slides make more than %1 cells in all; use smaller grids",
                                limits::InputBytes)};
        }
        return std::nullopt;
    });
    // A lecture of nothing but text has no lesson to stand in.
    if (file && !file->slides.empty() && file->slides.front().text
        && file->slides.front().scene.lesson.isEmpty()) {
        for (Slide &slide : file->slides) {
            slide.scene.lesson = lessons().front()->id;
        }
        file->view = file->view.text ? file->slides.front() : file->view;
    }
    return file;
}

} // namespace

Failure readSlides(std::vector<Slide> &slides, const std::function<void(Count done)> &report)
{
    Scene typed;
    Scene read;
    for (Count index = 0; Slide &slide : slides) {
        report(index);
        if (index == 0 || slide.scene != typed) {
            Scene scene = slide.scene;
            if (scene.lesson == typed.lesson && scene.input && scene.input == typed.input
                && scene.input->stored == typed.input->stored
                && scene.input->given == typed.input->given) {
                scene.input = read.input;
            }
            const auto puzzles = prepareScene(scene);
            if (!puzzles) {
                return inSlide(index, puzzles.error());
            }
            typed = slide.scene;
            read = puzzles->front()->scene();
        }
        slide.scene = read;
        ++index;
    }
    return std::nullopt;
}

Result<SceneFile> sceneFor(const Input &input, const std::optional<Scene> &current)
{
    if (looksLikeScene(input.text)) {
        auto file = readSceneFile(input.text);
        return file ? file : file.error().in(input.name);
    }

    if (own::isProgram(input)) {
        // It stays in a lesson only if the user is writing code there already.
        Scene scene =
            current && current->runsCode() ? *current : Scene{own::noLesson().id, own::noInput()};
        auto program = own::programIn(input);
        if (!program) {
            return program.error();
        }
        if (!own::isProgramName(input.name)) {
            program->name = own::fileNameOf({"pasted", input.text});
        }
        scene.code = *program;
        scene.methods = scene.runsCode() ? scene.methods : QStringList{Program::MethodId};
        scene.visits.reset();
        return SceneFile::of(scene);
    }
    if (current && current->lesson == own::noLesson().id && input.origin.isEmpty()) {
        return SceneFile::of(own::noLesson().withInput(*current, input));
    }
    Error error{
        phrase("it is not plain which lesson this is for; choose the lesson first, then open it")};
    // A picture is of walls and floor, unless the lesson on show takes it as it is.
    const auto suits = [&input](const Lesson *lesson) {
        return input.origin.isEmpty() || lesson->option(Ends.id) != nullptr;
    };
    if (const auto lesson = findLesson(current.value_or(Scene{}).lesson);
        lesson && current
        && (suits(*lesson) || ((*lesson)->tiles != nullptr && (*lesson)->tiles->takesAnything))) {
        Scene scene = *current;
        for (const Option &option : (*lesson)->options) {
            if (option.recognises != nullptr && option.recognises(input.text)) {
                scene = (*lesson)->withInput(scene, scene.input);
                scene.options.set(option.id, input.text);
                return SceneFile::of(scene);
            }
        }
        if ((*lesson)->readOptions != nullptr) {
            if (const auto puzzles =
                    prepareScene({scene.lesson, input, {}, scene.methods, {}, scene.code})) {
                return SceneFile::of(puzzles->front()->scene());
            }
        }
        if (looksLikeVisits(input.text) || (!(*lesson)->readsInput() && readVisits(input.text))) {
            scene.visits = input;
            return SceneFile::of(scene);
        }
        if ((*lesson)->readsInput()) {
            scene = (*lesson)->withInput(scene, input);
            const auto puzzles = prepareScene(scene);
            if (puzzles) {
                return SceneFile::of(puzzles->front()->scene());
            }
            error = puzzles.error();
        }
    }

    for (const Lesson *lesson : lessons()) {
        const bool isAnother = !current || current->lesson != lesson->id;
        if (isAnother && suits(lesson) && (!input.origin.isEmpty() || lesson->owns(input.text))) {
            return SceneFile::of({.lesson = lesson->id, .input = input});
        }
    }
    return error.in(input.name);
}

} // namespace gridstep
