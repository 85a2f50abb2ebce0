#include "core/lessons/compass/compass_puzzle.h"

#include "core/text/phrase.h"

#include <numeric>

namespace gridstep::compass {
namespace {

std::vector<Count> firstRules(const RuleSet &set)
{
    std::vector<Count> rules(std::min(set.size(), Diagram::MostRules));
    std::iota(rules.begin(), rules.end(), 0);
    return rules;
}

QJsonObject fieldsOf(const Verdict &verdict, const Names &names)
{
    if (!verdict.isValid()) {
        std::vector<Count> clash = verdict.clash;
        std::sort(clash.begin(), clash.end());
        QJsonArray numbers;
        for (const Count rule : clash) {
            numbers.append(qint64(rule + 1));
        }
        return {{"conflict", numbers}};
    }
    // A JSON object keeps its keys sorted, and is slow to fill in any other order.
    std::vector<Point> points(names.size());
    std::iota(points.begin(), points.end(), 0);
    std::sort(points.begin(), points.end(),
              [&names](Point a, Point b) { return names.view(a) < names.view(b); });
    QJsonObject layout;
    for (const Point point : points) {
        layout.insert(names[point], toJson(verdict.layout[point], {}));
    }
    return {{"layout", layout}};
}

} // namespace

CompassPuzzle::CompassPuzzle(Setup given, RuleSet set)
    : Puzzle(std::move(given)),
      m_set(std::move(set)),
      m_diagram(m_set, setup().wantsSteps ? firstRules(m_set) : std::vector<Count>{},
                method().isFlawed)
{}

Outcome CompassPuzzle::solve(Recorder &record) const
{
    const auto word = [](const Verdict &verdict) {
        return QString(verdict.isValid() ? "valid" : "invalid");
    };
    const auto verdict = std::make_shared<const Verdict>(
        method().isFlawed ? judgeByCoordinates(m_set, record) : judgeByGraph(m_set, record));
    Outcome outcome{.answer = word(*verdict)};
    if (method().isFlawed) {
        Recorder aside = record.aside();
        outcome.correct = word(judgeByGraph(m_set, aside));
        record.note(Note::IsReallyValid, outcome.correct == "valid" ? 1 : 0);
    }

    QStringList clashing;
    for (Count i = 0; i < std::min(std::ssize(verdict->clash), Diagram::MostRules); ++i) {
        record.note(Count(Note::FirstClash) + i, verdict->clash[i]);
        clashing << phrase("%1 (%2)", QString::number(verdict->clash[i] + 1),
                           m_set.textOf(verdict->clash[i]));
    }
    record.note(Note::ClashSize, std::ssize(verdict->clash));
    record.step(verdict->isValid() ? Event::Valid : Event::Invalid);
    if (verdict->clash.size() > 12) {
        outcome.details << phrase("A cycle of %1 rules clashes.", Count(verdict->clash.size()));
    } else if (!verdict->isValid()) {
        outcome.details << phrase(clashing.size() == 1 ? "Rule %1 fails." : "Rules %1 clash.",
                                  listed(clashing));
    }
    outcome.fields = [self = share(this), verdict] {
        return fieldsOf(*verdict, self->m_set.names);
    };
    return outcome;
}

std::vector<Count> CompassPuzzle::clashAt(const Cursor &cursor)
{
    std::vector<Count> clash(std::min(cursor.number(Note::ClashSize), Diagram::MostRules));
    for (Count i = 0; i < std::ssize(clash); ++i) {
        clash[i] = cursor.number(Count(Note::FirstClash) + i);
    }
    return clash;
}

void CompassPuzzle::describeClash(const Cursor &cursor, Frame &frame) const
{
    const std::vector<Count> clash = clashAt(cursor);
    const bool isDrawn = *std::max_element(clash.begin(), clash.end()) < m_diagram.size();
    const Diagram alone(m_set, isDrawn ? std::vector<Count>{} : clash, false);
    if (!isDrawn) {
        frame.picture = alone.picture(alone.size(), alone.pointsIn(alone.size()));
    }
    frame.structure = {
        .title = phrase("Clashing rules"),
        .more = std::max<Count>(0, cursor.number(Note::ClashSize) - Structure::MostChips)};
    for (Count i = 0; i < std::ssize(clash); ++i) {
        (isDrawn ? m_diagram : alone).light(frame.picture, isDrawn ? clash[i] : i, Role::Wrong);
        frame.litInput.push_back(m_set.places[clash[i]]);
        if (i < Structure::MostChips) {
            frame.structure.chips.push_back({m_set.textOf(clash[i]), Role::Wrong});
        }
    }
}

void CompassPuzzle::describeOrder(const Cursor &cursor, Frame &frame) const
{
    const bool isNorthSouth = Axis(cursor.number(Note::Axis)) == Axis::NorthSouth;
    const bool isTake = cursor.event<Event>() == Event::Take;
    frame.variables = {{"axis", isNorthSouth ? "y" : "x"},
                       {"point", isTake ? m_set.names[cursor.item()] : QString()},
                       {"level", isTake ? grouped(cursor.number(Note::Level)) : QString()}};
    frame.structure = {.title = phrase("Order"),
                       .detail = phrase(isNorthSouth ? "south to north" : "west to east")};
    const Count first = cursor.latest(Event::Axis).index + 1;
    frame.structure.more = std::max<Count>(0, cursor.index() + 1 - first - Structure::MostChips);
    for (Count index = first + frame.structure.more; index <= cursor.index(); ++index) {
        const Count point = cursor.trace().step(index).subject;
        const Role role = index == cursor.index() ? Role::Current : Role::Reached;
        frame.structure.chips.push_back({m_set.names[point], role});
        if (point < std::ssize(frame.picture.tokens)) {
            frame.picture.tokens[point].role = role;
        }
    }
}

void CompassPuzzle::describe(const Cursor &cursor, Frame &frame) const
{
    const auto event = cursor.event<Event>();
    const Count read = cursor.count(Event::Rule);
    const Count drawn = std::min(read, m_diagram.size());
    const Count points = std::min<Count>(
        m_diagram.pointsIn(drawn),
        method().isFlawed ? cursor.count(Event::Origin, Event::Place) : m_set.names.size());
    frame.picture = m_diagram.picture(drawn, points, event == Event::Rule && read == drawn);
    frame.tally = {phrase(read == 1 ? "rule read" : "rules read"), grouped(read)};
    if (event == Event::Valid || event == Event::Invalid) {
        frame.tally = {lesson().answerName,
                       event == Event::Valid ? phrase("valid") : phrase("invalid")};
        frame.variables = {{"rules", grouped(read)}, {"points", grouped(m_set.names.size())}};
        if (event == Event::Invalid) {
            describeClash(cursor, frame);
        }
    } else if (event == Event::Axis || event == Event::Take) {
        describeOrder(cursor, frame);
    } else {
        const Rule &rule = m_set.rules[read - 1];
        frame.variables = {{"a", m_set.names[rule.subject]},
                           {"way", lettersOf(rule.way)},
                           {"b", m_set.names[rule.anchor]}};
        frame.litInput = {m_set.places[read - 1]};
        m_diagram.light(frame.picture, read - 1,
                        read == drawn && !m_diagram.canHold(read - 1) ? Role::Wrong
                                                                      : Role::Current);
    }
}

std::optional<Question> CompassPuzzle::question(const Cursor &, const Step &next) const
{
    const Count index = next.subject;
    if (index >= m_diagram.size()) {
        return std::nullopt;
    }
    const bool holds = m_diagram.canHold(index);
    return Question{
        .kind = Question::Kind::YesNo,
        .prompt = phrase("Can %1 hold, together with the rules so far?", m_set.textOf(index)),
        .reason = holds ? phrase("It closes no cycle, so the points can move to suit it.")
                        : phrase("It closes a cycle, which would put a point beyond itself."),
        .value = holds ? "yes" : "no"};
}

} // namespace gridstep::compass
