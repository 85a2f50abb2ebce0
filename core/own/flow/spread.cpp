#include "core/own/flow/spread.h"

#include <deque>

namespace gridstep::own::flow {
namespace {

constexpr std::size_t LongestPath = 5;
constexpr std::size_t LargestFamily = 2000;

char lastStepOf(const Place &place)
{
    return place.path.empty() ? '\0' : place.path.back();
}

/// Two plain variables, or two parts of one tuple, or the two sides of one table.
bool isPair(const Place &one, const Place &other)
{
    if (one.variable != other.variable) {
        return one.path.empty() && other.path.empty()
               && one.variable.isField() == other.variable.isField();
    }
    const char low = std::min(lastStepOf(one), lastStepOf(other));
    const char high = std::max(lastStepOf(one), lastStepOf(other));
    const bool isApart = (low >= '0' && low < high && high <= '9') || (low == 'c' && high == 'r');
    return isApart && one.path.size() == other.path.size()
           && std::equal(one.path.begin(), one.path.end() - 1, other.path.begin());
}

} // namespace

Spreader::Spreader(const Flows &flows, Budget &budget) : m_flows(flows), m_budget(budget)
{
    for (int link = 0; link < std::ssize(flows.links); ++link) {
        for (const int end : {0, 1}) {
            m_ends[flows.links[link].ends[end].variable].emplace_back(link, end);
        }
    }
}

std::vector<Spreader::Move> Spreader::movesFrom(const Place &place)
{
    const Kinds &kinds = m_flows.kinds;
    std::vector<Move> moves;
    for (const auto &[link, end] : m_ends[place.variable]) {
        const std::array<Place, 2> &ends = m_flows.links[link].ends;
        if (!m_budget.spend(8)) {
            break;
        }
        if (!place.path.starts_with(ends[end].path)) {
            continue;
        }
        Place to = ends[1 - end].at(place.path.substr(ends[end].path.size()));
        const bool isBarred =
            to.path.empty() ? kinds.isSize(to.variable) : kinds.counters.contains(to.variable);
        if (to.path.size() <= LongestPath && !isBarred) {
            moves.push_back({link, end, std::move(to)});
        }
    }
    return moves;
}

/// The move that takes the other number along: by the same link if that carries a value which holds
/// both, or else by the nearest link of its group.
const Spreader::Move *Spreader::partnerOf(const Move &move, const Place &from,
                                          const std::vector<Move> &others)
{
    const Link &link = m_flows.links[move.link];
    const bool carriesBoth = from.path.size() > link.ends[move.end].path.size();
    // Of two that are equally near, the later is taken.
    const auto distanceTo = [&move](const Move &other) {
        return std::abs(4 * (other.link - move.link) - 1);
    };
    const Move *nearest = nullptr;
    for (auto other = others.begin(); other != others.end() && m_budget.spend(1); ++other) {
        const bool goesAlong =
            carriesBoth ? other->link == move.link : m_flows.links[other->link].group == link.group;
        if (goesAlong && other->end == move.end && isPair(move.to, other->to)
            && (nearest == nullptr || distanceTo(*other) < distanceTo(*nearest))) {
            nearest = &*other;
        }
    }
    return nearest;
}

Reached Spreader::from(const Pair &seed)
{
    const Kinds &kinds = m_flows.kinds;
    if (!isPair(seed.first, seed.second) || m_taken.contains(seed)
        || kinds.isSize(seed.first.variable) || kinds.isSize(seed.second.variable)) {
        return {};
    }
    Reached found{{seed}, {{seed, 1}}};
    for (std::size_t at = 0; at < std::min(found.pairs.size(), LargestFamily); ++at) {
        const auto [first, second] = Pair(found.pairs[at]);
        m_taken.insert({{first, second}, {second, first}});
        const std::vector<Move> others = movesFrom(second);
        for (const Move &move : movesFrom(first)) {
            const Move *partner = partnerOf(move, first, others);
            if (partner == nullptr || !m_budget.spend(16)) {
                continue;
            }
            const Pair pair{move.to, partner->to};
            if (!m_flows.links[move.link].isExact) {
                m_steppedTo.insert(pair);
            }
            if (found.ways.contains(pair)) {
                ++found.ways[pair];
            } else if (!found.ways.contains({pair.second, pair.first}) && !m_taken.contains(pair)) {
                found.ways[pair] = 1;
                found.pairs.push_back(pair);
            }
        }
    }
    return found;
}

std::vector<Place> Spreader::fromEach(const std::vector<Place> &seeds, bool isExact)
{
    std::deque<Place> found; // It grows while it is gone through.
    std::set<Place> known;
    const auto add = [&](const Place &place) {
        if (found.size() < LargestFamily && known.insert(place).second) {
            found.push_back(place);
        }
    };
    std::ranges::for_each(seeds, add);
    for (std::size_t at = 0; at < found.size();) {
        const Place &place = found[at++];
        for (const Move &move : movesFrom(place)) {
            const Link &link = m_flows.links[move.link];
            const bool keepsIt = link.isExact && lastStepOf(move.to) == lastStepOf(place);
            if (!link.isForPairs && (keepsIt || !isExact)) {
                add(move.to);
            }
        }
    }
    return {found.begin(), found.end()};
}

} // namespace gridstep::own::flow
