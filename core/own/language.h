#pragma once

#include "core/kit/listing.h"
#include "core/kit/scene.h"
#include "core/own/wording.h"

#include <span>

// All that differs from one language to another. Each has its file in `languages`.

namespace gridstep::own {

struct Built;
struct Job;
struct Order;
class Workshop;

/// An interpreter or a compiler, as it is installed here.
struct Tool
{
    QString path;
    QString named;    ///< Where the user's own command finds it, which may be a wrapper.
    QStringList sees; ///< What it needs, besides the system's folders.
    QMap<QString, QString> environment;
};

/// Why a program failed, in its own language's words.
struct Complaint
{
    QString why;
    QString file;
    int line = 0;
    int column = 0;
};

struct Dialect
{
    Language language = Language::Python;
    QStringList suffixes; ///< The usual one is the first.
    Wording wording;
    bool callsSolve = false; ///< In a lesson, a function `solve` may stand for the whole program.
    bool findsItsFiles = false; ///< Its watcher gives it the input, in any file that it opens.

    /// Or what to install.
    Result<Tool> (*findTool)() = nullptr;

    // What can be told from a text.
    /// Whether it is plainly in this language.
    bool (*recognises)(const QString &text) = nullptr;
    /// Whether it could be a lesson's whole program, and is no mere helper of one.
    bool (*canStart)(const QString &text) = nullptr;
    /// The source files, and the folders of them, that it may want from beside it.
    QStringList (*filesNamedIn)(const QString &text) = nullptr;
    /// The functions that a call could name, each as `name(its, parameters)`.
    QStringList (*callsIn)(const QString &text) = nullptr;

    /// Makes it ready to run, once for all inputs.
    Built (*build)(const Workshop &, const Order &) = nullptr;
    /// For one run, the file that GRIDSTEP_CALL names. If this is empty, there is none.
    Result<QByteArray> (*requestFor)(const Job &) = nullptr;
    /// The exception that ended a plain run or one of its threads, by its standard error.
    std::optional<Complaint> (*crashIn)(const QString &errors, int status) = nullptr;

    QString name() const { return LanguageChoices[int(language)].label; }
};

const Dialect &pythonDialect();
const Dialect &javaDialect();
const Dialect &cppDialect();
/// In the order of `Language`.
std::span<const Dialect *const> dialects();

inline const Dialect &dialectOf(Language language)
{
    return *dialects()[int(language)];
}
/// By a file's suffix. Null if that is no language's.
const Dialect *dialectOfName(const QString &name);
/// By the name, unless the text is plainly in another language: it may be pasted over any file's.
const Dialect &dialectOf(const Program &program);

} // namespace gridstep::own
