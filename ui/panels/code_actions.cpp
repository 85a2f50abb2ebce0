#include "ui/panels/code_actions.h"

#include "core/own/language.h"
#include "core/own/own_code.h"
#include "core/own/process/confinement.h"
#include "ui/panels/code_editor.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QSettings>

namespace gridstep {

namespace {

bool agreesToUnconfined(QWidget *parent, const Error &why, const QString &name)
{
    return ask(parent,
               phrase("Programs cannot be confined on this machine, as %1.\n\nRun %2 with all your "
                      "rights? It could then read, change or send any file of yours.",
                      why.cause, name),
               {{QMessageBox::Yes, phrase("Run it")}, {QMessageBox::Cancel, phrase("Cancel")}})
           == QMessageBox::Yes;
}

} // namespace

void changeCode(Document &document, Saving &saving, const Puzzle &method)
{
    if (method.isProgram() || !method.comesIn(Language::Python)) {
        emit document.informed(phrase("Choose one of the lesson's methods first."));
        return;
    }
    if (method.lesson().awaitsRun()) {
        emit document.informed(phrase("Run this lesson first."));
        return;
    }
    if (const auto input = method.problem()->plainText(); !input) {
        emit document.refused(input.error());
        return;
    }
    // The method is gone once the program has taken its place.
    const QString advice =
        method.isWatched()
            ? phrase("Change this copy, and press F9 to hold its answer against the lesson's.")
            : phrase("Change the code, and press F9 to see where it parts from the method.");
    if (saving.apply(edits::openProgram(document.lesson().id, own::programOf(method), {}))) {
        document.runCode();
        emit document.informed(advice);
    }
}

void trust(const LessonFile &file, LessonFile::Trust how)
{
    constexpr qsizetype MostRemembered = 500;
    file.trust = how;
    QStringList ids = QStringList{file.id} + QSettings().value("lessonsRun").toStringList();
    ids.removeDuplicates();
    QSettings().setValue("lessonsRun", QStringList(ids.mid(0, MostRemembered)));
}

void recallTrust(const LessonFile &file)
{
    if (!file.mayRun() && QSettings().value("lessonsRun").toStringList().contains(file.id)
        && !own::whyUnconfinable()) {
        file.trust = LessonFile::Trust::Confined;
    }
}

bool letRun(QWidget *parent, const LessonFile &file)
{
    const Failure why = own::whyUnconfinable();
    if (!file.mayRun() && (!why || agreesToUnconfined(parent, *why, file.fileName()))) {
        trust(file, why ? LessonFile::Trust::Unconfined : LessonFile::Trust::Confined);
    }
    return file.mayRun();
}

bool agreesToRun(QWidget *parent, Document &document)
{
    const Failure why = own::whyUnconfinable();
    const Program code = document.code();
    if (!why || code.isUnconfined || code.mayRun || !document.scene().runsCode()) {
        return true;
    }
    const bool agrees = agreesToUnconfined(parent, *why, code.name);
    Session &session = document.session();
    session.setUnconfined(session.state().programIn(document.lesson().id), agrees);
    return agrees;
}

void showWholeProgram(QWidget *parent, const Appearance &appearance, const Puzzle &puzzle)
{
    auto *text = new CodeEditor(appearance);
    text->setAccessibleName(phrase("The whole program"));
    text->setReadOnly(true);
    text->setWording(own::dialectOf(puzzle.language()).wording);
    text->setCode(puzzle.program());
    text->moveCursor(QTextCursor::Start);

    auto *dialog = new QDialog(parent);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(phrase("%1: the whole program", puzzle.method().label));
    dialog->setLayout(newColumn({text, buttons}, 8));
    dialog->layout()->setContentsMargins(8, 8, 8, 8);
    dialog->resize(parent->window()->size() * 0.9);
    dialog->open();
}

} // namespace gridstep
