#include "ui/window/save_dialogs.h"

#include "core/catalog/registry.h"
#include "core/own/any_program.h"
#include "core/own/sources.h"
#include "ui/document/unsaved.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_names.h"

#include <QDir>

namespace gridstep {

Questions::Keep SaveDialogs::whetherToSave(PieceId id)
{
    QString question = phrase("Save the changes to this lecture?");
    if (!m_state.homes[id].file.path.isEmpty()) {
        question = phrase("Save the changes to %1?", titleOf(m_state, id));
    } else if (const auto *made = m_state.find<MadeScene>(id)) {
        question =
            made->scene.lesson == own::noLesson().id
                ? phrase("Save the input that you typed for your program?")
                : phrase("Save the changes to this %1 scene?", lessonName(made->scene.lesson));
    } else if (const auto *program = m_state.find<MadeProgram>(id)) {
        question = program->isLesson ? phrase("Save the lesson %1?", titleOf(m_state, id))
                                     : phrase("Save the program %1?", titleOf(m_state, id));
    }
    const auto choice = ask(&m_window, question,
                            {{QMessageBox::Save, {}},
                             {QMessageBox::Discard, phrase("Don't save")},
                             {QMessageBox::Cancel, {}}});
    if (choice == QMessageBox::Cancel) {
        return Keep::Cancel;
    }
    return choice == QMessageBox::Save ? Keep::Save : Keep::Discard;
}

QString SaveDialogs::whereToSave(PieceId id)
{
    QString title = phrase("Save the lecture");
    QString name = "lecture.gridstep";
    if (const auto *made = m_state.find<MadeScene>(id)) {
        title = phrase("Save the scene");
        name = lessonName(made->scene.lesson) + ".gridstep";
    } else if (const auto *program = m_state.find<MadeProgram>(id)) {
        title = program->isLesson ? phrase("Save the lesson") : phrase("Save the program");
        name = own::fileNameOf(program->code);
        if (program->isLesson && m_state.homes[id].file.path.isEmpty()
            && QDir().mkpath(lessonsFolder())) {
            name = QDir(lessonsFolder()).filePath(name);
        }
    }
    const QFileInfo home(m_state.homes[id].file.path);
    const bool keepsName = home.suffix() == QFileInfo(name).suffix();
    return askForNewFile(
        &m_window, title,
        home.filePath().isEmpty() ? name : home.dir().filePath(keepsName ? home.fileName() : name));
}

Questions::Clash SaveDialogs::whetherToReplace(const QString &path)
{
    const auto choice = ask(&m_window,
                            phrase("%1 has been changed elsewhere since this window read it.",
                                   QFileInfo(path).fileName()),
                            {{QMessageBox::Save, phrase("Save under another name")},
                             {QMessageBox::Yes, phrase("Replace it")},
                             {QMessageBox::Cancel, {}}});
    if (choice == QMessageBox::Cancel) {
        return Clash::Cancel;
    }
    return choice == QMessageBox::Save ? Clash::Rename : Clash::Replace;
}

void SaveDialogs::tellNotSaved(const Error &error)
{
    tell(&m_window,
         phrase("Nothing was saved, and any old file is as it was.\n\n%1", error.text()));
}

} // namespace gridstep
