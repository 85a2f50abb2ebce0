#pragma once

#include "core/kit/slide.h"
#include "core/kit/tiles.h"

#include <QUndoCommand>

namespace gridstep {

/// A change that knows its turn among those of every history, so that one key can undo them all in
/// order.
class DatedCommand : public QUndoCommand
{
public:
    using QUndoCommand::QUndoCommand;

    /// That of the command at an index, or 0 if there is none.
    static Count dateAt(const QUndoStack &history, int index);

private:
    static Count nextDate();

    Count m_date = nextDate();
};

/// A change that is undone by making it again.
class SwapCommand : public DatedCommand
{
public:
    SwapCommand(const QString &label, std::function<void()> swap)
        : DatedCommand(label), m_swap(std::move(swap))
    {}

    void undo() override { m_swap(); }
    void redo() override { m_swap(); }

private:
    std::function<void()> m_swap;
};

/// One edit of a scene. Of a grid it keeps only the cells that changed, so that a hundred strokes
/// on a huge map do not keep a hundred maps.
class EditCommand : public DatedCommand
{
public:
    using Restore = std::function<void(const Slide &)>;

    /// The edit has been made already: `current` is what it made of `before`, and goes on to hold
    /// whatever state the history stands at.
    EditCommand(const QString &label, Slide before, const Slide &current, Restore restore);

    void undo() override { go(m_before); }
    void redo() override;

private:
    void go(Slide to) const;

    Slide m_before;
    Slide m_after;
    std::optional<Patch> m_patch; ///< If set, it stands for the grids of those two.
    const Slide &m_current;
    Restore m_restore;
    bool m_isNew = true;
};

} // namespace gridstep
