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

bool isWorthTelling(Record record)
{
    return record == Record::Set || record == Record::Print
           || (record >= Record::Splice && record <= Record::HeapPop);
}

struct Place
{
    std::shared_ptr<const Log> log;
    std::size_t read = 0;
    Snapshot snapshot;
};

} // namespace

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
    while (isInside(now.index())) {
        if (isWorthTelling(Head{records[read]}.record())) {
            snapshot.effects.push_back(effectOf(state, records.subspan(read)));
        }
        read += state.apply(records.subspan(read));
    }
    snapshot.next = read < records.size() ? std::optional(Head{records[read]}) : std::nullopt;
    snapshot.verdict = snapshot.next ? std::nullopt : log->verdict;
    return snapshot;
}

} // namespace gridstep::own
