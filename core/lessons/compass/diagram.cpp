#include "core/lessons/compass/diagram.h"

#include <map>
#include <numbers>
#include <set>

namespace gridstep::compass {
namespace {

Box boxAround(const std::vector<Cell> &cells)
{
    Box box = Box::around({0, 0});
    for (const Cell cell : cells) {
        box = box.united(Box::around(cell));
    }
    return box;
}

/// Points that must share a cell stand in a ring inside it.
void fanOut(std::vector<Token> &tokens, const std::vector<Cell> &cells)
{
    std::map<Cell, std::vector<Token *>> sharing;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        sharing[cells[i]].push_back(&tokens[i]);
    }
    for (const auto &[cell, ring] : sharing) {
        for (std::size_t i = 0; ring.size() > 1 && i < ring.size(); ++i) {
            const double turn = std::numbers::pi / double(ring.size());
            const QPointF shift =
                QPointF(-std::cos(2 * turn * double(i)), std::sin(2 * turn * double(i))) * 0.28;
            ring[i]->at += shift;
            ring[i]->from += shift;
            ring[i]->size = std::min(0.4, 0.54 * std::sin(turn));
        }
    }
}

} // namespace

Diagram::Diagram(const RuleSet &set, const std::vector<Count> &rules, bool usesCoordinates)
    : m_set{.isStrict = set.isStrict},
      m_canHold(rules.size(), true),
      m_usesCoordinates(usesCoordinates)
{
    std::map<Point, Point> renumbered;
    const auto pointFor = [&](Point point) {
        const auto [entry, isNew] = renumbered.emplace(point, renumbered.size());
        if (isNew) {
            m_set.names.add(set.names.view(point));
        }
        return entry->second;
    };
    for (const Count rule : rules) {
        m_set.rules.push_back({pointFor(set.rules[rule].subject), set.rules[rule].way,
                               pointFor(set.rules[rule].anchor)});
    }
    if (!usesCoordinates && !judge(size()).isValid()) {
        for (Count rule = 0; rule < size(); ++rule) {
            m_canHold[rule] = judge(rule + 1).isValid();
        }
    }
    m_lastLayout = layout(size());
}

Count Diagram::pointsIn(Count rules) const
{
    Point points = 0;
    for (Count rule = 0; rule < rules; ++rule) {
        points = std::max({points, m_set.rules[rule].subject + 1, m_set.rules[rule].anchor + 1});
    }
    return points;
}

Verdict Diagram::judge(Count rules) const
{
    RuleSet part{.isStrict = m_set.isStrict};
    for (Count point = 0, points = pointsIn(rules); point < points; ++point) {
        part.names.add(m_set.names.view(point));
    }
    for (Count rule = 0; rule < rules; ++rule) {
        if (m_canHold[rule]) {
            part.rules.push_back(m_set.rules[rule]);
        }
    }
    Recorder silent({}, {});
    return m_usesCoordinates ? judgeByCoordinates(part, silent) : judgeByGraph(part, silent);
}

std::vector<Cell> Diagram::layout(Count rules) const
{
    return judge(rules).layout;
}

Picture Diagram::picture(Count rules, Count points, bool slides) const
{
    const std::vector<Cell> cells = m_usesCoordinates ? m_lastLayout : layout(rules);
    const std::vector<Cell> before = slides && !m_usesCoordinates ? layout(rules - 1) : cells;
    const Box box = boxAround(cells).united(boxAround(m_lastLayout));
    // A large layout needs no margin of empty cells to look like a grid.
    const Box shown = box.grown(std::min(box.width(), box.height()) < 3 ? 1 : 0);
    Picture picture{.bounds = shown,
                    .extent = shown,
                    .axes = {.yUp = true},
                    .ground = groundOf([](Cell) { return Role::Open; })};
    for (Count point = 0; point < points; ++point) {
        const Cell from = point < std::ssize(before) ? before[point] : cells[point];
        picture.tokens.push_back(
            {centreOf(cells[point]), centreOf(from), Role::Point, m_set.names[point], 0.46});
    }
    fanOut(picture.tokens, cells);

    std::set<std::pair<Cell, Cell>> joined;
    for (Count index = 0; index < rules; ++index) {
        const Rule &rule = m_set.rules[index];
        if (std::max(rule.subject, rule.anchor) >= points) {
            break;
        }
        const Cell from = cells[rule.anchor];
        const Cell to = cells[rule.subject];
        const bool passesAPoint = std::abs(std::gcd(to.x - from.x, to.y - from.y)) > 1;
        const bool isSecond = !joined.emplace(std::min(from, to), std::max(from, to)).second;
        picture.rays.push_back({.cells = {from, to},
                                .role = Role::Point,
                                .hasHead = true,
                                .isBowed = passesAPoint || isSecond,
                                .label = lettersOf(rule.way)});
    }
    return picture;
}

void Diagram::light(Picture &picture, Count rule, Role role) const
{
    if (rule >= std::ssize(picture.rays)) {
        return;
    }
    picture.rays[rule].role = role;
    picture.tokens[m_set.rules[rule].subject].role = role;
    picture.tokens[m_set.rules[rule].anchor].role = role;
}

} // namespace gridstep::compass
