#include "ui/dialogs/printing.h"

#include "ui/dialogs/background_job.h"

#include <QPrintDialog>
#include <QPrinter>

namespace gridstep {

void askToPrint(QWidget *parent, Document &document, const QString &name,
                QPageLayout::Orientation orientation, int pages, const PrintJob &job)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(name);
    printer->setPageOrientation(orientation);
    printer->setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
    QPrintDialog dialog(printer.get(), parent);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, pages > 1);
    dialog.setOption(QAbstractPrintDialog::PrintSelection, false);
    dialog.setMinMax(1, pages);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    runInBackground(
        parent, phrase("Printing…"),
        [printer, job](const Progress &progress) -> Failure {
            const Failure failure = job(*printer, progress);
            return failure || printer->printerState() != QPrinter::Error
                       ? failure
                       : Error{phrase("the printer reported an error")};
        },
        [&document, printer] {
            emit document.informed(printer->outputFileName().isEmpty()
                                       ? phrase("Sent to %1.", printer->printerName())
                                       : phrase("Wrote %1.", printer->outputFileName()));
        });
}

} // namespace gridstep
