#pragma once

#include "core/input/result.h"

#include <QStringList>

#include <functional>

namespace gridstep {

class Random;

/// One input of a test, in the parts that its plain form has.
struct TestCase
{
    QList<QStringList> rows; ///< A grid's cells, or the words of each line.
    Count number = 0;        ///< Such as a limit or a size.

    qsizetype width() const { return rows.value(0).size(); }
    friend bool operator==(const TestCase &, const TestCase &) = default;
};

using TestCases = std::vector<TestCase>;

/// How students' programs for a lesson are called, and what they are tried on.
struct Grading
{
    QString parameters = "rows"; ///< Those of `solve`.
    /// The edge cases, and then random ones from tiny to large. Any right program that is not
    /// needlessly slow does the largest in about a second, with numbers of 64 bits.
    std::function<Result<TestCases>(Random &)> cases;
    QString numberOption;  ///< The option that takes a case's number,
    Count leastNumber = 0; ///< and the least that a program need expect.
    QString separator;     ///< Between the cells or the words of a row.
    bool hasPairs = false; ///< Whether `solve` takes or returns cells.
    bool countsUp = false; ///< A teacher's number is then the largest, and not the only one.
    QString border;        ///< A cell, of which a row or a column at the edge changes no answer.
    /// A kind of cell that an assignment may not have had: its name, and how it is written.
    std::pair<QString, QString> extra;
    /// Whether a part of a case is a case too. It need not be of one that a teacher's code made.
    bool shrinks = true;
};

/// Rows are parted by a slash, and cells by spaces if there are any.
TestCases writtenCases(const QStringList &grids, Count number = 0);
TestCases numberedCases(std::initializer_list<Count> numbers);
/// Adds grids that are square, wide and tall in turn, up to a side of `largest`.
void addGrids(TestCases &cases, Count largest, const std::function<QString(Count side)> &cellFor);

} // namespace gridstep
