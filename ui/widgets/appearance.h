#pragma once

#include "ui/paint/theme.h"

#include <QObject>
#include <QSize>

namespace gridstep {

/// The theme and the size of text that the whole window uses. The user's choices are remembered.
class Appearance : public QObject
{
    Q_OBJECT

public:
    Appearance();

    Style style() const;
    /// Sets the palette, the font and the style sheet of a window.
    void applyTo(QWidget *window) const;

    /// A theme's id, or "system".
    QString themeId() const { return m_themeId; }
    void setThemeId(const QString &id);
    /// Makes text larger or smaller by so many notches; 0 resets it. False if it is at its limit.
    bool changeTextSize(int notches);
    /// Text grows only as far as the window has room for, and while presenting it fills it.
    void setRoom(QSize room);
    bool isPresenting() const { return m_isPresenting; }
    void setPresenting(bool presenting);

signals:
    void changed();

private:
    int largestSize() const;
    double controlsSize() const;

    QString m_themeId;
    int m_textSize;
    QSize m_room{1600, 900};
    bool m_isPresenting = false;
};

} // namespace gridstep
