#include "ui/widgets/speech.h"

#include <QAccessibleWidget>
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
    // An older Qt has no announcements, and on Linux it drops alerts. But a reader does say a
    // notification that is shown, so the window keeps one that has no size.
    static constexpr QStringView Name = u"notification";
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        return object->objectName() == Name ? new QAccessibleWidget(qobject_cast<QWidget *>(object),
                                                                    QAccessible::Notification)
                                            : nullptr;
    });
    auto *note = speaker.window()->findChild<QWidget *>(Name.toString());
    if (note == nullptr) {
        note = new QWidget(speaker.window());
        note->setObjectName(Name.toString());
        note->setFixedSize(0, 0);
    }
    note->hide();
    note->setAccessibleName(text);
    note->show();
#endif
}

} // namespace gridstep
