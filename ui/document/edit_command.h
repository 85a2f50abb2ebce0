#pragma once

#include "core/lesson/scene_file.h"

#include <QUndoCommand>

namespace gridstep {

/// One edit of a scene. It keeps only the stretch of the input that changed, so that a hundred
/// clicks on a huge map do not keep a hundred maps.
class EditCommand : public QUndoCommand
{
public:
    using Restore = std::function<void(const SceneFile &)>;

    /// The edit has been made already: `current` is what it made of `before`.
    EditCommand(const QString &label, SceneFile before, const SceneFile &current, Restore restore);

    void undo() override { go(m_before, m_after); }
    void redo() override;

private:
    void go(const SceneFile &to, const SceneFile &from) const;

    SceneFile m_before;
    SceneFile m_after;
    qsizetype m_start = 0; ///< Of the stretch that the two hold in place of their whole text.
    const SceneFile &m_current;
    Restore m_restore;
    bool m_isNew = true;
};

} // namespace gridstep
