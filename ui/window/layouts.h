#pragma once

class QKeyEvent;
class QWidget;

namespace gridstep {

/// For a key that meant nothing as it was typed, such as Russian "з" or French "à": runs the
/// command of the key in that place on a US keyboard. Returns whether there is one.
bool pressByPlace(QWidget &window, const QKeyEvent &event);

} // namespace gridstep
