#include "core/own/variables.h"

#include "core/own/text.h"

namespace gridstep::own {
namespace {

class Gatherer
{
public:
    explicit Gatherer(const State &state) : m_state(state), m_isTaken(state.values.size()) {}

    std::vector<Named> all;

    void add(int slot, Datum value, bool isNear)
    {
        if (!m_isTaken[slot] && isData(m_state, value)) {
            m_isTaken[slot] = true;
            add({m_state.outline->names[slot], value, isNear, slot}, 0);
        }
    }

    void add(const Function &function, const State &from, bool isNear)
    {
        for (int slot = function.firstSlot; slot < function.firstSlot + function.variables.size();
             ++slot) {
            add(slot, from.values[slot], isNear);
        }
    }

private:
    void add(const Named &named, int depth)
    {
        constexpr Count MostAttributes = 40;
        all.push_back(named);
        const Object *object = m_state.objectOf(named.value);
        if (object == nullptr || object->shape != Shape::Instance || depth == 2
            || m_opened.contains(named.value.bits)) {
            return;
        }
        m_opened << named.value.bits;
        for (Count at = 0; at < std::min(object->items.size(), 2 * MostAttributes); at += 2) {
            const Constant *key = m_state.constantOf(object->items[at]);
            if (object->items[at] != Unset && key != nullptr
                && isData(m_state, object->items[at + 1])) {
                add({named.name + u'.' + key->text, object->items[at + 1], named.isNear},
                    depth + 1);
            }
        }
    }

    const State &m_state;
    std::vector<bool> m_isTaken;
    QSet<Word> m_opened;
};

/// How to get from one value to an object inside it, such as "[3]".
std::optional<QString> wayTo(const State &state, Datum from, int wanted, int depth, Count &budget)
{
    const Object *object = state.objectOf(from);
    if (object == nullptr || from.number() == wanted || depth == 0) {
        return object != nullptr && from.number() == wanted ? std::optional(QString())
                                                            : std::nullopt;
    }
    const Count stride = object->hasKeys() ? 2 : 1;
    for (Count at = stride - 1;
         object->shape != Shape::Set && at < object->items.size() && --budget > 0; at += stride) {
        const bool isThere = !object->hasKeys() || object->items[at - 1] != Unset;
        if (const auto rest = isThere ? wayTo(state, object->items[at], wanted, depth - 1, budget)
                                      : std::nullopt) {
            if (object->shape == Shape::Instance) {
                return u'.' + state.textIn(object->items[at - 1]) + *rest;
            }
            return u'['
                   + (object->hasKeys() ? textOf(state, object->items[at - 1])
                                        : QString::number(at))
                   + u']' + *rest;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Named> variablesAt(const Snapshot &now)
{
    const State &state = now.state;
    Gatherer gatherer(state);
    // A return shows its caller, whose line it finishes, unless it was the last call of all.
    const bool isOver = now.is(Record::Return) && now.verdict;
    const Function &running = state.function(isOver ? now.atStart.running() : state.running());
    gatherer.add(running, state, true);
    for (const int slot : running.uses) {
        gatherer.add(slot, state.values[slot], true);
    }
    for (int number = int(state.active.size()) - 1; number >= 0; --number) {
        const Function &function = state.function(number);
        if (function.isModule || state.active[number] > 0
            || (isOver && number == state.lastOutermost)) {
            gatherer.add(function, state, function.isModule);
        }
    }
    return gatherer.all;
}

std::pair<QString, QString> nameOf(const State &state, const std::vector<Named> &variables,
                                   int object)
{
    for (int depth = 0; depth <= 3; ++depth) {
        for (const Named &variable : variables) {
            Count budget = 20'000;
            if (const auto way = wayTo(state, variable.value, object, depth, budget)) {
                return {variable.name + *way, variable.name.section(u'.', 0, 0)};
            }
        }
    }
    return {};
}

QJsonObject changesAt(const Snapshot &now)
{
    const State &state = now.state;
    QJsonObject changes;
    std::optional<std::vector<Named>> variables;
    QSet<int> objects;
    for (const Effect &effect : now.effects) {
        const int number = effect.head.number();
        if (effect.head.record() == Record::Set) {
            const Datum value = state.values[number];
            if (isData(state, value) || value == Unset) {
                changes[state.outline->names[number]] =
                    value == Unset ? QString() : textOf(state, value);
            }
        } else if (effect.head.record() != Record::Print && !objects.contains(number)) {
            objects << number;
            variables = variables ? variables : variablesAt(now);
            const QString name = nameOf(state, *variables, number).second;
            if (const auto holder = std::ranges::find(*variables, name, &Named::name);
                holder != variables->end()) {
                changes[name] = textOf(state, holder->value);
            }
        }
    }
    return changes;
}

Structure callsAt(const Snapshot &now, Count lookedAt)
{
    const State &state = now.ofCalls();
    const Count depth = state.calls.size();
    Structure stack{.title = phrase("Call stack"),
                    .detail = depth == 0 ? phrase("empty") : phrase("%1 deep, newest first", depth),
                    .columns = 1};
    std::vector<Datum> values = state.values;
    std::vector<int> active = state.active;
    Count covered = state.covered.size();
    QString doing = now.is(Record::Return) ? phrase("returns") : phrase("running");
    for (Count at = depth - 1; at >= 0 && at >= depth - Structure::MostChips; --at) {
        const Activation &call = state.calls[at];
        const Function &function = state.function(call.function);
        QStringList arguments;
        for (int index = 0; index < function.parameters && index < function.variables.size();
             ++index) {
            const Datum value = values[function.firstSlot + index];
            const QString text = textOf(state, value, 14);
            arguments << (value.isObject() || text.size() > 14 ? function.variables[index] : text);
        }
        stack.chips.push_back(
            {.text = function.name + u'(' + arguments.join(", ") + u')',
             .role = at + 1 == lookedAt ? Role::Current : Role::Frontier,
             .detail = std::exchange(
                 doing, phrase("at line %1", state.outline->nameOf(call.waitsAt.lineOrFunction()))),
             .depth = at + 1});
        for (Count slot = --active[call.function] > 0 ? function.variables.size() : 0; slot > 0;
             --slot) {
            values[function.firstSlot + slot - 1] = state.covered[--covered];
        }
    }
    stack.more = depth - std::ssize(stack.chips);
    return stack;
}

QString outputAt(const State &state)
{
    constexpr qsizetype MostCharacters = 20'000;
    QStringList pieces;
    Count at = state.output.size();
    for (qsizetype length = 0; at > 0 && length < MostCharacters; length += pieces.front().size()) {
        pieces.prepend(state.textIn(state.output[--at]));
    }
    return (at > 0 ? "…" : "") + printable(pieces.join(QString()).right(2 * MostCharacters));
}

} // namespace gridstep::own
