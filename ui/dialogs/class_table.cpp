#include "ui/dialogs/class_table.h"

#include "core/catalog/class_report.h"
#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/text/phrase.h"
#include "ui/dialogs/background_job.h"
#include "ui/widgets/controls.h"

#include <QDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableWidget>

namespace gridstep {
namespace {

void play(Document &document, const QString &path)
{
    const auto text = readTextFile(path);
    if (!text) {
        emit document.refused(text.error());
        return;
    }
    Scene scene = document.scene();
    scene.visits = Input{QFileInfo(path).fileName(), *text};
    if (!document.edit(scene, phrase("check"))) {
        document.player().seek(Player::End);
    }
}

void showRows(QWidget *parent, Document &document, const QStringList &paths,
              const std::vector<QJsonObject> &rows)
{
    auto *table = new QTableWidget(int(rows.size()), 3);
    table->setAccessibleName(phrase("Verdicts"));
    table->setHorizontalHeaderLabels({phrase("File"), phrase("Verdict"), phrase("Why")});
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionBehavior(QTableWidget::SelectRows);
    table->verticalHeader()->hide();
    for (int row = 0; row < table->rowCount(); ++row) {
        table->setItem(row, 0, new QTableWidgetItem(QFileInfo(paths[row]).fileName()));
        table->setItem(row, 1, new QTableWidgetItem(rows[row]["verdict"].toString()));
        table->setItem(row, 2, new QTableWidgetItem(rows[row]["message"].toString()));
    }
    table->resizeColumnsToContents();
    table->horizontalHeader()->setStretchLastSection(true);
    QObject::connect(table, &QTableWidget::cellActivated, parent,
                     [&document, paths](int row) { play(document, paths[row]); });

    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(phrase("Students' logs"));
    dialog->setLayout(newColumn(
        {table,
         newLabel(phrase("Double-click a row, or press Enter on it, to play that log on the grid."),
                  "quiet")}));
    dialog->layout()->setContentsMargins(12, 12, 12, 12);
    dialog->resize(860, 380);
    dialog->show();
}

} // namespace

void showClassTable(QWidget *parent, Document &document, const QStringList &paths)
{
    if (paths.size() == 1) {
        play(document, paths.front());
        return;
    }
    const auto rows = std::make_shared<std::vector<QJsonObject>>();
    runInBackground(
        parent, phrase("Checking…"),
        [rows, paths, scene = document.scene()](const Progress &progress) -> Failure {
            const auto grid = gridToCheck(scene);
            if (!grid) {
                return grid.error();
            }
            for (const QString &path : paths) {
                progress.reach(std::ssize(*rows), paths.size());
                rows->push_back(rowFor(path, checkLog(*grid, path, progress.stop)));
            }
            return std::nullopt;
        },
        [parent, &document, paths, rows] { showRows(parent, document, paths, *rows); });
}

} // namespace gridstep
