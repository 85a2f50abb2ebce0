#include "ui/document/edit_command.h"

#include <utility>

namespace gridstep {
namespace {

/// How many characters two texts share at their starts, or at their ends.
qsizetype sharedLength(QStringView a, QStringView b, bool atEnd)
{
    qsizetype shared = 0;
    for (const qsizetype stretch : {4096, 1}) {
        const auto next = [&](QStringView text) {
            return text.utf16() + (atEnd ? text.size() - shared - stretch : shared);
        };
        while (shared + stretch <= std::min(a.size(), b.size())
               && std::equal(next(a), next(a) + stretch, next(b))) {
            shared += stretch;
        }
    }
    return shared;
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
    if (!m_before.scene.input || !m_after.scene.input) {
        return;
    }
    const QString a = m_before.scene.input->text;
    const QString b = m_after.scene.input->text;
    m_start = sharedLength(a, b, false);
    const qsizetype tail =
        sharedLength(QStringView(a).sliced(m_start), QStringView(b).sliced(m_start), true);
    m_before.scene.input->text = a.sliced(m_start, a.size() - m_start - tail);
    m_after.scene.input->text = b.sliced(m_start, b.size() - m_start - tail);
}

void EditCommand::redo()
{
    if (!std::exchange(m_isNew, false)) {
        go(m_after, m_before);
    }
}

void EditCommand::go(const SceneFile &to, const SceneFile &from) const
{
    SceneFile whole = to;
    if (whole.scene.input && from.scene.input && m_current.scene.input) {
        whole.scene.input->text =
            QString(m_current.scene.input->text)
                .replace(m_start, from.scene.input->text.size(), whole.scene.input->text);
    }
    m_restore(whole);
}

} // namespace gridstep
