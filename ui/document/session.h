#pragma once

#include "ui/document/edits.h"
#include "ui/document/moves.h"

#include <QUndoStack>

namespace gridstep {

/// Holds the window's one state, and its one history. Widgets show it and send it edits; none keeps
/// a copy, and none is read to learn it. Unsaved work that goes out of sight is set aside, unless
/// it is named as discarded.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Each lesson starts on its first example.
    explicit Session(const QString &lesson);

    const State &state() const { return m_state; }
    const View &view() const { return m_state.view; }
    const QList<Slide> &slides() const { return m_state.slides(); }
    const QUndoStack &history() const { return m_history; }

    /// The only way in which the work changes, but for going back and forth through these.
    void apply(const Edit &edit, const QList<PieceId> &discarded = {});
    /// Ends a drag or a run of typing, and gives it this name if it has one.
    void finish(const QString &label = {});
    bool isMidEdit() const { return m_begun.has_value(); }
    void undo() { travel(false); }
    void redo() { travel(true); }
    /// Forgets all edits, and the pieces that only they could bring back.
    void startHistory();

    void go(const Move &move, const QList<PieceId> &discarded = {});
    /// See `State::meet`. That is no edit.
    void meet(const QString &lesson);
    void trust(const Program &program);
    void setRunsOnSave(PieceId program, bool runs);
    void setUnconfined(PieceId program, bool isUnconfined);

    /// Writes a piece, all or nothing. A lecture takes `sceneForLecture` along.
    [[nodiscard]] Failure save(PieceId id, const QString &path);

    /// The step and the camera change with every frame, so they stay with the player and the rig.
    /// This says how to ask for those of the lesson on show.
    void setPoseSource(std::function<std::optional<Slide>()> source) { m_pose = std::move(source); }
    /// The state with those in it.
    const State &posedState();

signals:
    /// The slides, or which of them is current. `changed` has come first.
    void slidesChanged();
    void currentSlideChanged();
    /// Anything at all.
    void changed();
    void saved(const QString &path);
    /// An edit was undone or redone, and what it changed is now in sight.
    void travelled(const QString &label, bool isRedo, bool isOfSlides);

private:
    /// The work and the view before an edit that is not in the history yet.
    struct Begun
    {
        QString label;
        Work work;
        View view;
    };

    void setAsideWhatIsLeft(const State &before, const QList<PieceId> &discarded);
    /// The same where nobody was asked, so that it goes by what is unsaved now.
    void keepWhatIsUnsaved(const State &before);
    void travel(bool isRedo);
    void announce(const State &before);

    State m_state;
    std::optional<Begun> m_begun;
    QUndoStack m_history;
    std::function<std::optional<Slide>()> m_pose;
    bool m_isAnnouncing = false;
};

} // namespace gridstep
