#pragma once

#include "core/run/stage.h"
#include "ui/board/camera_rig.h"
#include "ui/document/document.h"
#include "ui/paint/theme.h"

namespace gridstep {

/// What is on show.
struct Showing
{
    Document &document;
    std::function<ClassView()> view;
    const CameraRig &rig;
    Style style;
    QStringList topics;        ///< Those of Predict.
    std::optional<Slide> text; ///< A slide of text, if one covers the run.
};

/// Asks what to export and where, and then does it in the background.
void askToExport(QWidget *parent, const Showing &showing);

/// Prints the lecture if one is open, or else this step.
void askToPrint(QWidget *parent, const Showing &showing);

/// Puts this step on the clipboard, with the parts that were last exported.
void copyPicture(const Showing &showing);

} // namespace gridstep
