#pragma once

#include "core/catalog/class_report.h"

class QWidget;

namespace gridstep {

/// Shows a class's verdicts over the right of a page, clear of its grid. A click on a row opens it.
/// If there is a file for Gradescope, it can be saved too.
void showClassTable(QWidget &page, const QString &title, const std::vector<Row> &rows,
                    const Columns &columns, const std::function<void(const Row &)> &open,
                    const QByteArray &gradescope = {});

} // namespace gridstep
