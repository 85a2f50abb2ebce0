#pragma once

#include "ui/document/document.h"
#include "ui/widgets/appearance.h"

namespace gridstep {

/// The one widget of its own that a lesson may have, left of the grid.
struct LessonPanel
{
    QWidget *widget = nullptr;
    std::function<bool()> isWanted = [] { return false; };
    std::function<void(const Frame &)> display = [](const Frame &) {};
};

LessonPanel lessonPanelFor(const Appearance &appearance, Document &document);

} // namespace gridstep
