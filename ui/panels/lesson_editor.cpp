#include "ui/panels/lesson_editor.h"

#include "core/own/language.h"
#include "ui/panels/code_editor.h"
#include "ui/widgets/controls.h"

namespace gridstep {

LessonEditor::LessonEditor(const Appearance &appearance)
    : CardPanel(appearance, phrase("Lesson editor")),
      m_editor(new CodeEditor(appearance)),
      m_name(newLabel({}, "quiet")),
      m_status(newLabel())
{
    m_editor->setAccessibleName(phrase("The lesson's file"));
    m_editor->setWording(own::pythonDialect().wording);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setAccessibleName(phrase("State of the lesson"));
    m_status->setWordWrap(true);
    m_status->setContentsMargins(10, 0, 10, 0);
    QBoxLayout *heading = newRow({m_name}, 5);
    heading->setContentsMargins(10, 0, 6, 0);
    heading->setStretchFactor(m_name, 1);
    const auto add = [&](const QString &text, const QString &tip, void (LessonEditor::*signal)()) {
        QPushButton *button = newButton(text, "small");
        button->setToolTip(tip);
        heading->addWidget(button);
        connect(button, &QPushButton::clicked, this, signal);
        return button;
    };
    add(phrase("Help"), phrase("The manual's page on writing a lesson"), &LessonEditor::helpWanted);
    add(phrase("Save"), phrase("Saves the lesson's file (Ctrl+S)"), &LessonEditor::saveWanted);
    add(phrase("Try it"), phrase("Runs the lesson as it is written here (F9)"),
        &LessonEditor::runWanted)
        ->setProperty("primary", true);
    add(phrase("Close"), phrase("Puts the editor away, and keeps the text (Ctrl+L)"),
        &LessonEditor::closeWanted);
    QBoxLayout *column = newColumn({m_editor, m_status}, 3);
    column->insertLayout(0, heading);
    column->setStretchFactor(m_editor, 1);
    column->setContentsMargins(1, 5, 1, 6);
    setLayout(column);
    setFocusProxy(m_editor);
    leaveDropsToWindow(*this);
    connect(m_editor, &CodeEditor::typed, this, &LessonEditor::typed);
    connect(m_editor, &CodeEditor::refused, this, &LessonEditor::refused);
}

void LessonEditor::display(const QString &name, const QString &text, const Failure &mistake,
                           const QString &status)
{
    m_name->setText(name);
    m_editor->setCode(text);
    const int line = mistake ? int(mistake->line) : 0;
    if (const CodePath path = line > 0 ? CodePath{line, {{line}}, true} : CodePath();
        path != m_editor->path()) {
        m_editor->light(path);
    }
    const QString cause = mistake.value_or(Error{}).cause.left(400);
    const QString said = line > 0 ? phrase("Line %1: %2.", Count{line}, cause)
                                  : cause.left(1).toUpper() + cause.mid(1) + u'.';
    m_status->setText(mistake ? said : status);
    setLook(m_status, "error", mistake.has_value());
}

bool LessonEditor::hasKeys() const
{
    return isVisible() && isAncestorOf(window()->focusWidget());
}

} // namespace gridstep
