#include "ui/document/moves.h"

namespace gridstep::moves {
namespace {

/// The state as it is with another view.
State seenAs(State state, const View &view)
{
    state.view = view;
    return state;
}

bool isInSight(const State &state, const QString &lesson, PieceId id)
{
    return state.place(lesson).piece == id || state.programIn(lesson) == id;
}

} // namespace

Move showLesson(const QString &lesson)
{
    return [=](const State &, View &view) { view.lesson = lesson; };
}

Move showSlide(int index)
{
    return [=](const State &state, View &view) {
        const Slide &slide = state.find<Lecture>(view.lecture)->slides[index];
        view.slide = index;
        view.isLectureInHand = true;
        if (slide.text) {
            return;
        }
        view.lesson = slide.scene.lesson;
        const PieceId program = state.sceneAt(view.own.value(view.lesson)).program;
        view.visits = {{.seen = {slide.scene, slide.draft, program},
                        .pose = poseOf(slide),
                        .opening = freshNumber(),
                        .isOfLecture = true}};
    };
}

Move setSlide(int index)
{
    return [=](const State &, View &view) { view.slide = index; };
}

Move visit(const Slide &slide)
{
    return [=](const State &state, View &view) {
        view.lesson = slide.scene.lesson;
        const PieceId program = state.sceneIn(view.lesson).program;
        endVisit()(state, view);
        view.visits << Place{.seen = {slide.scene, slide.draft, program},
                             .pose = poseOf(slide),
                             .opening = freshNumber()};
    };
}

Move endVisit()
{
    return [](const State &, View &view) {
        view.visits.removeIf([](const Place &place) { return !place.isOfLecture; });
    };
}

Move showOwn(const QString &lesson)
{
    return [=](const State &state, View &view) {
        view.lesson = lesson;
        view.visits.removeIf(
            [&](const Place &place) { return state.sceneAt(place).scene.lesson == lesson; });
    };
}

Move show(PieceId id)
{
    return [=](const State &state, View &view) {
        if (state.find<Lecture>(id) != nullptr) {
            view.lecture = id;
            showSlide(0)(state, view);
            return;
        }
        if (const auto *text = state.find<MadeProgram>(id); text != nullptr && text->isLesson) {
            view.lesson = text->lesson.isEmpty() ? view.lesson : text->lesson;
            view.edited = id;
            return;
        }
        const auto *made = state.find<MadeScene>(id);
        const QString lesson =
            made != nullptr ? made->scene.lesson : state.find<MadeProgram>(id)->lesson;
        // It may lie beneath what is on show.
        View uncovered = view;
        for (const Move &move : {showLesson(lesson), endVisit(), showOwn(lesson)}) {
            move(state, uncovered);
            if (isInSight(seenAs(state, uncovered), lesson, id)) {
                view = uncovered;
                return;
            }
        }
        if (made == nullptr) {
            const Scene grid = state.sceneIn(lesson).scene;
            visit({{lesson, grid.input, grid.options, {Program::MethodId}}})(state, view);
            view.visits.back().seen.program = id;
            return;
        }
        const bool isOfLecture = state.viewOf(view.lecture) == id;
        view.lesson = lesson;
        view.slide = isOfLecture ? -1 : view.slide;
        view.visits = {{id, {}, state.homes[id].pose, true, freshNumber(), isOfLecture}};
    };
}

} // namespace gridstep::moves
