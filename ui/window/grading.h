#pragma once

#include "core/kit/scene.h"

// Checking students' logs and testing their programs, from the window.

namespace gridstep {

class LessonPage;
class MainWindow;

/// A log is held to the order of the method on show, whether or not that was picked by hand.
Scene withMethodOnShow(Scene scene);

/// Files or folders. One log is played at once, and several give a table.
void checkLogs(LessonPage &page, const QStringList &paths);
/// It asks first, since they will be run.
void testPrograms(MainWindow &window, const QStringList &paths);
/// Tests the program in the editor, and opens the input that it fails on.
void testOwnCode(MainWindow &window);
/// Takes files that were dropped for logs or programs, by what most of them are.
void gradeFiles(MainWindow &window, const QStringList &paths);

} // namespace gridstep
