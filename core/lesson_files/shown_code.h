#pragma once

#include "core/lesson_files/file_lesson.h"

namespace gridstep::lesson_files {

/// What a class reads of one method: its function, and those with sentences that it comes to.
struct ShownCode
{
    std::shared_ptr<const Listing> listing;
    QMap<int, int> listed; ///< From a line of the file to that of the listing.
    bool hasSentences = false;
    QMap<int, QStringList>
        names;       ///< By the listing's line, those in its sentence and then its own.
    QString counter; ///< The variable that is returned in the end, if there is one.
};

ShownCode shownCodeOf(const Function &method, const Problem &problem);

} // namespace gridstep::lesson_files
