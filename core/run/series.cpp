#include "core/run/series.h"

#include "core/kit/prepare.h"

namespace gridstep {

Varied Series::shownBeside(const Puzzle &puzzle) const
{
    const QStringList &values = m_varied.values;
    return values.count(puzzle.options().text(m_varied.option)) < values.size() ? m_varied
                                                                                : Varied();
}

void Series::follow(const Puzzle &from, const std::optional<QString> &seen, const Puzzle &to)
{
    std::vector<const Option *> changed;
    for (const Option &option : to.lesson().options) {
        if (!option.onlyChangesView
            && from.options().text(option.id) != to.options().text(option.id)) {
            changed.push_back(&option);
        }
    }
    const auto modelOf = [](const Puzzle &puzzle) {
        return puzzle.scene().input.value_or(Input{}).model;
    };
    if (to.isProgram() || changed.size() > 1 || modelOf(from) != modelOf(to)
        || &from.method() != &to.method()) {
        *this = {};
        return;
    }
    if (changed.empty()) {
        return;
    }
    const Option &option = *changed.front();
    if (m_varied.option != option.id) {
        *this = Series({option.id});
    }
    const QString value = from.options().text(option.id);
    if (seen && !value.isEmpty()
        && (option.kind == OptionKind::Integer || option.kind == OptionKind::Decimal
            || option.kind == OptionKind::Choice)) {
        m_answers[value] = *seen;
        m_varied.values.removeAll(value);
        m_varied.values << value;
        if (m_varied.values.size() > Varied::MostValues) {
            m_varied.values.removeFirst();
        }
    }
}

void Series::solve(const Puzzle &puzzle, const std::stop_token &stop)
{
    for (const QString &value : std::as_const(m_varied.values)) {
        Scene scene = puzzle.scene();
        scene.methods = {puzzle.method().id};
        scene.options.set(m_varied.option, value);
        if (const auto other = prepare(puzzle.lesson(), scene, false);
            other && !m_answers.contains(value)) {
            m_answers[value] = gridstep::solve(**other, {.stop = stop}).answerShown();
        }
    }
}

QString Series::text(const Puzzle &puzzle, const std::optional<QString> &answer) const
{
    const Option *option = puzzle.lesson().option(m_varied.option);
    const QString now = puzzle.options().text(m_varied.option);
    QStringList parts;
    for (const QString &value : m_varied.values) {
        if (value != now && m_answers.contains(value)) {
            parts << phrase("%1 → %2", grouped(value), abridged(m_answers[value]));
        }
    }
    if (option == nullptr || parts.isEmpty()) {
        return {};
    }
    if (!now.isEmpty()) {
        parts << phrase("%1 → %2", grouped(now), abridged(answer.value_or("?")));
    }
    return phrase("%1:   %2", option->label, parts.join("   ·   "));
}

} // namespace gridstep
