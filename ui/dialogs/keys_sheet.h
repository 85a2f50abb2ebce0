#pragma once

#include <QList>

class QMainWindow;

namespace gridstep {

/// Shows every key: those of the window's menus, and those of the grid and the code.
void showKeys(QMainWindow &window);

} // namespace gridstep
