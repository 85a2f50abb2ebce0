#include "tests/support/desk.h"
#include "tests/support/teacher.h"
#include "ui/document/unsaved.h"
#include "ui/panels/code_editor.h"
#include "ui/window/autosave.h"
#include "ui/window/presenter.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace gridstep::test {
namespace {

class WindowDesk : public Desk
{
public:
    explicit WindowDesk(Chooser &chooser) : m_chooser(chooser)
    {
        m_teacher.expectAnyDialog([this](QDialog &dialog) { reply(dialog); });
    }

private:
    Document &document() const { return m_teacher.page().document(); }

    /// What a question is about is told by its words, and by what is in sight.
    PieceId pieceAskedAbout(const QString &question)
    {
        const State &state = session().state();
        const PieceId scene = state.place(state.view.lesson).piece;
        const PieceId program = state.programIn(state.view.lesson);
        for (const PieceId id : {program, scene, state.view.lecture}) {
            const QString path = state.homes[id].file.path;
            if (!path.isEmpty() && question.contains(QFileInfo(path).fileName())) {
                return id;
            }
        }
        if (question.contains("lecture")) {
            return state.view.lecture;
        }
        return question.contains("program") ? program : scene;
    }

    void reply(QDialog &dialog)
    {
        if (auto *files = qobject_cast<QFileDialog *>(&dialog)) {
            const QString path = m_chooser.whereToSave(files->defaultSuffix());
            files->setOption(QFileDialog::DontConfirmOverwrite);
            files->selectFile(path);
            files->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            path.isEmpty() ? dialog.reject() : dialog.accept();
            return;
        }
        if (!dialog.inherits("QMessageBox")) {
            dialog.reject(); // The preview, for a file of comments alone.
            return;
        }
        auto &box = dynamic_cast<QMessageBox &>(dialog);
        auto button =
            box.button(QMessageBox::Open) != nullptr ? QMessageBox::Open : QMessageBox::Save;
        if (box.text().startsWith("Save the")) {
            const std::array buttons{QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel};
            button = buttons[int(m_chooser.whetherToSave(pieceAskedAbout(box.text())))];
        }
        if (box.button(button) == nullptr) {
            m_fault = box.text();
            box.reject();
        } else {
            box.button(button)->click();
        }
    }

    QPlainTextEdit *editor(const QString &name) const
    {
        for (QPlainTextEdit *each : m_teacher.page().findChildren<QPlainTextEdit *>()) {
            if (each->accessibleName() == name) {
                return each;
            }
        }
        return nullptr;
    }

    void type(const QString &name, const QString &text) const
    {
        editor(name)->moveCursor(QTextCursor::End);
        editor(name)->insertPlainText(text);
    }

    void press(const QString &keys)
    {
        m_teacher.page().setFocus();
        m_teacher.press(keys);
    }

    Session &session() override { return m_teacher.window().session(); }

    QString fault() override
    {
        const Slide shown = session().state().shown(session().view().lesson);
        if (document().puzzle().scene().input != shown.scene.input) {
            return "the grid is not the scene's";
        }
        if (const std::optional<Program> &code = shown.scene.code) {
            const QPlainTextEdit *text =
                editor(shown.scene.runsCode() ? "Your program" : "The program in this scene");
            const bool isPresenting = m_teacher.window().appearance().isPresenting();
            if (!isPresenting
                && (text == nullptr || !text->isVisible() || text->toPlainText() != code->text)) {
                return "the scene's program is not in sight";
            }
        }
        return m_fault;
    }

    void showLesson(const QString &id) override { m_teacher.window().showLesson(**findLesson(id)); }

    void drawWall(Cell cell) override
    {
        m_teacher.page().tool().setPointing(false);
        emit m_teacher.page().board().stroked({cell});
        emit m_teacher.page().board().strokeEnded();
    }

    void typeRules(const QString &text) override { type("Rules", text); }
    void typeCode(const QString &text) override { type("Your program", text); }
    void chooseMethod(const QString &id) override { document().setMethod(0, id); }

    void chooseExample() override
    {
        m_teacher.window().files().openExample(document().lesson().examples.front());
    }

    void paste(const QString &text) override
    {
        QApplication::clipboard()->setText(text);
        press("Ctrl+V");
    }

    void open(const QString &path) override { m_teacher.window().files().openPaths({path}); }

    void save(bool isInEditor, bool asksForName) override
    {
        m_teacher.activate();
        (isInEditor ? static_cast<QWidget *>(editor("Your program")) : &m_teacher.page())
            ->setFocus();
        m_teacher.press(asksForName ? "Ctrl+Shift+S" : "Ctrl+S");
    }

    void showFailingInput(const Scene &scene) override { document().visit(scene); }
    void addSlide() override { press("Ctrl+B"); }
    void showSlide(int index) override { m_teacher.window().presenter().show(index); }
    void closeLecture() override { press("Ctrl+W"); }
    void setPresenting(bool presenting) override { m_teacher.window().setPresenting(presenting); }
    void undo(bool isRedo) override { press(isRedo ? "Ctrl+Y" : "Ctrl+Z"); }

    void restyle() override
    {
        Appearance &appearance = m_teacher.window().appearance();
        appearance.setThemeId(appearance.themeId() == "dark" ? "light" : "dark");
        press("Ctrl+- Ctrl+0");
    }

    bool quit() override { return m_teacher.window().close(); }
    void keepCopies() override { QVERIFY(m_teacher.window().autosave().keepCopies()); }
    void restore() override { m_teacher.window().autosave().offerRecovery(); }

    Chooser &m_chooser;
    Teacher m_teacher{"maze"};
    QString m_fault;
};

} // namespace

std::unique_ptr<Desk> newWindowDesk(Chooser &chooser)
{
    return std::make_unique<WindowDesk>(chooser);
}

} // namespace gridstep::test
