#pragma once

#include "core/lessons/raptors/board.h"

// What the methods that look out from each square share: going over the squares, or asking about
// just one, and the picture of their rays.

namespace gridstep::raptors {

/// The direction of the latest ray.
constexpr Value<Direction> Way{"way"};
/// Where the finished rays from this square have stopped.
constexpr List Ends{"ends"};

/// The steps of a ray. A method with a function for each way has tags for each.
struct RayTags
{
    StepTag aim = "aim";
    StepTag walk = "walk";
    StepTag edge = "edge";
    StepTag hit = "hit";
};

enum class Sight : std::uint8_t { Nothing, Raptor, NeverEnds };

/// The rays from one square.
class Lookout
{
public:
    Lookout(const Board &given, Recorder &recorder, bool isAsked, std::optional<Direction> onlyWay)
        : board(given), record(recorder), m_isAsked(isAsked), m_onlyWay(onlyWay)
    {}

    const Board &board;
    Recorder &record;
    Cell square;

    void standOn(Cell cell);
    /// Whether there is no need to look any further.
    bool hasAnswer() const
    {
        return m_sight == Sight::NeverEnds || (m_sight == Sight::Raptor && !m_isAsked);
    }
    bool wants(Direction way) const { return !hasAnswer() && way == m_onlyWay.value_or(way); }
    /// Records that a ray sets off, and then each square that it comes to. `goesOnFrom` is false at
    /// the edge or at a raptor.
    void aim(Direction way, const RayTags &tags = {});
    bool goesOnFrom(Cell at, const RayTags &tags = {});
    /// Records that a ray would stay where it is for ever.
    void giveUp();
    Sight sight() const { return m_sight; }

private:
    bool m_isAsked; ///< Then every ray is followed, even after one has met a raptor.
    std::optional<Direction> m_onlyWay;
    Sight m_sight = Sight::Nothing;
    Stack<Cell> m_ends{record, Ends};
};

/// How one method looks about.
struct Looking
{
    void (*lookAround)(Lookout &);
    StepKinds steps;
    bool canStick = false;
};

StepKinds raySteps(const Board &board, const RayTags &tags = {});

Script lookingScript(const Board &board, Looking looking);

} // namespace gridstep::raptors
