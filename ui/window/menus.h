#pragma once

#include <QList>

class QAction;

namespace gridstep {

class MainWindow;

/// Fills the menu bar, where every command has its key. Returns those that the header repeats.
QList<QAction *> buildMenus(MainWindow &window);

} // namespace gridstep
