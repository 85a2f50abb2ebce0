#include "ui/document/state.h"

#include "core/catalog/registry.h"
#include "core/own/any_program.h"
#include "core/own/own_code.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace gridstep {
namespace {

Slide posed(Slide pose, const State &state, const MadeScene &made)
{
    pose.scene = state.whole(made);
    pose.draft = made.draft;
    return pose;
}

Slide slideOf(const State &state, PieceId scene)
{
    const MadeScene &made = *state.find<MadeScene>(scene);
    for (const Place &place : state.view.visits + state.view.own.values()) {
        if (place.piece == scene) {
            return posed(place.pose, state, made);
        }
    }
    return posed(state.homes[scene].pose, state, made);
}

} // namespace

SavedFile SavedFile::at(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool isThere =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(),
            isThere ? hash.result() : QByteArray()};
}

int freshNumber()
{
    static int latest = 0;
    return ++latest;
}

Count openingStep(const Scene &scene)
{
    return (*findLesson(scene.lesson))->opensSolved && !scene.runsCode() ? Slide::End : 0;
}

Slide poseOf(Slide slide)
{
    slide.scene = {};
    slide.draft.reset();
    slide.note.clear();
    slide.answer.clear();
    slide.remarks.clear();
    return slide;
}

void State::meet(const QString &lesson)
{
    const auto found = findLesson(lesson);
    if (!found || view.own.contains(lesson)) {
        return;
    }
    const PieceId id = freshNumber();
    Scene scene = prepareScene((*found)->sceneOf((*found)->examples.front()))->front()->scene();
    scene.code.reset();
    work[id] = MadeScene{scene};
    homes[id].given = work[id];
    view.own[lesson] = {.piece = id,
                        .pose = {.step = openingStep({lesson})},
                        .isWholePose = true,
                        .opening = freshNumber()};
}

qsizetype State::visitIn(const QString &lesson) const
{
    qsizetype at = view.visits.size() - 1;
    while (at >= 0 && sceneAt(view.visits[at]).scene.lesson != lesson) {
        --at;
    }
    return at;
}

const Place &State::place(const QString &lesson) const
{
    const qsizetype visit = visitIn(lesson);
    static const Place none;
    const auto own = view.own.constFind(lesson);
    return visit >= 0 ? view.visits[visit] : *(own != view.own.cend() ? &*own : &none);
}

Place &State::place(const QString &lesson)
{
    meet(lesson);
    const qsizetype visit = visitIn(lesson);
    return visit >= 0 ? view.visits[visit] : view.own[lesson];
}

const MadeScene &State::sceneAt(const Place &place) const
{
    return place.piece != 0 ? *find<MadeScene>(place.piece) : place.seen;
}

Scene State::whole(const MadeScene &made) const
{
    Scene scene = made.scene;
    if (const auto *program = find<MadeProgram>(made.program); scene.runsCode() && !scene.code) {
        scene.code =
            program != nullptr ? program->code : own::starterFor(**findLesson(scene.lesson));
        scene.code->isUnconfined = homes[made.program].isUnconfined;
        if (const QString path = homes[made.program].file.path; !path.isEmpty()) {
            scene.code->name = QFileInfo(path).fileName();
            scene.code->folder = QFileInfo(path).absolutePath();
        }
    }
    if (scene.code) {
        scene.code->mayRun = trusted.contains(scene.code->text);
    }
    return scene;
}

Scene State::withProgram(Scene next) const
{
    const MadeScene &now = sceneIn(next.lesson);
    const bool isPutAway = now.scene.runsCode() && !next.runsCode();
    next.code = isPutAway ? std::nullopt : now.scene.code;
    return whole({std::move(next), {}, now.program});
}

PieceId State::programIn(const QString &lesson) const
{
    const MadeScene &made = sceneIn(lesson);
    return made.scene.runsCode() && !made.scene.code ? made.program : 0;
}

Slide State::shown(const QString &lesson) const
{
    return posed(place(lesson).pose, *this, sceneIn(lesson));
}

const QList<Slide> &State::slides() const
{
    static const Lecture none;
    return (view.lecture != 0 ? *find<Lecture>(view.lecture) : none).slides;
}

Slide State::slide(int index) const
{
    Slide slide = slides()[index];
    slide.scene = whole({slide.scene});
    return slide;
}

PieceId State::viewOf(PieceId lecture) const
{
    const auto *made = find<Lecture>(lecture);
    const PieceId scene = homes[lecture].view;
    return made != nullptr && made->removedView != scene && work.contains(scene) ? scene : 0;
}

QList<PieceId> State::held() const
{
    QList<PieceId> ids = view.aside + view.lessonTexts + QList{view.lecture};
    for (const Place &place : view.visits + view.own.values()) {
        ids << place.piece << place.seen.program;
    }
    // The list grows on the way: a lecture holds its view, and a scene its program.
    for (qsizetype at = 0; at < ids.size(); ++at) {
        if (const auto *made = find<MadeScene>(ids[at])) {
            ids << made->program;
        } else if (find<Lecture>(ids[at]) != nullptr) {
            ids << viewOf(ids[at]);
        }
    }
    ids.removeAll(0);
    std::ranges::sort(ids, {},
                      [this](PieceId id) { return std::pair(work.find(id)->index(), id); });
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

SceneFile State::fileOf(PieceId id) const
{
    if (const auto *program = find<MadeProgram>(id)) {
        const QString lesson = program->lesson.isEmpty() ? own::noLesson().id : program->lesson;
        return SceneFile::of(whole({{lesson, {}, {}, {Program::MethodId}}, {}, id}));
    }
    if (const auto *lecture = find<Lecture>(id)) {
        const QList<Slide> &all = lecture->slides;
        return {viewOf(id) != 0 ? slideOf(*this, viewOf(id)) : all.front(),
                {all.begin(), all.end()}};
    }
    return {slideOf(*this, id)};
}

void State::trust(const Program &program)
{
    if (program.mayRun) {
        trusted.insert(program.text);
    } else {
        trusted.remove(program.text);
    }
}

void State::noteSaved(PieceId id, const SavedFile &file)
{
    for (const PieceId other : homes.keys()) {
        if (homes[other].file.path == file.path && other != id) {
            homes[other].given.reset();
            homes[homes[other].view].given.reset();
        }
    }
    const SceneFile content = fileOf(id);
    const PieceId scene = find<Lecture>(id) != nullptr ? viewOf(id) : id;
    homes[std::exchange(homes[id].view, scene != id ? scene : 0)].given.reset();
    homes[id].file = file;
    homes[id].given = work[id];
    if (scene != 0) {
        homes[scene].given = work[scene];
        homes[scene].isPasted = false;
        homes[scene].pose = poseOf(content.view);
    }
    programsByFile[file.path] = content.programs();
}

} // namespace gridstep
