#include "ui/document/lesson_edits.h"

#include "core/catalog/registry.h"
#include "core/run/same_step.h"
#include "ui/document/unsaved.h"

namespace gridstep::edits {
namespace {

/// The scene with as much of it as the new version still has. Unset if that cannot read its input.
std::optional<Scene> carried(const Scene &scene, const Lesson &from, const Lesson &to)
{
    Scene next = scene;
    next.lesson = to.id;
    next.methods.removeIf(
        [&to](const QString &id) { return id != Program::MethodId && to.method(id) == nullptr; });
    for (const QString &id : scene.options.all().keys()) {
        if (to.option(id) == nullptr || !normalise(*to.option(id), scene.options.text(id))) {
            next.options.remove(id);
        }
    }
    const Input input = scene.input.value_or(Input{});
    next.input = Input{input.name, input.asText()};
    const auto was = std::ranges::find(from.examples, input.name, &Example::label);
    if (was != from.examples.end() && was->text.trimmed() == next.input->text.trimmed()) {
        const Example *is = to.example(was->id);
        next.input = to.sceneOf(is != nullptr ? *is : to.examples.front()).input;
    }
    const auto puzzles = prepareScene(next);
    if (!puzzles) {
        return std::nullopt;
    }
    next.input = puzzles->front()->scene().input;
    return next;
}

void carryAll(State &state, const Lesson &from, const Lesson &to)
{
    const auto carry = [&](Scene &scene) {
        scene = scene.lesson == from.id ? carried(scene, from, to).value_or(scene) : scene;
    };
    for (const PieceId id : state.held()) {
        const bool wasAsGiven =
            lossOf(state, id) == Loss::None && state.homes[ownerOf(state, id)].file.path.isEmpty();
        Piece &piece = state.work[id];
        if (auto *made = std::get_if<MadeScene>(&piece)) {
            carry(made->scene);
            state.homes[id].given = wasAsGiven ? piece : state.homes[id].given;
        } else if (auto *program = std::get_if<MadeProgram>(&piece);
                   program != nullptr && program->lesson == from.id && !program->isLesson) {
            program->lesson = to.id;
        }
    }
    View &view = state.view;
    for (Place &visit : view.visits) {
        carry(visit.seen.scene);
    }
    if (view.own.contains(from.id) && state.sceneAt(view.own[from.id]).scene.lesson == to.id) {
        view.own[to.id] = view.own.take(from.id);
    }
}

} // namespace

QList<Slide> slidesOn(const Lesson &lesson, const QStringList &earlier, QList<Slide> slides,
                      const std::stop_token &stop)
{
    std::optional<Replay> before;
    std::optional<Replay> after;
    Scene ran;
    for (Slide &slide : slides) {
        const auto old = earlier.contains(slide.scene.lesson) ? prepareScene(slide.scene) : Error{};
        const auto scene =
            old ? carried(slide.scene, old->front()->lesson(), lesson) : std::nullopt;
        if (!scene || scene->methods != slide.scene.methods) {
            continue;
        }
        // A student's program takes the steps that it took.
        if (!slide.text && !scene->runsCode()) {
            if (!before || !after || ran != slide.scene) {
                before.emplace(Replay::record(old->front(), {.stop = stop}));
                after.emplace(Replay::record(prepareScene(*scene)->front(), {.stop = stop}));
                ran = slide.scene;
            }
            if (after->outcome().value_or(Outcome{}).failure) {
                continue;
            }
            if (slide.step > 0 && slide.step != Slide::End && !before->puzzle()->awaitsRun()) {
                slide.step = sameStepIn(*after, *before, slide.step);
            }
        }
        slide.scene = slide.text ? Scene{lesson.id} : *scene;
    }
    return slides;
}

Edit moveSlides(const QList<Slide> &slides)
{
    return {phrase("slides on the new version"), [slides](State &state) {
                std::get<Lecture>(state.work[state.view.lecture]).slides = slides;
            }};
}

Edit openLessonText(const QString &lesson, const Program &text, const Origin &origin, bool isEdited)
{
    return {phrase("open a lesson"), [=](State &state) {
                const PieceId id = freshNumber();
                state.work[id] = MadeProgram{lesson, text, true};
                state.homes[id] = {origin.file,
                                   origin.isKept ? std::optional(state.work[id]) : std::nullopt};
                View &view = state.view;
                view.lessonTexts << id;
                view.edited = isEdited ? id : view.edited;
                view.lesson = lesson.isEmpty() || !isEdited ? view.lesson : lesson;
            }};
}

Edit typeLessonText(PieceId piece, const QString &text)
{
    return {
        .label = phrase("typing in the lesson"),
        .make = [=](State &state) { std::get<MadeProgram>(state.work[piece]).code.text = text; },
        .isOngoing = true};
}

Edit followLesson(PieceId piece, const Lesson &lesson)
{
    return {phrase("new version of the lesson"), [piece, &lesson](State &state) {
                const QString old =
                    std::exchange(std::get<MadeProgram>(state.work[piece]).lesson, lesson.id);
                if (const auto from = findLesson(old)) {
                    carryAll(state, **from, lesson);
                }
                if (old == state.view.lesson || (old.isEmpty() && state.view.edited == piece)) {
                    state.view.lesson = lesson.id;
                }
            }};
}

} // namespace gridstep::edits
