#pragma once

#include "ui/document/document.h"
#include "ui/export/progress.h"

#include <QPageLayout>

class QPrinter;
class QWidget;

namespace gridstep {

using PrintJob = std::function<Failure(QPrinter &printer, const Progress &progress)>;

/// Shows the system's print dialog, and then does the job in the background. A range can be chosen
/// from so many `pages`, if there are several.
void askToPrint(QWidget *parent, Document &document, const QString &name,
                QPageLayout::Orientation orientation, int pages, const PrintJob &job);

} // namespace gridstep
