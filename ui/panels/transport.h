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

/// Play, step, scrub and speed.
class Transport : public QWidget
{
    Q_OBJECT

public:
    Transport(const Appearance &appearance, Document &document);

    void changeSpeed(int notches);
    void setLevel(Level level);
    void askForStep();

private:
    void showPosition();
    void applySpeed();

    Player &m_player;
    QPushButton *m_position;
    QPushButton *m_cancel;
    QComboBox *m_level;
    QSlider *m_speed;
    QLabel *m_speedText;
};

} // namespace gridstep
