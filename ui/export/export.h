#pragma once

#include "ui/export/figure.h"
#include "ui/export/progress.h"

namespace gridstep {

struct ExportJob
{
    QString path; ///< Its suffix chooses the format.
    FigureSettings figure;
    Count position = 0; ///< For a still picture.
    Count first = 0;    ///< For an animation, with `last`. Both are included.
    Count last = 0;
    Count mostFrames = 100;
    /// Changes the frames of a still picture, as the window does while an answer is hidden.
    std::function<void(std::vector<Frame> &)> classView;

    bool isAnimation() const { return path.endsWith(".gif", Qt::CaseInsensitive); }
};

/// Refuses an unknown format or a size past the limit, before any work is done.
[[nodiscard]] Failure checkExport(const ExportJob &job);

/// Draws into memory and then writes the file whole, so a failure leaves no broken file.
[[nodiscard]] Failure exportFigure(Timeline &timeline, const ExportJob &job,
                                   const Progress &progress = {});

} // namespace gridstep
