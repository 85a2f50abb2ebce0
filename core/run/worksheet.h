#pragma once

#include "core/kit/lesson.h"

namespace gridstep {

/// Different exercises of one lesson.
struct Worksheet
{
    struct Item
    {
        Exercise exercise;
        QString command; ///< Opens it in the program. Empty for the teacher's own.
    };

    const Lesson *lesson = nullptr;
    Count seed = 0;
    QString method; ///< Its label.
    std::vector<Item> items;
    QString name; ///< The student's, if it is printed.
};

/// The exercise with this code. It follows the method of `choices`, or refuses it, and keeps to the
/// options where they apply.
Result<Exercise> exerciseFor(const Lesson &lesson, Scene choices, Count code);
/// With `own`, the first exercise is that scene itself.
Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &choices, Count count, Count seed,
                                const std::optional<Scene> &own = std::nullopt);

} // namespace gridstep
