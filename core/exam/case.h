#pragma once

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

Scene sceneOf(const Lesson &lesson, const Case &input);
/// What a scene's method answers, or the fastest right one. Unset if the scene is refused.
std::optional<QString> answerTo(const Scene &scene, const std::stop_token &stop);

/// The edge cases, and then those that the seed gives, from tiny to large. Any right program that
/// is not needlessly slow does the largest in about a second, with numbers of 64 bits.
std::vector<Case> casesFor(const Lesson &lesson, Count seed);

/// Calls `accept` with smaller and smaller inputs, and returns the least that it accepted.
Case shrunk(const Lesson &lesson, Case input, const std::function<bool(const Case &)> &accept);

} // namespace gridstep::exam
