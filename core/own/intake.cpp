#include "core/own/intake.h"

namespace gridstep::own {

Intake::Intake(const Board &board, Recorder &record) : m_board(board), m_record(record)
{
    record.attach([this] { return takeLog(); });
}

std::shared_ptr<const Attachment> Intake::takeLog()
{
    m_log->before.constants = m_state.constants;
    m_log->before.outline = m_state.outline;
    m_log->records.shrink_to_fit();
    // The pages that have changed are no longer shared with the copy at the chunk's start.
    constexpr Count PageBytes = Paged<Datum>::PageSize * sizeof(Datum);
    constexpr Count ListBytes = sizeof(QList<Datum>);
    m_log->bytes += std::ssize(m_log->records) * Count(sizeof(Word))
                    + (m_state.objects.pages() + m_state.constants.pages()) * ListBytes
                    + std::min<Count>(m_touches.size(), m_state.objects.pages())
                          * Paged<Object>::PageSize * Count(sizeof(Object));
    for (auto touched = m_touches.cbegin(); touched != m_touches.cend(); ++touched) {
        const Paged<Datum> &items = m_state.objects[touched.key()].items;
        m_log->bytes +=
            (items.pages() + 4) * ListBytes
            + std::min((touched.value() + 1) * PageBytes, items.size() * Count(sizeof(Datum)));
    }
    m_touches.clear();
    auto next = std::make_shared<Log>();
    next->before = m_state;
    return std::exchange(m_log, std::move(next));
}

void Intake::keep(Words record)
{
    if (m_record.isKeeping()) {
        m_log->records.insert(m_log->records.end(), record.begin(), record.end());
    }
    m_state.apply(record);
}

bool Intake::take(Words record)
{
    const Head head{record[0]};
    if (head.record() == Record::Constant) {
        addConstant(record);
        return true;
    }
    if (head.record() == Record::Return && Leaving(head.kind()) == Leaving::Raises) {
        ++m_unwinding;
        return true;
    }
    for (; m_unwinding > 0; --m_unwinding) {
        beginStep(std::array{Head::of(Record::Return, int(Leaving::Raises)).bits, None.bits});
    }
    switch (head.record()) {
    case Record::Line:
    case Record::Call:
    case Record::Return:
        beginStep(record);
        break;
    case Record::Yes:
    case Record::No:
        m_head = m_head.value_or(Head{}).answered(head.record() == Record::Yes);
        break;
    case Record::Set:
        keep(record);
        break;
    case Record::Outline:
        m_state.begin(Outline::from(lettersIn(record)));
        m_log->before = m_state;
        break;
    case Record::Print:
        print(record);
        break;
    default:
        change(record);
    }
    return m_whyStopped.isEmpty();
}

void Intake::beginStep(Words record)
{
    endStep();
    const Head head = m_head.emplace(Head{record[0]});
    m_headAt = m_log->records.size();
    m_line = m_state.line.lineOrFunction();
    keep(record);
    m_line = head.record() == Record::Return ? m_line : m_state.line.lineOrFunction();
    if (head.record() == Record::Call) {
        m_record.add(Calls, Count{head.lineOrFunction()});
    } else if (head.record() == Record::Line) {
        m_repeats.note(m_state, m_changes);
        if (m_repeats.isStuck()) {
            m_whyStopped =
                phrase("it kept coming back to line %1 with every variable as before", m_line);
        }
    }
}

void Intake::endStep()
{
    if (!m_head) {
        return;
    }
    const Head head = *std::exchange(m_head, std::nullopt);
    if (m_record.isKeeping()) {
        m_log->records[m_headAt] = head.bits;
    }
    const bool isLine = head.record() == Record::Line;
    StepTag tag = std::exchange(m_reaches, false) ? StepTag("line.reaching") : "line";
    if (!isLine) {
        tag = head.record() == Record::Call ? StepTag("call") : "return";
    }
    m_record.step(
        head.record() == Record::Failure ? StepTag("error") : tag,
        subjectFor({m_line, isLine && Statement(head.kind()) != Statement::For ? head.answer()
                                                                               : std::nullopt}));
    if (head.record() == Record::Return) {
        m_record.remove(Calls, Count{0});
    }
}

void Intake::addConstant(Words record)
{
    Constant constant{Constant::Kind(Head{record[0]}.number())};
    if (constant.kind == Constant::Kind::Tuple) {
        constant.text = m_state.constantOf({record[2]})->text;
        std::ranges::transform(record.subspan(3), std::back_inserter(constant.items),
                               [](Word word) { return Datum{word}; });
    } else {
        constant.text = lettersIn(record);
    }
    m_log->bytes += Count(sizeof(Constant) + 32 + record.size_bytes());
    m_state.constants.pushBack(constant);
}

void Intake::print(Words record)
{
    constexpr qsizetype Kept = 4096;
    const QString &text = m_state.constantOf({record[1]})->text;
    keep(record);
    ++m_changes;
    if (const bool isError = Head{record[0]}.number() != 0; !isError) {
        m_printed.remove(0, m_printed.size() > 2 * Kept ? m_printed.size() - Kept : 0).append(text);
    }
    m_characters += text.size();
    m_lines += text.count(u'\n');
    if (m_characters > limits::OutputCharacters || m_lines > limits::OutputLines) {
        m_whyStopped = phrase("it printed more than %1 lines or %2 characters", limits::OutputLines,
                              limits::OutputCharacters);
    }
}

void Intake::change(Words record)
{
    const Head head{record[0]};
    const int number = head.number();
    const Count size = head.record() == Record::New ? 0 : m_state.objects[number].items.size();
    m_touches[number] +=
        head.record() == Record::New || head.record() == Record::Fill ? record.size() : 0;
    m_changes += head.record() == Record::New || head.record() == Record::Free
                         || head.record() == Record::Fill
                     ? 0
                     : 1;
    switch (head.record()) {
    case Record::New:
    case Record::Free:
        m_places.remove(number);
        keep(record);
        break;
    case Record::Fill:
        fill(number, record.subspan(2));
        return;
    case Record::Put:
        put(number, record[1], record[2]);
        return;
    case Record::Drop:
        drop(number, record[1]);
        return;
    default:
        // Code that is not watched may have changed its size, and then the places mean nothing.
        const Count needed = head.record() == Record::Heapify
                                 ? 0
                                 : record[1] + (head.record() == Record::Splice ? record[2] : 0);
        if (needed > size - (head.record() == Record::HeapPop ? 1 : 0) || needed < 0) {
            return;
        }
        m_touches[number] += needed < size ? 4 : 0;
        keep(record);
    }
    noteReached(record);
}

QHash<Word, Word> &Intake::placesIn(int number)
{
    QHash<Word, Word> &places = m_places[number];
    const Paged<Datum> &items = m_state.objects[number].items;
    for (Word at = places.isEmpty() ? 0 : Word(items.size()); at < items.size(); at += 2) {
        if (items[at] != Unset) {
            places[items[at].bits] = at;
        }
    }
    return places;
}

void Intake::put(int number, Word key, Word value)
{
    const Object &object = m_state.objects[number];
    const auto end = Word(object.items.size());
    QHash<Word, Word> &places = placesIn(number);
    const Word at = places.value(key, end);
    if (at == end) {
        places.insert(key, at);
        reach(object.shape == Shape::Instance ? std::nullopt : m_board.cellOf(m_state, {key}));
    } else if (object.items[at + 1].bits == value) {
        return;
    }
    m_touches[number] += at == end ? 0 : 1;
    keep({Head::of(Record::Put, number).bits, at, key, value});
}

void Intake::drop(int number, Word key)
{
    QHash<Word, Word> &places = placesIn(number);
    if (!places.contains(key)) {
        return;
    }
    ++m_touches[number];
    keep({Head::of(Record::Drop, number).bits, places.take(key), key});
    if (const Object &object = m_state.objects[number];
        object.items.size() > 4 * object.size + 64) {
        keep({Head::of(Record::Compact, number).bits});
        places.clear();
    }
}

/// Keeps only what differs from the copy here.
void Intake::fill(int number, Words items)
{
    const Object old = m_state.objects[number];
    const std::size_t kept = m_log->records.size();
    if (old.hasKeys()) {
        QSet<Word> keys;
        for (std::size_t at = 0; at < items.size(); at += 2) {
            keys << items[at];
            put(number, items[at], items[at + 1]);
        }
        for (Count at = 0; at < old.items.size(); at += 2) {
            if (!keys.contains(old.items[at].bits)) {
                drop(number, old.items[at].bits);
            }
        }
        m_changes += m_log->records.size() != kept || !m_record.isKeeping() ? 1 : 0;
        return;
    }
    Count first = 0;
    Count end = old.size;
    for (; first < end && !items.empty() && old.items[first].bits == items.front(); ++first) {
        items = items.subspan(1);
    }
    for (; first < end && !items.empty() && old.items[end - 1].bits == items.back(); --end) {
        items = items.first(items.size() - 1);
    }
    if (first < end || !items.empty()) {
        std::vector record{Head::of(Record::Splice, number).bits, Word(first), Word(end - first),
                           Word(items.size())};
        record.insert(record.end(), items.begin(), items.end());
        change(record);
    }
}

/// A cell is reached when it first goes into a container, or its place in a table is set.
void Intake::noteReached(Words record)
{
    const Head head{record[0]};
    const Object &object = m_state.objects[head.number()];
    if (head.record() == Record::HeapPush) {
        reach(m_board.cellIn(m_state, {record[2]}, true));
    }
    if (head.record() != Record::New && head.record() != Record::Splice) {
        return;
    }
    const bool isNew = head.record() == Record::New;
    const Words items = record.subspan(4);
    for (Count at = 0;
         at < std::ssize(items) && !object.hasKeys() && object.size <= m_board.rows.size(); ++at) {
        if (Datum{items[at]}.isObject()) {
            m_rows[Datum{items[at]}.number()] = at + (isNew ? 0 : record[1]);
        }
    }
    if (isNew) {
        // One that begins with several cells is a table of some kind, not the start of a search.
        reach(object.size == 1 && object.shape != Shape::Instance
                  ? m_board.cellIn(m_state, {items[0]})
                  : std::nullopt);
    } else if (record[2] == 1 && record[3] == 1 && object.size == m_board.bounds.width()
               && m_rows.contains(head.number())) {
        reach(Cell{record[1], m_rows[head.number()]});
    } else {
        for (const Word item : record[2] == 0 ? items : Words()) {
            reach(m_board.cellIn(m_state, {item}));
        }
    }
}

void Intake::reach(std::optional<Cell> cell)
{
    if (cell && m_reached.box().contains(*cell) && !m_reached.contains(*cell)) {
        m_reached.insert(*cell);
        m_record.paint(*cell, Role::Done);
        m_reaches = true;
    }
}

Snapshot Intake::finish(Verdict verdict)
{
    const Ending &ending = verdict.ending;
    if (ending.kind == Ending::Kind::Stopped) {
        verdict.repeating = m_repeats.lines(m_state.step);
    }
    if (ending.kind >= Ending::Kind::Failed || !m_head) {
        const int line = ending.line > 0 && ending.kind == Ending::Kind::Failed
                             ? ending.line
                             : m_state.line.lineOrFunction();
        beginStep(std::array{Word(line << 11) | Word(Record::Failure)});
    }
    const Head last = m_head.value_or(Head{});
    m_log->verdict = verdict;
    endStep();
    m_record.finish(); // While this is still here to give the last chunk its log.
    return {.state = m_state, .atStart = m_state, .head = last, .verdict = verdict};
}

} // namespace gridstep::own
