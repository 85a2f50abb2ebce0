#include "core/lessons/minefield/field.h"
#include "core/kit/calls.h"

namespace gridstep::minefield {
namespace {

enum class Rulers : std::uint8_t { World, Array };
constexpr std::array RulerChoices{Choice{"world", "x and y"}, Choice{"array", "Array indices"}};
constexpr OptionOf<Rulers>
    RulersRead("rulers", "Coordinates", "world coordinates or array indices",
               {.fallback = "world", .choices = RulerChoices, .onlyChangesView = true});

enum class Labels : std::uint8_t { Near, Sums, None };
constexpr std::array LabelChoices{Choice{"near", "Near the step"}, Choice{"sums", "On every cell"},
                                  Choice{"none", "None"}};
constexpr OptionOf<Labels> CellLabels("labels", "Digit sums",
                                      "which cells have their digit sum written in them",
                                      {.fallback = "near",
                                       .choices = LabelChoices,
                                       .placement = Placement::More,
                                       .onlyChangesView = true});

constexpr OptionOf<QStringList>
    AskedCell("cell", "Ask about one cell", "say whether this cell is a mine, cut off or reachable",
              {.shape = "X,Y", .placement = Placement::More, .onlyChangesView = true});

std::optional<Box> edgeIn(const Options &options)
{
    const auto box = options.find(Within);
    if (!options.find(Axis)) {
        return box;
    }
    return Box::around({}, options[Axis]).intersected(box.value_or(WholePlane));
}

/// The stretch of one axis that the walker may reach, and the least digit sum on it.
struct Reach
{
    Coordinate low;
    Coordinate high;
    int leastSum = digitSum(low);

    /// Takes in the next coordinate at each end, if its digits fit the budget.
    bool widen(Count budget, Coordinate lowest, Coordinate highest)
    {
        const Count before = high - low;
        if (const int sum = digitSum(low - 1); low > lowest && sum <= budget) {
            leastSum = std::min(leastSum, sum);
            --low;
        }
        if (const int sum = digitSum(high + 1); high < highest && sum <= budget) {
            leastSum = std::min(leastSum, sum);
            ++high;
        }
        return high - low > before;
    }
};

Result<Box> enclosureOf(Count limit, Cell start, const Box &edge)
{
    // A side stops growing when the whole line beyond it is mines, even at its cheapest cell.
    Reach x{start.x, start.x};
    Reach y{start.y, start.y};
    Box box = Box::around(start);
    for (bool grew = digitSum(start) <= limit; grew;) {
        grew = x.widen(limit - y.leastSum, edge.low.x, edge.high.x);
        grew = y.widen(limit - x.leastSum, edge.low.y, edge.high.y) || grew;
        box = {{x.low, y.low}, {x.high, y.high}};
        if (box.area() > limits::SearchCells
            || std::max(box.width(), box.height()) > limits::LongestSide) {
            return Error{phrase("limit %1 is too much to search here: searches go up to limit 33, "
                                "or a box of %2 cells. Use the method formula, which starts at (0, "
                                "0) and has no edge, or set a smaller axis or box",
                                limit, limits::SearchCells)};
        }
    }
    return box;
}

CellText sumText(Cell cell)
{
    return {QString::number(digitSum(cell))};
}

QString digitsAdded(Cell cell)
{
    constexpr qsizetype MostSpeltOut = 8;
    const QString digits = QString::number(std::abs(cell.x)) + QString::number(std::abs(cell.y));
    const QStringList terms =
        digits.size() <= MostSpeltOut
            ? digits.split(QString(), Qt::SkipEmptyParts)
            : QStringList{grouped(digitSum(cell.x)), grouped(digitSum(cell.y))};
    return terms.join(" + ") + " = " + grouped(digitSum(cell));
}

} // namespace

std::vector<Option> Field::allOptions()
{
    return {Limit, Axis,      RulersRead, StartAt,  Within, Order,
            Depth, AskedCell, CellLabels, Numbered, Plot};
}

Failure Field::check(Setup &setup)
{
    const Cell start = setup.options[StartAt];
    if (edgeIn(setup.options).value_or(WholePlane).contains(start)) {
        return std::nullopt;
    }
    return Error{
        phrase("the start %1 is outside the axis or box; move the start, or widen the edge",
               pairText(start.x, start.y))};
}

Field::Field(Setup setup)
    : Problem(std::move(setup)),
      edge(edgeIn(options())),
      enclosure(enclosureOf(limit, start, edge.value_or(WholePlane.grown(limits::LongestSide)))),
      m_axes{.yUp = options()[RulersRead] == Rulers::World}
{
    m_setup.summary = phrase("Limit %1, from %2", limit, pairText(start.x, start.y));
    m_setup.ask(phrase("A cell is a mine if the digits of x and y add up to over %1. "
                       "How many can be reached from %2?",
                       Setup::FieldMark, pairText(start.x, start.y)),
                limit);
    if (!m_axes.yUp) {
        // The array that a program would use: the edge, or else one just large enough.
        const Box array = edge.value_or(region());
        const auto shift = [](Coordinate low) {
            return (low > 0 ? "− " : "+ ") + QString::number(std::abs(low));
        };
        m_axes.arrayStart = array.low;
        m_setup.notices << phrase(
            "(x, y) is [x %1][y %2], so y runs downwards. The array needs %3 by %4 entries.",
            shift(array.low.x), shift(array.low.y), array.width(), array.height());
    }
}

Box Field::region() const
{
    if (enclosure) {
        return *enclosure;
    }
    constexpr Count LargestDrawnLimit = 134; // Its first mine is the last with 15 digits.
    return edge.value_or(
        Box::around({}, firstMine(std::min(limit, LargestDrawnLimit)).toLongLong() - 1));
}

std::array<Cell, 4> Field::ways() const
{
    std::array<Cell, 4> steps;
    std::ranges::transform(order(), steps.begin(),
                           [this](Direction way) { return offsetOf(way, m_axes.yUp); });
    return steps;
}

QString Field::sumAsReason(Cell cell) const
{
    return isMine(cell) ? phrase("Its digits: %1, over %2.", digitsAdded(cell), limit)
                        : phrase("Its digits: %1, within %2.", digitsAdded(cell), limit);
}

Ask Field::askIsItAMine() const
{
    const auto pose = [this](const Moment &now, const Step &next) -> std::optional<Question> {
        const Cell cell = now.cellOf(next);
        if (now.marks().at(cell) != Role::None) {
            return std::nullopt;
        }
        return yesOrNo(phrase("Is %1 a mine? The limit is %2.", now.name(cell), limit),
                       isMine(cell), sumAsReason(cell), {{cell, Role::Guess}})
            .tellingIf(isCloseCall(cell) && cell.x >= start.x); // Not its mirror image too.
    };
    return {{"mine", "Is it a mine?", 4}, pose};
}

QString Field::whyMine(Cell cell) const
{
    return phrase("%1 is a mine: its digits add up to %2, which is over %3.",
                  m_axes.fullNameOf(cell), digitSum(cell), limit);
}

QString Field::startIsMine() const
{
    return phrase("The start %1 is a mine: its digits add up to %2, and the limit is %3. Nothing "
                  "can be reached.",
                  m_axes.fullNameOf(start), digitSum(start), limit);
}

Picture Field::board() const
{
    constexpr Count SmallEdge = 61;
    Picture picture{.bounds = edge.value_or(WholePlane),
                    .axes = m_axes,
                    .ground = groundFor(limit, Role::Ground)};
    picture.extent =
        std::max(picture.bounds.width(), picture.bounds.height()) <= SmallEdge
            ? picture.bounds
            : region().grown(1).united(Box::around(start, 3)).intersected(picture.bounds);
    if (options()[CellLabels] == Labels::Sums) {
        picture.text = [](Cell cell, bool) { return sumText(cell); };
    }
    picture.explain = [this](Cell cell) {
        return isMine(cell) ? phrase("%1 is a mine: its digits are %2", m_axes.fullNameOf(cell),
                                     digitsAdded(cell))
                            : phrase("%1 is safe: its digits are %2", m_axes.fullNameOf(cell),
                                     digitsAdded(cell));
    };
    return picture;
}

void Field::finish(const Moment &now, Frame &frame) const
{
    Picture &picture = frame.picture;
    const auto current = std::ranges::find(picture.spots, Role::Current, &Spot::role);
    const auto here = current != picture.spots.end() ? current->cell : picture.focus;
    if (here && options()[CellLabels] == Labels::Near) {
        picture.text = [here = *here, focus = picture.focus, own = picture.text](Cell cell,
                                                                                 bool roomy) {
            const CellText text = own ? own(cell, roomy) : CellText{};
            const bool isNear =
                std::abs(cell.x - here.x) + std::abs(cell.y - here.y) <= 1 || cell == focus;
            return isNear && text.middle.isEmpty() ? sumText(cell) : text;
        };
    }
    if (now.is("done.*")) {
        picture.ground = groundFor(limit, Role::CutOff);
        // Where the first cells that are cut off lie just beyond the wall, they come into view.
        if (const Box first{{-10, 0}, {10, 0}};
            region().grown(4).contains(first.high) && start == Cell{}) {
            picture.extent = picture.extent.united(first).intersected(picture.bounds);
        }
        std::erase_if(frame.legend, [](const LegendEntry &entry) {
            return entry.role != Role::Done && entry.role != Role::Mine;
        });
        frame.legend.push_back({Role::CutOff, phrase("safe, but cut off")});
    }
}

void Field::conceal(Frame &frame) const
{
    std::erase_if(frame.legend,
                  [](const LegendEntry &entry) { return entry.role == Role::Ground; });
    frame.legend.push_back({Role::Ground, phrase("not looked at")});
    Picture &picture = frame.picture;
    picture.ground = plainGround();
    picture.explain = [this](Cell cell) { return m_axes.fullNameOf(cell); };
    if (picture.text) {
        picture.text = [text = picture.text, marks = picture.marks](Cell cell, bool roomy) {
            return marks.at(cell) == Role::None ? CellText{} : text(cell, roomy);
        };
    }
}

std::optional<Scene> Field::edit(const Stroke &stroke) const
{
    if (stroke.brush != StartAt.id || !edge.value_or(WholePlane).contains(stroke.cells.back())) {
        return std::nullopt;
    }
    Scene edited = scene();
    edited.options.set(StartAt, stroke.cells.back());
    return edited;
}

bool Field::isCutShort(const CellSet &reached) const
{
    // Only a cell on a side of the searched box can have the edge beside it.
    const Box box = reached.box().grown(-1);
    for (const Cell way : ways()) {
        const Cell corner = way.x + way.y > 0 ? box.high : box.low;
        for (const Cell cell : way.x == 0 ? box.row(corner.y) : box.column(corner.x)) {
            if (reached.contains(cell) && !edge->contains(cell + way) && !isMine(cell + way)) {
                return true;
            }
        }
    }
    return false;
}

Outcome Field::outcomeOf(CellSet reached, const Recorder &record, Role safeButCutOff) const
{
    Outcome outcome{.answer = QString::number(reached.size())};
    if (isMine(start)) {
        outcome.notices << startIsMine();
    }
    if (edge && isCutShort(reached)) {
        outcome.notices
            << (options().find(Within)
                    ? phrase("The box cuts the region short: safe cells lie just outside it.")
                    : phrase("The axis cuts the region short: safe cells lie just beyond it."));
    }
    answerCell(outcome, [&](const QString &x, const QString &y) {
        constexpr qsizetype MostDigits = 18;
        const Cell cell{x.toLongLong(), y.toLongLong()};
        if (std::max(x.size(), y.size()) <= MostDigits && reached.box().contains(cell)
            && reached.contains(cell)) {
            return CellState::Reachable;
        }
        return stateByGates(x, y, limit) == CellState::Mine ? CellState::Mine : CellState::CutOff;
    });
    if (record.wasCutShort()) {
        outcome.picture = board();
        const Mines mines(*this, reached.box().grown(-1));
        outcome.picture->ground =
            groundOf([this, mines, safeButCutOff,
                      cells = std::make_shared<CellSet>(std::move(reached))](Cell cell) {
                const bool isNear = mines.box().contains(cell);
                if (isNear ? mines.isMine(cell) : isMine(cell)) {
                    return Role::Mine;
                }
                return isNear && cells->contains(cell) ? Role::Done : safeButCutOff;
            });
    }
    return outcome;
}

void Field::answerCell(
    Outcome &outcome,
    const std::function<CellState(const QString &, const QString &)> &stateOf) const
{
    if (const QStringList asked = options()[AskedCell]; !asked.isEmpty()) {
        const QString state =
            std::array{"mine", "cut-off", "reachable"}[int(stateOf(asked[0], asked[1]))];
        outcome.details << phrase("(%1, %2): %3", asked[0], asked[1], state);
        outcome.fields = [state] { return QJsonObject{{"cell", state}}; };
    }
}

std::optional<VisitRules> Field::visitRules(const QString &method) const
{
    if (!enclosure || method == "formula") {
        return std::nullopt;
    }
    VisitRules rules{.box = enclosure->grown(1), .start = start, .nearestFirst = method == "queue"};
    rules.isOpen = [mines = Mines(*this, *enclosure)](Cell cell) {
        return !mines.isOutside(cell) && !mines.isMine(cell);
    };
    rules.whyBlocked = [this](Cell cell, const QString &name) {
        if (edge && !edge->contains(cell)) {
            return phrase("%1 is outside the edge.", name);
        }
        return isMine(cell) ? phrase("%1 is a mine: its digits add up to %2.", name, digitSum(cell))
                            : QString();
    };
    rules.movesFrom = [isOpen = rules.isOpen](Cell cell, std::vector<Cell> &out) {
        out.clear();
        std::ranges::copy_if(neighbours(cell), std::back_inserter(out), std::cref(isOpen));
    };
    rules.reachable = [this](Recorder &record) { return fillBitwise(*this, *enclosure, record); };
    return rules;
}

Mines::Mines(const Field &field, const Box &enclosure)
    : m_limit(field.limit), m_box(enclosure.grown(1)), m_edge(field.edge)
{
    for (Coordinate x = m_box.low.x; x <= m_box.high.x; ++x) {
        m_columnSums.push_back(std::uint8_t(digitSum(x)));
    }
    for (Coordinate y = m_box.low.y; y <= m_box.high.y; ++y) {
        m_rowSums.push_back(std::uint8_t(digitSum(y)));
    }
}

Result<Script> fillScript(const Field &field, Script script)
{
    if (!field.enclosure) {
        return field.enclosure.error();
    }
    const Say why = [&field](const Moment &) { return field.startIsMine(); };
    script.steps.emplace_back(StepTag("mine.start"), Level::Phase, Paints{Role::Mine}, why);
    script.steps.emplace_back(StepTag("done.nothing"), Milestone, why);
    const std::vector<LegendEntry> own =
        std::exchange(script.legend, {{Role::Current, phrase("here")}});
    script.legend.insert(script.legend.end(), own.begin(), own.end());
    for (const LegendEntry &entry : std::vector<LegendEntry>{{Role::Frontier, phrase("waiting")},
                                                             {Role::Done, phrase("reached")},
                                                             {Role::Ground, phrase("safe")},
                                                             {Role::Mine, phrase("mine")}}) {
        addToLegend(script.legend, entry);
    }
    script.variables = [&field, own = script.variables](const Moment &now) {
        Variables all = own(now);
        const bool isTried =
            now.is("seen", "outside", "mine", "push", "push.again", "peek", "call", "overflow")
            && all.front().value != now.pair(now.cell());
        all.insert(all.begin() + 1, {{"cell", isTried ? now.pair(now.cell()) : QString()},
                                     {"limit", grouped(field.limit)}});
        return all;
    };
    script.show = [&field, own = script.show](const Moment &now, Frame &frame) {
        own(now, frame);
        field.finish(now, frame);
    };
    script.box = field.enclosure->grown(1);
    return script;
}

} // namespace gridstep::minefield
