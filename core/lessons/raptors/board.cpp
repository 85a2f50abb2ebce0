#include "core/lessons/raptors/board.h"
#include "core/frame/diagram.h"

namespace gridstep::raptors {

Board::Board(const Setup &setup)
    : GridProblem(setup, {.yUp = setup.options[RowZero] == Origin::Bottom, .rowFirst = true}),
      m_guesses(options()[Guesses])
{
    for (const Cell raptor : m_raptors) {
        m_lines.add(raptor);
    }
    constexpr Count MostFlagged = 200;
    m_flagged = pairsInSight(m_raptors, box(), MostFlagged + 1);
    if (std::ssize(m_flagged) > MostFlagged) {
        m_flagged.clear();
        m_setup.notices << phrase("Over %1 pairs of raptors attack each other, too many to flag.",
                                  MostFlagged);
    }
    std::erase_if(m_guesses, [this](Cell cell) { return !contains(cell) || hasRaptor(cell); });
    if (askedSquare) {
        m_setup.question = phrase(
            "Raptors attack as chess queens do. Is %1 safe, and how many squares are safe in all?",
            axes().nameOf(*askedSquare));
    }
    m_setup.summary =
        plural("%1, %n raptors", "%1, %n raptor", std::ssize(m_raptors), m_setup.summary);
}

Cell Board::endOfRay(Cell from, Direction direction) const
{
    Cell at = from + offset(direction);
    while (contains(at) && !hasRaptor(at)) {
        at = at + offset(direction);
    }
    return at;
}

std::vector<Ray> Board::threatsTo(Cell square) const
{
    std::vector<Ray> rays;
    for (const Direction direction : AllDirections) {
        if (const Cell end = endOfRay(square, direction); contains(end)) {
            rays.push_back({.cells = {end, square}, .role = Role::Wrong, .hasHead = true});
        }
    }
    return rays;
}

QString Board::explain(Cell square) const
{
    const QString name = axes().nameOf(square);
    QStringList attackers;
    for (const Ray &ray : threatsTo(square)) {
        attackers << axes().nameOf(ray.cells.front());
    }
    if (hasRaptor(square)) {
        return attackers.isEmpty() ? phrase("A raptor is at %1", name)
                                   : phrase("The raptor at %1 attacks %2", name, listed(attackers));
    }
    return attackers.isEmpty()
               ? phrase("%1 is safe", name)
               : plural("%1 is attacked by the raptors at %2", "%1 is attacked by the raptor at %2",
                        attackers.size(), name, listed(attackers));
}

Count Board::squaresWithClearView(Direction way) const
{
    // The rest hold a raptor, or lie behind one.
    Count clear = box().area();
    for (const Cell raptor : raptors()) {
        const Cell behind = endOfRay(raptor, Direction((int(way) + 4) % 8)) - raptor;
        clear -= std::max(std::abs(behind.x), std::abs(behind.y));
    }
    return clear;
}

bool Board::isAskedSquareSafe() const
{
    const Cell square = askedSquare.value_or(Cell{});
    return askedWay ? !hasRaptor(square) && !contains(endOfRay(square, *askedWay)) : isSafe(square);
}

CellSet Board::safeSquares() const
{
    CellSet safe(box());
    for (const Cell square : box()) {
        if (isSafe(square)) {
            safe.insert(square);
        }
    }
    return safe;
}

Outcome Board::outcomeOf(std::optional<CellSet> safe) const
{
    Outcome outcome{.answer = safe ? QString::number(safe->size()) : "never ends"};
    QJsonObject asked;
    if (askedWay) {
        asked["direction"] = lettersOf(*askedWay);
    }
    if (askedSquare) {
        const QString verdict = isAskedSquareSafe() ? "safe" : "danger";
        asked["square"] = hasRaptor(*askedSquare) ? "raptor" : verdict;
        outcome.details << phrase("%1: %2", axes().nameOf(*askedSquare),
                                  asked["square"].toString());
    }
    outcome.fields = [this, asked,
                      squares =
                          std::make_shared<CellSet>(std::move(safe).value_or(CellSet(Box{})))] {
        QJsonObject fields = asked;
        fields["safe"] = toJson(squares->cells(), axes());
        fields["raptors"] = toJson(raptors(), axes());
        fields["attacks"] = toJson(pairsInSight(raptors(), box()), axes());
        return fields;
    };
    return outcome;
}

QString Board::judgeGuesses(Count safe) const
{
    const auto isRight = [this](Cell cell) { return isSafe(cell); };
    const Count right = std::ranges::count_if(m_guesses, isRight);
    const QString score = phrase("Your guesses: %1 right, %2 wrong, %3 missed.", right,
                                 std::ssize(m_guesses) - right, safe - right);
    const auto wrong = std::ranges::find_if_not(m_guesses, isRight);
    return wrong == m_guesses.end() ? score : score + u' ' + explain(*wrong) + u'.';
}

QString Board::summary(Count safe) const
{
    const QString count =
        plural("%n of the %1 empty squares are safe.", "%n of the %1 empty squares is safe.", safe,
               box().area() - std::ssize(m_raptors));
    return m_guesses.empty() ? count : count + u' ' + judgeGuesses(safe);
}

Picture Board::board() const
{
    Picture picture = GridProblem::board();
    picture.ground =
        groundOf([squares = cells().values().data(), width = box().width()](Cell cell) {
            const Role empty = ((cell.x + cell.y) & 1) == 0 ? Role::GroundDark : Role::Ground;
            return squares[cell.y * width + cell.x] != 0 ? Role::Piece : empty;
        });
    picture.explain = std::bind_front(&Board::explain, this);
    picture.raysAt = std::bind_front(&Board::threatsTo, this);
    flagAttacks(picture, m_flagged);
    for (const Cell guess : m_guesses) {
        picture.spots.push_back({guess, Role::Guess});
    }
    return picture;
}

void Board::showGuesses(Frame &frame, bool isJudged) const
{
    constexpr std::size_t MostRays = 12;
    Picture &picture = frame.picture;
    if (!isJudged || m_guesses.empty()) {
        std::erase_if(picture.spots, [&picture](const Spot &spot) {
            return picture.marks.at(spot.cell) != Role::None;
        });
        return;
    }
    for (Spot &guess : picture.spots) {
        guess.role = isSafe(guess.cell) ? Role::Good : Role::Wrong;
        if (guess.role == Role::Wrong && picture.rays.size() < MostRays) {
            picture.rays.push_back(threatsTo(guess.cell).front());
        }
    }
    picture.marks = {};
    picture.ground = groundOf([this](Cell cell) {
        const Role threatened = hasRaptor(cell) ? Role::Piece : Role::Bad;
        return isSafe(cell) ? Role::Missed : threatened;
    });
    frame.legend = {{Role::Good, phrase("right guess")},
                    {Role::Wrong, phrase("wrong guess")},
                    {Role::Missed, phrase("safe, but missed")},
                    {Role::Bad, phrase("in danger")}};
}

Effect Board::effectOf(Cell square, Count safe) const
{
    const int own = hasRaptor(square) ? 1 : 0;
    Effect effect;
    for (const Direction way : AllDirections) {
        for (Cell at = square + offset(way); contains(at); at = at + offset(way)) {
            if (m_lines.threatsTo(at) == own) {
                effect.taken.push_back({at, Role::Good});
            }
        }
    }
    const QString name = axes().nameOf(square);
    const Count taken = std::ssize(effect.taken) + int(m_lines.threatsTo(square) == 4 * own);
    effect.sentence =
        own == 1 ? plural("Without the raptor on %1, %n squares would be safe.",
                          "Without the raptor on %1, %n square would be safe.", safe + taken, name)
                 : plural("A raptor on %1 would leave %n safe squares.",
                          "A raptor on %1 would leave %n safe square.", safe - taken, name);
    return effect;
}

void Board::showThreats(Frame &frame, Count safe) const
{
    constexpr std::size_t MostWithRays = 2000; // The rays of more would cover the whole board.
    Picture &picture = frame.picture;
    picture.effectOf = [this, safe](Cell square) { return effectOf(square, safe); };
    if (m_raptors.size() <= MostWithRays && m_guesses.empty()) {
        picture.beacons = m_raptors;
        picture.rays.clear();
        picture.art[int(Role::Bad)] = ""; // A ray marks it.
        frame.legend = {{Role::Good, phrase("safe")},
                        {Role::Bad, phrase("under a ray"), ""},
                        {Role::Piece, phrase("raptor"), "raptor"}};
        if (!m_flagged.empty()) {
            frame.legend.push_back({Role::None, phrase("framed raptors attack each other")});
        }
    }
}

void Board::show(const Moment &now, Frame &frame, bool isJudged) const
{
    frame.tally = {phrase("safe"), grouped(now[SafeCount])};
    showGuesses(frame, isJudged);
    if (isJudged && askedSquare) {
        frame.picture.focus = askedSquare;
        frame.picture.rays = threatsTo(*askedSquare);
    } else if (isJudged && !now.puzzle().method().isFlawed()) {
        showThreats(frame, now[SafeCount]);
    }
}

Frame Board::instantResult() const
{
    // Worked out once, in order: a frame reads a large board several times over.
    const auto roles = std::make_shared<Grid<Role>>(box().width(), box().height());
    for (Coordinate y = 0, width = box().width(); y < box().height(); ++y) {
        const std::uint8_t *squares = cells().row(y).data();
        Role *row = &(*roles)[{0, y}];
        for (Coordinate x = 0; x < width; ++x) {
            const Role threatened = squares[x] != 0 ? Role::Piece : Role::Bad;
            row[x] = isSafe({x, y}) ? Role::Good : threatened;
        }
    }
    const Count safe = std::ranges::count(roles->values(), Role::Good);
    Frame frame{
        .picture = board(), .sentence = summary(safe), .tally = {phrase("safe"), grouped(safe)}};
    frame.picture.ground = groundOf<Role>(roles, std::identity());
    showGuesses(frame, true);
    showThreats(frame, safe);
    return frame;
}

Script Board::completed(Script script) const
{
    script.legend.insert(script.legend.begin(), {{Role::Current, phrase("being checked")},
                                                 {Role::Good, phrase("safe")},
                                                 {Role::Bad, phrase("in danger")}});
    if (!m_flagged.empty()) {
        script.legend.push_back({Role::None, phrase("framed raptors attack each other")});
    }
    if (!m_guesses.empty()) {
        script.legend.push_back({Role::Guess, phrase("guess")});
    }
    script.box = box().grown(1); // A ray ends just off the board.
    script.instantResult = std::bind_front(&Board::instantResult, this);
    return script;
}

Structure Board::directionTable(std::optional<Direction> lit) const
{
    using enum Direction;
    Structure table{.title = phrase("Directions"), .detail = "dr, dc", .columns = 3};
    for (const Direction direction : {NW, N, NE, W, E, SW, S, SE}) {
        table.chips.push_back({phrase("%1, %2", offset(direction).y, offset(direction).x),
                               direction == lit ? Role::Current : Role::Ground});
        if (direction == W) {
            table.chips.emplace_back(); // (0, 0) is no direction.
        }
    }
    return table;
}

Ask Board::whichAreSafe() const
{
    const auto pose = [this](const Moment &now, const Step &) -> std::optional<Question> {
        if (!now.is("row")) {
            return std::nullopt;
        }
        Question question{
            Question::Kind::Cells, phrase("Which squares of row %1 are safe, if any?", now.item()),
            phrase("A square is safe when no raptor shares its row, its column or a diagonal.")};
        for (const Cell square : box().row(now.item())) {
            if (isSafe(square)) {
                question.cells.push_back(square);
            }
        }
        question.isTelling = !question.cells.empty();
        question.whyNot = [this, row = now.item()](Cell square) {
            return square.y == row ? explain(square) + u'.'
                                   : phrase("%1 is not in row %2.", axes().nameOf(square), row);
        };
        return question;
    };
    return {{"row", "Which squares are safe?", 3}, pose};
}

std::optional<Scene> Board::edit(const Stroke &stroke) const
{
    const Cell cell = stroke.cells.back();
    Scene edited = scene();
    if (stroke.brush == AskedSquare.id && contains(cell)) {
        edited.options.set(AskedSquare.id,
                           cell == askedSquare ? QString() : encode(AskedSquare, cell));
    } else if (stroke.brush == Guesses.id && contains(cell)) {
        std::vector<Cell> guesses = options()[Guesses];
        if (std::erase(guesses, cell) == 0) {
            guesses.push_back(cell);
        }
        edited.options.set(Guesses, guesses);
    } else {
        return GridProblem::edit(stroke);
    }
    return edited;
}

std::optional<VisitRules> Board::visitRules(const QString &) const
{
    const auto whyBlocked = [this](Cell cell, const QString &name) {
        if (!contains(cell)) {
            return phrase("%1 is off the board.", name);
        }
        if (hasRaptor(cell)) {
            return phrase("%1 holds a raptor.", name);
        }
        return isSafe(cell) ? QString()
                            : phrase("%1 is not safe: the raptor at %2 threatens it.", name,
                                     axes().nameOf(threatsTo(cell).front().cells.front()));
    };
    return VisitRules{
        .box = box(), .isOpen = std::bind_front(&Board::isSafe, this), .whyBlocked = whyBlocked};
}

Variables variablesOfRay(Cell at, Cell offset)
{
    return {{"r", grouped(at.y)},
            {"c", grouped(at.x)},
            {"dr", grouped(offset.y)},
            {"dc", grouped(offset.x)}};
}

Ray rayBetween(const Board &board, Cell from, Cell to, Role role)
{
    const Cell step{std::clamp<Coordinate>(to.x - from.x, -1, 1),
                    std::clamp<Coordinate>(to.y - from.y, -1, 1)};
    Ray ray{{from}, role};
    while (ray.cells.back() != to && board.contains(ray.cells.back() + step)) {
        ray.cells.push_back(ray.cells.back() + step);
    }
    return ray;
}

} // namespace gridstep::raptors
