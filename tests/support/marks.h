#pragma once

#include "core/grid/cell.h"

#include <QSet>
#include <QString>

// Whatever a random user makes carries a mark of its own, so that it can be looked for afterwards
// in the bytes of any file, with no help from the code under test.

namespace gridstep::test {

using MarkSet = QSet<QString>;

/// A word for a rule, a line of code or a note.
QString wordMark(int number);
/// One of the cells that are floor in the maze's first example, where a wall is a mark.
Cell wallOf(int number);
QString wallMark(int number);
constexpr int MostWalls = 28;

/// The marks in a program, or anywhere in a scene's file.
MarkSet marksIn(const QByteArray &bytes);
/// The texts that a scene's file has under a field such as "input" or "program".
QStringList textsUnder(const QString &field, const QByteArray &bytes);

} // namespace gridstep::test
