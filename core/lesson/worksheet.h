#pragma once

#include "core/lesson/lesson.h"
#include "core/trace/trace.h"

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

/// Numbers cells from 1, in the order that an event first happens to them: the key to a search.
std::map<Cell, Count> numberCells(const Trace &trace, std::string_view event);

/// The exercise with this code. It keeps to the method and options of `wishes` where they apply.
Result<Exercise> exerciseFor(const Lesson &lesson, Scene wishes, Count code);

Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &wishes, Count count, Count seed);

} // namespace gridstep
