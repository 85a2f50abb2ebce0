#pragma once

#include "ui/widgets/appearance.h"

#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

namespace gridstep {

/// A widget that draws itself in the window's style.
class Panel : public QWidget
{
public:
    Panel(const Appearance &appearance, const QString &name) : m_appearance(appearance)
    {
        setAccessibleName(name);
        connect(&appearance, &Appearance::changed, this, [this] {
            updateGeometry();
            update();
        });
    }

protected:
    Style look() const { return m_appearance.style(); }
    QSize inEms(double width, double height) const
    {
        return (QSizeF(width, height) * look().em).toSize();
    }
    virtual void paint(QPainter &painter) = 0;

    /// Stores a value that is drawn, and repaints only if it is new.
    template <class T>
    void keep(T &shown, const T &value)
    {
        keep(shown, value, rect());
    }

    /// The same for a value that is drawn in just one part of the panel.
    template <class T>
    void keep(T &shown, const T &value, const QRect &part)
    {
        if (shown != value) {
            shown = value;
            update(part);
        }
    }

private:
    void paintEvent(QPaintEvent *event) override
    {
        QPainter painter(this);
        painter.setClipRegion(event->region()); // So that drawing can pass over what is not needed.
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    }

    const Appearance &m_appearance;
};

} // namespace gridstep
