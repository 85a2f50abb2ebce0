#include "core/own/intake.h"

#include "core/own/checks.h"

namespace gridstep::own {
namespace {

/// Two methods' runs part where this first differs.
constexpr Value<std::uint64_t> Digest{"digest"};

} // namespace

Intake::Intake(const Board &board, int lines, Recorder &record, Outline bare)
    : m_listed(lines), m_record(record), m_state(std::move(bare)), m_reach(m_state, board, record)
{
    record.attach([this] { return takeLog(); });
}

std::shared_ptr<const Attachment> Intake::takeLog()
{
    m_log->before.constants = m_state.constants;
    m_log->before.outline = m_state.outline;
    m_log->records.shrink_to_fit();
    m_log->finding = m_survey ? m_survey->choose() : nullptr;
    // The pages that have changed are no longer shared with the copy at the chunk's start.
    constexpr Count PageBytes = Paged<Datum>::PageSize * sizeof(Datum);
    constexpr Count ListBytes = sizeof(QList<Datum>);
    m_log->bytes += std::ssize(m_log->records) * Count(sizeof(Word))
                    + std::ssize(m_log->shown) * Count(sizeof(Count))
                    + (m_state.objects.pages() + m_state.constants.pages()) * ListBytes
                    + std::min<Count>(m_touches.size(), m_state.objects.pages())
                          * Paged<Object>::PageSize * Count(sizeof(Object));
    for (auto touched = m_touches.cbegin(); touched != m_touches.cend(); ++touched) {
        const Paged<Datum> &items = m_state.objects[touched.key()].items;
        m_log->bytes += (items.pages() + 4) * ListBytes
                        + std::min(std::max<Count>(touched.value(), 1) * PageBytes,
                                   items.size() * Count(sizeof(Datum)));
    }
    m_touches.clear();
    m_pagesWritten.clear();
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
    m_words += std::ssize(record);
    // A call that ends on another thread may have no beginning here.
    if (head.record() == Record::Return && m_state.calls.size() <= m_unwinding) {
        return true;
    }
    if (!isSound(record, m_state, m_listed, m_words)) {
        m_whyStopped = phrase("something other than its steps was written where they are sent");
        return false;
    }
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
        m_head = m_head ? std::optional(m_head->answered(head.record() == Record::Yes)) : m_head;
        break;
    case Record::Set:
        keep(record);
        noteHeld({head.number()}, {record[1]});
        noteInDigest(record.subspan(1));
        break;
    case Record::Say:
        keep(record);
        m_digest = qHashRange(record.begin(), record.end());
        break;
    case Record::Read:
    case Record::Seek:
        if (m_reads++ <= Snapshot::MostReads) {
            keep(record);
        }
        noteRead(Read::from(record));
        break;
    case Record::Outline:
        m_state.begin(m_state.outline->with(lettersIn(record)));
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
    m_reads = 0;
    m_line = m_state.line.lineOrFunction();
    if (head.record() == Record::Return) {
        noteReturn();
    }
    keep(record);
    m_line = std::min(head.record() == Record::Return ? m_line : m_state.line.lineOrFunction(),
                      m_listed);
    if (m_choice != Choice::All && std::ssize(m_log->records) > limits::TraceBytes / 16) {
        m_whyStopped =
            phrase("it does too much between its steps to be shown; use a smaller input");
    }
    if (head.record() == Record::Call && m_choice != Choice::Sentences) {
        m_record.add(Calls, Count{head.lineOrFunction()});
    } else if (head.record() == Record::Line) {
        m_repeats.note(m_state, m_changes);
        if (m_repeats.isStuck()) {
            m_whyStopped = phrase("it kept coming back to line %1 with every variable as before",
                                  m_state.outline->nameOf(m_line));
        }
    }
}

void Intake::noteReturn()
{
    constexpr Count Deepest = 4;
    if (const Count depth = m_state.calls.size();
        depth > 0 && depth <= Deepest && 4 * m_state.calls[depth - 1].step < 3 * m_state.step) {
        m_longCalls[depth] = m_state;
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
    if (m_choice != Choice::All) {
        recordChosen(head);
        return;
    }
    const bool isLine = head.record() == Record::Line;
    StepTag tag = m_reach.takeNews() ? StepTag("line.reaching") : "line";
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

void Intake::recordChosen(Head head)
{
    const bool isReturn = head.record() == Record::Return;
    const int line = m_state.outline->listed.value(m_line);
    m_listedLine = line > 0 && (m_state.calls.size() > 0 || isReturn) ? line : m_listedLine;
    const bool isChosen =
        m_choice == Choice::Sentences ? head.isSaying() : m_state.calls.size() > 0 || isReturn;
    if (!isChosen && !m_isOver) {
        return;
    }
    if (m_record.isKeeping()) {
        m_log->shown.push_back(m_state.step);
    }
    StepTag tag = m_reach.takeNews() ? StepTag("line.reaching") : "line";
    if (head.record() != Record::Line || m_isOver) {
        tag = head.record() == Record::Call ? StepTag("call") : "return";
        tag = m_isOver ? StepTag("done") : tag;
    }
    const auto statement = Statement(head.kind());
    const auto answer = statement == Statement::SaidYes ? true : head.answer();
    const bool isTest = head.record() == Record::Line && statement != Statement::For;
    m_record.set(Digest, std::exchange(m_digest, 0));
    m_record.step(head.record() == Record::Failure ? StepTag("error") : tag,
                  subjectFor({m_listedLine, isTest ? answer : std::nullopt}));
    if (isReturn) {
        m_record.remove(Calls, Count{0});
    }
}

/// An object's number, and a constant's, hang on the order in which they were first seen.
void Intake::noteInDigest(Words values)
{
    for (const Word word :
         m_choice == Choice::Calls && m_state.calls.size() > 0 ? values : Words()) {
        const Datum value{word};
        m_digest = value.isNumber() || value.isPair() ? qHash(word, m_digest)
                                                      : qHash(m_state.textIn(value), m_digest);
    }
}

void Intake::addConstant(Words record)
{
    Constant constant{Constant::Kind(Head{record[0]}.number())};
    if (constant.kind == Constant::Kind::Tuple) {
        constant.text = m_state.textIn({record[2]});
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
    const QString text = m_state.textIn({record[1]});
    keep(record);
    ++m_changes;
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
    case Record::Sorted:
        keep(record);
        return;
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
        const Count needed =
            head.record() == Record::Heapify
                ? 0
                : Count{record[1]} + (head.record() == Record::Splice ? record[2] : 0);
        if (needed > size - (head.record() == Record::HeapPop ? 1 : 0) || needed < 0) {
            return;
        }
        if (m_survey && head.record() == Record::Splice && record[2] == record[3]) {
            m_survey->noteWriting();
        }
        if (head.record() == Record::Splice && record[2] == 1 && record[3] == 1) {
            noteWritten(number, record[1]);
        } else {
            m_touches[number] += needed < size ? 4 : 0;
        }
        if (head.record() == Record::Splice && record[1] > 0 && record[2] != record[3]) {
            m_touches[number] += (size - needed) / Paged<Datum>::PageSize; // All that follow move.
        }
        keep(record);
        noteInDigest(record.subspan(head.record() == Record::Splice ? 4 : 1));
    }
    m_reach.noteChange(record);
    if (m_survey && head.record() == Record::Splice) {
        m_survey->noteChanged(head.object());
    }
    // An object may have its attributes before it is first seen.
    const Object &object = m_state.objects[number];
    for (Count at = 0; head.record() == Record::New && object.shape == Shape::Instance
                       && at < object.items.size();
         at += 2) {
        m_unsettled.emplace_back(m_state.textIn(object.items[at]), object.items[at + 1]);
    }
}

void Intake::noteWritten(int number, Count place)
{
    const Count before = m_pagesWritten.size();
    m_pagesWritten.insert({number, place / Paged<Datum>::PageSize});
    m_touches[number] += m_pagesWritten.size() - before;
}

void Intake::noteRead(const Read &read)
{
    m_reach.noteRead(read.key);
    if (m_survey) {
        m_survey->noteRead(read.container, read.key);
    }
}

void Intake::noteHeld(const Holder &holder, Datum value)
{
    for (const auto &[attribute, held] : std::exchange(m_unsettled, {})) {
        noteHeld({-1, attribute}, held);
    }
    if (value.isObject()) {
        m_reach.noteHeld(holder, value);
    }
    if (m_survey && (value.isObject() || value.isConstant())) {
        m_survey->noteHeld(holder, value);
    }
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
        m_reach.noteItem(number, {key});
    } else if (object.items[at + 1].bits == value) {
        return;
    }
    noteWritten(number, at);
    noteInDigest(std::array{key, value});
    const bool isAttribute = object.shape == Shape::Instance;
    keep({Head::of(Record::Put, number).bits, at, key, value});
    if (isAttribute && !Datum{value}.isNumber()) {
        noteHeld({-1, m_state.textIn({key})}, {value});
    }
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
        Word latest = -1;
        for (std::size_t at = 0; at < items.size() && Datum{items[at]} != Unset; at += 2) {
            // A dictionary has an order, and a key that has moved in it is put in again.
            if (old.shape == Shape::Dict
                && placesIn(number).value(items[at], latest + 1) < latest) {
                drop(number, items[at]);
            }
            keys << items[at];
            put(number, items[at], items[at + 1]);
            latest = placesIn(number).value(items[at]);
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

Snapshot Intake::finish(Verdict verdict)
{
    const Ending &ending = verdict.ending;
    if (ending.kind == Ending::Kind::Stopped) {
        verdict.repeating = m_repeats.lines(m_state.step);
    } else if (ending.kind < Ending::Kind::Failed) {
        verdict.longCalls = m_longCalls;
    }
    if (m_choice != Choice::All && ending.kind < Ending::Kind::Failed && m_head) {
        beginStep(std::array{Word(m_line << 11) | Word(Record::Line)});
        m_digest = qHash(ending.answer);
    } else if (ending.kind >= Ending::Kind::Failed || !m_head) {
        const int line = ending.line > 0 && ending.kind == Ending::Kind::Failed
                             ? std::min(ending.line, m_listed)
                             : m_state.line.lineOrFunction();
        beginStep(std::array{Word(line << 11) | Word(Record::Failure)});
    }
    const Head last = m_head.value_or(Head{});
    m_log->verdict = verdict;
    const auto finding = m_survey ? m_survey->choose() : nullptr;
    m_isOver = true;
    endStep();
    m_record.finish(); // While this is still here to give the last chunk its log.
    return {
        .state = m_state, .atStart = m_state, .head = last, .finding = finding, .verdict = verdict};
}

} // namespace gridstep::own
