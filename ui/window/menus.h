#pragma once

#include <QList>

class QAction;

namespace gridstep {

class MainWindow;

/// Fills the menu bar, where every command has its key. Returns the commands that the list of
/// slides has buttons for.
QList<QAction *> buildMenus(MainWindow &window);

} // namespace gridstep
