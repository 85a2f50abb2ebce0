#include "core/own/log.h"

namespace gridstep::own {
namespace {

constexpr Count MostKept = 4;

Effect effectOf(const State &state, Words record)
{
    Effect effect{{record[0]}};
    const Record kind = effect.head.record();
    if (kind == Record::Set || kind == Record::Print) {
        effect.come = {{record[1]}};
        effect.gone = {kind == Record::Set ? state.values[effect.head.number()] : Unset};
        return effect;
    }
    const Paged<Datum> &items = state.objects[effect.head.number()].items;
    effect.sizeBefore = items.size();
    effect.at = record[1];
    if (kind == Record::Splice) {
        effect.goneCount = record[2];
        effect.comeCount = record[3];
        for (Count index = 0; index < std::min(effect.goneCount, MostKept); ++index) {
            effect.gone.push_back(items[effect.at + index]);
        }
        for (const Word word : record.subspan(4, std::min(effect.comeCount, MostKept))) {
            effect.come.push_back({word});
        }
    } else if (kind == Record::Put || kind == Record::Drop) {
        effect.key = {record[2]};
        effect.come = {kind == Record::Put ? Datum{record[3]} : Unset};
    } else if (kind == Record::HeapPush) {
        effect.come = {{record[2]}};
    } else {
        effect.gone = {items[0]};
    }
    return effect;
}

bool isWorthTelling(const State &state, Words record)
{
    const Record kind = Head{record[0]}.record();
    if (kind == Record::Set) {
        return Datum{record[1]} != Unset || state.wording().forgets;
    }
    // In a priority queue, items that tie may change places.
    if (kind == Record::Splice && record[2] == record[3]
        && state.objectOf(Head{record[0]}.object())->isSorted) {
        return false;
    }
    return kind == Record::Print || (kind >= Record::Splice && kind <= Record::HeapPop);
}

} // namespace

bool Snapshot::changesMany() const
{
    const auto isItem = [](const Effect &effect) { return effect.head.record() != Record::Set; };
    return std::cmp_greater(std::ranges::count_if(effects, isItem), MostReads);
}

Read Read::from(Words record)
{
    const Head head{record[0]};
    if (head.record() == Record::Read) {
        return {head, {record[1]}, {record[2]}, {record[3]}};
    }
    return {Head::of(Record::Seek, head.number() & 1), {(head.number() >> 1) * 4 + 3}, {record[1]}};
}

const Snapshot &Bookmark::at(const Trace &trace, Count index)
{
    const Chunk &chunk = trace.chunkOf(index);
    const auto log = std::static_pointer_cast<const Log>(chunk.attachment);
    const auto stepOf = [&](Count shown) {
        if (log->shown.empty() || shown < chunk.firstStep) {
            return log->shown.empty() ? shown : log->before.step;
        }
        return log->shown[shown - chunk.firstStep];
    };
    State &state = m_snapshot.state;
    if (log != m_log || state.step > stepOf(index)) {
        m_log = log;
        state = log->before;
        m_read = 0;
    } else if (state.step == stepOf(index)) {
        return m_snapshot;
    }
    gather(stepOf(index - 1) + 1, stepOf(index));
    const bool hasNext = m_read < log->records.size();
    m_snapshot.finding = log->finding;
    m_snapshot.next = hasNext ? std::optional(Head{log->records[m_read]}) : std::nullopt;
    m_snapshot.verdict = hasNext ? std::nullopt : log->verdict;
    return m_snapshot;
}

void Bookmark::gather(Count first, Count last)
{
    Snapshot &now = m_snapshot;
    State &state = now.state;
    const Words records(m_log->records);
    const auto isInside = [&](Count step) {
        return m_read < records.size() && (state.step < step || !Head{records[m_read]}.isStep());
    };
    while (isInside(first - 1)) {
        m_read += state.apply(records.subspan(m_read));
    }
    now.effects.clear();
    now.reads.clear();
    now.ran.clear();
    now.said.clear();
    // By depth, how many reads there were when a loop last turned. Earlier ones are old news.
    QMap<Count, std::size_t> turns;
    while (isInside(last)) {
        const Words record = records.subspan(m_read);
        const Head head{record[0]};
        if (head.isStep()) {
            now.head = head;
            if (state.step + 1 == last) {
                now.atStart = now.is(Record::Return) ? state : State();
            }
            now.returned = now.is(Record::Return) ? Datum{record[1]} : Unset;
        }
        const std::pair place{state.calls.size(), head.lineOrFunction()};
        if (head.record() == Record::Line && first < last && !head.isSaying()) {
            if (const auto kind = Statement(head.kind());
                kind == Statement::For || kind == Statement::While) {
                turns[place.first] = now.reads.size();
                now.ran.erase(now.ran.upperBound(place), now.ran.end());
            }
            now.ran[place] = head;
        } else if (head.record() == Record::Return) {
            now.ran.erase(now.ran.lowerBound({place.first, 0}), now.ran.end());
        } else if (head.record() == Record::Say) {
            now.said = lettersIn(record);
        } else if (isWorthTelling(state, record)) {
            now.effects.push_back(effectOf(state, record));
        } else if (head.record() == Record::Read || head.record() == Record::Seek) {
            now.reads.push_back(Read::from(record));
        }
        m_read += state.apply(record);
    }
    std::size_t old = 0;
    for (auto turn = turns.begin(); turn != turns.upperBound(state.calls.size()); ++turn) {
        old = std::max(old, *turn);
    }
    now.reads.erase(now.reads.begin(), now.reads.begin() + Count(old));
}

const Snapshot &snapshotAt(const Moment &now)
{
    return now.memory<Bookmark>().at(now.trace(), now.index());
}

} // namespace gridstep::own
