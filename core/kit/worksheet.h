#pragma once

#include "core/kit/lesson.h"

#include <map>

namespace gridstep {

/// Different exercises of one lesson.
struct Worksheet
{
    struct Item
    {
        Exercise exercise;
        QString command; ///< Opens it in the program.
    };

    const Lesson *lesson = nullptr;
    Count seed = 0;
    std::vector<Item> items;
};

/// The exercise with this code. It keeps to the method and options of `choices` where they apply.
Result<Exercise> exerciseFor(const Lesson &lesson, Scene choices, Count code);

Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &choices, Count count,
                                Count seed);

} // namespace gridstep
