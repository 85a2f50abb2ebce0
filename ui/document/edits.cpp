#include "ui/document/edits.h"

#include "core/own/any_program.h"
#include "core/own/sources.h"

#include "ui/document/moves.h"

namespace gridstep::edits {
namespace {

PieceId add(State &state, const Piece &piece, const Origin &origin)
{
    const PieceId id = freshNumber();
    state.work[id] = piece;
    state.homes[id] = {origin.file, origin.isKept ? std::optional(piece) : std::nullopt};
    if (const auto *program = std::get_if<MadeProgram>(&piece)) {
        state.homes[id].isUnconfined = program->code.isUnconfined;
    }
    return id;
}

/// The scene on a lesson's page, with the program that it runs, or is about to, as a piece.
MadeScene unpacked(State &state, const QString &lesson, bool willRun)
{
    MadeScene made = state.sceneIn(lesson);
    if ((willRun || made.scene.runsCode()) && (made.scene.code || made.program == 0)) {
        const Scene running = state.withProgram({lesson, {}, {}, {Program::MethodId}});
        // A starter, a slide or a student still has this text. A scene's file may not for long.
        const bool isKept = !made.scene.code || state.place(lesson).piece == 0;
        made.program =
            add(state, MadeProgram{lesson, running.code.value_or(Program{})}, {.isKept = isKept});
        made.scene.code.reset();
    }
    return made;
}

/// The scene that follows the one on its lesson's page, and takes over its program.
MadeScene following(State &state, Scene scene)
{
    const MadeScene before = unpacked(state, scene.lesson, scene.runsCode());
    scene.code = before.scene.code;
    return {std::move(scene), {}, before.program};
}

/// The page's piece. If its scene was only being looked at, that becomes one now.
PieceId pieceOnPage(State &state, const QString &lesson)
{
    Place &place = state.place(lesson);
    if (place.piece == 0) {
        place.piece = add(state, std::exchange(place.seen, {}), {});
    }
    return place.piece;
}

void putOnPage(State &state, const MadeScene &made)
{
    if (made != state.sceneIn(made.scene.lesson)) {
        const PieceId id = pieceOnPage(state, made.scene.lesson);
        state.work[id] = made;
        state.view.isLectureInHand &= state.homes[id].file.path.isEmpty();
    }
}

void startAfresh(Place &place, PieceId scene)
{
    place = {.piece = scene, .opening = freshNumber(), .isOfLecture = place.isOfLecture};
}

/// A file's scene as a piece. A program that it runs is another.
PieceId addScene(State &state, const Slide &view, const Origin &origin, const Origin &ofProgram)
{
    MadeScene made{view.scene, view.draft};
    const QString &lesson = view.scene.lesson;
    made.program = state.sceneAt(state.view.own.value(lesson)).program;
    if (made.scene.runsCode()) {
        const Program code = std::exchange(made.scene.code, {}).value_or(Program{});
        made.program = add(state, MadeProgram{lesson, code}, ofProgram);
    }
    const PieceId id = add(state, made, origin);
    state.homes[id].pose = poseOf(view);
    return id;
}

Edit ofSlides(const QString &label, const std::function<void(Lecture &, int &current)> &change)
{
    return {label, [change](State &state) {
                if (state.view.lecture == 0) {
                    state.view.lecture = add(state, Lecture{}, {});
                }
                change(std::get<Lecture>(state.work[state.view.lecture]), state.view.slide);
                state.view.isLectureInHand = true;
            }};
}

} // namespace

Edit changeScene(const Scene &scene, const std::optional<QString> &draft, const QString &label)
{
    return {label, [=](State &state) {
                const Slide shown = state.shown(scene.lesson);
                if (state.withProgram(scene) != shown.scene || draft != shown.draft) {
                    MadeScene made = following(state, scene);
                    made.draft = draft;
                    putOnPage(state, made);
                }
            }};
}

Edit changeProgram(const QString &lesson, const Program &code, const QString &label)
{
    return {label, [=](State &state) {
                const MadeScene made = unpacked(state, lesson, true);
                putOnPage(state, made);
                state.work[made.program] = MadeProgram{lesson, code};
                state.trust(code);
            }};
}

Edit takeNewVersion(PieceId program, const QString &text, const SavedFile &file)
{
    return {phrase("new version"), [=](State &state) {
                Program &code = std::get<MadeProgram>(state.work[program]).code;
                code.text = text;
                code.mayRun = state.homes[program].runsOnSave;
                state.trust(code);
                state.noteSaved(program, file);
            }};
}

Edit removeStoredProgram(const QString &lesson)
{
    return {phrase("remove program"), [=](State &state) {
                MadeScene made = state.sceneIn(lesson);
                made.scene.code.reset();
                putOnPage(state, made);
            }};
}

Edit keepVisit()
{
    return {phrase("keep this view"), [](State &state) { pieceOnPage(state, state.view.lesson); }};
}

Edit openInput(const Scene &scene, bool isPasted)
{
    return {phrase("other input"), [=](State &state) {
                const PieceId id = add(state, following(state, scene), {});
                state.homes[id].isPasted = isPasted;
                startAfresh(state.place(scene.lesson), id);
                state.place(scene.lesson).pose.step = openingStep(scene);
                state.view.lesson = scene.lesson;
            }};
}

Edit openProgram(const QString &lesson, const Program &code, const Origin &origin)
{
    const auto open = [=](State &state) {
        moves::endVisit()(state, state.view);
        state.meet(lesson);
        MadeScene made = state.sceneIn(lesson);
        if (!made.scene.runsCode()) {
            made.scene.methods = {Program::MethodId};
            made.scene.visits.reset();
        }
        // The example's input is for the example's program, and so is its board.
        if (const Lesson &none = own::noLesson(); lesson == none.id) {
            made.scene.options.remove(own::BoardName.id);
            if (made.scene.input == none.sceneOf(none.examples.front()).input
                || (made.scene.options.has(own::Call.id)
                    && !own::isCallOf(code, own::givenIn(made.scene)))) {
                made.scene = none.withInput(made.scene, own::noInput());
            }
        }
        // A program that was stored in the scene must be asked about like any other.
        if (made.scene.code && state.place(lesson).piece != 0) {
            state.view.aside << unpacked(state, lesson, true).program;
        }
        made.scene.code.reset();
        made.program = add(state, MadeProgram{lesson, code}, origin);
        state.trust(code);
        putOnPage(state, made);
        if (made.scene.input == own::noInput() && made.scene.options == Options()) {
            state.homes[state.place(lesson).piece].given = made; // It has nothing to lose.
        }
        startAfresh(state.place(lesson), state.place(lesson).piece);
        state.view.lesson = lesson;
    };
    return {.label = phrase("other program"), .make = open, .source = origin.file};
}

Edit restoreProgram(const QString &lesson, const Program &code, const Origin &origin)
{
    return {phrase("open"), [=](State &state) {
                const Place &place = state.place(lesson);
                if (state.visitIn(lesson) < 0 && state.sceneAt(place).program == 0
                    && state.homes[place.piece].given == state.work[place.piece]
                    && state.homes[place.piece].file.path.isEmpty()) {
                    openProgram(lesson, code, origin).make(state);
                    return;
                }
                const PieceId id = add(state, MadeProgram{lesson, code}, origin);
                moves::show(id)(state, state.view);
            }};
}

Edit openFile(const SceneFile &file, const Origin &origin, const std::optional<Origin> &ofProgram)
{
    const auto open = [=](State &state) {
        View &view = state.view;
        const bool hasFile = !origin.file.path.isEmpty();
        for (const Program &program : file.programs()) {
            state.trust(program);
        }
        if (hasFile && origin.isKept) {
            state.programsByFile[origin.file.path] = file.programs();
        }
        const Origin programs = ofProgram.value_or(Origin{.isKept = origin.isKept && !hasFile});
        view.lesson = file.view.scene.lesson;
        view.isLectureInHand = !file.slides.empty();
        if (file.slides.empty()) {
            moves::showOwn(view.lesson)(state, view);
            const PieceId id = addScene(state, file.view, origin, programs);
            view.own[view.lesson] = {id, {}, poseOf(file.view), true, freshNumber()};
            return;
        }
        view.lecture = add(state, Lecture{{file.slides.begin(), file.slides.end()}}, origin);
        moves::showSlide(0)(state, view);
        if (file.view != file.slides.front() && !file.view.text) {
            const PieceId id = addScene(state, file.view, {.isKept = origin.isKept}, programs);
            state.homes[view.lecture].view = id;
            moves::show(id)(state, view);
            view.visits.back().isWholePose = false;
        }
    };
    return {.label = phrase("open"), .make = open, .startsHistory = true, .source = origin.file};
}

Edit addSlide(const Slide &slide)
{
    return ofSlides(phrase("add slide"), [=](Lecture &lecture, int &current) {
        current = int(lecture.slides.size());
        lecture.slides << slide;
    });
}

Edit replaceSlide(int index, const Slide &slide, const QString &label)
{
    return ofSlides(label, [=](Lecture &lecture, int &current) {
        current = index;
        lecture.slides[index] = slide;
    });
}

Edit removeSlide(int index)
{
    return ofSlides(phrase("remove slide"), [=](Lecture &lecture, int &current) {
        lecture.slides.removeAt(index);
        current = std::min(index, int(lecture.slides.size()) - 1);
    });
}

Edit moveSlide(int from, int to)
{
    return ofSlides(phrase("move slide"), [=](Lecture &lecture, int &current) {
        current = to;
        lecture.slides.move(from, to);
    });
}

Edit removeLecturesView()
{
    return {phrase("remove view"), [](State &state) {
                const PieceId id = state.view.lecture;
                std::get<Lecture>(state.work[id]).removedView = state.homes[id].view;
            }};
}

Edit closeLecture()
{
    return {phrase("close lecture"), [](State &state) {
                View &view = state.view;
                view.visits.removeIf(std::mem_fn(&Place::isOfLecture));
                view.lecture = 0;
                view.slide = -1;
            }};
}

} // namespace gridstep::edits
