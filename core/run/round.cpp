#include "core/run/round.h"

#include <map>

namespace gridstep {
namespace {

constexpr std::size_t LongestRound = 8;
constexpr int MostTried = 2000;

const Ask *askAt(const Timeline &timeline, Count position)
{
    const Replay &replay = timeline.lane(0);
    const Count next = timeline.stepOf(0, position) + 1;
    return next < replay.trace().size() ? &replay.puzzle()->askBefore(replay.trace().step(next))
                                        : nullptr;
}

} // namespace

std::optional<Question> questionAt(Timeline &timeline, Count position, const QStringList &topics)
{
    const Ask *ask = askAt(timeline, position);
    if (ask == nullptr || !ask->pose || !(topics.isEmpty() || topics.contains(ask->topic.id))) {
        return std::nullopt;
    }
    Replay &replay = timeline.lane(0);
    const Count step = timeline.stepOf(0, position);
    return ask->pose(replay.cursorAt(step), replay.trace().step(step + 1));
}

std::vector<Count> planRound(Timeline &timeline, Count from, Count until, const QStringList &topics)
{
    const auto asks = [](int lane, const EventKind &kind) { return lane == 0 && kind.asks; };
    std::vector<Count> round;
    std::vector<Count> plain;
    std::map<QString, int> taken;
    auto next = timeline.find(asks, from, 1);
    for (int tried = 0; next && *next <= until && *next - from <= RoundReach && tried < MostTried
                        && round.size() < LongestRound;
         ++tried, next = timeline.find(asks, *next, 1)) {
        const Count position =
            std::max(from, timeline.positionOf(0, timeline.stepOf(0, *next) - 1));
        const auto question = questionAt(timeline, position, topics);
        if (!question) {
            continue;
        }
        // Half of a topic's share is for each answer, or a class would learn to say yes.
        const Topic &topic = askAt(timeline, position)->topic;
        const bool isYesNo = question->kind == Question::Kind::YesNo;
        int &count = taken[topic.id + (isYesNo ? question->value : QString())];
        if (!topics.isEmpty() || (position == from && from > 0)
            || (question->isTelling && count < (isYesNo ? (topic.usual + 1) / 2 : topic.usual))) {
            ++count;
            round.push_back(position);
        } else if (plain.size() < 3) {
            plain.push_back(position);
        }
    }
    return round.empty() ? plain : round;
}

} // namespace gridstep
