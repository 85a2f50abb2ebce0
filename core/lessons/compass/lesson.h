#pragma once

#include "core/lesson/lesson.h"

namespace gridstep::compass {

const Lesson &lesson();

} // namespace gridstep::compass
