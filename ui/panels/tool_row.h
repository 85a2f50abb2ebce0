#pragma once

#include "ui/board/camera_rig.h"
#include "ui/document/quiz.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace gridstep {

/// The ways back to the usual view. Each is there only while there is something to go back from.
class ToolRow : public QWidget
{
    Q_OBJECT

public:
    ToolRow(Document &document, Quiz &quiz, CameraRig &rig);

    void offerOwnGrid(bool offers);

signals:
    void ownGridWanted();
    /// The keys should drive the run again.
    void done();

private:
    void showOffers();
    void judgeGuess();

    Document &m_document;
    Quiz &m_quiz;
    CameraRig &m_rig;
    QPushButton *m_run;
    QLineEdit *m_guess;
    QPushButton *m_reveal;
    QPushButton *m_fit;
    QPushButton *m_own;
    QMap<QString, QPushButton *> m_clears; ///< By the option that each unsets.
    QString m_guessed;                     ///< Waits for the run's answer.
};

} // namespace gridstep
