#include "ui/document/session.h"

#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/own/any_program.h"
#include "ui/document/change.h"
#include "ui/document/unsaved.h"

#include <QScopedValueRollback>

namespace gridstep {
namespace {

/// A lecture's file keeps the view that it has until that becomes a slide. If it has none, it takes
/// the unsaved scene on show.
void chooseLecturesView(State &state)
{
    const PieceId lecture = state.view.lecture;
    const auto setView = [&](PieceId scene) {
        state.homes[std::exchange(state.homes[lecture].view, scene)].given.reset();
    };
    const auto isView = [view = state.fileOf(lecture).view](const Slide &slide) {
        return slide.scene == view.scene && slide.step == view.step && slide.draft == view.draft;
    };
    if (std::ranges::any_of(state.slides(), isView)) {
        setView(0);
    }
    if (const PieceId scene = sceneForLecture(state); scene != 0) {
        setView(scene);
    }
}

} // namespace

Session::Session(const QString &lesson)
{
    m_state.view.lesson = lesson;
    for (const Lesson *each : lessons()) {
        m_state.meet(each->id);
    }
    m_state.meet(own::noLesson().id);
    m_state.meet(lesson);
}

void Session::meet(const QString &lesson)
{
    if (!view().own.contains(lesson)) {
        finish();
        m_state.meet(lesson);
    }
}

const State &Session::posedState()
{
    // While a change is being told, a page may not have caught up with it yet.
    if (const auto pose = m_pose && !m_isAnnouncing ? m_pose() : std::nullopt) {
        Place &place = m_state.place(view().lesson);
        place.pose = poseOf(*pose);
        place.isWholePose = true;
    }
    return m_state;
}

void Session::setAsideWhatIsLeft(const State &before, const QList<PieceId> &discarded)
{
    // What has come back into sight is aside no longer, and is asked about when it next goes.
    const QList<PieceId> aside = std::exchange(m_state.view.aside, {});
    const QList<PieceId> inHand = m_state.held();
    // A program that is only in a scene's file waits here too, in case that is saved without it.
    QList<PieceId> programs = before.held();
    programs.removeIf([&before](PieceId id) { return !isOnlyInAScene(before, id); });
    for (const PieceId id : aside + workLeft(before, m_state) + programs) {
        if (!inHand.contains(id) && !discarded.contains(id) && !view().aside.contains(id)) {
            m_state.view.aside << id;
        }
    }
}

void Session::keepWhatIsUnsaved(const State &before)
{
    const QList<PieceId> held = m_state.held();
    for (const PieceId id : before.held()) {
        if (!held.contains(id)
            && (lossOf(m_state, id) > Loss::Settings || isOnlyInAScene(m_state, id))) {
            m_state.view.aside << id;
        }
    }
}

void Session::apply(const Edit &edit, const QList<PieceId> &discarded)
{
    if (!edit.isOngoing || (m_begun && m_begun->label != edit.label)) {
        finish();
    }
    const State before = posedState();
    State after = before;
    edit.make(after);
    m_state = std::move(after);
    setAsideWhatIsLeft(before, discarded);
    if (!m_begun) {
        m_begun = {edit.label, before.work, before.view};
    }
    if (edit.startsHistory) {
        startHistory();
    } else if (!edit.isOngoing) {
        finish();
    }
    announce(before);
}

void Session::finish(const QString &label)
{
    if (const auto begun = std::exchange(m_begun, {});
        begun && (begun->work != m_state.work || begun->view.lecture != view().lecture)) {
        m_history.push(
            new Change(label.isEmpty() ? begun->label : label, begun->work, begun->view, m_state));
    }
}

void Session::startHistory()
{
    m_begun.reset();
    m_history.clear();
    const QList<PieceId> held = m_state.held();
    for (const PieceId id : m_state.homes.keys()) {
        if (!held.contains(id)) {
            m_state.work.remove(id);
            m_state.homes.remove(id);
        }
    }
}

void Session::travel(bool isRedo)
{
    finish();
    const auto *change =
        dynamic_cast<const Change *>(m_history.command(m_history.index() - (isRedo ? 0 : 1)));
    if (change == nullptr) {
        return;
    }
    const State before = posedState();
    isRedo ? m_history.redo() : m_history.undo();

    // The view is now where the edit was made. Only another editor's version is made out of sight.
    const QList<PieceId> pieces = change->pieces();
    if (pieces.size() == 1 && m_state.find<MadeProgram>(pieces.front()) != nullptr) {
        moves::show(pieces.front())(m_state, m_state.view);
    }
    keepWhatIsUnsaved(before);
    const bool isOfSlides = before.slides() != slides();
    const QString label = change->text();
    announce(before);
    emit travelled(label, isRedo, isOfSlides);
}

void Session::go(const Move &move, const QList<PieceId> &discarded)
{
    finish();
    const State before = posedState();
    move(m_state, m_state.view);
    setAsideWhatIsLeft(before, discarded);
    announce(before);
}

void Session::trust(const Program &program)
{
    m_state.trust(program);
}

void Session::setRunsOnSave(PieceId program, bool runs)
{
    m_state.homes[program].runsOnSave = runs;
}

void Session::setUnconfined(PieceId program, bool isUnconfined)
{
    if (program != 0) {
        m_state.homes[program].isUnconfined = isUnconfined;
    }
}

Failure Session::save(PieceId id, const QString &path)
{
    finish();
    const State before = posedState();
    State after = before;
    if (id == view().lecture) {
        chooseLecturesView(after);
    }
    const auto *program = after.find<MadeProgram>(id);
    // Comments in an older encoding were read as marks, and only the file has the real letters.
    if (const QString mark(QChar::ReplacementCharacter); program != nullptr
                                                         && program->code.text.contains(mark)
                                                         && path == after.homes[id].file.path) {
        if (const auto bytes = readFile(path); bytes && !bytes->contains(mark.toUtf8())) {
            return Error{
                phrase("its letters that are not UTF-8 would be lost; save it under another name")}
                .in(path);
        }
    }
    if (Failure failure = program != nullptr ? writeWholeFile(path, encodeText(program->code.text))
                                             : writeSceneFile(path, after.fileOf(id))) {
        return failure;
    }
    after.noteSaved(id, SavedFile::at(path));
    m_state = std::move(after);
    keepWhatIsUnsaved(before);
    announce(before);
    emit saved(path);
    return std::nullopt;
}

void Session::announce(const State &before)
{
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    meet(view().lesson);
    emit changed();
    if (before.view.lecture != view().lecture || before.slides() != slides()) {
        emit slidesChanged();
    } else if (before.view.slide != view().slide) {
        emit currentSlideChanged();
    }
}

} // namespace gridstep
