#pragma once

#include "core/lesson/lesson.h"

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

/// The exercise with this code. It keeps to the method and options of `wishes` where they apply.
Result<Exercise> exerciseFor(const Lesson &lesson, Scene wishes, Count code);

Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &wishes, Count count, Count seed);

} // namespace gridstep
