#pragma once

#include "ui/document/document.h"
#include "ui/widgets/card_panel.h"

class QLineEdit;
class QPushButton;

namespace gridstep {

/// The running answer and the work done, with the final answer, which can be hidden for a guess.
class AnswerPanel : public CardPanel
{
    Q_OBJECT

public:
    AnswerPanel(const Appearance &appearance, Document &document);

    void display(const Frame &frame);
    /// The final answer as it is shown.
    const QString &text() const { return m_answer; }
    QSize sizeHint() const override { return inEms(10, 5.5); }

private:
    void paint(QPainter &painter) override;
    QRectF tallyRow() const;
    void showAnswer();
    void toggle();

    Document &m_document;

    QLineEdit *m_guess;
    QPushButton *m_toggle;
    Variable m_tally;
    QString m_work;
    QString m_answer;
    QString m_answerName;
    QString m_guessed;
};

} // namespace gridstep
