#pragma once

#include "ui/export/figure.h"
#include "ui/export/progress.h"

namespace gridstep {

struct ExportJob
{
    QString path; ///< Its suffix chooses the format.
    FigureSettings figure;
    ClassView view;  ///< Its position is that of a still picture, or where a page opens.
    Count first = 0; ///< For an animation or a page, with `last`. Both are included.
    Count last = 0;
    std::optional<Count> mostFrames; ///< Unset for as many as suit the format.
    QStringList topics;              ///< Of a page's questions. None for a short mix.

    bool isAnimation() const { return path.endsWith(".gif", Qt::CaseInsensitive); }
    bool isPage() const { return path.endsWith(".html", Qt::CaseInsensitive); }
};

/// Refuses an unknown format or a size past the limit, before any work is done.
[[nodiscard]] Failure checkExport(const ExportJob &job);

/// Draws into memory and then writes the file whole, so a failure leaves no broken file.
[[nodiscard]] Failure exportFigure(Timeline &timeline, const ExportJob &job,
                                   const Progress &progress = {});

/// Writes a web page, or a PDF with a page for each slide as it first appears. The job's view,
/// steps and camera are not used.
[[nodiscard]] Failure exportLecture(const std::vector<Slide> &slides, const ExportJob &job,
                                    const Progress &progress = {});

/// Runs a slide's scene as far as the slide needs, keeping up to `budget` bytes of steps.
Result<Timeline> runOf(const Slide &slide, const Listener &listener,
                       Count budget = limits::TraceBytes);

} // namespace gridstep
