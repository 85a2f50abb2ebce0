#pragma once

#include "core/frame/picture.h"
#include "core/trace/trace.h"

namespace gridstep {

/// What a run's steps do to the cells. A trace says only which role a cell takes; the role that it
/// loses is found here, by playing each chunk once, and kept for the way back.
class History
{
public:
    /// The bounds of the lists' sizes.
    struct Sizes
    {
        std::array<Count, MostLists> lowest{}; ///< Within a chunk.
        Count peakFrontierBefore = 0;          ///< Over all the chunks before it.
    };

    /// The trace must outlive the history.
    explicit History(const Trace &trace);

    /// Takes in the run's next chunk. The roles stay as they are.
    void play(const Chunk &chunk);

    /// Makes the roles what they are just after this step, whose chunk must have been played.
    void moveTo(Count index);
    Marks marks() const { return {m_trace->layout().box, m_roles, m_moves, m_changed}; }

    /// For the chunk of a step that has been played.
    const Sizes &sizesAt(Count index) const { return m_played[index / Chunk::Steps].sizes; }

    /// Frees the way back, but for the newest chunk's.
    void forgetPast();

private:
    struct Played
    {
        SharedSpan<RoleFlip> flips;
        Sizes sizes;
    };

    template <class Apply>
    void forEachFlipUpTo(Count index, Apply apply) const;
    Box rowsChangedUpTo(Count index) const;
    Sizes measure(const Chunk &chunk);

    const Trace *m_trace;
    std::shared_ptr<ZeroedArray<Role>> m_roles;
    ZeroedArray<Role> m_rolesAhead; ///< After the last chunk that was played.
    Arena m_arena;
    std::vector<Played> m_played; ///< By chunk.
    Count m_index = -1;

    Count m_peak = 0;
    Count m_moves = 0;
    Box m_changed;
};

} // namespace gridstep
