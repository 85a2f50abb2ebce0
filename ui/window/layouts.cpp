#include "ui/window/layouts.h"

#include <QAction>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>

namespace gridstep {
namespace {

/// The US keys, by their scan codes. A space stands for one that is the same on every layout.
constexpr QStringView UsKeys = u"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

#if defined(Q_OS_WIN)
constexpr qsizetype FirstScanCode = 0;
#elif defined(Q_OS_MACOS)
constexpr qsizetype FirstScanCode = 1000; // It gives none, and finds the Latin key by itself.
#else
constexpr qsizetype FirstScanCode = 8;
#endif

} // namespace

bool pressByPlace(QWidget &window, const QKeyEvent &event)
{
    const qsizetype place = qsizetype(event.nativeScanCode()) - FirstScanCode;
    if (place < 0 || place >= UsKeys.size() || UsKeys[place] == u' ') {
        return false;
    }
    // A Latin letter is itself wherever it lies, and so is a sign that lies on a US letter's key.
    const bool isAscii = event.key() < 0x80;
    if (isAscii && (QChar::isLetter(char32_t(event.key())) || UsKeys[place].isLetter())) {
        return false;
    }
    const QKeySequence keys(QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier,
                                            Qt::Key(UsKeys[place].unicode())));
    for (QAction *action : window.actions()) {
        if (action->shortcuts().contains(keys)) {
            action->trigger();
            return true;
        }
    }
    for (QShortcut *shortcut : window.findChildren<QShortcut *>()) {
        const auto *owner = qobject_cast<QWidget *>(shortcut->parent());
        if (shortcut->keys().contains(keys) && owner->isVisible() && owner->window() == &window) {
            emit shortcut->activated();
            return true;
        }
    }
    return false;
}

} // namespace gridstep
