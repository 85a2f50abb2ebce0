#pragma once

#include <QList>

class QAction;

namespace gridstep {

class MainWindow;

/// The commands that also have buttons.
struct MenuCommands
{
    QList<QAction *> forHeader;
    QList<QAction *> forSlides;
};

/// Fills the menu bar, where every command has its key.
MenuCommands buildMenus(MainWindow &window);

} // namespace gridstep
