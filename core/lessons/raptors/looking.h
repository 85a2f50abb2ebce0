#pragma once

#include "core/lessons/raptors/board.h"

// What the methods that look out from each square share: going over the squares, or asking about
// just one, and the picture of their rays.

namespace gridstep::raptors {

enum SquareEvent : std::uint8_t { Row, Square, Safe, Danger, Done, Stuck, Stopped };
enum RayEvent : std::uint8_t { Aim = Stopped + 1, Walk, Edge, Hit, FirstOwnEvent };

/// The direction of the latest ray.
constexpr Value<Direction> Way{1};
/// Where the finished rays from this square have stopped.
constexpr List Ends{1};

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
    /// the edge or at a raptor. `shift` is added to the event, for a method with lines for each
    /// way.
    void aim(Direction way, int shift = 0);
    bool goesOnFrom(Cell at, int shift = 0);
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
    /// The pseudocode for one square. %1 is what follows on seeing a raptor, and %2 the directions.
    QString code;
    QString functions; ///< Pseudocode for the end of the listing.
    StepKinds steps;
    /// Sets a step's frame right, where the usual one is not all.
    void (*show)(const Moment &, Frame &) = [](const Moment &, Frame &) {};
    bool canStick = false;
};

/// The steps aim, walk, edge and hit, with a shift to their events and an ending to their tags.
StepKinds raySteps(const Board &board, int shift = 0, const QString &ending = {});

Script lookingScript(const Board &board, Looking looking);

} // namespace gridstep::raptors
