#include "ui/document/change.h"

#include <utility>

namespace gridstep {
namespace {

const TileGrid *gridIn(const Piece &piece)
{
    const auto *made = std::get_if<MadeScene>(&piece);
    return made != nullptr && made->scene.input ? gridOf(*made->scene.input) : nullptr;
}

std::shared_ptr<const Model> &modelIn(Piece &piece)
{
    return std::get<MadeScene>(piece).scene.input->model;
}

} // namespace

Change::Change(const QString &label, const Work &work, View view, State &state)
    : QUndoCommand(label), m_state(state), m_before(std::move(view)), m_after(state.view)
{
    for (auto now = state.work.cbegin(); now != state.work.cend(); ++now) {
        const auto old = work.find(now.key());
        if (old == work.end()) {
            m_others.push_back({now.key()});
        } else if (*old != *now) {
            Other &other = m_others.emplace_back(Other{now.key(), *old});
            if (gridIn(*old) != nullptr && gridIn(*now) != nullptr) {
                other.patch = gridIn(*old)->patchTo(*gridIn(*now));
            }
            if (other.patch) {
                modelIn(*other.piece) = nullptr;
            }
        }
    }
}

QList<PieceId> Change::pieces() const
{
    QList<PieceId> ids;
    std::ranges::transform(m_others, std::back_inserter(ids), &Other::id);
    return ids;
}

void Change::undo()
{
    swapPieces();
    m_state.view = m_before;
}

void Change::redo()
{
    if (!std::exchange(m_isNew, false)) {
        swapPieces();
        m_state.view = m_after;
    }
}

void Change::swapPieces()
{
    // A grid may not fit in memory, so nothing is changed until all are made.
    Work work = m_state.work;
    std::vector<Other> others = m_others;
    for (Other &other : others) {
        std::optional<Piece> now;
        if (work.contains(other.id)) {
            now = work.take(other.id);
        }
        if (other.patch) {
            modelIn(*other.piece) =
                other.patch->flips.empty() ? modelIn(*now) : gridIn(*now)->patched(*other.patch);
            modelIn(*now) = nullptr;
        }
        if (other.piece) {
            work[other.id] = *other.piece;
        }
        other.piece = std::move(now);
    }
    m_state.work = std::move(work);
    m_others = std::move(others);
}

} // namespace gridstep
