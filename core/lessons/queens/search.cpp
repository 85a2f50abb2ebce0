#include "core/lessons/queens/search.h"

namespace gridstep::queens {
namespace {

constexpr auto Found = [](const Moment &now) { return now.countOf("solution"); };

bool isSafe(Cell square, const std::vector<Cell> &raptors)
{
    return std::ranges::none_of(raptors, [square](Cell raptor) {
        const Cell apart = raptor - square;
        return apart.y != 0 && (apart.x == 0 || std::abs(apart.x) == std::abs(apart.y));
    });
}

/// The next square from this one on, in its row, that a raptor is put on.
std::optional<Cell> nextSafe(const Paddock &paddock, const Moment &now, Cell from)
{
    std::vector<Cell> raptors = raptorsAt(paddock, now);
    // Leftovers below are in the way only of a search that looks down.
    std::erase_if(raptors, [&](Cell raptor) { return raptor.y > from.y && paddock.fixed.empty(); });
    for (Cell square = from; square.x < paddock.side; ++square.x) {
        if (isSafe(square, raptors)) {
            return square;
        }
    }
    return std::nullopt;
}

std::optional<Question> askWhereItGoes(const Paddock &paddock, const Moment &now, const Step &next)
{
    const Cell from = now.cellOf(next);
    const auto square =
        now.is("call", "remove", "forget") ? nextSafe(paddock, now, from) : std::nullopt;
    if (!square) {
        return std::nullopt;
    }
    return Question{
        .prompt =
            phrase("The search goes along row %1 from column %2. Where does the next raptor go?",
                   from.y, from.x),
        .reason = phrase("It is the first square from there that no raptor attacks."),
        .cells = {*square},
        .isTelling = *square != from,
        .whyNot = [from, answer = *square, axes = now.axes()](Cell pick) {
            const QString name = axes.nameOf(pick);
            if (pick.y != from.y) {
                return phrase("%1 is not in row %2.", name, from.y);
            }
            if (pick.x < from.x) {
                return phrase("The search has passed %1 already.", name);
            }
            return pick.x < answer.x ? phrase("A raptor attacks %1.", name)
                                     : phrase("It meets a safe square before %1.", name);
        }};
}

std::optional<Question> askWhetherItBacksUp(const Paddock &paddock, const Moment &now,
                                            const Step &next)
{
    const Coordinate row = next.subject;
    if (row == paddock.side) {
        return std::nullopt;
    }
    const auto square = nextSafe(paddock, now, {0, row});
    Question question = yesOrNo(
        phrase("Row %1 is next. Is every square of it attacked, so that the search must back up?",
               row),
        !square,
        // Which square that is may be the next question.
        square ? phrase("It has a square that no raptor attacks.")
               : phrase("Each square shares a column or a diagonal with a raptor."));
    question.prepare = [band = Band{paddock.box.row(row), Role::Guess}](Frame &frame) {
        frame.picture.bands = {band};
        std::erase_if(frame.picture.rays, [](const Ray &ray) { return !ray.tokens; });
    };
    for (const Cell each : square ? Box() : paddock.box.row(row)) {
        const std::vector<Cell> raptors = raptorsAt(paddock, now);
        const Cell attacker =
            *std::ranges::find_if(raptors, [each](Cell raptor) { return !isSafe(each, {raptor}); });
        question.proof.push_back({.cells = {attacker, each}, .role = Role::Wrong, .hasHead = true});
    }
    return std::move(question).tellingIf(row > 1);
}

Variables variables(const Paddock &paddock, const Moment &now)
{
    const std::optional<Count> row = runningCall(now);
    QString col;
    if (now.is("attacked", "place", "remove", "forget")) {
        col = grouped(now.cell().x);
    } else if (now.is("call", "overflow")) {
        col = grouped(now.cellOf(now.topOf(Standing, 1).front()).x);
    }
    return {{"row", row ? grouped(*row) : QString()}, {"col", col}, {"n", grouped(paddock.side)}};
}

void show(const Paddock &paddock, const Moment &now, Frame &frame)
{
    const std::vector<Count> standing = now.topOf(Standing, paddock.side);
    const auto waitsFor = [&](Count row, Count) {
        const auto isIn = [&](Count item) { return now.cellOf(item).y == row; };
        const auto raptor = std::ranges::find_if(standing, isIn);
        return raptor == standing.end() ? QString() : phrase("at col %1", now.cellOf(*raptor).x);
    };
    frame.structures = {
        callStack(now, [](Count row) { return "place(" + grouped(row) + u')'; }, waitsFor)};
    frame.tally = {plural("solutions", "solution", Found(now)), grouped(Found(now))};
    for (const Count row : now.topOf(Calls, 1)) {
        if (row < paddock.side) {
            frame.picture.bands.push_back({paddock.box.row(row), Role::Ground});
        }
    }
    if (now.is("attacked")) {
        frame.picture.spots.push_back({now.cell(), Role::Bad});
    }
    if (now.is("solution", "return.full")) {
        frame.picture.bands.push_back({paddock.box, Role::Good});
    }
}

StepKinds sharedSteps(const Paddock &paddock)
{
    const auto placed = [](const Moment &now) { return now.countOf("place"); };
    const Say call = [&paddock](const Moment &now) {
        return now.item() == paddock.side
                   ? phrase("Call place(%1). There is no such row: the board is full.", now.item())
                   : phrase("Call place(%1), to find a square in row %1.", now.item());
    };
    const Say backUp = [](const Moment &now) {
        return now.sizeOf(Calls) > 1
                   ? phrase("Row %1 has no square left to try, so back up: place(%1) returns.",
                            now.item())
                   : phrase("Row %1 has no square left to try, and its call was the first.",
                            now.item());
    };
    const Say clash = [&paddock](const Moment &now) {
        return phrase("The fixed raptors at %1 and %2 attack each other, so there is no solution.",
                      now.name(paddock.clashes.front()[0]), now.name(paddock.clashes.front()[1]));
    };
    StepKinds steps{
        {"call.first", Level::Phase, Subject::Item, call},
        {"call", Subject::Item, call,
         Ask{{"back", "Does it back up?", 4},
             std::bind_front(askWhetherItBacksUp, std::cref(paddock))}},
        {"solution", Milestone, say("Every row has its raptor: this is solution %1.", Found)},
        {"return.full", Subject::Item,
         paddock.stopsAtFirst ? say("One solution is enough, so place(%1) returns.")
                              : say("place(%1) returns, so that the search can look for more.")},
        {"return", Level::Cell, Subject::Item, backUp},
        overflowStep("place", Subject::Item),
        {"done", Milestone,
         sayCount("The search is over, with %n solutions. Raptors put down on the way: %1.",
                  "The search is over, with %n solution. Raptors put down on the way: %1.", Found,
                  placed)},
    };
    if (!paddock.fixed.empty()) {
        steps.emplace_back(StepTag("done.clash"), Milestone, clash);
    }
    if (paddock.stopsAtFirst) {
        steps.emplace_back(
            StepTag("return.found"), Subject::Item,
            say("A solution has been found, so place(%1) leaves its raptor there and returns."));
    }
    return steps;
}

} // namespace

std::vector<Cell> raptorsAt(const Paddock &paddock, const Moment &now)
{
    std::vector<Cell> raptors;
    for (const Marks marks = now.marks(); const Cell square : paddock.box) {
        if (marks.at(square) == Role::Piece || marks.at(square) == Role::Ghost
            || std::ranges::find(paddock.fixed, square) != paddock.fixed.end()) {
            raptors.push_back(square);
        }
    }
    return raptors;
}

Result<Script> searchScript(const Paddock &paddock, Searching searching)
{
    if (const Failure failure = paddock.checkSize(LargestStepped)) {
        return *failure;
    }
    for (StepKind &step : searching.steps) {
        if (step.tag.is("attacked") || step.tag.is("place")) {
            step.question = {{"next", "Where does it go?", 3},
                             std::bind_front(askWhereItGoes, std::cref(paddock))};
        }
    }
    const bool isBare = paddock.fixed.empty();
    Script script{.solve = searching.solve,
                  .variant = isBare && !paddock.stopsAtFirst ? "" : "_fixed",
                  .steps = searching.steps + sharedSteps(paddock),
                  .variables = std::bind_front(variables, std::cref(paddock)),
                  .show =
                      [&paddock, own = searching.show](const Moment &now, Frame &frame) {
                          show(paddock, now, frame);
                          own(now, frame);
                      },
                  .legend = {{Role::Piece, phrase("placed")}, {Role::Bad, phrase("attacked")}},
                  .byHand = searching.byHand};
    if (!isBare) {
        script.legend.push_back({Role::Mover, phrase("fixed")});
    }
    if (!script.byHand.how.isEmpty()) {
        script.byHand.columns = {phrase("Move"), phrase("Row"), phrase("Column")};
        script.byHand.rowAt = [](const Moment &now) {
            return now.is("place", "remove")
                       ? QStringList{now.is("place") ? phrase("put on") : phrase("take off"),
                                     grouped(now.cell().y), grouped(now.cell().x)}
                       : QStringList();
        };
    }
    showBeside(paddock, script);
    return script;
}

} // namespace gridstep::queens
