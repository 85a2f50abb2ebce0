#include "ui/document/document.h"

#include "core/catalog/registry.h"
#include "ui/document/edit_command.h"

#include "core/own/own_code.h"
#include <utility>

namespace gridstep {
namespace {

Error noMemory()
{
    return {phrase("there is not enough memory for this; try a smaller input")};
}

/// Reading changes nothing, so an edit that there is no memory for can be refused like any other.
Result<std::vector<PuzzlePtr>> puzzlesFor(const Scene &scene)
{
    try {
        return prepareScene(scene);
    } catch (const std::bad_alloc &) {
        return noMemory();
    }
}

} // namespace

Document::Document(const Lesson &lesson, QObject *parent) : QObject(parent), m_lesson(lesson)
{
    connect(&m_player, &Player::progressed, this, &Document::noteAnswer);
    connect(&m_player, &Player::progressed, this, &Document::goToFault);
    connect(this, &Document::answerHiddenChanged, this, &Document::noteAnswer);
    load(lesson.sceneOf(lesson.examples.front()), 0);
    m_saved = m_committed = m_state;
}

bool Document::differsOnlyInView(const Scene &scene) const
{
    Scene view = scene;
    for (const Option &option : m_lesson.options) {
        if (option.onlyChangesView) {
            view.options.set(option.id, m_state.scene.options.text(option.id));
        }
    }
    return view == m_state.scene;
}

Count Document::positionAfter(const std::vector<PuzzlePtr> &puzzles) const
{
    Scene scene = puzzles.front()->scene();
    const bool hasSameMethods =
        std::exchange(scene.methods, m_state.scene.methods) == m_state.scene.methods;
    if (&puzzles.front()->method() == &puzzle().method() && differsOnlyInView(scene)) {
        const Timeline &timeline = m_player.timeline();
        if (m_player.isAtEnd() || (puzzles.size() > 1) == (m_puzzles.size() > 1)) {
            return m_player.isAtEnd() ? Player::End : m_player.wanted();
        }
        // The first run keeps its moment, which one run counts in steps and several in work.
        const Count step = timeline.stepOf(0, m_player.position());
        return puzzles.size() > 1 ? timeline.lane(0).trace().workAt(step) : step;
    }
    if (m_isAnswerHidden || !hasSameMethods) {
        return 0;
    }
    return m_lesson.editsShowResult || m_player.isAtEnd() ? Player::End : 0;
}

Failure Document::load(const Scene &scene, std::optional<Count> position)
{
    const auto offered = std::exchange(m_offered, {});
    auto puzzles =
        !offered.second.empty() && offered.first == scene ? offered.second : puzzlesFor(scene);
    if (!puzzles) {
        return puzzles.error();
    }
    try {
        m_player.load(*puzzles, position ? *position : positionAfter(*puzzles));
    } catch (const std::bad_alloc &) {
        return noMemory();
    }
    ++m_changes;
    m_waitingStep.reset();
    m_goesToFault = false;
    m_isSameRun = !position && differsOnlyInView(puzzles->front()->scene());
    if (!position) {
        m_series.follow(puzzle(), m_seen, *puzzles->front());
    }
    m_seen = m_isSameRun ? m_seen : std::nullopt;
    m_seriesStop.request_stop();
    m_puzzles = std::move(*puzzles);
    m_state.scene = puzzle().scene();
    emit changed();
    emit touched();
    return std::nullopt;
}

Failure Document::preview(const Scene &scene)
{
    Failure failure = load(scene);
    if (failure) {
        emit refused(*failure);
    }
    return failure;
}

void Document::previewDraft(const std::optional<QString> &draft)
{
    m_state.draft = draft;
    emit touched();
}

void Document::commit(const QString &label)
{
    if (m_state != m_committed) {
        Slide before = std::exchange(m_committed, m_state);
        m_history.push(new EditCommand(label, std::move(before), m_committed,
                                       [this](const Slide &state) { restore(state); }));
    }
}

void Document::restore(const Slide &state)
{

    m_state.draft = state.draft;
    // The history goes on from this state even if there is no memory to show it.
    const Failure failure = load(state.scene);
    m_committed = failure ? state : m_state;
    if (failure) {
        emit refused(*failure);
    }
}

Failure Document::edit(const Scene &scene, const QString &label)
{
    commit(tr("typing"));
    if (m_lesson.hasSlowActionIn(scene)) {
        editInBackground(scene, label);
        return std::nullopt;
    }
    Failure failure = preview(scene);
    commit(label);
    return failure;
}

void Document::editInBackground(const Scene &scene, const QString &label)
{
    emit informed(tr("Making the grid…"));
    m_pool.start([this, scene, label, change = ++m_changes] {
        QMetaObject::invokeMethod(this, [this, label, change, puzzles = puzzlesFor(scene)] {
            if (change != m_changes) {
                return;
            }
            if (puzzles) {
                offer(puzzles->front()->scene(), *puzzles);
                edit(puzzles->front()->scene(), label);
            } else {
                emit refused(puzzles.error());
            }
        });
    });
}

void Document::setOption(const QString &id, const QString &value)
{
    Scene edited = scene();
    edited.options.set(id, value);
    if (edited != scene()) {
        edit(edited, m_lesson.option(id)->label.text().toLower());
    }
}

void Document::setMethod(int lane, const QString &id)
{
    Scene edited = scene();
    edited.visits.reset();
    edited.methods.resize(std::max<qsizetype>(edited.methods.size(), lane + 1));
    edited.methods[lane] = id;
    edited.methods.removeAll(QString());
    const QMap<QString, QString> suggested =
        (m_lesson.method(id) == nullptr ? Options() : m_lesson.method(id)->suggests).all();
    if (!suggested.isEmpty() && !puzzlesFor(edited)) {
        for (auto option = suggested.begin(); option != suggested.end(); ++option) {
            edited.options.set(option.key(), option.value());
        }
    }
    edit(edited, tr("method"));
}

void Document::setComparing(bool comparing)
{
    Scene edited = scene();
    edited.visits.reset();
    edited.methods = {edited.methods.value(0, m_lesson.methods.front().id)};
    for (const Method &other : m_lesson.methods) {
        if (comparing && edited.methods.size() == 1 && other.id != edited.methods.front()) {
            edited.methods << other.id;
            if (!puzzlesFor(edited)) {
                edited.methods.removeLast();
            }
        }
    }
    if (comparing && edited.methods.size() == 1) {
        emit refused(
            {tr("No other method can run with these options, so there is nothing to compare.")});
    } else {
        edit(edited, tr("compare"));
    }
}

Failure Document::setCode(const Program &code, const QString &label)
{
    commit(tr("typing"));
    Scene edited = scene();
    edited.code = code;
    Failure failure = load(edited, 0);
    if (failure) {
        emit refused(*failure);
    }
    m_goesToFault = !failure && code.mayRun;
    commit(label);
    return failure;
}

void Document::typeCode(const QString &text)
{
    Scene typed = scene();
    typed.code = code();
    typed.code->text = text;
    typed.code->mayRun = false;
    if (puzzle().scene().code.value_or(Program{}).mayRun || preview(typed)) {
        m_state.scene = typed;
        emit touched();
    }
}

void Document::runCode()
{
    if (!scene().runsCode()) {
        emit informed(tr("To run a program, choose the method My own code."));
        return;
    }
    const Count step = m_waitingStep.value_or(0);
    Program asked = code();
    asked.mayRun = true;
    m_player.pause();
    if (!setCode(asked, tr("run"))) {
        m_player.seek(step);
        emit codeAllowed(asked);
    }
}

void Document::goToFault()
{
    if (m_player.isRunning() || !std::exchange(m_goesToFault, false)) {
        return;
    }
    const Timeline &timeline = m_player.timeline();
    const auto &outcome = timeline.lane(std::max(timeline.programLane(), 0)).outcome();
    if (outcome && outcome->foundFault && m_player.position() == 0 && !m_player.isPlaying()) {
        m_player.seek(Player::End);
    }
}

void Document::noteAnswer()
{
    if (const auto &outcome = m_player.timeline().lane(0).outcome(); outcome && !m_isAnswerHidden) {
        m_seen = outcome->answerShown();
    }
}

void Document::startSeries(const Varied &varied)
{
    std::exchange(m_seriesStop, {}).request_stop();
    m_series = Series(varied);
    if (varied.values.isEmpty()) {
        return;
    }
    m_pool.start([this, series = m_series, puzzle = m_puzzles.front(),
                  stop = m_seriesStop.get_token()]() mutable {
        try {
            series.solve(*puzzle, stop);
        } catch (const std::exception &) {
            return; // It was stopped, or ran out of memory: the run goes on without them.
        }
        QMetaObject::invokeMethod(this, [this, series, stop] {
            if (!stop.stop_requested()) {
                m_series = series;
                emit seriesChanged();
            }
        });
    });
}

Failure Document::open(const Slide &view, const SavedFile &source, bool isSaved)
{
    commit(tr("typing"));
    m_player.pause();
    const Count position = view.scene.visits && view.step == 0 ? Player::End : view.step;
    const auto oldDraft = std::exchange(m_state.draft, view.draft);
    const bool isAllowedNow = view.scene.code.value_or(Program{}).mayRun && !code().mayRun;
    if (view.scene == scene() && !m_player.wasCancelled() && m_offered.second.empty()
        && !isRunOutdated() && !isAllowedNow) {
        m_isSameRun = false;
        m_player.seek(position);
        emit changed();
    } else if (Failure failure = load(view.scene, position)) {
        m_state.draft = oldDraft;
        return failure;
    }
    m_waitingStep = scene().awaitsRun() ? std::optional(view.step) : std::nullopt;
    startSeries(view.earlier);

    auto swapFiles = [this, other = source, saved = isSaved ? m_state : Slide{}]() mutable {
        std::swap(m_file, other);
        std::swap(m_saved, saved);
        emit touched();
    };
    if (!source.path.isEmpty()) {
        m_history.clear();
        m_committed = m_state;
        swapFiles();
    } else if (m_state == m_committed && m_file == source) {
        swapFiles();
    } else {
        m_history.beginMacro(tr("open"));
        commit(tr("open"));
        m_history.push(new SwapCommand({}, swapFiles));
        m_history.endMacro();
    }
    emit opened(view);
    emit touched();
    return std::nullopt;
}

void Document::markSaved(const SavedFile &file)
{
    m_file = file;
    m_saved = m_state;
    emit touched();
}

bool Document::holdsOwnCode() const
{
    return scene().code && code().text != own::starterFor(m_lesson).text
           && code().text != own::solutionFor(m_lesson).text;
}

bool Document::isModified() const
{
    // With no file, trying another method or playing a log is looking, not work.
    Slide now = m_state;
    if (path().isEmpty()) {
        now.scene.methods = m_saved.scene.methods;
        now.scene.visits = m_saved.scene.visits;
        now.scene.code = holdsOwnCode() ? now.scene.code : m_saved.scene.code;
    }
    return now != m_saved;
}

bool Document::hasHandiwork() const
{
    return isModified()
           && (!path().isEmpty() || m_saved.scene.lesson.isEmpty()
               || scene().input != m_saved.scene.input || draft()
               || (holdsOwnCode() && scene().code != m_saved.scene.code));
}

void Document::setAnswerHidden(bool hidden, bool staysPut)
{
    if (std::exchange(m_isAnswerHidden, hidden) == hidden) {
        return;
    }
    if (hidden && !staysPut && m_player.isAtEnd()) {
        m_player.seek(0);
    }
    emit answerHiddenChanged();
}

void Document::hideOrReveal()
{
    setAnswerHidden(!m_isAnswerHidden);
    if (!m_isAnswerHidden) {
        m_player.pause();
        m_player.seek(Player::End);
    }
}

} // namespace gridstep
