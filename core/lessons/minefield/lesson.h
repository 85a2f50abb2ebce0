#pragma once

#include "core/lesson/lesson.h"

namespace gridstep::minefield {

const Lesson &lesson();

} // namespace gridstep::minefield
