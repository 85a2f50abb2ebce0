#include "core/lesson_files/panels.h"

#include "core/own/text.h"

#include <QRegularExpression>

namespace gridstep::lesson_files {
namespace {

using own::Form;
using own::Seen;

bool isHalfOfACell(const own::State &state, const QString &name)
{
    return std::ranges::any_of(state.outline->families, [&](const own::Family &family) {
        return std::ranges::any_of(family.members, [&](const own::Member &member) {
            const QStringList &names = state.outline->names;
            return member.with
                   && (names.value(member.of.slot) == name
                       || names.value(member.with->slot) == name);
        });
    });
}

Variables variablesOf(const own::Snapshot &now, const own::Drawn &drawn, const ShownCode &code,
                      int line)
{
    constexpr std::size_t Most = 4;
    const QStringList named = code.names.value(line);
    const QJsonObject changes = own::changesAt(now);
    const auto firstOf = [](const Seen *seen) { return seen->name.section(u',', 0, 0); };
    const auto rankOf = [&](const Seen *seen) {
        return std::tuple(seen->form != Form::Marker, !named.contains(seen->name),
                          !changes.contains(seen->name));
    };
    std::vector<const Seen *> chosen;
    for (const Seen &seen : drawn.all) {
        const bool isShort =
            seen.form == Form::Text && !seen.value.isObject() && seen.text.size() <= 14;
        const bool isFresh = changes.contains(seen.name) && code.changing.contains(seen.name)
                             && !isHalfOfACell(now.state, seen.name);
        const bool isWanted = named.contains(seen.name) || isFresh || seen.name == code.counter
                              || (!code.hasSentences && code.changing.contains(seen.name));
        // A name in capitals is a constant's.
        if ((seen.form == Form::Marker || (isShort && isWanted))
            && seen.name != seen.name.toUpper()) {
            chosen.push_back(&seen);
        }
    }
    std::ranges::stable_sort(chosen, {}, rankOf);
    chosen.resize(std::min(chosen.size(), Most));
    // They keep their places from step to step.
    std::ranges::stable_sort(chosen, {}, [&](const Seen *seen) {
        return std::pair(seen->form != Form::Marker, code.changing.indexOf(firstOf(seen)));
    });
    Variables variables;
    for (const Seen *seen : chosen) {
        variables.push_back({seen->name,
                             seen->name.contains(u',') ? u'(' + seen->text + u')' : seen->text,
                             seen->name == code.counter});
    }
    return variables;
}

Structure waitingIn(const Seen &seen, const own::Snapshot &now, const own::State &state)
{
    const own::Object &list = *state.objectOf(seen.value);
    std::vector<own::Datum> items;
    for (Count at = 0; at < std::min<Count>(list.size, Structure::MostChips); ++at) {
        items.push_back(list.items[at]);
    }
    const auto least =
        list.isHeap ? own::inHeapOrder(state, list, Structure::MostChips) : std::nullopt;
    Structure structure{.title = seen.name, .more = list.size - std::ssize(items)};
    if (list.size == 0) {
        structure.detail = phrase("empty");
    } else if (least) {
        structure.detail = phrase("%1, least first", list.size);
    } else {
        structure.detail = list.shape == own::Shape::Deque ? phrase("%1, front first", list.size)
                                                           : grouped(list.size);
    }
    for (const own::Datum item : least.value_or(items)) {
        const bool isNew = std::ranges::any_of(now.effects, [&](const own::Effect &effect) {
            return effect.head.record() != own::Record::Set && effect.head.object() == seen.value
                   && std::ranges::count(effect.come, item) > 0;
        });
        const QString text = own::textOf(state, item, 24);
        structure.chips.push_back(
            {text.startsWith(u'(') ? text.mid(1).chopped(1) : text, seen.role, {}, isNew});
    }
    return structure;
}

} // namespace

Variable tallyOf(const QString &name, const QString &value)
{
    static const QRegularExpression plural(R"((?<=[^suie]|[^shxi]e)s$)");
    return {value == "1" ? QString(name).remove(plural) : name, abridged(value)};
}

void fillPanels(const own::Snapshot &now, const own::Drawn &drawn, const ShownCode &code,
                Frame &frame)
{
    constexpr std::size_t MostStructures = 2;
    const own::State &state = *drawn.state;
    frame.variables = variablesOf(now, drawn, code, frame.code.lit);
    for (const Seen &seen : drawn.all) {
        if (seen.name == code.counter && seen.value.isNumber()) {
            frame.tally = tallyOf(code.counted, QString::number(seen.value.number()));
        }
        if (seen.form == Form::Frontier && seen.role != Role::None
            && frame.structures.size() < MostStructures) {
            frame.structures.push_back(waitingIn(seen, now, state));
        }
    }
    if (frame.structures.size() < MostStructures
        && std::ranges::count(state.hasRecursed, true) > 0) {
        for (Chip &call :
             frame.structures.emplace_back(own::callsAt(now, state.calls.size())).chips) {
            call.depth = 0;
            call.detail.clear();
        }
    }
}

} // namespace gridstep::lesson_files
