#pragma once

#include "ui/document/quiz.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gridstep {

/// The controls for answering a question, and the score.
class QuizBar : public QWidget
{
    Q_OBJECT

public:
    QuizBar(Document &document, Quiz &quiz);

signals:
    /// The keys should drive the run again.
    void done();

private:
    void showQuiz();

    Quiz &m_quiz;
    QLabel *m_score;
    QPushButton *m_yes;
    QPushButton *m_no;
    QLineEdit *m_number;
    QPushButton *m_check;
    QPushButton *m_next;
};

} // namespace gridstep
