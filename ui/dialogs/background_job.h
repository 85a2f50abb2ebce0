#pragma once

#include "ui/export/export.h"

class QWidget;

namespace gridstep {

/// Does some work on a thread of its own, with a progress bar and a Cancel button, while the
/// window stays usable. A failure is shown; otherwise `done` is called on the window's thread.
void runInBackground(QWidget *parent, const QString &label,
                     const std::function<Failure(const Progress &)> &work,
                     const std::function<void()> &done);

} // namespace gridstep
