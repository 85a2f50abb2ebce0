#pragma once

#include "core/kit/scene_file.h"
#include "core/kit/tiles.h"

#include <QUndoCommand>

namespace gridstep {

/// One edit of a scene. Of a grid it keeps only the cells that changed, so that a hundred strokes
/// on a huge map do not keep a hundred maps.
class EditCommand : public QUndoCommand
{
public:
    using Restore = std::function<void(const SceneFile &)>;

    /// The edit has been made already: `current` is what it made of `before`, and goes on to hold
    /// whatever state the history stands at.
    EditCommand(const QString &label, SceneFile before, const SceneFile &current, Restore restore);

    void undo() override { go(m_before); }
    void redo() override;

private:
    void go(SceneFile to) const;

    SceneFile m_before;
    SceneFile m_after;
    std::optional<Patch> m_patch; ///< If set, it stands for the grids of those two.
    const SceneFile &m_current;
    Restore m_restore;
    bool m_isNew = true;
};

} // namespace gridstep
