#include "ui/document/edit_command.h"

#include <utility>

namespace gridstep {
namespace {

const TileGrid *gridIn(const Slide &state)
{
    return state.scene.input ? gridOf(*state.scene.input) : nullptr;
}

} // namespace

Count DatedCommand::nextDate()
{
    static Count latest = 0;
    return ++latest;
}

Count DatedCommand::dateAt(const QUndoStack &history, int index)
{
    const QUndoCommand *command = history.command(index);
    const auto *dated = dynamic_cast<const DatedCommand *>(
        command != nullptr && command->childCount() > 0 ? command->child(command->childCount() - 1)
                                                        : command);
    return dated != nullptr ? dated->m_date : 0;
}

EditCommand::EditCommand(const QString &label, Slide before, const Slide &current, Restore restore)
    : DatedCommand(label),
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

void EditCommand::go(Slide to) const
{
    if (m_patch) {
        to.scene.input->model = m_patch->flips.empty() ? m_current.scene.input->model
                                                       : gridIn(m_current)->patched(*m_patch);
    }
    m_restore(to);
}

} // namespace gridstep
