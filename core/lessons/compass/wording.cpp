#include "core/lessons/compass/compass_puzzle.h"
#include "core/text/phrase.h"

namespace gridstep::compass {
namespace {

QString furtherAlong(Axis axis)
{
    return nameOf(axis == Axis::NorthSouth ? Direction::N : Direction::E);
}

} // namespace

QString CompassPuzzle::walkCycle(const std::vector<Count> &clash, Count size, Axis axis) const
{
    constexpr Count MostWalked = 6;
    const Rule &first = m_set.rules[clash.front()];
    Point at = along(axis, first) > 0 ? first.subject : first.anchor;
    const QString start = m_set.names[at];
    QStringList links;
    for (Count i = 0; i < std::min(size, MostWalked); ++i) {
        const Rule &rule = m_set.rules[clash[i]];
        at = rule.subject == at ? rule.anchor : rule.subject;
        links << (along(axis, rule) == 0 ? phrase("in line with %1", m_set.names[at])
                                         : phrase("%1 of %2", furtherAlong(axis), m_set.names[at]));
    }
    const QString rest = size > MostWalked ? phrase(", and so on round %1 rules", size) : QString();
    return phrase("Invalid: %1 is %2%3. No point can be %4 of itself.", start,
                  links.join(phrase(", which is ")), rest, furtherAlong(axis));
}

QString CompassPuzzle::ruleSentence(Count index) const
{
    const Rule &rule = m_set.rules[index];
    const QString said =
        phrase("Rule %1 says that %2 is %3 of %4", index + 1, m_set.names[rule.subject],
               nameOf(rule.way), m_set.names[rule.anchor]);
    if (method().isFlawed) {
        return said + u'.';
    }
    const bool isUpright = along(Axis::EastWest, rule) == 0;
    if (!isUpright && along(Axis::NorthSouth, rule) != 0) {
        return phrase("%1: an arrow on each axis.", said);
    }
    if (m_set.isStrict) {
        return phrase(isUpright ? "%1: one arrow, and they share a column."
                                : "%1: one arrow, and they share a row.",
                      said);
    }
    return phrase(isUpright ? "%1: one arrow, and nothing about east and west."
                            : "%1: one arrow, and nothing about north and south.",
                  said);
}

QString CompassPuzzle::closingSentence(const Cursor &cursor) const
{
    if (m_set.size() == 0) {
        return phrase("There are no rules yet. Type one, such as A NE B.");
    }
    if (cursor.event<Event>() == Event::Valid) {
        return method().isFlawed
                   ? phrase("Every rule passed, so it says valid. That is right, by the luck of "
                            "the order.")
                   : phrase("Valid: neither axis has a cycle, and this layout obeys every rule.");
    }
    const std::vector<Count> clash = clashAt(cursor);
    if (!method().isFlawed) {
        return walkCycle(clash, cursor.number(Note::ClashSize), Axis(cursor.number(Note::Axis)));
    }
    return phrase(cursor.number(Note::IsReallyValid) != 0
                      ? "%1 fails here, so it says invalid. But the rules are valid: a point was "
                        "fixed too soon."
                      : "%1 fails here, so it says invalid. This time that is right.",
                  m_set.textOf(clash.front()));
}

QString CompassPuzzle::sentence(const Cursor &cursor) const
{
    const bool isNorthSouth = Axis(cursor.number(Note::Axis)) == Axis::NorthSouth;
    switch (cursor.event<Event>()) {
    case Event::Rule:
        return ruleSentence(cursor.item());
    case Event::Axis:
        return phrase(isNorthSouth ? "Now put the points in order from south to north."
                                   : "Now put the points in order from west to east.");
    case Event::Take:
        return phrase("No point that is left must be %1 of %2, so it comes next, at level %3.",
                      nameOf(isNorthSouth ? Direction::S : Direction::W),
                      m_set.names[cursor.item()], cursor.number(Note::Level));
    case Event::Origin:
        return phrase("Neither point is known, so put %1 at (0, 0).", m_set.names[cursor.item()]);
    case Event::Place:
        return phrase("%1 is new, so fix it exactly one step from the other point.",
                      m_set.names[cursor.item()]);
    case Event::Holds:
        return phrase("Both points are placed, and %1 holds where they stand.",
                      m_set.textOf(cursor.item()));
    default:
        return closingSentence(cursor);
    }
}

} // namespace gridstep::compass
