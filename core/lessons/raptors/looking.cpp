#include "core/lessons/raptors/looking.h"

namespace gridstep::raptors {
namespace {

/// The safe squares, or nothing if a look never ends.
std::optional<CellSet> lookFromEachSquare(Lookout lookout, void (*lookAround)(Lookout &))
{
    MarkedCells safe(lookout.record, Role::Good, SafeCount);
    for (const Cell square : lookout.board.box()) {
        if (square.x == 0) {
            lookout.record.step("row", square.y);
        }
        if (lookout.board.hasRaptor(square)) {
            continue;
        }
        lookout.standOn(square);
        lookAround(lookout);
        if (lookout.sight() == Sight::NeverEnds) {
            return std::nullopt;
        }
        if (lookout.sight() == Sight::Nothing) {
            safe.insert(square);
            lookout.record.step("safe", square);
        }
    }
    return safe.release();
}

/// Returns whether the look ends.
bool lookFromOneSquare(Lookout lookout, Cell square, void (*lookAround)(Lookout &))
{
    if (lookout.board.hasRaptor(square)) {
        return true;
    }
    lookout.standOn(square);
    lookAround(lookout);
    if (lookout.sight() == Sight::Nothing) {
        MarkedCells(lookout.record, Role::Good, SafeCount).insert(square);
        lookout.record.step("safe", square);
    } else if (lookout.sight() == Sight::Raptor) {
        lookout.record.step("danger", square);
    }
    return lookout.sight() != Sight::NeverEnds;
}

Outcome solveByLooking(const Board &board, const Looking &looking, Recorder &record)
{
    const auto lookAround = looking.lookAround;
    const Lookout lookout(board, record, board.askedSquare.has_value(), board.askedWay);
    auto safe = board.askedSquare ? std::nullopt : lookFromEachSquare(lookout, lookAround);
    const bool ends = board.askedSquare ? lookFromOneSquare(lookout, *board.askedSquare, lookAround)
                                        : safe.has_value();
    record.step(ends ? StepTag("done") : "done.never");
    if (board.askedSquare || board.askedWay) {
        // The steps were of what was asked, but the answer is for the whole board. Every right
        // method finds the same squares, and on a large board looking takes half a minute.
        Recorder aside = record.aside();
        safe = looking.canStick
                   ? lookFromEachSquare({board, aside, false, std::nullopt}, lookAround)
                   : board.safeSquares();
    }
    return board.outcomeOf(std::move(safe));
}

QString closingSentence(const Board &board, const Moment &now)
{
    if (!board.askedSquare) {
        return !board.askedWay ? board.summary(now[SafeCount])
                               : plural("From %n squares there is no raptor to the %1.",
                                        "From %n square there is no raptor to the %1.",
                                        now[SafeCount], nameOf(*board.askedWay));
    }
    const QString name = now.name(*board.askedSquare);
    if (board.hasRaptor(*board.askedSquare)) {
        return phrase("%1 holds a raptor itself.", name);
    }
    QStringList seen;
    for (const Count end : now.topOf(Ends, 8)) {
        if (board.contains(now.cellOf(end))) {
            seen.prepend(now.name(now.cellOf(end)));
        }
    }
    if (!seen.isEmpty()) {
        return plural("%1 is in danger: it sees the raptors at %2.",
                      "%1 is in danger: it sees the raptor at %2.", seen.size(), name,
                      listed(seen));
    }
    return board.askedWay ? phrase("%1 sees no raptor to the %2.", name, nameOf(*board.askedWay))
                          : phrase("%1 sees no raptor in any direction.", name);
}

/// Asked as a ray is about to set off.
std::optional<Question> askWhatItMeets(const Board &board, const Moment &now, const Step &)
{
    if (!now.is("aim.*")) {
        return std::nullopt;
    }
    const Cell end = board.endOfRay(now.cell(), now[Way]);
    Question question = yesOrNo(
        phrase("Looking %1 from %2, does the ray meet a raptor?", nameOf(now[Way]), now.name()),
        board.contains(end),
        board.contains(end) ? phrase("It meets the one at %1.", now.name(end))
                            : phrase("It leaves the board."),
        {{now.cell(), Role::Guess}});
    question.proof = {rayBetween(board, now.cell(), end, Role::Current)};
    return question;
}

Variables variables(const Board &board, const Moment &now)
{
    const bool isStuck = now.is("stuck", "done.never");
    if (now.is("done") && !board.askedSquare) {
        return {};
    }
    Variables all{{"r"}, {"c"}, {"dr"}, {"dc"}};
    if (now.is("aim.*", "walk.*", "edge.*", "hit.*") || isStuck) {
        all =
            variablesOfRay(isStuck ? now.latestCell("square") : now.cell(), board.offset(now[Way]));
    }
    all.push_back({"square", now.is("row") ? QString() : now.latestPair("square")});
    all.push_back({"row", now.latestItem("row")});
    return all;
}

void show(const Board &board, const Moment &now, Frame &frame)
{
    const bool isWhole = !board.askedSquare && !board.askedWay;
    board.show(now, frame, now.is("done") && isWhole);
    if (board.askedSquare) {
        const QString verdict = now[SafeCount] > 0 ? phrase("safe") : phrase("danger");
        frame.tally = {phrase("at %1", now.name(*board.askedSquare)),
                       now.latest("safe", "danger").index < 0 ? "…" : verdict};
    }
    const bool isStuck = now.is("stuck", "done.never");
    const bool isOnItsWay = now.is("aim.*", "walk.*", "edge.*", "hit.*") || isStuck;
    if (!now.is("done") || !isWhole) {
        frame.structures = {
            board.directionTable(isOnItsWay ? std::optional(now[Way]) : std::nullopt)};
    }
    if (now.is("row")) {
        frame.picture.bands.push_back({board.box().row(now.item()), Role::Current});
    }
    if (now.is("row") || now.latest("square").index < 0 || (now.is("done") && !board.askedSquare)) {
        return;
    }

    const Cell square = now.latestCell("square");
    const auto addRay = [&](Cell end, bool isLatest) {
        const bool hasHit = board.contains(end) && board.hasRaptor(end);
        Ray &ray = frame.picture.rays.emplace_back(
            rayBetween(board, square, end, hasHit && !isLatest ? Role::Wrong : Role::Current));
        ray.grows = isLatest && board.contains(end);
        ray.numbered = int(ray.cells.size()) - (hasHit ? 2 : 1);
    };
    const Cell at = isOnItsWay && !isStuck ? now.cell() : square;
    for (const Count end :
         board.askedSquare || now.is("safe") ? now.topOf(Ends, 8) : std::vector<Count>()) {
        if (now.cellOf(end) != at) {
            addRay(now.cellOf(end), false);
        }
    }
    frame.picture.focus = board.contains(at) ? std::optional(at) : std::nullopt;
    if (isOnItsWay) {
        addRay(at, true);
    }
    if (isStuck) {
        frame.picture.spots.push_back({square, Role::Wrong});
    } else if (frame.picture.marks.at(square) == Role::None) {
        // It is undecided only until a ray has met a raptor.
        const bool hasHit = std::ranges::any_of(
            now.topOf(Ends, 8), [&](Count end) { return board.contains(now.cellOf(end)); });
        frame.picture.spots.push_back(hasHit ? Spot{square, Role::Bad}
                                             : Spot{square, Role::Current, "?"});
    }
}

} // namespace

void Lookout::standOn(Cell cell)
{
    square = cell;
    m_sight = Sight::Nothing;
    m_ends.clear();
    record.step("square", square);
}

void Lookout::aim(Direction way, const RayTags &tags)
{
    record.set(Way, way);
    record.step(tags.aim, square);
}

bool Lookout::goesOnFrom(Cell at, const RayTags &tags)
{
    if (board.contains(at) && !board.hasRaptor(at)) {
        record.step(tags.walk, at);
        return true;
    }
    if (board.contains(at)) {
        m_sight = Sight::Raptor;
        record.paint(square, m_isAsked ? Role::None : Role::Bad);
    }
    m_ends.push(at);
    record.step(board.contains(at) ? tags.hit : tags.edge, at);
    return false;
}

void Lookout::giveUp()
{
    m_sight = Sight::NeverEnds;
    record.step("stuck", square);
}

StepKinds raySteps(const Board &board, const RayTags &tags)
{
    const Say sentence = [&board](const Moment &now) {
        const Cell square = now.latestCell("square");
        const QString way = nameOf(now[Way]);
        const Cell offset = board.offset(now[Way]);
        const Cell gone = now.cell() - square;
        const Count length = std::max(std::abs(gone.x), std::abs(gone.y));
        if (now.is("aim.*") && !now.is("aim")) {
            return phrase("Call the function that looks %1 from %2.", way, now.name());
        }
        if (now.is("aim")) {
            return phrase("Look %1 from %2: dr is %3 and dc is %4.", way, now.name(), offset.y,
                          offset.x);
        }
        if (length == 1 && gone != offset) {
            return phrase("Looking %1 should lead to %2, but c += dr leads to %3: the ray goes "
                          "the wrong way.",
                          way, now.name(square + offset), now.name());
        }
        if (gone != offset * length) {
            return phrase("This ray should go %1, but c += dr has led it to %2.", way, now.name());
        }
        if (now.is("edge.*")) {
            return phrase("Going %1 from %2, the ray leaves the board without meeting a raptor.",
                          way, now.name(square));
        }
        return now.is("hit.*")
                   ? phrase(
                         "Looking %1 from %2, square %3 holds the raptor at %4: %2 is in danger.",
                         way, now.name(square), length, now.name())
                   : phrase("Looking %1 from %2, square %3 is %4: it is empty, so go on.", way,
                            now.name(square), length, now.name());
    };
    return {{tags.aim, sentence},
            {tags.walk, sentence},
            {tags.edge, sentence},
            {tags.hit, Level::Cell, sentence}};
}

Script lookingScript(const Board &board, Looking looking)
{
    const bool isRight = !board.askedWay && !looking.canStick;
    const StepKinds steps{
        {"square", isRight && !board.askedSquare ? board.whichAreSafe() : Ask(),
         say("Is %1 safe? Look out from it for a raptor.")},
        {"safe", Level::Cell, say("No ray from %1 met a raptor, so it is safe.")},
        {"done", Milestone, [&](const Moment &now) { return closingSentence(board, now); }},
        board.askedSquare
            ? StepKind{"danger", Level::Cell, Paints{Role::Bad},
                       say("A ray from %1 met a raptor, so it is in danger.")}
            : StepKind{"row", Milestone, say("Go along row %1, and judge each empty square.")},
    };
    for (StepKind &step : looking.steps) {
        if (!looking.canStick && (board.askedSquare || board.askedWay)) {
            step.question = {{"ray", "Does the ray meet a raptor?", 4},
                             std::bind_front(askWhatItMeets, std::cref(board))};
        }
    }
    Script script =
        board.completed({.solve = std::bind_front(solveByLooking, std::cref(board), looking),
                         .variant = board.askedSquare ? "_square" : "",
                         .steps = looking.steps + steps,
                         .variables = std::bind_front(variables, std::cref(board)),
                         .show = std::bind_front(show, std::cref(board))});
    if (board.askedSquare) {
        script.result = [&board] { return QString::number(int(board.isAskedSquareSafe())); };
    } else if (const auto way = board.askedWay) {
        script.result = [&board, way] { return QString::number(board.squaresWithClearView(*way)); };
    }
    if (!looking.canStick) {
        script.byHand = {phrase("Stand on each empty square, and look out in all eight directions "
                                "until you meet a raptor or the edge.")};
    }
    if (!isRight || board.askedSquare) {
        script.instantResult = nullptr;
    }
    return script;
}

} // namespace gridstep::raptors
