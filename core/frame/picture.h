#pragma once

#include "core/frame/ground.h"
#include "core/grid/zeroed_array.h"

#include <QRectF>
#include <QStringList>

#include <optional>

namespace gridstep {

/// How a lesson numbers its cells.
struct Axes
{
    bool yUp = false;
    bool rowFirst = false;          ///< Cells are written (row, column), not (x, y).
    std::optional<Cell> arrayStart; ///< If set, cells are written as indices of an array from here.

    /// Replaces the rulers' numbers, for a picture that is not to scale.
    std::function<QString(Qt::Orientation, Coordinate)> label;

    /// Whether a student's pairs are (row, column), if they are said to be "rc", "xy" or neither.
    bool isRowFirst(const QString &pairs) const
    {
        return pairs.isEmpty() ? rowFirst : pairs == "rc";
    }
    /// A cell's two numbers in the order that they are written, and the way back.
    std::array<Coordinate, 2> numbersOf(Cell cell) const;
    Cell cellFrom(Coordinate first, Coordinate second) const;

    /// As the rulers have it: "(0, 1)" or "[5][6]".
    QString nameOf(Cell cell) const;
    /// With both namings where there are two: "(0, 1) = [5][6]".
    QString fullNameOf(Cell cell) const;
    QString rulerText(Qt::Orientation orientation, Coordinate at) const;
};

/// The roles that a run has given to cells so far. It is a live view of a cursor.
struct Marks
{
    Box box;
    std::shared_ptr<const ZeroedArray<Role>> roles;
    Count moves = 0; ///< How often the cursor has moved.
    Box changed;     ///< Holds every cell that its last move changed.

    Role at(Cell cell) const
    {
        return roles && box.contains(cell) ? (*roles)[box.indexOf(cell)] : Role::None;
    }
};

/// One cell shown in another role.
struct Spot
{
    Cell cell;
    Role role = Role::Current;
    QString label; ///< If empty, the cell keeps its own text.
};

/// A thing that stands on the grid and can slide. Whole coordinates are the centres of cells.
struct Token
{
    QPointF at;
    QPointF from;
    Role role = Role::Point;
    QString label;
    double size = 1;
};

/// A line through the centres of cells: a threat, a path or an arrow.
struct Ray
{
    std::vector<Cell> cells;
    Role role = Role::Current;
    bool hasHead = false;
    bool isBowed = false; ///< Curved, so that two arrows between the same points stay apart.
    bool grows = false;   ///< Its last stretch is new in this step.
    bool isChain = false; ///< An arrow from each cell to the next, which leaves their text clear.
    int numbered = 0;     ///< How many cells after the first carry their number.
    QString label;
    /// If set, it runs from the rim of one of the picture's tokens to the rim of another.
    std::optional<std::array<Count, 2>> tokens;
};

/// A tinted rectangle of cells.
struct Band
{
    Box box;
    Role role = Role::Gap;
    QString label;
    std::optional<Box> from; ///< What it opens out from in this step.
};

/// A small board beside the grid, which shows another moment of the run.
struct Miniature
{
    QRectF area; ///< In the grid's coordinates.
    Count side = 0;
    std::vector<Cell> pieces;
    Count step = 0; ///< Where a click on it goes.
    bool isLit = false;
};

/// A name on a cell.
struct Tag
{
    Cell cell;
    QString name;
    QStringList others; ///< More names for the same cell.
};

/// A few words beside the grid.
struct Caption
{
    QRectF area;
    QString text;
};

/// What is written in a cell when there is room.
struct CellText
{
    QString middle;
    QString topLeft;
    QString topRight;
    Cell pointer; ///< The offset of the neighbour that it points at, or (0, 0).
};

/// What one beacon does to the grid, or would do.
struct Effect
{
    std::vector<Spot> taken; ///< The cells that it alone changes, as they are without it.
    QString sentence;
};

/// Everything on the grid at one step.
struct Picture
{
    Box bounds; ///< The cells that exist.
    Box extent; ///< What "fit" shows.
    Axes axes;
    ArtNames art{};
    std::shared_ptr<const void> owner; ///< Keeps alive what the ground and the functions refer to.
    GroundPtr ground;
    Marks marks;
    std::vector<Spot> spots;
    std::vector<Band> bands;
    std::vector<Ray> rays;
    std::vector<Cell> beacons; ///< Pieces whose rays go all eight ways, as far as the edge.
    std::vector<Token> tokens;
    std::vector<Miniature> miniatures;
    std::vector<Caption> captions;
    std::vector<Tag> tags;
    std::vector<Cell> outlines; ///< The cells that a program's line has read.
    std::optional<Cell> focus;

    /// A cell's text. `roomy` says that the corners would be legible too.
    std::function<CellText(Cell, bool roomy)> text;
    /// What to say and draw when the pointer is over a cell.
    std::function<QString(Cell)> explain;
    std::function<std::vector<Ray>(Cell)> raysAt;
    /// For a beacon on a cell, whether or not it has one.
    std::function<Effect(Cell)> effectOf;
    /// The input's cell under a drawn one, where the two differ.
    std::function<std::optional<Cell>(Cell)> toInput;

    /// For a board that a program has made of its input: that text, after a click on a cell.
    std::function<std::optional<QString>(Cell)> inputAfterClick;

    Role roleAt(Cell cell) const;
};

inline QPointF centreOf(Cell cell)
{
    return {double(cell.x), double(cell.y)};
}

} // namespace gridstep
