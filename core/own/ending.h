#pragma once

#include "core/grid/cell.h"

#include <QStringList>

#include <optional>

namespace gridstep::own {

/// How a run ended.
struct Ending
{
    enum class Kind : std::uint8_t { Answered, NoAnswer, Failed, Stopped };

    Kind kind = Kind::NoAnswer;
    QString answer;
    QString returned; ///< What a call gave back, if one was made.
    QString output;   ///< All that it printed.
    QString errors;   ///< What it wrote to standard error, unless a watcher had that.
    QString how;      ///< How it was called, and what was taken for its answer.
    QStringList notices;
    QString why;    ///< If there is no answer: the exception, or a clause that says what happened.
    int line = 0;   ///< In the listing, where the files' lines follow one another.
    int column = 0; ///< Of a syntax error, from 1.
    QString place;  ///< The line as it is named, with its file.
    bool isSyntax = false;     ///< It could not even begin,
    bool isUncompiled = false; ///< and a compiler said so.
    std::optional<Cell> index; ///< One that was out of range.

    bool isAnyText = false; ///< See `Problem::takesAnyAnswer`.

    /// An answer that is the right one to two decimals or more is taken for it. So is any text that
    /// says the same in another language's way.
    void settleAgainst(const QString &right);

    static Ending failed(const QString &why) { return {.kind = Kind::Failed, .why = why}; }
    static Ending stopped(const QString &why) { return {.kind = Kind::Stopped, .why = why}; }
};

} // namespace gridstep::own
