#pragma once

#include "core/run/worksheet.h"
#include "ui/export/export.h"

class QPagedPaintDevice;

namespace gridstep {

struct WorksheetJob
{
    Scene choices; ///< The lesson, and any method and options to keep to.
    Count count = 4;
    Count seed = 0;
    bool onLetter = false; ///< Letter paper, not A4.
    QString path;
    QString keyPath;          ///< Empty for no key.
    std::optional<Scene> own; ///< If set, the first exercise is this scene itself.
    QStringList names;        ///< Each gets a sheet of their own.
};

/// A class's names, one a line.
Result<QStringList> readNames(const QString &path);

/// Draws the exercises, and writes them as PDF, and their key as PDF or CSV.
[[nodiscard]] Failure printWorksheet(const WorksheetJob &job, const Progress &progress = {});

/// The same on a printer's pages, with the key last. The job's paths and paper are not used.
[[nodiscard]] Failure paintWorksheet(QPagedPaintDevice &pages, const WorksheetJob &job,
                                     const Progress &progress = {});

} // namespace gridstep
