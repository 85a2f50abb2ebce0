#pragma once

#include "core/lesson/lesson.h"

namespace gridstep::raptors {

const Lesson &lesson();

std::vector<Method> methods();
std::vector<Example> examples();
std::optional<Exercise> exercise(const Scene &wishes, Random &random);

} // namespace gridstep::raptors
