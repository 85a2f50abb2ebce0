#pragma once

#include "ui/paint/theme.h"

namespace gridstep {

class LessonPage;

/// Asks what to export and where, and then does it in the background.
void askToExport(LessonPage &page, const Style &style);

/// Puts this step on the clipboard, with the parts that were last exported.
void copyPicture(LessonPage &page, const Style &style);

} // namespace gridstep
