#include "ui/widgets/speech.h"

#include <QAccessible>
#include <QPointer>
#include <QWidget>

namespace gridstep {

void speak(QWidget &speaker, const QString &text)
{
    if (!QAccessible::isActive() || !speaker.isVisible()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(&speaker, text);
    QAccessible::updateAccessibility(&announcement);
#else
    // An older Qt has no announcements, and on Linux it drops alerts. But a reader does say a new
    // description of what has the focus.
    static QPointer<QWidget> described;
    QWidget *focused = speaker.window()->focusWidget();
    if (described != nullptr && described != focused) {
        described->setAccessibleDescription({});
    }
    described = focused;
    if (focused != nullptr) {
        focused->setAccessibleDescription(text);
    }
#endif
}

} // namespace gridstep
