#include "ui/document/edit_command.h"

#include <utility>

namespace gridstep {
namespace {

const TileGrid *gridIn(const SceneFile &file)
{
    return file.scene.input ? gridOf(*file.scene.input) : nullptr;
}

} // namespace

EditCommand::EditCommand(const QString &label, SceneFile before, const SceneFile &current,
                         Restore restore)
    : QUndoCommand(label),
      m_before(std::move(before)),
      m_after(current),
      m_current(current),
      m_restore(std::move(restore))
{
    if (gridIn(m_before) != nullptr && gridIn(m_after) != nullptr) {
        m_patch = gridIn(m_before)->patchTo(*gridIn(m_after));
    }
    if (m_patch) {
        m_before.scene.input->model = m_after.scene.input->model = nullptr;
    }
}

void EditCommand::redo()
{
    if (!std::exchange(m_isNew, false)) {
        go(m_after);
    }
}

void EditCommand::go(SceneFile to) const
{
    if (m_patch) {
        to.scene.input->model = m_patch->flips.empty() ? m_current.scene.input->model
                                                       : gridIn(m_current)->patched(*m_patch);
    }
    m_restore(to);
}

} // namespace gridstep
