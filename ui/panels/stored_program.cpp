#include "ui/panels/stored_program.h"

#include "core/own/language.h"
#include "ui/panels/code_editor.h"
#include "ui/widgets/controls.h"

namespace gridstep {

StoredProgram::StoredProgram(const Appearance &appearance, Document &document)
    : CardPanel(appearance, phrase("Stored program")),
      m_document(document),
      m_about(newLabel()),
      m_text(new CodeEditor(appearance))
{
    m_about->setWordWrap(true);
    m_text->setAccessibleName(phrase("The program in this scene"));
    m_text->setReadOnly(true);
    m_text->setFocusPolicy(Qt::TabFocus);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QPushButton *use = newButton(phrase("Use it"), "small");
    QPushButton *remove = newButton(phrase("Take it out"), "small");
    use->setToolTip(phrase("Makes it the method, ready to edit and run"));
    remove->setToolTip(phrase("The scene is then saved with no program"));
    QBoxLayout *column = newColumn({m_about, m_text}, 5);
    column->insertLayout(1, newRow({use, remove, nullptr}, 5));
    column->setStretchFactor(m_text, 1);
    column->setContentsMargins(8, 6, 8, 6);
    setLayout(column);
    leaveDropsToWindow(*this);

    connect(use, &QPushButton::clicked, this,
            [this] { m_document.setMethod(0, Program::MethodId); });
    connect(remove, &QPushButton::clicked, this, [this] {
        m_document.session().apply(edits::removeStoredProgram(m_document.lesson().id));
        emit m_document.informed(phrase("The program is out of the scene. Undo brings it back."));
    });
    connect(&document, &Document::touched, this, &StoredProgram::showScene);
    connect(&appearance, &Appearance::changed, this, &StoredProgram::showScene);
    showScene();
}

void StoredProgram::showScene()
{
    setFixedWidth(int(look().em * 16));
    if (isIn(m_document.scene())) {
        const Program code = m_document.code();
        m_about->setText(phrase("This scene also holds the program %1, which is not the method on "
                                "the grid.",
                                code.name.left(60)));
        m_text->setWording(own::dialectOf(code).wording);
        m_text->setCode(code.text.left(limits::ProgramCharacters));
    }
}

} // namespace gridstep
