#pragma once

#include "core/kit/scene.h"

// What can be told from a program's text, without running it.

namespace gridstep::own {

/// One of the files of a program. Their lines are numbered one after another.
struct Source
{
    QString module;
    QString text;
    int firstLine = 1;
};

/// The program itself, and then the modules beside it that it imports, or that those do.
std::vector<Source> sourcesOf(const Program &program);
/// All their lines, with each module's name above it.
QStringList linesOf(const std::vector<Source> &sources);

/// The functions that a call could name, each as `name(its, parameters)`.
QStringList callsIn(const QString &program);
/// Whether a text is a call of one of those, and no input.
bool isCallOf(const QString &program, const QString &text);

/// Whether a file sets out to be a program.
bool isProgram(const Input &input);

} // namespace gridstep::own
