#include "core/kit/slide.h"
#include "core/lessons/queens/search.h"

// What stands beside the board: the search tree, and the solutions that have been found.
namespace gridstep::queens {
namespace {

constexpr Count LargestWithTree = 6;

/// A raptor that the search puts down at some time. It is drawn level with its row.
struct Node
{
    Cell square;
    Count parent = -1;
    Count put = 0;             ///< The step at which it comes,
    Count gone = Slide::End;   ///< and that at which it goes.
    Count solved = Slide::End; ///< The step of the first solution that it is part of.
    double across = 0;         ///< Its place among the leaves.
};

struct Tree
{
    std::vector<Node> nodes;
    double leaves = 0;

    /// Each leaf takes the next place, and every other node stands over the middle of its leaves.
    void follow(const StepTag &tag, const Step &step, Cell square, Count &current)
    {
        if (tag.is("place")) {
            nodes.push_back(
                {.square = square, .parent = current, .put = step.index, .across = leaves});
            current = std::ssize(nodes) - 1;
        } else if (tag.is("remove") || tag.is("forget") || tag.is("return.found")) {
            Node &node = nodes[current];
            leaves = std::max(leaves, node.across + 1);
            node.across = (node.across + leaves) / 2;
            node.gone = tag.is("return.found") ? Slide::End : step.index;
            current = node.parent;
        }
        for (Count on = tag.is("solution") ? current : -1; on >= 0; on = nodes[on].parent) {
            nodes[on].solved = std::min(nodes[on].solved, step.index);
        }
    }
};

/// The search is run once beforehand, so that no node has to move as the tree grows.
Tree treeOf(const Paddock &paddock, const Script &script)
{
    Tree tree;
    Count current = -1;
    const auto keep = [&](const ChunkPtr &chunk) {
        for (Count index = chunk->firstStep; index < chunk->firstStep + chunk->size(); ++index) {
            const Step step = chunk->step(index);
            tree.follow(script.steps[step.event].tag, step, paddock.box.cellAt(step.subject),
                        current);
        }
        return true;
    };
    EventKinds events;
    for (const StepKind &step : script.steps) {
        events.push_back({step.tag});
    }
    Recorder record({events, paddock.box}, {.keep = keep});
    script.solve(record);
    record.finish();
    return tree;
}

void drawTree(const Tree &tree, const QRectF &area, Count step, Picture &picture)
{
    const double pitch = std::min(area.width() / std::max(tree.leaves, 1.0), 0.8);
    for (const Node &node : tree.nodes) {
        if (node.put > step) {
            return;
        }
        const Role over = node.solved <= step ? hueOf(2) : Role::Hazard;
        const Role role = node.gone > step ? Role::Frontier : over;
        const QPointF at(area.left() + node.across * pitch, double(node.square.y));
        picture.tokens.push_back({at, at, role,
                                  pitch > 0.3 ? QString::number(node.square.x) : QString(),
                                  std::min(pitch * 1.05, 0.56)});
        if (const Role line = node.solved <= step ? Role::Good : Role::Ghost; node.parent >= 0) {
            picture.rays.push_back({.role = role == Role::Frontier ? role : line,
                                    .tokens = {{node.parent, std::ssize(picture.tokens) - 1}}});
        }
    }
}

/// The latest solutions that fit, in the largest boards that hold them all.
void drawSolutions(const Paddock &paddock, const Moment &now, const QRectF &area, Picture &picture)
{
    constexpr Count MostAcross = 10;
    const Count found = now.sizeOf(Solutions) / paddock.side;
    Count across = 3;
    const auto places = [&] {
        return across * Count(area.height() / (area.width() / double(across)) + 0.01);
    };
    while (places() < std::max<Count>(found, 1) && across < MostAcross) {
        ++across;
    }
    const Count shown = std::min(found, places());
    const double pitch = area.width() / double(across);
    const std::vector<Cursor::Entry> raptors = now.entriesOnTop(Solutions, shown * paddock.side);
    for (auto raptor = raptors.rbegin(); raptor != raptors.rend();) {
        const Cell place = Box::ofSize(across, shown).cellAt(std::ssize(picture.miniatures));
        Miniature &board = picture.miniatures.emplace_back(Miniature{
            .area = {area.topLeft() + centreOf(place) * pitch, QSizeF(pitch, pitch) * 0.88},
            .side = paddock.side,
            .step = raptor->step,
            .isLit = raptor->step == now.index()});
        while (std::ssize(board.pieces) < paddock.side) {
            board.pieces.push_back(now.cellOf((raptor++)->item));
        }
    }
    if (found > 0) {
        const double height = double(paddock.side) / 8;
        picture.captions.push_back({{area.left(), area.top() - std::max(height, 0.55), area.width(),
                                     std::max(height, 0.55)},
                                    shown < found ? phrase("The latest %1 solutions", shown)
                                                  : phrase("Solutions: click one")});
    }
}

} // namespace

void showBeside(const Paddock &paddock, Script &script)
{
    const auto side = double(paddock.side);
    const bool hasTree = paddock.side <= LargestWithTree;
    const Count width =
        paddock.side + (hasTree ? 1 + paddock.side / 6 : 0) - (hasTree ? 0 : paddock.side / 8);
    script.board = paddock.board();
    script.board->extent.high = paddock.box.high + Cell{width, hasTree ? 2 : 0};

    // A small board has its tree on the right, and its solutions below that. A large one has only
    // those.
    const QRectF right(side - 0.5 + side / 16, -0.5, double(width) - side / 16, side);
    const QRectF solutions = hasTree ? QRectF(right.left(), side + 0.1, right.width(), 1.4)
                                     : right.adjusted(0, side / 8, 0, 0);
    script.show = [&paddock, right, solutions, usual = script.show,
                   tree = hasTree ? treeOf(paddock, script) : Tree()](const Moment &now,
                                                                      Frame &frame) {
        usual(now, frame);
        drawTree(tree, right, now.index(), frame.picture);
        drawSolutions(paddock, now, solutions, frame.picture);
    };
    if (hasTree) {
        script.legend.insert(script.legend.end(), {{Role::Frontier, phrase("tree: on the board")},
                                                   {Role::Hazard, phrase("dead end")},
                                                   {hueOf(2), phrase("led to a solution")}});
    }
}

} // namespace gridstep::queens
