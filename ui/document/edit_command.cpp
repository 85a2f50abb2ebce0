#include "ui/document/edit_command.h"

#include <utility>

namespace gridstep {
namespace {

/// How many characters two texts share at one end. `part` cuts out a stretch, counting from
/// that end.
template <class Part>
qsizetype sharedLength(QStringView a, QStringView b, Part part)
{
    qsizetype shared = 0;
    for (const qsizetype stretch : {4096, 1}) {
        while (shared + stretch <= std::min(a.size(), b.size())
               && part(a, shared, stretch) == part(b, shared, stretch)) {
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
    m_start = sharedLength(a, b, [](QStringView text, qsizetype from, qsizetype length) {
        return text.sliced(from, length);
    });
    const qsizetype tail =
        sharedLength(QStringView(a).sliced(m_start), QStringView(b).sliced(m_start),
                     [](QStringView text, qsizetype from, qsizetype length) {
                         return text.chopped(from).last(length);
                     });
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
