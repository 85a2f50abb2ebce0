#pragma once

#include <QString>

#include <memory>

class QApplication;
class QGuiApplication;

namespace gridstep {

/// Keeps Qt's own warnings off standard error, where a command writes one message at most. If Qt
/// cannot go on, this gives its reason and exits with status 2.
void muteQt();

/// Starts Qt for drawing into files, whether or not there is a display.
std::unique_ptr<QGuiApplication> startOffscreen();

/// Starts Qt on the user's display, or says why it cannot and exits.
std::unique_ptr<QApplication> startOnDisplay();

} // namespace gridstep
