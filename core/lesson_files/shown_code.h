#pragma once

#include "core/lesson_files/file_lesson.h"

#include <QSet>

namespace gridstep::lesson_files {

/// What a class reads of one method: its function, and those with sentences that it comes to.
struct ShownCode
{
    std::shared_ptr<const Listing> listing;
    QMap<int, int> listed; ///< From a line of the file to the listing's first for its statement.
    QSet<int> continued;   ///< The listing's lines that go on from the one above.
    bool hasSentences = false;

    QMap<int, QStringList> names; ///< By the listing's line, those that it or its sentence has.
    /// By the listing's line, those that only later lines set. A loop has left them as they are.
    QMap<int, QStringList> stale;
    QStringList changing; ///< The variables that the listing sets.
    QStringList idle;     ///< The parameters that are only passed on.
    QString counter;      ///< The variable that is returned in the end, if there is one.
    QString counted;      ///< What that is called.
};

ShownCode shownCodeOf(const Function &method, const Problem &problem);

} // namespace gridstep::lesson_files
