#include "core/lessons/raptors/raptor_puzzle.h"

namespace gridstep::raptors {

QString RaptorPuzzle::explain(Cell square) const
{
    if (m_board.hasRaptor(square)) {
        return phrase("A raptor at %1", name(square));
    }
    QStringList attackers;
    for (const Ray &ray : threatsTo(square)) {
        attackers << name(ray.cells.front());
    }
    return attackers.isEmpty() ? phrase("%1 is safe", name(square))
                               : phrase("%1 is threatened by %2", name(square), listed(attackers));
}

QString RaptorPuzzle::raySentence(const RayState &ray) const
{
    const QString way = nameOf(ray.direction);
    const Cell offset = m_board.offset(ray.direction);
    if (ray.event == RayEvent::Aim) {
        return phrase(looksOut() ? "Look %1 from %2: dRow is %3 and dCol is %4."
                                 : "The raptor at %2 looks %1: dRow is %3 and dCol is %4.",
                      way, name(ray.from), offset.y, offset.x);
    }
    if (m_method == MethodId::Typo && offset.x != offset.y && ray.length() == 1) {
        return phrase("Looking %1 should lead to %2, but col += dRow leads to %3: the ray goes the "
                      "wrong way.",
                      way, name(ray.from + offset), name(ray.at));
    }
    if (ray.event == RayEvent::Edge) {
        return phrase("Going %1 from %2, the ray leaves the board without meeting a raptor.", way,
                      name(ray.from));
    }
    if (!looksOut()) {
        return ray.event == RayEvent::Hit
                   ? phrase("The ray stops at %1: that raptor covers the rest of the line itself.",
                            name(ray.at))
                   : phrase("The raptor at %1 can run %2 to %3, so that square is in danger.",
                            name(ray.from), way, name(ray.at));
    }
    return ray.event == RayEvent::Hit
               ? phrase("Looking %1 from %2, square %3 holds the raptor at %4: %2 is in danger.",
                        way, name(ray.from), ray.length(), name(ray.at))
               : phrase("Looking %1 from %2, square %3 is %4: it is empty, so go on.", way,
                        name(ray.from), ray.length(), name(ray.at));
}

QString RaptorPuzzle::summary(Count safe) const
{
    QString count = phrase(safe == 1 ? "%1 of the %2 empty squares is safe."
                                     : "%1 of the %2 empty squares are safe.",
                           safe, m_board.box().area() - std::ssize(m_raptors));
    if (m_guesses.empty()) {
        return count;
    }
    const Count right = std::count_if(m_guesses.begin(), m_guesses.end(),
                                      [this](Cell cell) { return isSafe(cell); });
    return phrase("%1 Your guesses: %2 right, %3 wrong, %4 missed.", count, right,
                  std::ssize(m_guesses) - right, safe - right);
}

QString RaptorPuzzle::closingSentence(const Cursor &cursor) const
{
    if (cursor.count(Event::Stuck) > 0) {
        return phrase(
            "It never ends, so it was stopped. With col += dCol it would have found %1 safe.",
            countSafe());
    }
    if (!showsAPart()) {
        return summary(cursor.count(Event::Safe));
    }

    const QString where = m_directions.size() == 1
                              ? phrase("to the %1", nameOf(m_directions.front()))
                              : phrase("in any direction");
    if (!m_square) {
        return phrase("From %1 there is no raptor %2.",
                      counted(cursor.count(Event::Safe), "square", "squares"), where);
    }
    if (m_board.hasRaptor(*m_square)) {
        return phrase("%1 holds a raptor itself.", name(*m_square));
    }
    QStringList seen;
    for (const Direction direction : m_directions) {
        if (const auto ray = rayAt(cursor, direction); ray && ray->event == RayEvent::Hit) {
            seen << phrase("the %1 ray meets %2", nameOf(direction), name(ray->at));
        }
    }
    return seen.isEmpty() ? phrase("%1 sees no raptor %2.", name(*m_square), where)
                          : phrase("%1 is in danger: %2.", name(*m_square), listed(seen));
}

QString RaptorPuzzle::sentence(const Cursor &cursor) const
{
    const auto ray = latestRay(cursor);
    switch (cursor.event<Event>()) {
    case Event::Row:
        return phrase("Go along row %1, and judge each empty square.", cursor.item());
    case Event::Square:
        return phrase("Is %1 safe? Look out from it for a raptor.", name(cursor.cell()));
    case Event::Safe:
        if (looksOut()) {
            return phrase("No ray from %1 met a raptor, so it is safe.", name(cursor.cell()));
        }
        return phrase(m_method == MethodId::Cast
                          ? "No ray reached %1, so it is safe."
                          : "None of the four lines through %1 is marked, so it is safe.",
                      name(cursor.cell()));
    case Event::Danger:
        return phrase(looksOut() ? "A ray from %1 met a raptor, so it is in danger."
                                 : "%1 lies on a marked line, so it is in danger.",
                      name(cursor.cell()));
    case Event::Raptor:
        return phrase(m_method == MethodId::Cast
                          ? "The raptor at %1 sends out its eight rays."
                          : "The raptor at %1 marks its row, its column and both its diagonals.",
                      name(cursor.cell()));
    case Event::Stuck:
        return phrase("Looking %1, dRow is 0, so col += dRow leaves the ray at %2: the same state "
                      "again, for ever.",
                      nameOf(ray ? ray->direction : Direction::E), name(cursor.cell()));
    case Event::Done:
        return closingSentence(cursor);
    default:
        return ray ? raySentence(*ray) : QString();
    }
}

std::optional<Question> RaptorPuzzle::question(const Cursor &cursor, const Step &next) const
{
    if (method().isFlawed || m_directions.size() == 1) {
        return std::nullopt;
    }
    if (showsAPart()) {
        const bool isFirstRay = cursor.event<Event>() == Event::Square && m_square;
        if (!isFirstRay) {
            return std::nullopt;
        }
        return Question{.kind = Question::Kind::YesNo,
                        .prompt = phrase("Is %1 safe?", name(*m_square)),
                        .reason = explain(*m_square) + u'.',
                        .value = isSafe(*m_square) ? "yes" : "no"};
    }
    if (cursor.event<Event>() != Event::Row) {
        return std::nullopt;
    }

    const Coordinate row = cursor.cellOf(next).y;
    const Box squares{{0, row}, {m_board.box().high.x, row}};
    Question question{
        .kind = Question::Kind::Cells,
        .prompt = phrase("Which squares of row %1 are safe? Click each one, if any.", row),
        .reason =
            phrase("A square is safe when no raptor shares its row, its column or a diagonal.")};
    for (const Cell square : squares) {
        if (isSafe(square)) {
            question.cells.push_back(square);
        }
    }
    return question;
}

} // namespace gridstep::raptors
