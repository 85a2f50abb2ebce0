#include "ui/document/document.h"

#include "core/catalog/registry.h"
#include "ui/document/edit_command.h"

#include <utility>

namespace gridstep {
namespace {

/// A change that is undone by making it again.
class SwapCommand : public QUndoCommand
{
public:
    explicit SwapCommand(std::function<void()> swap) : m_swap(std::move(swap)) {}

    void undo() override { m_swap(); }
    void redo() override { m_swap(); }

private:
    std::function<void()> m_swap;
};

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
    load(lesson.sceneOf(lesson.examples.front()), 0);
    m_saved = m_committed = m_state;
}

Count Document::positionAfter(const Scene &scene) const
{
    Scene view = scene;
    for (const Option &option : m_lesson.options) {
        if (option.onlyChangesView) {
            view.options.set(option.id, m_state.scene.options.text(option.id));
        }
    }
    if (view == m_state.scene) {
        return m_player.isAtEnd() ? Player::End : m_player.wanted();
    }
    if (m_isAnswerHidden || scene.methods != m_state.scene.methods) {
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
        m_player.load(*puzzles, position ? *position : positionAfter(puzzles->front()->scene()));
    } catch (const std::bad_alloc &) {
        return noMemory();
    }
    ++m_changes;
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
        SceneFile before = std::exchange(m_committed, m_state);
        m_history.push(new EditCommand(label, std::move(before), m_committed,
                                       [this](const SceneFile &state) { restore(state); }));
    }
}

void Document::restore(const SceneFile &state)
{
    m_state.bookmarks = state.bookmarks;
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
    edited.methods.resize(std::max<qsizetype>(edited.methods.size(), 1));
    edited.methods[lane] = id;
    const QMap<QString, QString> suggested = m_lesson.method(id)->suggests.all();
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

void Document::setBookmarks(std::vector<Bookmark> bookmarks)
{
    commit(tr("typing"));
    std::stable_sort(bookmarks.begin(), bookmarks.end(),
                     [](const Bookmark &a, const Bookmark &b) { return a.step < b.step; });
    m_state.bookmarks = std::move(bookmarks);
    commit(tr("bookmark"));
    emit touched();
}

Failure Document::open(const SceneFile &file, const SavedFile &source, bool isSaved)
{
    commit(tr("typing"));
    m_player.pause();
    const SceneFile old = m_state;
    m_state.bookmarks = file.bookmarks;
    m_state.draft = file.draft;

    if (Failure failure =
            load(file.scene, file.scene.visits && file.step == 0 ? Player::End : file.step)) {
        m_state = old;
        return failure;
    }
    auto swapFiles = [this, other = source, saved = isSaved ? m_state : SceneFile{}]() mutable {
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
        m_history.push(new SwapCommand(swapFiles));
        m_history.endMacro();
    }
    emit opened(file);
    emit touched();
    return std::nullopt;
}

SceneFile Document::asFile() const
{
    SceneFile file = m_state;
    file.step = m_player.place();
    return file;
}

void Document::markSaved(const SavedFile &file)
{
    m_file = file;
    m_saved = m_state;
    emit touched();
}

bool Document::isModified() const
{
    // With no file, trying another method or playing a log is looking, not work.
    SceneFile now = m_state;
    if (path().isEmpty()) {
        now.scene.methods = m_saved.scene.methods;
        now.scene.visits = m_saved.scene.visits;
    }
    return now != m_saved;
}

bool Document::hasHandiwork() const
{
    return isModified()
           && (!path().isEmpty() || m_saved.scene.lesson.isEmpty()
               || scene().input != m_saved.scene.input || !bookmarks().empty() || draft());
}

void Document::setAnswerHidden(bool hidden)
{
    if (std::exchange(m_isAnswerHidden, hidden) == hidden) {
        return;
    }
    if (hidden && m_player.isAtEnd()) {
        m_player.seek(0);
    }
    emit answerHiddenChanged();
}

} // namespace gridstep
