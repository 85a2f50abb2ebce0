#include "core/lessons/galaxies/galaxy_puzzle.h"

namespace gridstep::galaxies {
namespace {

QString number(const Distance &value)
{
    return grouped(digitsOf(value));
}

QString lineName(bool isRow, Coordinate line)
{
    return phrase(isRow ? "Row %1" : "Column %1", line);
}

Question emptyLinesQuestion(const Lines &lines, bool isRow)
{
    Question question{.kind = isRow ? Question::Kind::Rows : Question::Kind::Columns,
                      .prompt = phrase(isRow ? "Which rows will expand? Click each one."
                                             : "Which columns will expand? Click each one."),
                      .reason = phrase("Only a line with no galaxy in it expands.")};
    for (const Coordinate line : lines.empty) {
        question.cells.push_back(isRow ? Cell{0, line} : Cell{line, 0});
    }
    return question;
}

} // namespace

QString GalaxyPuzzle::lineSentence(const Cursor &cursor, bool isRow) const
{
    const Count inside = (isRow ? m_universe->rows : m_universe->columns).galaxies[cursor.item()];
    return inside == 0
               ? phrase("%1 has no galaxy, so it will be %2 times as wide.",
                        lineName(isRow, cursor.item()), m_factor)
               : phrase("%1 holds %2, so it stays as it is.", lineName(isRow, cursor.item()),
                        counted(inside, "galaxy", "galaxies"));
}

QString GalaxyPuzzle::crossingSentence(const Cursor &cursor, bool isRow) const
{
    const Count before = cursor.number(Note::Before);
    const Count after = m_universe->size() - before;
    const Count width =
        (isRow ? m_universe->rows : m_universe->columns).galaxies[cursor.item()] == 0 ? m_factor
                                                                                      : 1;
    return phrase(
        "%1 is %2 wide, with %3 so far and %4 beyond: %3 × %4 pairs cross it, which adds %5.",
        lineName(isRow, cursor.item()), width, before, after,
        number(Distance(width) * before * after));
}

QString GalaxyPuzzle::landingSentence(Cell galaxy) const
{
    const Position landed = m_universe->expanded(galaxy, m_growth);
    return phrase(
        "Galaxy %1 has %2 above it and %3 to its left, each adding %4: it lands on (%5, %6).",
        m_universe->indexOf(galaxy) + 1,
        counted(m_universe->rows.emptyBefore[galaxy.y], "empty row", "empty rows"),
        counted(m_universe->columns.emptyBefore[galaxy.x], "empty column", "empty columns"),
        m_growth, digitsOf(landed.row), digitsOf(landed.column));
}

QString GalaxyPuzzle::pairSentence(Count a, Count b) const
{
    const Position from = m_universe->expanded(m_universe->galaxies[a], m_growth);
    const Position to = m_universe->expanded(m_universe->galaxies[b], m_growth);
    const Distance down = to.row - from.row;
    return phrase("From galaxy %1 to galaxy %2 is %3 down and %4 across: a distance of %5.", a + 1,
                  b + 1, number(down), number(distance(a, b) - down), number(distance(a, b)));
}

QString GalaxyPuzzle::closingSentence(const Cursor &cursor) const
{
    const Count galaxies = m_universe->size();
    const Distance total = totalAt(cursor);
    if (galaxies < 2) {
        return phrase("With fewer than two galaxies there is no pair, so the sum is 0.");
    }
    if (method().isFlawed) {
        Recorder silent({}, {});
        const Distance right = sumBySweeping(*m_universe, m_factor, silent);
        return total == right
                   ? phrase(
                         "It gives %1, which is right only because no pair crosses an empty line.",
                         number(total))
                   : phrase("It gives %1, not %2: each empty line was there already, so it came "
                            "out one too wide.",
                            number(total), number(right));
    }
    return phrase(m_method == MethodId::Sweep
                      ? "The sum over %1 is %2, and no pair was ever looked at."
                      : "The distances of %1 add up to %2.",
                  counted(galaxies * (galaxies - 1) / 2, "pair", "pairs"), number(total));
}

QString GalaxyPuzzle::sentence(const Cursor &cursor) const
{
    const auto event = cursor.event<Event>();
    switch (event) {
    case Event::ScanRows:
        return phrase("Space expands only where it is empty, so look along each of the %1.",
                      counted(m_universe->rows.size(), "row", "rows"));
    case Event::ScanColumns:
        return phrase("Now look down each of the %1.",
                      counted(m_universe->columns.size(), "column", "columns"));
    case Event::Row:
    case Event::Column:
        return lineSentence(cursor, event == Event::Row);
    case Event::Open:
        return method().isFlawed
                   ? phrase("Each empty line gains the whole factor, %1, and so becomes %2 wide.",
                            m_factor, m_factor + 1)
                   : phrase(
                         "Each empty line becomes %1 wide. One was there already, so it gains %2.",
                         m_factor, m_growth);
    case Event::Move:
        return landingSentence(cursor.cell());
    case Event::InsertRow:
    case Event::InsertColumn:
        return phrase("%1 is empty: insert %2 of it, and everything beyond moves along.",
                      lineName(event == Event::InsertRow, cursor.item()),
                      counted(m_growth, "copy", "copies"));
    case Event::Collect:
        return phrase("Search the whole of the larger grid to find its %1 again.",
                      counted(m_universe->size(), "galaxy", "galaxies"));
    case Event::WalkPairs:
        return phrase("Now measure each pair once: there are %1.",
                      m_universe->size() * (m_universe->size() - 1) / 2);
    case Event::Pair:
        return pairSentence(cursor.number(Note::First), cursor.item());
    case Event::SweepRows:
        return phrase("A distance is rows apart plus columns apart. First count how many pairs "
                      "cross each row.");
    case Event::SweepColumns:
        return phrase("Now count how many pairs cross each column.");
    case Event::CrossRow:
    case Event::CrossColumn:
        return crossingSentence(cursor, event == Event::CrossRow);
    case Event::Done:
        break;
    }
    return closingSentence(cursor);
}

std::optional<Question> GalaxyPuzzle::question(const Cursor &cursor, const Step &next) const
{
    const auto event = Event(next.event);
    if (event == Event::Row || event == Event::Column) {
        if (next.subject > 0) {
            return std::nullopt;
        }
        return emptyLinesQuestion(event == Event::Row ? m_universe->rows : m_universe->columns,
                                  event == Event::Row);
    }
    const Sky sky = skyAt(cursor);
    if (event == Event::Move) {
        const Cell galaxy = cursor.cellOf(next);
        const Count index = m_universe->indexOf(galaxy);
        Question question{.prompt = phrase("Where does galaxy %1 land? Click the cell.", index + 1),
                          .reason = landingSentence(galaxy),
                          .cells = {sky.shown(galaxy)},
                          .spots = {{galaxy, Role::Frontier}}};
        if (!sky.isToScale()) {
            question.kind = Question::Kind::Number;
            question.prompt = phrase("Galaxy %1 starts in column %2. In which column does it land?",
                                     index + 1, galaxy.x);
            question.value = digitsOf(m_universe->expanded(galaxy, m_growth).column);
            question.cells.clear();
        }
        return question;
    }

    // The next pair starts from a new galaxy when this one has been paired with the last.
    const bool hasPaired = cursor.event<Event>() == Event::Pair;
    const Count first =
        hasPaired ? cursor.number(Note::First) + (cursor.item() + 1 == m_universe->size() ? 1 : 0)
                  : 0;
    const Count second = next.subject;
    return Question{
        .kind = Question::Kind::Number,
        .prompt = phrase("How far apart are galaxies %1 and %2?", first + 1, second + 1),
        .reason = pairSentence(first, second),
        .value = digitsOf(distance(first, second)),
        .spots = {{sky.placeOf(second), Role::Frontier}, {sky.placeOf(first), Role::Frontier}}};
}

} // namespace gridstep::galaxies
