#pragma once

#include "core/lesson/puzzle.h"
#include "core/lessons/galaxies/sky.h"
#include "core/lessons/galaxies/solvers.h"

namespace gridstep::galaxies {

/// In the order of the lesson's list.
enum class MethodId : std::uint8_t { Pairs, Copy, Sweep, OffByOne };

class GalaxyPuzzle : public Puzzle
{
public:
    GalaxyPuzzle(Setup given, std::shared_ptr<const Universe> universe);

    TraceLayout layout() const override
    {
        return {method().events, m_universe->grid.box(), Count(Note::Size)};
    }
    Outcome solve(Recorder &record) const override;
    Picture board() const override;
    void describe(const Cursor &cursor, Frame &frame) const override;
    std::optional<Scene> edit(const Stroke &stroke) const override;

    // In wording.cpp.
    QString sentence(const Cursor &cursor) const override;
    std::optional<Question> question(const Cursor &cursor, const Step &next) const override;

private:
    /// The stage after the cursor's step, or before it.
    Sky skyAt(const Cursor &cursor, bool before = false) const;
    Sky finalSky() const;
    Distance distance(Count a, Count b) const;
    void showPickedPair(const Sky &sky, Picture &picture) const;
    void describeSweep(const Cursor &cursor, const Sky &sky, Frame &frame) const;
    void describeMistake(const Sky &sky, Picture &picture) const;

    QString lineSentence(const Cursor &cursor, bool isRow) const;
    QString crossingSentence(const Cursor &cursor, bool isRow) const;
    QString landingSentence(Cell galaxy) const;
    QString pairSentence(Count a, Count b) const;
    QString closingSentence(const Cursor &cursor) const;

    std::shared_ptr<const Universe> m_universe;
    MethodId m_method;
    Count m_factor;
    Count m_growth; ///< What this method adds to an empty line.
};

Distance totalAt(const Cursor &cursor);

} // namespace gridstep::galaxies
