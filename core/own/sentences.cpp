#include "core/own/sentences.h"

#include "core/own/table.h"
#include "core/own/text.h"
#include "core/own/variables.h"

namespace gridstep::own {
namespace {

constexpr qsizetype Brief = 28;

/// Tells what a step has changed, a sentence for each kind of change.
class Teller
{
public:
    Teller(const Snapshot &now, QString subject)
        : m_now(now), m_state(now.state), m_subject(std::move(subject))
    {}

    QStringList tell()
    {
        constexpr qsizetype MostSentences = 2;
        const std::vector<Effect> &effects = m_now.effects;
        for (auto first = effects.begin(); first != effects.end();) {
            const auto isLike = [&](const Effect &other) {
                const Record kind = first->head.record();
                return kind == Record::Set || kind == Record::Print
                           ? other.head.record() == kind
                           : other.head.bits == first->head.bits;
            };
            const auto end = std::find_if_not(first, effects.end(), isLike);
            if (const QString sentence = of({first, end}); !sentence.isEmpty()) {
                m_sentences << sentence;
                m_subject = phrase("It");
            }
            first = end;
        }
        if (m_sentences.size() > MostSentences + 1) {
            return m_sentences.first(MostSentences) << phrase("It changes more besides.");
        }
        return m_sentences;
    }

private:
    QString text(Datum value) const { return textOf(m_state, value, Brief); }

    QString textsOf(const std::vector<Datum> &items, Count count) const
    {
        QStringList texts;
        std::ranges::transform(items, std::back_inserter(texts),
                               [this](Datum item) { return text(item); });
        return count > texts.size() ? plural("%n items", "%n item", count) : listed(texts);
    }

    QString of(std::span<const Effect> like)
    {
        const Effect &effect = like.front();
        if (effect.head.record() == Record::Set) {
            return ofVariables(like);
        }
        if (effect.head.record() == Record::Print) {
            QString printed;
            for (const Effect &each : like) {
                printed += m_state.textIn(each.come.front());
            }
            printed = printable(printed).simplified();
            return printed.isEmpty()
                       ? phrase("%1 prints white space.", m_subject)
                       : phrase("%1 prints “%2”.", m_subject,
                                printed.size() > 60 ? printed.left(59) + u'…' : printed);
        }
        const QString name = nameOf(m_state, variablesAt(m_now), effect.head.number()).first;
        if (name.isEmpty()) {
            return {};
        }
        if (like.size() == 1) {
            return effect.head.record() == Record::Splice ? ofSplice(effect, name)
                                                          : ofKey(effect, name);
        }
        return phrase("%1 makes %2 changes to %3.", m_subject, std::ssize(like), name);
    }

    QString ofVariables(std::span<const Effect> sets) const
    {
        QStringList parts;
        QStringList defined;
        for (const Effect &set : sets) {
            const QString name = m_state.outline->names[set.head.number()];
            const Datum value = set.come.front();
            if (value == Unset) {
                return phrase("%1 forgets %2.", m_subject, name);
            }
            // After `list += more`, the name is set to the list that it was already.
            if (!isData(m_state, value)) {
                defined << name;
            } else if (!value.isObject() || value != set.gone.front() || m_sentences.isEmpty()) {
                parts << phrase("%1 to %2", name, text(value));
            }
        }
        if (!parts.isEmpty()) {
            return phrase("%1 sets %2.", m_subject, listed(parts, 3));
        }
        if (defined.isEmpty()) {
            return {};
        }
        switch (Statement(m_state.line.kind())) {
        case Statement::Import:
            return phrase("%1 imports %2.", m_subject, listed(defined, 4));
        case Statement::Define:
            return phrase("%1 defines %2.", m_subject, listed(defined, 4));
        default:
            return phrase("%1 sets %2.", m_subject, listed(defined, 4));
        }
    }

    QString ofSplice(const Effect &effect, const QString &name) const
    {
        const QString come = textsOf(effect.come, effect.comeCount);
        if (effect.goneCount == 1 && effect.comeCount == 1) {
            return ofItem(effect, name, come);
        }
        if (m_state.isSpelt(effect.head.object())) {
            return phrase("%1 sets %2 to %3.", m_subject, name, text(effect.head.object()));
        }
        const QString gone = textsOf(effect.gone, effect.goneCount);
        if (m_state.objectOf(effect.head.object())->isSorted) {
            if (effect.goneCount == 0 && effect.comeCount > 0) {
                return phrase("%1 puts %2 in the priority queue %3.", m_subject, come, name);
            }
            if (effect.goneCount == 1 && effect.comeCount == 0 && effect.at == 0) {
                return phrase("%1 takes the first, %2, from the priority queue %3.", m_subject,
                              gone, name);
            }
        }
        if (effect.goneCount == 0 && effect.comeCount == 0) {
            return phrase("%1 adds nothing to %2.", m_subject, name);
        }
        if (effect.goneCount == 0) {
            if (effect.sizeBefore == 0) {
                return phrase("%1 puts %2 in %3, which was empty.", m_subject, come, name);
            }
            if (effect.at == effect.sizeBefore) {
                return phrase("%1 puts %2 at the back of %3.", m_subject, come, name);
            }
            return effect.at == 0
                       ? phrase("%1 puts %2 at the front of %3.", m_subject, come, name)
                       : phrase("%1 puts %2 in %3, at index %4.", m_subject, come, name, effect.at);
        }
        if (effect.comeCount == 0) {
            if (effect.goneCount == effect.sizeBefore) {
                return phrase("%1 takes %2 from %3, which is now empty.", m_subject, gone, name);
            }
            if (effect.at + effect.goneCount == effect.sizeBefore) {
                return phrase("%1 takes %2 from the back of %3.", m_subject, gone, name);
            }
            return effect.at == 0
                       ? phrase("%1 takes %2 from the front of %3.", m_subject, gone, name)
                       : phrase("%1 takes %2 out of %3.", m_subject, gone, name);
        }
        return phrase("%1 changes %2 to %3.", m_subject, name, text(effect.head.object()));
    }

    QString ofItem(const Effect &effect, const QString &name, const QString &come) const
    {
        const Count columns = m_state.objectOf(effect.head.object())->columns;
        const QString index =
            columns > 0 ? QString("%1, %2").arg(effect.at / columns).arg(effect.at % columns)
                        : QString::number(effect.at);
        const QString table = name.section(u'[', 0, -2);
        for (const Named &named : name.endsWith(u']') ? variablesAt(m_now) : std::vector<Named>()) {
            const auto rows = named.name == table ? Table::of(m_state, named.value) : std::nullopt;
            if (rows && rows->cellsOf(effect.head.object(), 0).size() > 1) {
                return phrase("%1 sets column %2 of %3 to %4 in %5 rows at once: they are one and "
                              "the same list.",
                              m_subject, index, table, come,
                              std::ssize(rows->cellsOf(effect.head.object(), 0)));
            }
        }
        return phrase("%1 sets %2[%3] to %4.", m_subject, name, index, come);
    }

    QString ofKey(const Effect &effect, const QString &name) const
    {
        const Shape shape = m_state.objects[effect.head.number()].shape;
        switch (effect.head.record()) {
        case Record::HeapPush:
            return phrase("%1 puts %2 in the heap %3.", m_subject, text(effect.come.front()), name);
        case Record::HeapPop:
            return phrase("%1 takes the least, %2, from the heap %3.", m_subject,
                          text(effect.gone.front()), name);
        case Record::Drop:
            return phrase("%1 takes %2 out of %3.", m_subject, text(effect.key), name);
        default:
            if (shape == Shape::Set) {
                return phrase("%1 adds %2 to %3.", m_subject, text(effect.key), name);
            }
            const QString place = shape == Shape::Instance
                                      ? name + u'.' + m_state.textIn(effect.key)
                                      : name + u'[' + text(effect.key) + u']';
            return phrase("%1 sets %2 to %3.", m_subject, place, text(effect.come.front()));
        }
    }

    const Snapshot &m_now;
    const State &m_state;
    QString m_subject;
    QStringList m_sentences;
};

/// What a test has looked at, such as "grid[2][5] is 0".
QStringList readsOf(const Snapshot &now)
{
    constexpr std::size_t MostTold = 3;
    const State &state = now.state;
    QStringList parts;
    const std::vector<Named> variables =
        now.reads.empty() ? std::vector<Named>() : variablesAt(now);
    for (const Read &read : now.reads.size() <= MostTold ? now.reads : std::vector<Read>()) {
        const auto holder = std::ranges::find(variables, read.container, &Named::value);
        const QString name = holder != variables.end() ? holder->name : QString();
        QString key = textOf(state, read.key, Brief);
        if (name.isEmpty() || (read.head.record() == Record::Read && read.item == Unset)) {
            continue;
        }
        if (read.head.record() == Record::Seek) {
            parts << (read.head.number() != 0 ? phrase("%1 is in %2", key, name)
                                              : phrase("%1 is not in %2", key, name));
            continue;
        }
        key = read.key.isPair() ? key.mid(1).chopped(1) : key;
        parts << phrase("%1[%2] is %3", name,
                        read.head.number() == 2 ? key.replace(", ", "][") : key,
                        textOf(state, read.item, Brief));
    }
    parts.removeDuplicates();
    return parts;
}

/// What the line comes to, apart from its changes.
QString outcomeOfLine(const Snapshot &now, bool hasEffects)
{
    const QString line = now.state.outline->nameOf(now.state.line.lineOrFunction());
    const auto statement = Statement(now.state.line.kind());
    if (const auto answer = now.head.answer()) {
        if (const QStringList reads = statement != Statement::For ? readsOf(now) : QStringList();
            !reads.isEmpty()) {
            return phrase("%1, and the test says %2.", reads.join(", "), *answer ? "yes" : "no");
        }
        if (statement != Statement::For) {
            return hasEffects
                       ? phrase("The test says %1.", *answer ? "yes" : "no")
                       : phrase("The test on line %1 says %2.", line, *answer ? "yes" : "no");
        }
        if (!*answer) {
            return phrase("The loop on line %1 has no item left.", line);
        }
    }
    if (now.next && now.next->record() == Record::Call && now.state.line.bits != 0) {
        const QString &name = now.state.function(now.next->lineOrFunction()).name;
        // It may be no line that calls it, but the language or a judge.
        if (now.state.calls.size() == 0 && (statement == Statement::Define || hasEffects)
            && now.next->kind() == 0) {
            return phrase("Next, %1 is called.", name);
        }
        return now.next->kind() == 0 ? phrase("Line %1 calls %2.", line, name)
                                     : phrase("Line %1 asks %2 for its next value.", line, name);
    }
    if (hasEffects || !now.is(Record::Line)) {
        return {};
    }
    if (now.next && now.next->record() == Record::Failure) {
        return phrase("Line %1 begins, but will not finish.", line);
    }
    switch (statement) {
    case Statement::Continue:
        return phrase("Line %1 goes on to the loop's next turn.", line);
    case Statement::Break:
        return phrase("Line %1 leaves the loop.", line);
    case Statement::Return:
        return phrase("Line %1 is about to return.", line);
    case Statement::Except:
        return phrase("Line %1 catches the exception.", line);
    case Statement::Define:
        return phrase("Line %1 begins a definition.", line);
    case Statement::Try:
        return phrase(now.state.wording().tries, line);
    default:
        return phrase("Line %1 runs, and changes no variable.", line);
    }
}

/// Line numbers, with three or more in a row as "8 to 16".
QStringList runsOf(const std::vector<int> &lines)
{
    QStringList runs;
    for (auto first = lines.begin(); first != lines.end();) {
        auto last = std::adjacent_find(first, lines.end(), [](int a, int b) { return b > a + 1; });
        last -= last == lines.end() ? 1 : 0;
        last = last - first < 2 ? first : last;
        runs << (last == first ? QString::number(*first)
                               : phrase("%1 to %2", Count{*first}, Count{*last}));
        first = last + 1;
    }
    return runs;
}

QString ofCall(const Snapshot &now)
{
    const Function &function = now.state.function(now.head.lineOrFunction());
    if (now.head.kind() != 0) {
        return phrase("%1 goes on from where it left off.", function.name);
    }
    QStringList arguments;
    for (int index = 0; index < function.parameters; ++index) {
        arguments << function.variables.value(index) + " = "
                         + textOf(now.state, now.state.values[function.firstSlot + index],
                                  Brief / 2);
    }
    return arguments.isEmpty() ? phrase("Call %1.", function.name)
                               : phrase("Call %1, with %2.", function.name, listed(arguments, 4));
}

QString ofReturn(const Snapshot &now)
{
    const QString &name = now.state.function(now.atStart.running()).name;
    const QString value = textOf(now.state, now.returned, Brief);
    switch (Leaving(now.head.kind())) {
    case Leaving::Yields:
        return phrase("%1 yields %2.", name, value);
    case Leaving::Raises:
        return phrase("An exception leaves %1.", name);
    case Leaving::Delegates:
        return phrase("%1 hands over, to yield from something else.", name);
    default:
        return now.returned == Unset ? phrase("%1 returns.", name)
                                     : phrase("%1 returns %2.", name, value);
    }
}

} // namespace

QString sentenceAt(const Snapshot &now)
{
    QStringList parts;
    if (now.is(Record::Call)) {
        parts << ofCall(now);
    } else if (!now.is(Record::Failure)) {
        const int line = now.state.line.lineOrFunction();
        const QString subject =
            line > 0 ? phrase("Line %1", now.state.outline->nameOf(line)) : phrase("The program");
        const QStringList told = Teller(now, subject).tell();
        if (now.is(Record::Return) && !now.verdict) {
            parts << ofReturn(now);
        }
        parts << told << (now.verdict ? QString() : outcomeOfLine(now, !told.isEmpty()));
    }
    parts << (now.verdict ? sentenceFor(*now.verdict, now.state.wording()) : QString());
    return parts.join(u' ').simplified();
}

QString sentenceFor(const Verdict &verdict, const Wording &wording)
{
    const Ending &ending = verdict.ending;
    const QStringList lines = runsOf(verdict.repeating);
    switch (ending.kind) {
    case Ending::Kind::Answered:
        if (!verdict.correct) {
            const QString answer =
                ending.answer.size() > 80 ? ending.answer.left(79) + u'…' : ending.answer;
            return ending.returned.isEmpty()
                       ? phrase("The last line that it prints is “%1”.", answer)
                       : phrase("The call gives %1.", printable(answer));
        }
        return ending.answer == verdict.correct
                   ? phrase("The program answers %1, which is right.", abridged(ending.answer))
                   : phrase("The program answers %1, but the right answer is %2.",
                            abridged(ending.answer), abridged(*verdict.correct));
    case Ending::Kind::NoAnswer:
        return phrase("The program gives no answer: %1.", ending.why);
    case Ending::Kind::Failed:
        if (ending.line == 0) {
            return phrase("The program failed: %1.", ending.why);
        }
        if (ending.index && std::min(ending.index->x, ending.index->y) < -1) {
            return phrase(wording.failsBelowZero, ending.place, ending.why);
        }
        if (ending.isSyntax && ending.column > 0) {
            // A compiler may end with a question.
            return phrase(wording.refusesAt, ending.place, ending.column, ending.why)
                .replace("’?.", "’?");
        }
        return ending.isSyntax ? phrase(wording.refuses, ending.place, ending.why)
                               : phrase(wording.fails, ending.place, ending.why);
    default:
        return lines.isEmpty()
                   ? phrase("The program was stopped, as %1.", ending.why)
                   : plural("The program was stopped, as %1. Lines %2 repeat.",
                            "The program was stopped, as %1. Line %2 repeats.",
                            std::ssize(verdict.repeating), ending.why, listed(lines, 8));
    }
}

} // namespace gridstep::own
