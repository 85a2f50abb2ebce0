#include "ui/dialogs/keys_sheet.h"

#include "core/text/phrase.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QMainWindow>
#include <QTextBrowser>

namespace gridstep {

void showKeys(QMainWindow &window)
{
    QStringList cells;
    const auto add = [&cells](const QString &keys, const QString &meaning) {
        cells << QStringLiteral("<td><b>%1</b></td><td>%2</td>")
                     .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
    };
    add(phrase("Shift+arrows"), phrase("Move the cursor on the grid"));
    add(phrase("Enter"), phrase("Click that cell; in the code, set a breakpoint"));
    add(phrase("Ctrl+arrows"), phrase("Pan"));
    add(phrase("Y, N, Ctrl+Enter"), phrase("Answer yes or no; check marked cells"));
    add(phrase("Q, M"), phrase("Skip or next question; ask the missed again"));
    for (const QAction *action : window.actions()) {
        QStringList keys;
        for (const QKeySequence &key : action->shortcuts()) {
            keys << key.toString(QKeySequence::NativeText);
        }
        if (!keys.isEmpty()) {
            add(keys.join(phrase("  or  ")), action->text().remove(u'&').remove(u'…'));
        }
    }
    QString table = "<table width='100%' cellpadding='2'>";
    const qsizetype rows = (cells.size() + 1) / 2;
    for (qsizetype row = 0; row < rows; ++row) {
        table += "<tr>" + cells[row] + cells.value(row + rows) + "</tr>";
    }

    auto *text = new QTextBrowser;
    text->setAccessibleName(phrase("Keys"));
    text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text->setHtml(table + "</table>");
    auto *dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(phrase("Keys"));
    dialog->setLayout(newColumn({text}));
    dialog->resize(980, 690);
    dialog->show();
}

} // namespace gridstep
