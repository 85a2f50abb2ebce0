#pragma once

#include <QStringList>

class QWidget;

namespace gridstep {

/// All start in the folder that was last used, and return nothing if the user cancels.
QStringList askForFiles(QWidget *parent, const QString &title);
QStringList askForFolder(QWidget *parent, const QString &title);
/// The name gets the suggestion's suffix if it has none of its own.
QString askForNewFile(QWidget *parent, const QString &title, const QString &suggestion);

} // namespace gridstep
