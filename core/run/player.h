#pragma once

#include "core/run/pace.h"
#include "core/run/worker.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace gridstep {

/// Plays a timeline while the worker is still filling it. A timer here paces playback; the worker
/// never waits for it.
class Player : public QObject
{
    Q_OBJECT

public:
    static constexpr Count End = Timeline::End;
    static constexpr double SlowestSpeed = 0.5;
    static constexpr int BeatMilliseconds = 1600;

    explicit Player(QObject *parent = nullptr);

    /// Drops the old runs and starts these. The position is reached when the steps arrive. If there
    /// is no memory for them, it throws `std::bad_alloc` and changes nothing.
    void load(const std::vector<PuzzlePtr> &puzzles, Count position = 0);
    void setBudget(Count bytes) { m_budget = bytes; }

    /// About how much memory the runs hold.
    Count bytes() const;
    /// Ends the runs' threads and frees their steps, but remembers the place in them.
    void giveWay();
    /// Starts runs that gave way again, and returns to that place as the steps arrive.
    void comeBack();
    /// The same after memory has run out: from the first step, and keeping no more than this.
    void comeBackWithin(Count bytes);
    bool hasGivenWay() const { return m_hasGivenWay; }
    /// Whether the place that was left has yet to be reached again.
    bool isComingBack() const { return isRunning() && m_timeline.last() < m_leftAt; }
    /// The position to save: the one asked for, or at `End` as far as the run has been.
    Count place() const { return wanted() == End ? std::max(position(), m_leftAt) : wanted(); }

    /// Stops the worker. The steps so far stay.
    void cancel();
    bool isRunning() const { return !m_wasCancelled && !m_timeline.isFinished(); }
    bool wasCancelled() const { return m_wasCancelled; }
    Count stepsTaken() const;

    Timeline &timeline() { return m_timeline; }
    const Timeline &timeline() const { return m_timeline; }
    Count position() const { return std::min(m_wanted, m_timeline.last()); }
    /// The position asked for, which may lie beyond the steps that have arrived.
    Count wanted() const { return isRunning() ? m_wanted : position(); }
    bool isAtEnd() const
    {
        return m_wanted == End || (!isRunning() && m_wanted >= m_timeline.last());
    }
    /// The position whose frames are on show. It is `End` while they follow a run that is going.
    Count shown() const { return wanted() == End ? End : position(); }
    /// How many lines on the way to the next step have been stepped through.
    int linesAhead() const { return m_linesAhead; }
    void passLines(int lines);
    /// Which of its `Beats` the step is at, from 1, or 0 once it is whole.
    int beat() const { return m_beat; }
    std::vector<Frame> frames() { return m_timeline.framesAt(shown()); }
    /// Whether the end is wanted, and can be shown before the run gets there.
    bool hasInstantResult();

    void seek(Count position);
    /// Pauses at a step of one of the runs.
    void goToStep(int lane, Count step);
    /// Moves by steps of the current level, backwards if negative.
    void step(Count steps);
    /// Whether any run has calls. These two go by the first that has.
    bool hasCalls() const { return laneWithCalls() >= 0; }
    void stepOver(bool forwards);
    void stepOut(bool forwards);

    bool isPlaying() const { return m_ticker.isActive(); }
    void play();
    /// Plays as far as a position, in a few seconds unless a speed has been set.
    void playTo(Count position);
    void pause();

    Level level() const { return m_level; }
    void setLevel(Level level) { m_level = level; }
    /// With no code on show, there is nothing to see on the lines between two steps.
    void setShowsLines(bool shows) { m_showsLines = shows; }
    /// In steps of the current level a second. Until one is set, it suits the run and its phase.
    double speed() const;
    void setSpeed(std::optional<double> speed) { m_speed = speed; }
    /// The whole run's pace while no speed is set.
    const Pace &pace() const { return m_pace; }
    /// The speed at which the whole run takes a few seconds.
    double fastestSpeed() const;

    const QSet<int> &breakpoints(int lane) const { return m_breakpoints[lane]; }
    void toggleBreakpoint(int lane, int line);
    /// Goes to the next step that runs a line with a breakpoint, or the one before, or failing that
    /// to that end of the run.
    void runToBreakpoint(bool forwards);

    /// Stepping and playing go no further than the gate, and emit `gateReached` if they try to.
    void setGate(std::optional<Count> position) { m_gate = position; }

signals:
    /// There is another frame to show. `isOneStep` says that it follows on from the last.
    void moved(bool isOneStep);
    /// Steps or an outcome arrived, or the run was stopped.
    void progressed();
    /// The runs are gone, and so should be any frame that keeps their memory.
    void gaveWay();
    void playingChanged();
    void gateReached();
    void failed(const QString &cause);

private:
    void dropRuns(const std::vector<PuzzlePtr> &puzzles);
    void startRuns();
    int laneOf(Worker::RunId run) const;
    void arrived();
    void publish();
    /// Whether every run has kept its steps up to a position, or all of them that it ever will.
    bool hasComeTo(Count position) const;
    Count laneBudget() const;
    void prepareCursors();
    void planPace();
    Count positionAfter(double seconds);
    void tick();
    Count stepsAway(Count steps) const;
    bool stopsBetweenSteps() const;
    bool stepsOneLine(int way);
    /// Goes to the first breakpoint among a step's lines, which count from 1, if there is one.
    bool stopsOnTheWayTo(Count step, int from, int way);
    int laneWithCalls() const;
    void stepBy(Count (*target)(const Trace &, Count, bool), bool forwards);
    std::optional<Count> nextBreakpoint(int way) const;
    void advanceTo(Count target);
    void setBeat(int beat);

    Timeline m_timeline;
    Timeline m_dropped; ///< Freeing a long run is slow, so the next one's thread does it.
    std::vector<Worker::RunId> m_runs;
    std::array<QSet<int>, Scene::MostMethods> m_breakpoints;
    std::optional<Count> m_gate;
    Count m_budget = limits::TraceBytes;
    Count m_smallerBudget = End; ///< For these runs alone, once memory has run out in them.
    Count m_wanted = 0;
    int m_linesAhead = 0;
    int m_beat = 0;
    bool m_showsLines = true;
    Count m_counted = 0;
    Count m_leftAt = 0;
    Count m_stopAt = End; ///< How far a run had come that was stopped before it gave way.
    bool m_hasGivenWay = false;
    bool m_isBehind = false;
    bool m_wasCancelled = false;
    Level m_level = Level::Line;
    std::optional<double> m_speed;
    Pace m_pace;
    Pace m_stretch; ///< From where `playTo` began to its target.
    std::optional<Count> m_target;
    double m_owed = 0;
    QTimer m_starter;
    QTimer m_ticker;
    QTimer m_beater;
    QTimer m_publisher;
    QTimer m_preparer; ///< Fires whenever the thread has nothing else to do.
    QElapsedTimer m_clock;
    Worker m_worker; // Last, so that its threads end before anything else goes.
};

} // namespace gridstep
