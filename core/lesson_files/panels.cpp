#include "core/lesson_files/panels.h"

#include "core/own/text.h"

namespace gridstep::lesson_files {
namespace {

using own::Form;
using own::Seen;

Variables variablesOf(const own::Drawn &drawn, const QStringList &named, const QString &counter)
{
    constexpr std::size_t Most = 3;
    std::vector<const Seen *> plain;
    for (const Seen &seen : drawn.all) {
        // Names in capitals are constants.
        const bool isShort =
            !seen.value.isObject() && seen.text.size() <= 14 && seen.name != seen.name.toUpper();
        if (seen.form == Form::Marker || (seen.form == Form::Text && isShort)) {
            plain.push_back(&seen);
        }
    }
    // Those that the line speaks of are chosen first, but all keep their places from step to step.
    std::vector<const Seen *> chosen = plain;
    std::ranges::stable_sort(chosen, {}, [&named](const Seen *seen) {
        const bool isNamed = named.contains(seen->name.section(u',', 0, 0));
        return seen->form == Form::Marker ? 0 : 2 - int(isNamed);
    });
    chosen.resize(std::min(chosen.size(), Most));
    std::ranges::sort(chosen);
    Variables variables;
    for (const Seen *seen : chosen) {
        variables.push_back({seen->name,
                             seen->name.contains(u',') ? u'(' + seen->text + u')' : seen->text,
                             seen->name == counter});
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
    } else {
        structure.detail =
            least ? phrase("%1, least first", list.size) : phrase("%1, front first", list.size);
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

void fillPanels(const own::Snapshot &now, const own::Drawn &drawn, const ShownCode &code,
                Frame &frame)
{
    constexpr std::size_t MostStructures = 2;
    const own::State &state = *drawn.state;
    frame.variables = variablesOf(drawn, code.names.value(frame.code.lit), code.counter);
    for (const Seen &seen : drawn.all) {
        if (seen.name == code.counter && seen.value.isNumber()) {
            frame.tally = {seen.name, grouped(Count{seen.value.number()})};
        }
        if (seen.form == Form::Frontier && seen.role != Role::None
            && frame.structures.size() < MostStructures) {
            frame.structures.push_back(waitingIn(seen, now, state));
        }
    }
    if (frame.structures.empty() && std::ranges::count(state.hasRecursed, true) > 0) {
        frame.structures = {own::callsAt(now, state.calls.size())};
        for (Chip &call : frame.structures.front().chips) {
            call.depth = 0;
            call.detail.clear();
        }
    }
}

} // namespace gridstep::lesson_files
