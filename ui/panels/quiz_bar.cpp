#include "ui/panels/quiz_bar.h"

#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>

namespace gridstep {
namespace {

QString hintFor(Question::Kind kind)
{
    switch (kind) {
    case Question::Kind::OneCell:
        return phrase("Click the cell.");
    case Question::Kind::Cells:
        return phrase("Click each one, then");
    case Question::Kind::Rows:
    case Question::Kind::Columns:
        return phrase("Click in each one, then");
    default:
        return {};
    }
}

} // namespace

QuizBar::QuizBar(Document &document, Quiz &quiz)
    : m_document(document),
      m_quiz(quiz),
      m_topics(newChooser(phrase("Questions"), 21)),
      m_hint(newLabel()),
      m_yes(newButton(phrase("Yes"), "primary")),
      m_no(newButton(phrase("No"), "primary")),
      m_number(new QLineEdit),
      m_check(newButton(phrase("Check"), "primary")),
      m_missed(newButton(phrase("Ask the missed again"))),
      m_more(newButton(phrase("More questions"))),
      m_next(newButton({})),
      m_progress(newLabel({}, "quiet"))
{
    m_topics->setToolTip(phrase("The kinds of question"));
    m_topics->setPlaceholderText(phrase("Several kinds"));
    m_number->setAccessibleName(phrase("The class's answer"));
    m_number->setPlaceholderText(phrase("A number"));
    m_number->setFixedWidth(150);
    m_number->installEventFilter(this);
    for (const auto &[button, key] : {std::pair(m_yes, "Y"),
                                      {m_no, "N"},
                                      {m_check, "Ctrl+Return; Ctrl+Enter"},
                                      {m_missed, "M"},
                                      {m_next, "Q"}}) {
        // A button's own shortcut waits for its animation, and would let a quick next key overtake
        // it.
        auto *shortcut = new QShortcut(button);
        shortcut->setKeys(QKeySequence::listFromString(key));
        connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
        button->setToolTip(
            phrase("Key: %1").arg(shortcut->key().toString(QKeySequence::NativeText)));
    }
    setLayout(newRow({m_topics, nullptr, m_hint, m_yes, m_no, m_number, m_check, m_missed, m_more,
                      m_next, nullptr, m_progress}));

    connect(m_topics, &QComboBox::activated, this,
            [this] { m_quiz.setTopics(m_topics->currentData().toStringList()); });
    connect(m_yes, &QPushButton::clicked, this, [this] { m_quiz.answer("yes"); });
    connect(m_no, &QPushButton::clicked, this, [this] { m_quiz.answer("no"); });
    connect(m_check, &QPushButton::clicked, this, [this] { m_quiz.answer(m_number->text()); });
    connect(m_number, &QLineEdit::returnPressed, m_check, &QPushButton::click);
    connect(m_missed, &QPushButton::clicked, &quiz, &Quiz::askMissedAgain);
    connect(m_more, &QPushButton::clicked, &quiz, &Quiz::askMore);
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (!m_quiz.advance()) {
            emit finished();
        }
    });
    connect(&quiz, &Quiz::changed, this, &QuizBar::showQuiz);
    connect(&document, &Document::changed, this, &QuizBar::showQuiz);
    showQuiz();
}

bool QuizBar::eventFilter(QObject *, QEvent *event)
{
    // The field takes the keys unasked, so until a number is begun they must still drive the run.
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    return event->type() == QEvent::ShortcutOverride && m_number->text().isEmpty()
           && (key->key() < Qt::Key_0 || key->key() > Qt::Key_9);
}

void QuizBar::showTopics()
{
    m_topics->clear();
    m_topics->addItem(phrase("A few of each kind"), QStringList());
    QStringList all;
    for (const Topic &topic : m_document.puzzle().topics()) {
        m_topics->addItem(topic.label, QStringList{topic.id});
        all << topic.id;
    }
    if (all.size() > 1) {
        m_topics->addItem(phrase("Every question in turn"), all);
    }
    m_topics->setCurrentIndex(m_topics->findData(m_quiz.topics()));
    m_topics->setVisible(!all.isEmpty());
}

QString QuizBar::progressText() const
{
    if (m_quiz.isWaiting() || m_quiz.isScoring()) {
        return {};
    }
    if (m_quiz.length() == 0) {
        return phrase("There is no such question in this run.");
    }
    const QString place = phrase("Question %1 of %2", m_quiz.number(), m_quiz.length());
    return m_quiz.answered() == 0 ? place : phrase("%1 · %2 right", place, m_quiz.right());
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
    if (!m_quiz.isOn()) {
        return;
    }
    showTopics();
    m_hint->setText(isOpen ? hintFor(question.kind) : QString());
    m_yes->setVisible(isOpen && question.kind == Question::Kind::YesNo);
    m_no->setVisible(!m_yes->isHidden());
    m_number->setVisible(wantsNumber);
    m_number->clear();
    if (wantsNumber) {
        m_number->setFocus();
    }
    m_check->setVisible(wantsNumber || (isOpen && question.takesManyCells()));
    m_missed->setVisible(m_quiz.isScoring() && m_quiz.right() < m_quiz.length());
    m_more->setVisible(m_quiz.isScoring());
    if (m_quiz.isScoring() || m_quiz.length() == 0) {
        m_next->setText(phrase("Go on"));
    } else if (isOpen) {
        m_next->setText(phrase("Skip"));
    } else if (m_quiz.isJudged() && m_quiz.number() == m_quiz.length()) {
        m_next->setText(m_quiz.answered() > 0 ? phrase("See the score") : phrase("End the round"));
    } else {
        m_next->setText(phrase("Next question"));
    }
    setLook(m_next, "primary", !isOpen);
    m_progress->setText(progressText());
}

} // namespace gridstep
