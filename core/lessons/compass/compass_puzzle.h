#pragma once

#include "core/lesson/puzzle.h"
#include "core/lessons/compass/diagram.h"

namespace gridstep::compass {

class CompassPuzzle : public Puzzle
{
public:
    CompassPuzzle(Setup given, RuleSet set);

    TraceLayout layout() const override
    {
        return {method().events, {}, Count(Note::FirstClash) + Diagram::MostRules};
    }
    Outcome solve(Recorder &record) const override;
    Picture board() const override { return m_diagram.picture(0, 0); }
    QString sentence(const Cursor &cursor) const override;
    void describe(const Cursor &cursor, Frame &frame) const override;
    std::optional<Question> question(const Cursor &cursor, const Step &next) const override;

private:
    /// The clashing rules that were noted: all of them, unless there are too many to draw.
    static std::vector<Count> clashAt(const Cursor &cursor);
    QString walkCycle(const std::vector<Count> &clash, Count size, Axis axis) const;
    QString ruleSentence(Count index) const;
    QString closingSentence(const Cursor &cursor) const;
    void describeClash(const Cursor &cursor, Frame &frame) const;
    void describeOrder(const Cursor &cursor, Frame &frame) const;

    RuleSet m_set;
    Diagram m_diagram;
};

} // namespace gridstep::compass
