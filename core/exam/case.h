#pragma once

#include "core/grid/random.h"
#include "core/kit/puzzle.h"

namespace gridstep::exam {

/// One input of a test, in the parts that its plain form has.
struct Case
{
    /// A grid's cells, or the words of each rule. The minefield and the queens have none.
    QList<QStringList> rows;
    Count number = 0; ///< The limit, the factor or the size.

    qsizetype width() const { return rows.value(0).size(); }
    /// The same with some of its cells changed.
    Case with(const QString &cell, const QString &inPlaceOf) const;

    friend bool operator==(const Case &, const Case &) = default;
};

/// What a lesson's programs are tried on, and how such a case is written as a scene.
struct Paper
{
    /// The edge cases, and then random ones from tiny to large. Any right program that is not
    /// needlessly slow does the largest in about a second, with numbers of 64 bits.
    std::vector<Case> (*cases)(Random &) = [](Random &) { return std::vector<Case>(); };
    QString numberOption;  ///< The option that takes a case's number,
    Count leastNumber = 0; ///< and the least that a program need expect.
    QString separator;     ///< Between the cells or the words of a row.
    QString blank = ".";   ///< What is left where a cell is taken out.
    bool hasPairs = false; ///< Whether `solve` takes or returns cells.
};
Paper paperOf(const Lesson &lesson);

Scene sceneOf(const Lesson &lesson, const Case &input);
/// What a scene's method answers, or the fastest right one. Unset if the scene is refused.
std::optional<QString> answerTo(const Scene &scene, const std::stop_token &stop);

/// Calls `accept` with smaller and smaller inputs, and returns the least that it accepted.
Case shrunk(const Lesson &lesson, Case input, const std::function<bool(const Case &)> &accept);

} // namespace gridstep::exam
