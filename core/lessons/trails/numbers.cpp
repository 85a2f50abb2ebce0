#include "core/lessons/trails/numbers.h"

#include <cmath>

namespace gridstep::trails {
namespace {

constexpr double Millionths = 1e6;

/// Works out the numbers with no steps, and shows `visit` each on the way.
template <class Rule, class Visit>
typename Rule::Number numberOfGoal(const Hill &hill, Visit visit)
{
    std::vector<typename Rule::Number> row(hill.box().width() + 1, Rule::None);
    for (const Cell cell : hill.box()) {
        auto &here = row[cell.x + 1];
        if (!hill.isOpen(cell)) {
            here = Rule::None;
        } else {
            here = cell == hill.start ? Rule::ofStart(hill.costOf(cell))
                                      : Rule::from(here, row[cell.x], hill.costOf(cell));
            visit(cell, here);
        }
    }
    return row.back();
}

Entry entryAt(const Hill &hill, const Moment &now, Cell cell)
{
    return hill.isOpen(cell) ? now[Entries](cell) : Entry{.isKnown = 1};
}

template <class EntryAt>
std::vector<Cell> routeBack(const Hill &hill, Count most, const EntryAt &entryAt)
{
    std::vector<Cell> route;
    for (Cell cell = hill.goal; entryAt(hill.goal).hasRoute && std::ssize(route) < most;
         cell = cellBefore(hill, cell, entryAt)) {
        route.push_back(cell);
        if (cell == hill.start) {
            break;
        }
    }
    return route;
}

} // namespace

double Entry::log10() const
{
    return isRounded ? double(value) / Millionths : std::log10(std::max(double(value), 1.0));
}

QString Entry::text(const Hill &hill) const
{
    if (isRounded) {
        const double power = std::floor(log10());
        return phrase("about %1 × 10^%2", QString::number(std::pow(10, log10() - power), 'f', 2),
                      Count(power));
    }
    return hasRoute || hill.countsRoutes ? grouped(value) : "∞";
}

QString Entry::brief(const Hill &hill) const
{
    if (!isRounded && value <= 999'999) {
        return text(hill).remove(u',');
    }
    return QString("%1e%2")
        .arg(std::floor(10 * std::pow(10, std::fmod(log10(), 1))) / 10)
        .arg(int(log10()));
}

Entry RouteCount::entryOf(const Number &routes)
{
    constexpr int ExactBits = 59;
    const int spare = routes == 0 ? 0 : int(msb(routes)) - ExactBits;
    if (spare <= 0) {
        return {routes.convert_to<Count>(), 0, routes != 0, 1};
    }
    const double log10 =
        std::log10(Number(routes >> spare).convert_to<double>()) + spare * std::log10(2.0);
    return {Count(log10 * Millionths), 1, 1, 1};
}

Table::Table(const Hill &hill, Recorder &record) : m_hill(hill), m_record(record)
{
    m_entries.expectNoGaps();
    if (hill.countsRoutes) {
        // The number of routes that there would be with no rocks.
        for (Count move = 1; move <= hill.goal.x; ++move) {
            m_largest += std::log10(double(hill.goal.y + move) / double(move));
        }
    } else if (record.isKeeping()) {
        numberOfGoal<LeastCost>(hill, [this](Cell, Count cost) {
            m_largest = cost == LeastCost::None ? m_largest : std::max(m_largest, double(cost));
        });
    }
}

Role Table::toneFor(Entry entry) const
{
    return entry.hasRoute
               ? toneOf(Role::Depth,
                        (m_hill.countsRoutes ? entry.log10() : double(entry.value)) / m_largest)
               : Role::Hazard;
}

Outcome Table::finish(const QString &answer, bool traces) &&
{
    std::vector<Cell> route = routeBack(m_hill, m_hill.countsRoutes ? 0 : m_hill.box().area(),
                                        [this](Cell cell) { return m_entries[cell]; });
    for (const Cell cell : traces ? route : std::vector<Cell>()) {
        m_record.step("trace", cell);
    }
    m_record.step("done");
    std::ranges::reverse(route);
    Outcome outcome = outcomeOf(m_hill, answer, route);
    if (m_record.wasCutShort()) {
        outcome.picture = m_hill.board();
        outcome.picture->rays.push_back({.cells = route, .role = Role::Path});
        const auto roles =
            std::make_shared<Grid<Role>>(m_hill.box().width(), m_hill.box().height());
        for (const Cell cell : m_hill.box()) {
            const Role unknown = m_hill.isOpen(cell) ? Role::Ground : Role::Blocked;
            (*roles)[cell] = m_entries[cell].isKnown ? toneFor(m_entries[cell]) : unknown;
        }
        outcome.picture->ground = groundOf<Role>(roles, std::identity());
    }
    return outcome;
}

std::vector<Cell> cheapestRoute(const Hill &hill)
{
    Grid<Entry> entries(hill.box().width(), hill.box().height());
    numberOfGoal<LeastCost>(
        hill, [&](Cell cell, Count cost) { entries[cell] = LeastCost::entryOf(cost); });
    std::vector<Cell> route =
        routeBack(hill, hill.box().area(), [&](Cell cell) { return entries[cell]; });
    std::ranges::reverse(route);
    return route;
}

Outcome outcomeOf(const Hill &hill, const QString &answer, std::vector<Cell> route)
{
    Outcome outcome{.answer = answer};
    outcome.fields = [&hill, answer, route = std::move(route)] {
        QJsonObject fields;
        if (hill.countsRoutes) {
            fields["routes"] = answer;
        }
        // What was not asked for comes too, where that takes only a moment.
        const bool isSmall = hill.box().area() <= limits::CountedCells;
        if (!hill.countsRoutes && isSmall) {
            fields["routes"] = digitsOf(numberOfGoal<RouteCount>(hill, [](Cell, const auto &) {}));
        }
        if (!hill.countsRoutes || isSmall) {
            fields["route"] = toJson(hill.countsRoutes ? cheapestRoute(hill) : route, hill.axes());
        }
        return fields;
    };
    return outcome;
}

QString sumFor(const Hill &hill, const Moment &now, Cell cell)
{
    const QString above = entryAt(hill, now, cell + Up).text(hill);
    const QString left = entryAt(hill, now, cell + Left).text(hill);
    const QString own = now[Entries](cell).text(hill);
    return hill.countsRoutes
               ? QString("%1 + %2 = %3").arg(above, left, own)
               : QString("min(%1, %2) + %3 = %4").arg(above, left, grouped(hill.costOf(cell)), own);
}

void drawSources(const Hill &hill, const Moment &now, Cell cell, Picture &picture)
{
    const bool isKnown = now[Entries](cell).hasRoute && !hill.countsRoutes;
    for (const Cell from : {cell + Up, cell + Left}) {
        if (hill.isOpen(from)) {
            const bool isPassedOver = isKnown && from != cellBefore(hill, cell, now[Entries]);
            picture.rays.push_back({.cells = {from, cell},
                                    .role = isPassedOver ? Role::Ghost : Role::Current,
                                    .grows = true,
                                    .isChain = true});
        }
    }
}

void showNumbers(const Hill &hill, const Moment &now, Count length, Frame &frame)
{
    const auto entryOf = now[Entries];
    Picture &picture = frame.picture;
    picture.text = [&hill, entryOf, usual = picture.text](Cell cell, bool roomy) {
        const Entry entry = entryOf(cell);
        CellText text = usual ? usual(cell, roomy) : CellText{};
        if (!entry.isKnown) {
            return text;
        }
        return CellText{entry.brief(hill), roomy ? text.middle : QString()};
    };
    picture.explain = [&hill, entryOf, usual = picture.explain](Cell cell) {
        return entryOf(cell).isKnown
                   ? phrase("%1; its number is %2", usual(cell), entryOf(cell).text(hill))
                   : usual(cell);
    };
    if (!hill.countsRoutes) {
        picture.rays.push_back({.cells = routeBack(hill, length, entryOf), .role = Role::Path});
    }
}

Ask askForNumber(const Hill &hill)
{
    const auto pose = [&hill](const Moment &now, const Step &next) -> std::optional<Question> {
        const Cell cell = now.cellOf(next);
        const Entry above = entryAt(hill, now, cell + Up);
        const Entry left = entryAt(hill, now, cell + Left);
        const Count larger = std::max<Count>(above.value, left.value);
        if ((!above.hasRoute && !left.hasRoute) || above.isRounded || left.isRounded
            || larger > 99'999) {
            return std::nullopt;
        }
        const auto costOf = [](Entry entry) {
            return entry.hasRoute ? Count(entry.value) : LeastCost::None;
        };
        const Count number = hill.countsRoutes
                                 ? above.value + left.value
                                 : LeastCost::from(costOf(above), costOf(left), hill.costOf(cell));
        Question question =
            howMany(hill.countsRoutes
                        ? phrase("How many routes lead to %1?", now.name(cell))
                        : phrase("%1 costs %2. What is the least cost of a route that ends there?",
                                 now.name(cell), hill.costOf(cell)),
                    QString::number(number),
                    hill.countsRoutes
                        ? phrase("%1 come from above, and %2 from the left.", above.text(hill),
                                 left.text(hill))
                        : phrase("Take the smaller of %1 above and %2 on the left, and add %3.",
                                 above.text(hill), left.text(hill), hill.costOf(cell)),
                    {{cell, Role::Guess}});
        question.prepare = [](Frame &frame) { frame.picture.rays.clear(); };
        return std::move(question).tellingIf(above.hasRoute && left.hasRoute
                                             && above.value != left.value);
    };
    return {{"number", "What is the next number?", 4}, pose};
}

StepKinds closingSteps(const Hill &hill, bool traces)
{
    const Say summary = [&hill](const Moment &now) {
        const Entry entry = entryAt(hill, now, hill.goal);
        if (!entry.hasRoute) {
            return phrase("Rocks bar every way, so there is no route.");
        }
        return hill.countsRoutes
                   ? phrase("The number of routes to the bottom right is %1.", entry.text(hill))
                   : phrase("The cheapest route costs %1.", entry.text(hill));
    };
    StepKinds steps{{"done", Milestone, summary}};
    if (!traces || hill.countsRoutes) {
        return steps;
    }
    const Say back = [&hill](const Moment &now) {
        return now.cell() == hill.start
                   ? phrase("%1 is the start, so the route is whole.", now.name())
                   : phrase("Trace back: the number of %1 came from %2.", now.name(),
                            now.name(cellBefore(hill, now.cell(), now[Entries])));
    };
    const auto pose = [&hill](const Moment &now, const Step &next) -> std::optional<Question> {
        const Cell cell = now.cell();
        if (!now.is("trace") || !hill.isOpen(cell + Up) || !hill.isOpen(cell + Left)
            || now[Entries](cell + Up).value == now[Entries](cell + Left).value) {
            return std::nullopt;
        }
        return Question{
            .prompt = phrase("Trace the route back. Which cell did it reach %1 from?", now.name()),
            .reason =
                phrase("Of the cell above and the cell on the left, it has the smaller number."),
            .cells = {now.cellOf(next)}};
    };
    steps.emplace_back(StepTag("trace"), Level::Cell, Paints{Role::Path}, back,
                       Ask{{"back", "Where did it come from?"}, pose});
    return steps;
}

std::vector<LegendEntry> legendFor(const Hill &hill)
{
    const Role known = toneOf(Role::Depth, 0.5);
    if (hill.countsRoutes) {
        return {{Role::Current, phrase("here")}, {known, phrase("routes to here")}};
    }
    return {{Role::Current, phrase("here")},
            {toneOf(Role::Sand, 0.5), phrase("+ its own cost")},
            {known, phrase("least cost to here")},
            {Role::Path, phrase("route")}};
}

QString numberAt(const Hill &hill, const Moment &now, Cell cell)
{
    return entryAt(hill, now, cell).text(hill);
}

} // namespace gridstep::trails
