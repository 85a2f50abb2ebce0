#pragma once

#include "core/kit/scene.h"

// What can be told from a program's text, without running it.

namespace gridstep::own {

/// One of the files of a program. Their lines are numbered one after another.
struct Source
{
    QString path; ///< From the top of the program's folder.
    QString text;
    int firstLine = 1;

    QString name() const { return path.section(u'/', -1); }
};

/// Its name, with a suffix that suits its text.
QString fileNameOf(const Program &program);
/// The program itself, and then the files beside it that it imports, or that those do.
std::vector<Source> sourcesOf(const Program &program);
/// All their lines, with each file's name above it.
QStringList linesOf(const Program &program);
/// A file's line among all those, or 0 if the file is none of them.
int lineOf(const QString &file, int line, const std::vector<Source> &sources);
/// The way back: "3", or "3 of helpers.py".
QString placeOf(int line, const std::vector<Source> &sources);

/// All that a program is let see: what was handed in, or else the files that its sources name.
QMap<QString, QByteArray> filesOf(const Program &program, const std::vector<Source> &sources);
/// The data files that the sources seem to read, by the names that they give.
QStringList inputNamesIn(const std::vector<Source> &sources);

/// The functions that a call could name, each as `name(its, parameters)`.
QStringList callsIn(const Program &program);
/// The function's name, if a text begins as a call does.
QString calleeIn(const QString &text);
/// Whether a text is a call of one of those, and no input.
bool isCallOf(const Program &program, const QString &text);

/// Whether a file sets out to be a program.
bool isProgram(const Input &input);
/// Whether its name says so.
bool isProgramName(const QString &name);
/// The program in a file. A notebook's is its code cells, under a name that ends in .py.
Result<Program> programIn(const Input &file);

} // namespace gridstep::own
