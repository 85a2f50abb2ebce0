#include "ui/dialogs/class_table.h"

#include "core/input/files.h"
#include "core/text/csv.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_names.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QScreen>
#include <QShortcut>
#include <QTableWidget>

namespace gridstep {
namespace {

QTableWidget *newTable(const std::vector<QStringList> &texts)
{
    auto *table = new QTableWidget(int(texts.size()) - 1, int(texts.front().size()));
    table->setAccessibleName(phrase("Verdicts"));
    table->setHorizontalHeaderLabels(texts.front());
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->setSelectionMode(QTableWidget::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    table->verticalHeader()->hide();
    for (const Cell place : Box::ofSize(table->columnCount(), table->rowCount())) {
        const QString &text = texts[place.y + 1][place.x];
        auto *item = new QTableWidgetItem;
        // As numbers, they sort as numbers.
        const bool isNumber = place.x > 0 && text == QString::number(text.toLongLong());
        item->setData(Qt::DisplayRole, isNumber ? QVariant(text.toLongLong()) : QVariant(text));
        item->setData(Qt::UserRole, qint64(place.y));
        table->setItem(int(place.y), int(place.x), item);
    }
    table->sortByColumn(0, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->resizeColumnsToContents();
    return table;
}

void saveFrom(QDialog *dialog, const QString &suggestion, const QByteArray &bytes)
{
    const QString path = askForNewFile(dialog, phrase("Save the results"), suggestion);
    if (const Failure failure = path.isEmpty() ? std::nullopt : writeWholeFile(path, bytes)) {
        tell(dialog, failure->text());
    }
}

} // namespace

void showClassTable(QWidget &page, const QString &title, const std::vector<Row> &rows,
                    const Columns &columns, const std::function<void(const Row &)> &open,
                    const QByteArray &gradescope)
{
    QTableWidget *table = newTable(briefTableOf(rows, columns));
    QLabel *why = newLabel(phrase("Click a row to see its fault on the grid."), "quiet");
    QPushButton *copy = newButton(phrase("Copy"));
    QPushButton *save = newButton(phrase("Save as CSV…"));
    QPushButton *results = newButton(phrase("For Gradescope…"));
    QPushButton *close = newButton(phrase("Close"));
    why->setWordWrap(true);

    auto *dialog = new QDialog(&page);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QBoxLayout *column = newColumn({table, why});
    column->addLayout(newRow({newLabel(passesAmong(rows)), nullptr, copy, save, results, close}));
    column->setContentsMargins(10, 10, 10, 10);
    dialog->setLayout(column);
    results->setVisible(!gradescope.isEmpty());

    const auto asSorted = [table, texts = tableOf(rows, columns)] {
        std::vector<QStringList> sorted{texts.front()};
        for (int row = 0; row < table->rowCount(); ++row) {
            sorted.push_back(texts[table->item(row, 0)->data(Qt::UserRole).toInt() + 1]);
        }
        return sorted;
    };
    const auto openRow = [table, why, rows, open](int shown) {
        const Row &row = rows[table->item(shown, 0)->data(Qt::UserRole).toInt()];
        why->setText(row.fields["message"].toString());
        open(row);
    };
    QObject::connect(table, &QTableWidget::cellClicked, dialog, openRow);
    QObject::connect(table, &QTableWidget::cellActivated, dialog, openRow);
    QObject::connect(copy, &QPushButton::clicked, dialog,
                     [asSorted] { QApplication::clipboard()->setText(csvOf(asSorted(), u'\t')); });
    QObject::connect(new QShortcut(QKeySequence::Copy, dialog), &QShortcut::activated, copy,
                     &QPushButton::click);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::close);
    QObject::connect(save, &QPushButton::clicked, dialog,
                     [dialog, asSorted] { saveFrom(dialog, "grades.csv", csvFileOf(asSorted())); });
    QObject::connect(results, &QPushButton::clicked, dialog,
                     [dialog, gradescope] { saveFrom(dialog, "results.json", gradescope); });

    // It stands beside the window if there is room, and otherwise below the code.
    const QSize size(std::max(page.width() / 2, dialog->minimumSizeHint().width()),
                     page.height() * 2 / 5);
    const QPoint corner = page.mapToGlobal(QPoint(page.width(), page.height() * 13 / 25));
    const bool fitsBeside = corner.x() + size.width() <= page.screen()->availableGeometry().right();
    dialog->setGeometry({corner - QPoint(fitsBeside ? 0 : size.width(), 0), size});
    dialog->show();
}

} // namespace gridstep
