#pragma once

#include "core/frame/frame.h"
#include "core/input/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace gridstep {

/// How a run ended.
struct Outcome
{
    QString answer;                 ///< With no digit separators.
    std::optional<QString> correct; ///< The right answer, when the method is a flawed one.
    std::optional<QString>
        asked; ///< What the window gives in its place, where an option changes the question.
    std::optional<QString> correctAsked; ///< The right answer to that question.
    QString alsoSaid;                    ///< Another way for a class to give the answer.
    QStringList details;                 ///< Answers to what the options asked besides.
    QStringList notices;                 ///< What the user should know about this answer.
    QString verdict;         ///< For a student's program, a sentence that says how it did.
    bool foundFault = false; ///< It checked something, and that was wrong.
    Failure failure;         ///< A mistake in a lesson's own file, for which there is no answer.
    Count peakFrontier = 0;

    /// The lesson's own JSON fields. They can be long, so they are made only when asked for.
    std::function<QJsonObject()> fields = [] { return QJsonObject(); };
    /// The last picture, for a run too long to keep every step of.
    std::optional<Picture> picture;
    std::function<Frame()> lastFrame; ///< Or the whole frame.

    // Filled in from the recorder.
    Count steps = 0;
    Count cellsTouched = 0;
    bool wasCutShort = false;

    const QString &answerShown() const { return asked ? *asked : answer; }
    /// What to hold that against, if the method is not known to be right.
    const std::optional<QString> &correctShown() const
    {
        return correctAsked ? correctAsked : correct;
    }
    bool isWrong() const { return correct && correctShown() != answerShown(); }

    Outcome withPeak(Count peak) &&
    {
        peakFrontier = peak;
        return std::move(*this);
    }

    /// The same with one more JSON field.
    Outcome with(const QString &name, const QJsonValue &value) &&
    {
        fields = [others = fields, name, value] {
            QJsonObject all = others();
            all[name] = value;
            return all;
        };
        return std::move(*this);
    }

    /// For a recursive method, whose frontier is its calls.
    Outcome withDepth(Count depth) &&
    {
        return std::move(*this).withPeak(depth).with("depth", qint64(depth));
    }
};

/// Cells as JSON: two-number arrays in the lesson's own order.
inline QJsonArray toJson(Cell cell, const Axes &axes)
{
    const auto numbers = axes.numbersOf(cell);
    return {qint64(numbers[0]), qint64(numbers[1])};
}

inline QJsonArray toJson(const std::vector<Count> &numbers)
{
    QJsonArray array;
    for (const qint64 number : numbers) {
        array.append(number);
    }
    return array;
}

inline QJsonArray toJson(const std::vector<Cell> &cells, const Axes &axes)
{
    QJsonArray array;
    for (const Cell cell : cells) {
        array.append(toJson(cell, axes));
    }
    return array;
}

inline QJsonArray toJson(const std::vector<std::array<Cell, 2>> &pairs, const Axes &axes)
{
    QJsonArray array;
    for (const auto &[one, other] : pairs) {
        array.append(QJsonArray{toJson(one, axes), toJson(other, axes)});
    }
    return array;
}

} // namespace gridstep
