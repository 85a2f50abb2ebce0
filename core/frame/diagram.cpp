#include "core/frame/diagram.h"

#include <map>
#include <set>

namespace gridstep {

Picture pointsAt(const QStringList &names, const std::vector<Cell> &cells,
                 const std::vector<Cell> &room)
{
    Box box = Box::around({0, 0});
    std::map<Cell, int> sharing;
    for (const Cell cell : cells) {
        box = box.united(Box::around(cell));
        ++sharing[cell];
    }
    for (const Cell cell : room) {
        box = box.united(Box::around(cell));
    }
    // A large layout needs no margin of empty cells to look like a grid.
    box = box.grown(std::min(box.width(), box.height()) < 3 ? 1 : 0);
    Picture picture{.bounds = box, .extent = box, .axes = {.yUp = true}, .ground = plainGround()};

    // Points that must share a cell stand one above the other in it, as names are wide.
    std::map<Cell, int> above;
    for (qsizetype point = 0; point < std::ssize(cells); ++point) {
        const double height = 0.92 / sharing[cells[point]];
        const QPointF at =
            centreOf(cells[point]) + QPointF(0, 0.46 - height * (above[cells[point]]++ + 0.5));
        picture.tokens.push_back({at, at, Role::Point, names[point], std::min(0.46, 0.8 * height)});
    }
    for (const auto &[cell, points] : sharing) {
        if (points > 1) {
            picture.bands.push_back({Box::around(cell), Role::Gap});
        }
    }
    return picture;
}

Ray &link(Picture &picture, Count from, Count to, Role role)
{
    const QPointF start = picture.tokens[from].at;
    const QPointF whole = picture.tokens[to].at - start;
    const auto isInTheWay = [&](const Token &token) {
        const double share =
            QPointF::dotProduct(token.at - start, whole) / QPointF::dotProduct(whole, whole);
        return share > 0.01 && share < 0.99
               && (start + whole * share - token.at).manhattanLength() < 0.35;
    };
    const auto joinsThem = [&](const Ray &ray) {
        return ray.tokens && std::ranges::is_permutation(*ray.tokens, std::array{from, to});
    };
    const bool bows = from == to || std::ranges::any_of(picture.tokens, isInTheWay)
                      || std::ranges::any_of(picture.rays, joinsThem);
    return picture.rays.emplace_back(Ray{.role = role, .isBowed = bows, .tokens = {{from, to}}});
}

void flagAttacks(Picture &picture, const std::vector<CellPair> &pairs)
{
    std::set<Cell> pieces;
    for (const CellPair &pair : pairs) {
        picture.rays.push_back({.cells = {pair[0], pair[1]}, .role = Role::Bad});
        pieces.insert(pair.begin(), pair.end());
    }
    for (const Cell piece : pieces) {
        picture.bands.push_back({Box::around(piece), Role::Wrong});
    }
}

} // namespace gridstep
