#include "ui/panels/quiz_bar.h"

#include "ui/widgets/controls.h"

#include <QLineEdit>
#include <QShortcut>

namespace gridstep {

QuizBar::QuizBar(Document &document, Quiz &quiz)
    : m_quiz(quiz),
      m_score(newLabel()),
      m_yes(newButton(tr("Yes"), "primary")),
      m_no(newButton(tr("No"), "primary")),
      m_number(new QLineEdit),
      m_check(newButton(tr("Check"), "primary")),
      m_next(newButton({}))
{
    m_number->setAccessibleName(tr("The class's answer"));
    m_number->setPlaceholderText(tr("A number"));
    m_number->setFixedWidth(150);
    for (const auto &[button, key] :
         {std::pair(m_yes, "Y"), {m_no, "N"}, {m_check, "Ctrl+Return"}, {m_next, "Q"}}) {
        // A button's own shortcut waits for its animation, and would let a quick next key overtake
        // it.
        connect(new QShortcut(QKeySequence(key), button), &QShortcut::activated, button,
                &QPushButton::click);
        button->setToolTip(tr("Key: %1").arg(key));
    }
    setLayout(newRow({nullptr, m_yes, m_no, m_number, m_check, m_next, m_score, nullptr}, 10));

    connect(m_yes, &QPushButton::clicked, this, [this] { m_quiz.answer("yes"); });
    connect(m_no, &QPushButton::clicked, this, [this] { m_quiz.answer("no"); });
    connect(m_check, &QPushButton::clicked, this, [this] { m_quiz.answer(m_number->text()); });
    connect(m_number, &QLineEdit::returnPressed, m_check, &QPushButton::click);
    connect(m_next, &QPushButton::clicked, &quiz, &Quiz::nextQuestion);
    connect(&quiz, &Quiz::changed, this, &QuizBar::showQuiz);
    connect(&document, &Document::changed, this, &QuizBar::showQuiz);
    showQuiz();
}

void QuizBar::showQuiz()
{
    const Question question = m_quiz.question().value_or(Question{});
    const bool isOpen = m_quiz.isOpen();
    const bool wantsNumber = isOpen && question.kind == Question::Kind::Number;
    if (m_number->hasFocus() && !wantsNumber) {
        emit done();
    }
    setVisible(m_quiz.isOn());
    m_yes->setVisible(isOpen && question.kind == Question::Kind::YesNo);
    m_no->setVisible(!m_yes->isHidden());
    m_number->setVisible(wantsNumber);
    m_number->clear();
    if (wantsNumber) {
        m_number->setFocus();
    }
    m_check->setVisible(wantsNumber || (isOpen && question.takesManyCells()));
    m_next->setText(isOpen ? tr("Skip") : tr("Next question"));

    m_next->setEnabled(m_quiz.hasQuestions());
    setLook(m_next, "primary", !isOpen && m_quiz.hasQuestions());
    m_score->setText(m_quiz.hasQuestions()
                         ? tr("Score: %1 of %2").arg(m_quiz.right()).arg(m_quiz.asked())
                         : tr("This method has no questions; the lesson's first one has."));
}

} // namespace gridstep
