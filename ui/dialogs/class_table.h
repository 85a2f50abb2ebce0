#pragma once

#include <QStringList>

namespace gridstep {

class LessonPage;

/// Checks students' logs against the page's scene, and shows a row for each. Choosing a row plays
/// that log on the grid.
void showClassTable(LessonPage &page, const QStringList &paths);

} // namespace gridstep
