#include "core/lessons/compass/compass.h"

#include "core/text/direction_names.h"

#include <numeric>

namespace gridstep::compass {
namespace {

std::vector<Count> upTo(Count end)
{
    std::vector<Count> numbers(end);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

QJsonObject fieldsOf(Verdict verdict, const QStringList &names)
{
    if (!verdict.isValid()) {
        std::ranges::sort(verdict.clash);
        std::ranges::for_each(verdict.clash, [](Count &rule) { ++rule; });
        return {{"conflict", toJson(verdict.clash)}};
    }
    // A JSON object keeps its keys sorted, and is slow to fill in any other order.
    std::vector<Count> points = upTo(names.size());
    std::ranges::sort(points, [&names](Count a, Count b) { return names[a] < names[b]; });
    QJsonObject layout;
    for (const Count point : points) {
        layout.insert(names[point], toJson(verdict.layout[point], {}));
    }
    return {{"layout", layout}};
}

} // namespace

Compass::Compass(Setup setup)
    : Problem(std::move(setup)),
      drawn(set.only(upTo(m_setup.wantsSteps ? std::min(set.size(), MostDrawn) : 0)))
{
    if (set.size() == 0) {
        m_setup.unfinished =
            Error{phrase("there are no rules; write one, such as A NE B")}.in(scene().input->name);
    }
    if (m_setup.wantsSteps && set.size() > MostDrawn) {
        m_setup.notices << phrase("Every rule is judged, but only the first %1 are drawn.",
                                  MostDrawn);
    }
    if (isStrict) {
        m_setup.question = phrase("A N B says that A lies due north of B, and A NE B both north "
                                  "and east. Can all the rules hold at once?");
    }
    const QString points = plural("%n points", "%n point", set.names.size());
    m_setup.summary = plural("%n rules, %1", "%n rule, %1", set.size(), points);
}

Outcome Compass::outcomeOf(Verdict verdict) const
{
    constexpr Count MostListed = 12;
    Outcome outcome{.answer = verdict.isValid() ? "valid" : "invalid",
                    .alsoSaid = verdict.isValid() ? "yes" : "no"};
    if (const Count size = std::ssize(verdict.clash); size > MostListed) {
        outcome.details << phrase("A cycle of %1 rules clashes.", size);
    } else if (size > 0) {
        QStringList clashing;
        for (const Count rule : verdict.clash) {
            clashing << phrase("%1 (%2)", QString::number(rule + 1), set.textOf(rule));
        }
        outcome.details << plural("Rules %1 clash.", "Rule %1 fails.", size, listed(clashing));
    }
    outcome.fields = [this, kept = std::make_shared<Verdict>(std::move(verdict))] {
        return fieldsOf(*kept, set.names);
    };
    return outcome;
}

void Compass::showProgress(Frame &frame, Count read, std::optional<bool> isValid) const
{
    if (isValid) {
        frame.tally = {setup().lesson->answerName, *isValid ? phrase("valid") : phrase("invalid")};
        return;
    }
    frame.tallyIsAnswer = false;
    frame.tally = {plural("rules read", "rule read", read), grouped(read)};
    frame.litInput = {set.places[read - 1]};
}

Variables Compass::variablesOf(Count rule) const
{
    const auto &[a, way, b] = set.rules[rule];
    return {{"a", set.names[a]}, {"way", lettersOf(way)}, {"b", set.names[b]}};
}

std::optional<Structure> Compass::inputShown(const std::vector<TextSpan> &lit) const
{
    // A long list is shown a page at a time.
    constexpr Count Page = 12;
    const auto placeOf = [](const TextSpan &span) { return std::pair(span.line, span.column); };
    const Count firstLit =
        lit.empty() ? 0
                    : std::ranges::lower_bound(set.places, placeOf(lit.front()), {}, placeOf)
                          - set.places.begin();
    Structure rules{phrase("Rules")};
    for (Count rule = firstLit / Page * Page; rule < set.size() && std::ssize(rules.chips) < Page;
         ++rule) {
        const bool isLit = std::ranges::find(lit, set.places[rule]) != lit.end();
        rules.chips.push_back(
            {set.textOf(rule).replace(u' ', u'\u2002'), isLit ? Role::Current : Role::GroundDark});
    }
    rules.more = set.size() - std::ssize(rules.chips);
    return rules;
}

void showRules(Picture &picture, const RuleSet &set, Count rules, Role last)
{
    for (Count index = 0; index < std::min(rules, set.size()); ++index) {
        const Rule &rule = set.rules[index];
        const bool isLast = index == rules - 1 && last != Role::Ghost;
        if (std::max(rule.subject, rule.anchor) >= std::ssize(picture.tokens)) {
            return;
        }
        link(picture, rule.anchor, rule.subject, isLast ? last : Role::Ghost);
        if (isLast) {
            picture.tokens[rule.subject].role = picture.tokens[rule.anchor].role = last;
        }
    }
}

} // namespace gridstep::compass
