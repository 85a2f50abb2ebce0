#pragma once

#include <QStringList>

#include <vector>

namespace gridstep {

/// A table for a spreadsheet. A field that it would take for a formula begins with an apostrophe.
QString csvOf(const std::vector<QStringList> &rows, QChar separator = u',');
/// The same as a file. Without its byte-order mark, Excel would not take it for UTF-8.
QByteArray csvFileOf(const std::vector<QStringList> &rows);

} // namespace gridstep
