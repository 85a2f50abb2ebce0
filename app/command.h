#pragma once

#include "core/input/result.h"

#include <QMap>

#include <vector>

namespace gridstep {

/// The program's exit status.
enum class Status : std::uint8_t { Answered = 0, FoundFault = 1, Refused = 2 };

/// An option of a command, as opposed to one of a lesson.
struct Switch
{
    QString name;
    QString shape; ///< How its value is written. Empty if it takes none.
    QString help;
};

// The switches that several commands have.
inline Switch jsonSwitch()
{
    return {"json", {}, phrase("print one JSON object")};
}
inline Switch compareSwitch()
{
    return {"compare", "NAME", phrase("another method beside the first; may be given twice")};
}
inline Switch slideSwitch()
{
    return {"slide", "N", phrase("a slide of a lecture, from 1 (the first)")};
}

inline Switch csvSwitch()
{
    return {"csv", "FILE", phrase("also write the table for a spreadsheet")};
}

inline Switch unconfinedSwitch()
{
    return {"unconfined", {}, phrase("run programs with all your rights")};
}

inline Switch cellsSwitch()
{
    return {"cells", "xy|rc",
            phrase("which number of a student's pairs comes first (the lesson's own)")};
}

inline Switch languageSwitch()
{
    return {"language", "python|java|cpp",
            phrase("the listing's language, if the method comes in it")};
}
inline Switch playSwitch()
{
    return {"play", "FILE", phrase("a student's log, played in place of a method")};
}

/// A command line, sorted out.
struct Arguments
{
    QStringList operands;
    QMap<QString, QStringList> switches;
    QMap<QString, QStringList> lessonOptions;

    bool has(const QString &name) const { return switches.contains(name); }
    /// The last value given.
    QString value(const QString &name, const QString &fallback = {}) const
    {
        return switches.value(name, {fallback}).constLast();
    }
};

struct Command
{
    QString name; ///< Empty for the window.
    QString usage;
    QString purpose;
    std::vector<Switch> switches;
    bool takesLesson = true;
    Result<Status> (*run)(const Arguments &) = nullptr;
    bool takesPrograms = false; ///< Any number of them follow the lesson, in place of its input.
};

Command windowCommand();
Command solveCommand();
Command traceCommand();
Command renderCommand();
Command saveCommand();
Command checkCommand();
Command testCommand();
Command inputCommand();
Command codeCommand();
Command worksheetCommand();
Command lessonsCommand();

} // namespace gridstep
