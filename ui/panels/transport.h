#pragma once

#include "ui/document/document.h"
#include "ui/widgets/appearance.h"

#include <QWidget>

class QComboBox;
class QPushButton;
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
    void askForStep();
    ScrubBar &scrubBar() const { return *m_scrubBar; }

private:
    void showPosition();
    double speedAt(int notch) const;
    void setSpeed();

    Player &m_player;
    QLabel *m_position;
    QPushButton *m_cancel;
    QComboBox *m_speed; ///< Its first choice lets the speed suit the run.
    ScrubBar *m_scrubBar;
};

} // namespace gridstep
