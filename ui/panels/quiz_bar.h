#pragma once

#include "ui/document/quiz.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace gridstep {

/// The controls for picking questions and answering them, and the score.
class QuizBar : public QWidget
{
    Q_OBJECT

public:
    QuizBar(Document &document, Quiz &quiz);

signals:
    /// The keys should drive the run again.
    void done();
    /// The round is over, and the class wants to go on.
    void finished();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showTopics();
    void showQuiz();
    QString progressText() const;

    Document &m_document;
    Quiz &m_quiz;
    QComboBox *m_topics;
    QLabel *m_hint;
    QPushButton *m_yes;
    QPushButton *m_no;
    QLineEdit *m_number;
    QPushButton *m_check;
    QPushButton *m_missed;
    QPushButton *m_more;
    QPushButton *m_next;
    QLabel *m_progress;
};

} // namespace gridstep
