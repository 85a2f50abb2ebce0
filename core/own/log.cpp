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

struct Place
{
    std::shared_ptr<const Log> log;
    std::size_t read = 0;
    Snapshot snapshot;
};

} // namespace

Read Read::from(Words record)
{
    const Head head{record[0]};
    if (head.record() == Record::Read) {
        return {head, {record[1]}, {record[2]}, {record[3]}};
    }
    return {Head::of(Record::Seek, head.number() & 1), {(head.number() >> 1) * 4 + 3}, {record[1]}};
}

const Snapshot &snapshotAt(const Moment &now)
{
    auto &[log, read, snapshot] = now.memory<Place>();
    const Chunk &chunk = now.trace().chunkOf(now.index());
    State &state = snapshot.state;
    if (log != chunk.attachment || state.step > now.index()) {
        log = std::static_pointer_cast<const Log>(chunk.attachment);
        state = log->before;
        read = 0;
    } else if (state.step == now.index()) {
        return snapshot;
    }
    const Words records(log->records);
    const auto isInside = [&, &read = read](Count step) {
        return read < records.size() && (state.step < step || !Head{records[read]}.isStep());
    };
    while (isInside(now.index() - 1)) {
        read += state.apply(records.subspan(read));
    }
    snapshot.head = {records[read]};
    snapshot.atStart = snapshot.is(Record::Return) ? state : State();
    snapshot.returned = snapshot.is(Record::Return) ? Datum{records[read + 1]} : Unset;
    snapshot.effects.clear();
    snapshot.reads.clear();
    snapshot.finding = log->finding;
    while (isInside(now.index())) {
        const Words record = records.subspan(read);
        if (const Head head{record[0]}; isWorthTelling(state, record)) {
            snapshot.effects.push_back(effectOf(state, record));
        } else if (head.record() == Record::Read || head.record() == Record::Seek) {
            snapshot.reads.push_back(Read::from(record));
        }
        read += state.apply(records.subspan(read));
    }
    snapshot.next = read < records.size() ? std::optional(Head{records[read]}) : std::nullopt;
    snapshot.verdict = snapshot.next ? std::nullopt : log->verdict;
    return snapshot;
}

} // namespace gridstep::own
