#pragma once

#include "ui/document/document.h"
#include "ui/widgets/appearance.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QPushButton;
class QSlider;
class QLabel;

namespace gridstep {

class ScrubBar;

/// Play, step, scrub and speed.
class Transport : public QWidget
{
    Q_OBJECT

public:
    Transport(const Appearance &appearance, Document &document);

    void changeSpeed(int notches);
    void setLevel(Level level);
    void askForStep();
    ScrubBar &scrubBar() const { return *m_scrubBar; }

private:
    void showPosition();
    void resizeEvent(QResizeEvent *) override { makeRoom(); }
    void makeRoom();
    QWidget *newCallButtons();
    double speedAt(int notch) const;
    void showSpeed();

    Player &m_player;
    QPushButton *m_position;
    QPushButton *m_cancel;
    QComboBox *m_level;
    QSlider *m_speed;
    QLabel *m_speedLabel;
    QPushButton *m_speedText;
    ScrubBar *m_scrubBar;
    QWidget *m_callButtons = newCallButtons();
    bool m_isAuto = true; ///< Until the user sets a speed, it suits the run.
};

} // namespace gridstep
