#pragma once

class QString;
class QWidget;

namespace gridstep {

/// Has a screen reader say something at once, wherever the focus is in the speaker's window.
void speak(QWidget &speaker, const QString &text);

} // namespace gridstep
