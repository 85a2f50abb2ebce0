#pragma once

#include "ui/document/document.h"

#include <QStringList>

namespace gridstep {

/// Checks students' logs against the document's scene, and shows a row for each. Choosing a row
/// plays that log on the grid.
void showClassTable(QWidget *parent, Document &document, const QStringList &paths);

} // namespace gridstep
