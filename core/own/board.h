#pragma once

#include "core/own/table.h"
#include "core/own/variables.h"

#include <functional>

namespace gridstep::own {

/// What a program's values are drawn on: a lesson's input, or one of the program's own.
struct Board
{
    Box bounds;
    bool isRowFirst = true;           ///< For pairs of which the program's text says nothing.
    bool isOrderChosen = false;       ///< The user has said so, which goes before any names.
    bool listsColumns = false;        ///< See `Lesson::listsColumns`.
    QStringList rows;                 ///< As a lesson gave them to the program.
    QString name;                     ///< The variable, where there is no lesson.
    Datum own;                        ///< Its value.
    QMap<Word, Count> former;         ///< See `Sighting::former`.
    QMap<QString, LegendEntry> kinds; ///< See `Problem::kinds`.
    /// For a class to look at: only what a marker's line has read is outlined, and the trees that
    /// arrows make each have a colour.
    bool isCalm = false;
    QStringList hidden; ///< Variables that are left out.
    QStringList stale;  ///< These are too, if they are single cells.
    QStringList idle;   ///< These are too, if they are lists of cells.

    /// What is written in a cell that holds this text. Two kinds are told apart by their colours.
    QString written(const QString &text) const
    {
        const Role role = kinds.value(text).role;
        return role == Role::None || (kinds.size() > 2 && role != Role::Ground) ? text : QString();
    }
    bool isEndless() const { return bounds == WholePlane; }
    /// What a lesson's input has in a cell.
    QString givenAt(Cell cell) const;
    bool hasCells(Count count) const { return !isEndless() && count == bounds.area(); }
};

/// How to get a cell out of a value.
struct Way
{
    QByteArray lead; ///< The path to an object, if its attributes have the numbers.
    QString rowName; ///< Those attributes.
    QString columnName;
    QByteArray row; ///< The paths from there on.
    QByteArray column;
    Cell shift;
    Count width = 0; ///< If set, the value is one index into a flat array.

    std::optional<Cell> cellOf(const State &state, Datum value) const;
    /// Whether a cell is all that the value holds.
    bool takesWhole(const State &state, Datum value) const;
};

/// A table, and how it lies on the board.
struct Laid
{
    Table table;
    bool isTurned = false; ///< Its first index is the column.
    Cell shift;

    Cell onBoard(Cell index) const { return (isTurned ? Cell{index.y, index.x} : index) + shift; }
};

/// The value of a variable stays known after its function has returned.
Datum valueOf(const Holder &holder, const State &state, const std::vector<Named> &variables);

/// Calls `visit` with each of the keys of a set or a dictionary that is a cell, and its value.
void forEachKey(const State &state, const Holder &holder, Datum container,
                const std::function<void(Cell, Item)> &visit, Count from = 0);

/// Two variables that are the numbers of one cell.
struct Couple
{
    const Named *first = nullptr;
    const Named *second = nullptr;
    Cell cell;
};

/// Which of a program's values are cells of a board at one moment, and which cells. It goes by the
/// families that have a table of the board's shape. Its arguments must outlive it.
class Reading
{
public:
    Reading(const State &state, const std::vector<Named> &variables, const Board &board);
    /// For when nothing is known of the tables yet. Every family is believed.
    Reading(const State &state, const Board &board);

    /// For the part of a variable at a path, such as "" for itself or "*" for its items. A sample
    /// of `Unset` stands for an empty container's.
    std::optional<Way> wayIn(const Named &named, const QByteArray &path, Datum sample) const;
    std::optional<Laid> tableIn(const Named &named) const;
    std::vector<Couple> couplesIn(const std::vector<Named> &variables) const;
    bool listsColumns(const Named &named) const;
    /// The names for one side of the board, from a sequence that is indexed as that side is.
    QStringList labels(Qt::Orientation side, const std::vector<Named> &variables) const;

private:
    /// A family that is believed.
    struct Believed
    {
        const Family *family = nullptr;
        bool isRowFirst = true;
        Cell toBoard;    ///< What is added to its numbers.
        int written = 0; ///< Of the table that it was believed for.
    };
    enum class Fit : std::uint8_t { None, Roomy, Padded, Exact, Own };

    bool orderOf(const Family &family) const;
    Fit fitOf(const Box &box) const;
    std::pair<Fit, Believed> weigh(const Family &family, const std::vector<Named> &variables) const;
    Way wayFor(const Believed &believed, const Member &member, qsizetype skipped) const;
    std::optional<Way> wayByAttributes(Datum sample) const;

    const State &m_state;
    const Board &m_board;
    std::vector<Believed> m_believed;
};

} // namespace gridstep::own
