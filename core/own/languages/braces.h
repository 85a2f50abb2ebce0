#pragma once

#include "core/input/result.h"

// What Java and C++ have in common.

namespace gridstep::own {

struct Job;

/// The text with spaces in place of its comments, and of what its strings hold.
QString bareCode(const QString &text);

/// The functions that a text defines, but for `main`, each as `name(its, parameters)`.
QStringList functionsIn(const QString &text);

/// A job's call, if it has one, in a form that needs no parser. The first line is the function's
/// name. Then comes the list of its arguments, a value a line: `l3` is a list of the next three,
/// `n-1.5` a number, `sTEXT` a string with \\ and \n escaped, and `t`, `f` and `z` are true, false
/// and null.
Result<QByteArray> callByLines(const Job &job);

} // namespace gridstep::own
