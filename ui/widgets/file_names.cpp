#include "ui/widgets/file_names.h"

#include "core/kit/lesson_file.h"

#include <QFileDialog>
#include <QSettings>

namespace gridstep {
namespace {

QStringList run(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList askForFiles(QWidget *parent, const QString &title)
{
    QFileDialog dialog(parent, title, QSettings().value("folder").toString());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return run(dialog);
}

QStringList askForFolder(QWidget *parent, const QString &title)
{
    QFileDialog dialog(parent, title, QSettings().value("folder").toString());
    dialog.setFileMode(QFileDialog::Directory);
    return run(dialog);
}

QString askForNewFile(QWidget *parent, const QString &title, const QString &suggestion)
{
    const QString suffix =
        LessonFile::isName(suggestion) ? LessonFile::Suffix + 1 : QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title, QSettings().value("folder").toString(), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion);
    return run(dialog).value(0);
}

} // namespace gridstep
