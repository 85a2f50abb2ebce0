#include "core/run/player.h"

#include "core/run/lines.h"
#include "core/trace/call_steps.h"
#include <utility>

namespace gridstep {

Player::Player(QObject *parent) : QObject(parent)
{
    m_starter.setSingleShot(true);
    connect(&m_starter, &QTimer::timeout, this, &Player::startRuns);

    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Player::tick);
    connect(&m_beater, &QTimer::timeout, this, [this] {
        setBeat(m_beat < m_timeline.beatsAt(position()) ? m_beat + 1 : 0);
        emit moved(m_beat > 0);
    });

    // Chunks arrive far faster than frames can be drawn, so news of them is gathered up.
    m_publisher.setSingleShot(true);
    m_publisher.setInterval(30);
    connect(&m_publisher, &QTimer::timeout, this, &Player::publish);

    connect(&m_preparer, &QTimer::timeout, this, &Player::prepareCursors);

    connect(&m_worker, &Worker::progressed, this, [this](Worker::RunId run, const ChunkPtr &chunk) {
        if (const int lane = laneOf(run); lane >= 0) {
            m_timeline.lane(lane).append(chunk);
            arrived();
        }
    });
    connect(&m_worker, &Worker::counted, this, [this](Worker::RunId run, Count steps) {
        if (laneOf(run) >= 0) {
            m_counted = std::max(m_counted, steps);
            arrived();
        }
    });
    connect(&m_worker, &Worker::finished, this, [this](Worker::RunId run, const Outcome &outcome) {
        if (const int lane = laneOf(run); lane >= 0) {
            m_timeline.lane(lane).finish(outcome);
            m_isBehind = true;
            publish();
        }
    });
    connect(&m_worker, &Worker::failed, this, [this](Worker::RunId run, const QString &cause) {
        if (laneOf(run) >= 0) {
            cancel();
            emit failed(cause);
        }
    });
}

void Player::dropRuns(const std::vector<PuzzlePtr> &puzzles)
{
    Timeline fresh(std::vector<Replay>(puzzles.begin(), puzzles.end()));
    m_worker.stopAll();
    m_runs.clear();
    m_preparer.stop();
    m_dropped = std::exchange(m_timeline, std::move(fresh));
    m_counted = 0;
    m_linesAhead = 0;
    setBeat(0);
    m_pace = {};
    m_wasCancelled = false;
    m_isBehind = true;
}

void Player::load(const std::vector<PuzzlePtr> &puzzles, Count position)
{
    dropRuns(puzzles);
    if (m_target) {
        pause();
    }
    for (int i = 0; i < std::ssize(puzzles); ++i) {
        if (i >= m_dropped.laneCount()
            || &m_dropped.lane(i).puzzle()->method() != &puzzles[i]->method()
            || (m_dropped.lane(i).puzzle()->listing().texts != puzzles[i]->listing().texts
                && !puzzles[i]->isProgram())) {
            m_breakpoints[i].clear();
        }
    }
    m_wanted = position;
    m_leftAt = 0;
    m_stopAt = End;
    m_smallerBudget = End;
    m_hasGivenWay = false;
    // A picture that needs no run is drawn before the run can compete with it.
    if (hasInstantResult()) {
        m_starter.start();
    } else {
        startRuns();
    }
    // A short run is over before this fires, so a drag does not flicker through its empty board.
    arrived();
}

void Player::startRuns()
{
    m_starter.stop();
    auto dropped = std::make_shared<Timeline>(std::exchange(m_dropped, {}));
    for (int i = 0; i < m_timeline.laneCount(); ++i) {
        m_runs.push_back(
            m_worker.start(m_timeline.lane(i).puzzle(), laneBudget(), std::exchange(dropped, {})));
    }
}

Count Player::bytes() const
{
    Count total = 0;
    for (int i = 0; i < m_timeline.laneCount() && !m_hasGivenWay; ++i) {
        total += m_timeline.lane(i).bytes();
    }
    return total;
}

void Player::giveWay()
{
    if (std::exchange(m_hasGivenWay, true)) {
        return;
    }
    pause();
    m_starter.stop();
    m_publisher.stop();
    m_leftAt = isComingBack() ? m_leftAt : position();
    if (m_wasCancelled) {
        m_stopAt = m_timeline.last();
        m_wanted = position();
    }
    std::vector<PuzzlePtr> puzzles(m_timeline.laneCount());
    for (int i = 0; i < m_timeline.laneCount(); ++i) {
        puzzles[i] = m_timeline.lane(i).puzzle();
    }
    dropRuns(puzzles);
    m_dropped = {};
    emit gaveWay();
}

void Player::comeBack()
{
    if (std::exchange(m_hasGivenWay, false)) {
        startRuns();
        arrived();
    }
}

void Player::comeBackWithin(Count bytes)
{
    constexpr Count LeastBytes = 8 * limits::Megabyte;
    m_smallerBudget = std::max(bytes, LeastBytes);
    m_wanted = m_leftAt = 0;
    comeBack();
}

int Player::laneOf(Worker::RunId run) const
{
    const auto found = std::find(m_runs.begin(), m_runs.end(), run);
    return found == m_runs.end() ? -1 : int(found - m_runs.begin());
}

void Player::arrived()
{
    if (!m_publisher.isActive()) {
        m_publisher.start();
    }
}

void Player::publish()
{
    m_publisher.stop();
    if (isRunning() && hasComeTo(m_stopAt)) {
        cancel();
        return;
    }
    if (!isRunning()) {
        m_preparer.start();
    }
    planPace();
    const bool wasBehind = std::exchange(m_isBehind, isRunning() && !hasComeTo(m_wanted));
    if (wasBehind) {
        emit moved(false);
    }
    emit progressed();
}

bool Player::hasComeTo(Count position) const
{
    for (int i = 0; i < m_timeline.laneCount(); ++i) {
        const Replay &replay = m_timeline.lane(i);
        const bool isShort =
            replay.trace().size() == 0 || m_timeline.positionOf(i, replay.lastStep()) < position;
        const bool isFull = replay.trace().bytes() >= laneBudget();
        if (isShort && !isFull && !replay.outcome()) {
            return false;
        }
    }
    return position != End;
}

Count Player::laneBudget() const
{
    // Three runs take no more than two may.
    return std::min(m_budget, m_smallerBudget) * 2 / std::max(2, m_timeline.laneCount());
}

void Player::planPace()
{
    constexpr double WholeSeconds = 90;
    constexpr double StretchSeconds = 10;
    m_pace = Pace(m_timeline, 0, m_timeline.last(), WholeSeconds);
    if (m_target) {
        m_stretch =
            Pace(m_timeline, position(), std::min(*m_target, m_timeline.last()), StretchSeconds);
    }
}

void Player::prepareCursors()
{
    // A chunk takes a twentieth of a millisecond, so no key or click is kept waiting.
    for (int i = 0; i < m_timeline.laneCount(); ++i) {
        if (m_timeline.lane(i).prepareCursor()) {
            return;
        }
    }
    m_preparer.stop();
}

void Player::cancel()
{
    if (isRunning()) {
        m_starter.stop();
        m_worker.stopAll();
        m_runs.clear();
        m_wasCancelled = true;
        publish();
    }
}

Count Player::stepsTaken() const
{
    return std::max(m_counted, m_timeline.last());
}

bool Player::hasInstantResult()
{
    return m_wanted == End && isRunning() && m_timeline.lane(0).instantResult();
}

void Player::seek(Count position)
{
    const Count from = this->position();
    m_wanted = std::max<Count>(position, 0);
    m_linesAhead = 0;
    m_isBehind = isRunning() && !hasComeTo(m_wanted);
    const bool isOnward = m_wanted != End && this->position() > from;
    const bool isOneStep =
        isOnward && m_timeline.stepOf(0, this->position()) <= m_timeline.stepOf(0, from) + 1;
    if (this->position() != from) {
        // Whoever has asked for a high speed does not want to wait for beats.
        const bool isWatched =
            isPlaying() ? isOnward && m_speed.value_or(0) <= 2 * Pace::Readable : isOneStep;
        setBeat(isWatched && m_timeline.beatsAt(this->position()) > 0 ? 1 : 0);
    }
    emit moved(isOneStep || (isOnward && m_beat > 0));
}

void Player::setBeat(int beat)
{
    m_beat = beat;
    beat > 0 ? m_beater.start(BeatMilliseconds) : m_beater.stop();
}

void Player::goToStep(int lane, Count step)
{
    pause();
    seek(m_timeline.positionOf(lane, step));
}

Count Player::stepsAway(Count steps) const
{
    const auto isLargeEnough = [this](int, const EventKind &kind) { return kind.level >= m_level; };
    return m_timeline.find(isLargeEnough, position(), steps)
        .value_or(steps > 0 ? m_timeline.last() : 0);
}

bool Player::stopsBetweenSteps() const
{
    // Runs side by side keep level by their work, and a question must not be given away.
    return m_showsLines && m_timeline.laneCount() == 1 && !m_gate;
}

void Player::passLines(int lines)
{
    m_linesAhead = lines;
    setBeat(0);
    emit moved(false);
}

bool Player::stepsOneLine(int way)
{
    if (m_level != Level::Line || !stopsBetweenSteps()) {
        return false;
    }
    const Count step = way < 0 && m_linesAhead == 0 ? position() - 1 : position();
    const int between = step < 0 ? 0 : linesAfter(m_timeline.lane(0), step);
    const int lines = step < position() ? between : m_linesAhead + way;
    if (between == 0 || lines > between) {
        return false;
    }
    m_wanted = step;
    passLines(lines);
    return true;
}

void Player::step(Count steps)
{
    pause();
    if (steps == 1 && m_beat > 0 && m_beat < m_timeline.beatsAt(position())) {
        setBeat(m_beat + 1);
        emit moved(true);
        return;
    }
    if (std::abs(steps) == 1 && stepsOneLine(int(steps))) {
        return;
    }
    if (steps > 0) {
        advanceTo(stepsAway(steps));
    } else {
        seek(stepsAway(steps));
    }
}

int Player::laneWithCalls() const
{
    if (m_timeline.programLane() >= 0) {
        return m_timeline.programLane();
    }
    for (int lane = 0; lane < m_timeline.laneCount(); ++lane) {
        if (gridstep::hasCalls(m_timeline.lane(lane).trace().layout().events)) {
            return lane;
        }
    }
    return -1;
}

void Player::stepOver(bool forwards)
{
    stepBy(gridstep::stepOver, forwards);
}

void Player::stepOut(bool forwards)
{
    stepBy(gridstep::stepOut, forwards);
}

void Player::stepBy(Count (*target)(const Trace &, Count, bool), bool forwards)
{
    const int lane = laneWithCalls();
    if (lane < 0) {
        step(forwards ? 1 : -1);
        return;
    }
    pause();
    const Count from = m_timeline.stepOf(lane, position());
    const Count to =
        m_timeline.positionOf(lane, target(m_timeline.lane(lane).trace(), from, forwards));
    if (forwards) {
        advanceTo(std::min(std::max(to, position() + 1), m_timeline.last()));
    } else {
        seek(to);
    }
}

void Player::advanceTo(Count target)
{
    if (m_gate && *m_gate >= position() && *m_gate < target) {
        seek(*m_gate);
        pause();
        emit gateReached();
    } else {
        seek(target);
    }
}

void Player::playTo(Count position)
{
    play();
    m_target = position;
    planPace();
}

void Player::play()
{
    if (isAtEnd()) {
        seek(0);
    }
    m_wanted = position();
    m_target.reset();
    m_owed = 0.75; // The first step comes soon, even at the slowest speed.
    m_clock.start();
    m_ticker.start();
    emit playingChanged();
}

void Player::pause()
{
    m_target.reset();
    if (isPlaying()) {
        m_ticker.stop();
        emit playingChanged();
    }
}

double Player::speed() const
{
    if (m_speed) {
        return *m_speed;
    }
    if (m_target || m_level <= Level::Step) {
        return (m_target ? m_stretch : m_pace).speedAt(position());
    }
    const Trace &trace = m_timeline.lane(0).trace();
    const EventMask large = eventsWhere(
        trace.layout().events, [this](const EventKind &kind) { return kind.level >= m_level; });
    const Count steps = trace.size() > 0 ? trace.chunkOf(trace.size() - 1).after.countOf(large) : 0;
    return std::max(Pace::Readable,
                    m_pace.speedAt(position()) * double(steps) / double(m_timeline.last() + 1));
}

Count Player::positionAfter(double seconds)
{
    m_owed += speed() * seconds;
    const auto steps = Count(m_owed);
    m_owed -= double(steps);
    if (steps == 0) {
        return position();
    }
    if (m_speed || (!m_target && m_level > Level::Step)) {
        return stepsAway(steps);
    }
    // A fast phase must not carry its speed into the next.
    const std::vector<Count> &bounds = (m_target ? m_stretch : m_pace).bounds();
    const auto bound = std::ranges::upper_bound(bounds, position());
    return std::min({position() + steps, bound == bounds.end() ? End : *bound, m_timeline.last()});
}

void Player::tick()
{
    // A slow frame is not made up for afterwards, so nothing queues up.
    constexpr double LongestTick = 0.1;
    if (m_beat > 0) {
        return;
    }
    const Count target = positionAfter(std::min(LongestTick, double(m_clock.restart()) / 1000));
    if (target > position() && m_linesAhead > 0
        && stopsOnTheWayTo(position() + 1, m_linesAhead + 1, 1)) {
        pause();
    } else if (target > position()) {
        const Count stop = std::min(nextBreakpoint(1).value_or(End), m_target.value_or(End));
        advanceTo(std::min(target, stop));
        if (stop <= target) {
            pause();
            stopsOnTheWayTo(stop, 1, 1);
        }
    }
    if (isAtEnd()) {
        pause();
    }
}

double Player::fastestSpeed() const
{
    constexpr double Seconds = 3;
    return std::max(60.0, double(m_timeline.last()) / Seconds);
}

void Player::toggleBreakpoint(int lane, int line)
{
    if (!m_breakpoints[lane].remove(line)) {
        m_breakpoints[lane].insert(line);
    }
    emit progressed();
}

std::optional<Count> Player::nextBreakpoint(int way) const
{
    // Between two steps, the lines that lead to the next are left to `stopsOnTheWayTo`.
    const Count from = position() + (way > 0 && m_linesAhead > 0 ? 1 : 0);
    return m_timeline.findLine([this](int lane) { return m_breakpoints[lane]; }, from, way);
}

bool Player::stopsOnTheWayTo(Count step, int from, int way)
{
    const Trace &trace = m_timeline.lane(0).trace();
    if (!stopsBetweenSteps() || step < 1 || step >= trace.size()) {
        return false;
    }
    const std::vector<CodePath::Line> ran = trace.codeOf(trace.step(step)).ran;
    const int count = int(ran.size());
    for (int lines = std::min(from, count); lines >= 1 && lines <= count; lines += way) {
        if (m_breakpoints[0].contains(ran[lines - 1].number)) {
            seek(lines == count ? step : step - 1);
            passLines(lines % count);
            return true;
        }
    }
    return false;
}

void Player::runToBreakpoint(bool forwards)
{
    constexpr int Last = std::numeric_limits<int>::max();
    pause();
    const int way = forwards ? 1 : -1;
    const Count here = position();
    const int ownLines = here > 0 ? linesAfter(m_timeline.lane(0), here - 1) : 0;
    if (stopsOnTheWayTo(here + 1, m_linesAhead + way, way)
        || (!forwards && stopsOnTheWayTo(here, m_linesAhead > 0 ? Last : ownLines, way))) {
        return;
    }
    const auto stop = nextBreakpoint(way);
    if (!stop || !stopsOnTheWayTo(*stop, forwards ? 1 : Last, way)) {
        seek(stop.value_or(forwards ? End : 0));
    }
}

} // namespace gridstep
