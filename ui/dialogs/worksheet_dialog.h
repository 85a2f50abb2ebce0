#pragma once

namespace gridstep {

class LessonPage;

/// Asks how many exercises to print and where, and writes them with their key beside them.
void askForWorksheet(LessonPage &page);

} // namespace gridstep
