#include "ui/document/unsaved.h"

#include "core/catalog/registry.h"

#include <QFileInfo>

namespace gridstep {
namespace {

QString pathOf(const State &state, PieceId id)
{
    return state.homes[id].file.path;
}

/// Trying another method or playing a log is looking, and no difference.
Loss difference(const Scene &scene, const Scene &other)
{
    if (lessonName(scene.lesson) != lessonName(other.lesson) || scene.input != other.input) {
        return Loss::Work;
    }
    // A list of cells, such as the queens' fixed raptors, is drawn and not set.
    for (const Option &option : (*findLesson(scene.lesson))->options) {
        if (option.kind == OptionKind::Pairs && scene.options.has(option.id)
            && scene.options.text(option.id) != other.options.text(option.id)) {
            return Loss::Work;
        }
    }
    return scene.options == other.options ? Loss::None : Loss::Settings;
}

Loss lossOfScene(const State &state, PieceId id, const MadeScene &made)
{
    const Home home = state.homes[id];
    const MadeScene *given = home.given ? &std::get<MadeScene>(*home.given) : nullptr;
    if (const QString path = pathOf(state, ownerOf(state, id)); !path.isEmpty()) {
        const std::optional<Program> code = state.whole(made).code;
        const bool isSame = given != nullptr && made.scene == given->scene
                            && made.draft == given->draft
                            && (!code || std::ranges::count(state.programsByFile[path], *code) > 0);
        return isSame ? Loss::None : Loss::Work;
    }
    Loss loss = given != nullptr && made.draft == given->draft
                    ? difference(made.scene, given->scene)
                    : Loss::Work;
    loss = home.isPasted ? std::max(loss, Loss::Pasted) : loss;
    for (const Slide &slide : state.slides()) {
        if (loss != Loss::None && made.draft == slide.draft) {
            loss = std::min(loss, difference(made.scene, slide.scene));
        }
    }
    // Options that were tried on a slide go with it.
    const bool isPassing = state.view.own[made.scene.lesson].piece != id;
    return loss == Loss::Settings && isPassing ? Loss::None : loss;
}

bool isOnASlide(const State &state, const QString &text)
{
    return std::ranges::any_of(state.slides(), [&text](const Slide &slide) {
        return slide.scene.code && slide.scene.code->text == text;
    });
}

bool hasLecture(const State &state)
{
    return !state.slides().isEmpty();
}

} // namespace

bool holdsText(const std::vector<Program> &programs, const QString &text)
{
    return std::ranges::find(programs, text, &Program::text) != programs.end();
}

bool isOnlyInAScene(const State &state, PieceId id)
{
    const auto *program = state.find<MadeProgram>(id);
    const auto holdsIt = [program](const std::vector<Program> &programs) {
        return holdsText(programs, program->code.text);
    };
    return program != nullptr && pathOf(state, id).isEmpty()
           && std::any_of(state.programsByFile.begin(), state.programsByFile.end(), holdsIt);
}

Loss lossOf(const State &state, PieceId id)
{
    if (const auto *scene = state.find<MadeScene>(id)) {
        return lossOfScene(state, id, *scene);
    }
    const Home home = state.homes[id];
    bool isKept = true;
    if (const auto *program = state.find<MadeProgram>(id)) {
        const QString &text = program->code.text;
        isKept = (home.given && std::get<MadeProgram>(*home.given).code.text == text)
                 || isOnlyInAScene(state, id)
                 || (home.file.path.isEmpty() && isOnASlide(state, text));
    } else if (const auto *lecture = state.find<Lecture>(id)) {
        isKept = lecture->slides.isEmpty() || home.given == Piece(*lecture);
    }
    return isKept ? Loss::None : Loss::Work;
}

PieceId ownerOf(const State &state, PieceId id)
{
    if (!pathOf(state, id).isEmpty()) {
        return id;
    }
    for (const PieceId other : state.held()) {
        const auto *lecture = state.find<Lecture>(other);
        if (lecture != nullptr && !lecture->slides.isEmpty() && state.viewOf(other) == id) {
            return other;
        }
        const auto *made = state.find<MadeScene>(other);
        if (made != nullptr && made->program == id && made->scene.runsCode()) {
            if (const PieceId owner = ownerOf(state, other); !pathOf(state, owner).isEmpty()) {
                return owner;
            }
        }
    }
    return id;
}

QList<PieceId> unsaved(const State &state)
{
    QList<PieceId> ids = state.held();
    ids.removeIf([&state](PieceId id) { return lossOf(state, id) == Loss::None; });
    return ids;
}

QList<PieceId> workLeft(const State &before, const State &after)
{
    QList<PieceId> ids = before.held();
    const Loss least = after.work.size() > before.work.size() ? Loss::Work : Loss::Pasted;
    ids.removeIf([&, kept = after.held()](PieceId id) {
        return kept.contains(id) || lossOf(before, id) < least;
    });
    return ids;
}

PieceId sceneForLecture(const State &state)
{
    const PieceId scene = state.place(state.view.lesson).piece;
    const auto isOfItsLesson = [&state](const Slide &slide) {
        return slide.scene.lesson == state.view.lesson;
    };
    const bool isWelcome =
        std::ranges::any_of(state.slides(), isOfItsLesson) && state.viewOf(state.view.lecture) == 0;
    return isWelcome && pathOf(state, scene).isEmpty() && lossOf(state, scene) > Loss::Settings
               ? scene
               : 0;
}

bool needsSaving(const State &state, PieceId id)
{
    return std::ranges::any_of(unsaved(state),
                               [&](PieceId part) { return ownerOf(state, part) == id; })
           || (id == state.view.lecture && sceneForLecture(state) != 0);
}

PieceId pieceInHand(const State &state, bool isInEditor)
{
    const View &view = state.view;
    if (const PieceId program = state.programIn(view.lesson); program != 0 && isInEditor) {
        return ownerOf(state, program);
    }
    const Place &place = state.place(view.lesson);
    const PieceId scene = place.piece != 0 ? place.piece : view.own[view.lesson].piece;
    const bool isLecture =
        view.isLectureInHand || place.isOfLecture || pathOf(state, scene).isEmpty();
    return hasLecture(state) && isLecture ? view.lecture : scene;
}

PieceId pieceToSave(const State &state, bool isInEditor)
{
    const View &view = state.view;
    const PieceId inHand = pieceInHand(state, isInEditor);
    const PieceId program = state.programIn(view.lesson);
    if (isInEditor && inHand == program) {
        return program;
    }
    const PieceId scene = state.place(view.lesson).piece;
    for (const PieceId id : {program, inHand, lossOf(state, scene) > Loss::Settings ? scene : 0}) {
        if (id != 0 && needsSaving(state, id)) {
            return id;
        }
    }
    return inHand;
}

QString titleOf(const State &state, PieceId id)
{
    if (const QString path = pathOf(state, id); !path.isEmpty()) {
        return QFileInfo(path).fileName();
    }
    if (const auto *program = state.find<MadeProgram>(id)) {
        return program->code.name;
    }
    const auto *made = state.find<MadeScene>(id);
    return made != nullptr ? (*findLesson(made->scene.lesson))->title : phrase("Lecture");
}

} // namespace gridstep
