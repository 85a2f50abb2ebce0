#pragma once

#include <QStringList>

#include <vector>

namespace gridstep {

/// A table for a spreadsheet. A field that it would take for a formula begins with an apostrophe.
QString csvOf(const std::vector<QStringList> &rows, QChar separator = u',');

} // namespace gridstep
