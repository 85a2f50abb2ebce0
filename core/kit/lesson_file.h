#pragma once

#include "core/input/result.h"

#include <atomic>
#include <vector>

namespace gridstep {

/// One version of a lesson that is a Python file. It is kept for as long as Gridstep runs, so a
/// scene needs only its id. A change of the text makes another.
struct LessonFile
{
    static constexpr const char *Suffix = ".lesson.py";
    enum class Trust : std::uint8_t { None, Confined, Unconfined };

    QString id;   ///< Unless it comes with Gridstep, the name and a digest of the text.
    QString name; ///< Without the suffix.
    QString text;
    /// How far the user has let this very text run.
    mutable std::atomic<Trust> trust = Trust::None;

    QString fileName() const { return name + Suffix; }
    bool isShipped() const { return id == name; }
    bool mayRun() const { return isShipped() || trust != Trust::None; }

    /// Whether a path is that of one. A browser may have saved it as "rot.lesson (1).py".
    static bool isName(const QString &path);
    static const LessonFile &of(const QString &path, const QString &text);
    static Result<const LessonFile *> at(const QString &path);
    /// Null for any other lesson.
    static const LessonFile *withId(const QString &id);
    /// Those that come with Gridstep.
    static const std::vector<const LessonFile *> &shipped();
};

/// What a user calls the lesson with this id.
QString lessonName(const QString &id);

} // namespace gridstep
