#pragma once

#include "core/kit/tiles.h"
#include "ui/document/state.h"

#include <QUndoCommand>

namespace gridstep {

/// One step of the history: the pieces that an edit changed, and where it was made. Of a grid it
/// keeps only the cells that differ, so that a hundred strokes on a huge map do not keep a hundred
/// maps.
class Change : public QUndoCommand
{
public:
    /// The edit has been made already, and turned `work` and `view` into `state`.
    Change(const QString &label, const Work &work, View view, State &state);

    void undo() override;
    void redo() override;
    /// The pieces that differ.
    QList<PieceId> pieces() const;

private:
    /// A piece as it is on the other side of the change.
    struct Other
    {
        PieceId id = 0;
        std::optional<Piece> piece;
        std::optional<Patch> patch; ///< If set, it stands for the scene's grid.
    };

    void swapPieces();

    State &m_state;
    View m_before;
    View m_after;
    std::vector<Other> m_others;
    bool m_isNew = true;
};

} // namespace gridstep
