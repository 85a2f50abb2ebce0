#pragma once

#include "ui/export/figure.h"
#include "ui/export/progress.h"

class QPagedPaintDevice;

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
    bool offersLanguages = true;     ///< Whether a page's reader may choose that of the listing.

    bool isAnimation() const { return path.endsWith(".gif", Qt::CaseInsensitive); }
    bool isPage() const { return path.endsWith(".html", Qt::CaseInsensitive); }
};

/// Refuses an unknown format or a size past the limit, before any work is done.
[[nodiscard]] Failure checkExport(const ExportJob &job);

/// Draws into memory and then writes the file whole, so a failure leaves no broken file.
[[nodiscard]] Failure exportFigure(Timeline &timeline, const ExportJob &job,
                                   const Progress &progress = {});

/// The same for a slide of text.
[[nodiscard]] Failure exportText(const Slide &slide, const ExportJob &job);

/// Writes a web page, or a PDF with a page for each slide as it first appears. The job's view,
/// steps and camera are not used.
[[nodiscard]] Failure exportLecture(const std::vector<Slide> &slides, const ExportJob &job,
                                    const Progress &progress = {});

// For a printer: each figure has a page, and is as large as fits. Pages count from 1.
[[nodiscard]] Failure paintStep(QPagedPaintDevice &pages, const Stage &stage,
                                const FigureSettings &settings);
[[nodiscard]] Failure paintLecture(QPagedPaintDevice &pages, const std::vector<Slide> &slides,
                                   const FigureSettings &settings,
                                   const std::function<bool(int page)> &isWanted,
                                   const Progress &progress = {});

} // namespace gridstep
