#pragma once

#include <QApplication>
#include <QTimer>
#include <QWidget>

#include <functional>

/// Ends the process once a widget has been painted with `isReady` true.
class ExitOnFrame : public QObject
{
public:
    ExitOnFrame(QWidget *widget, std::function<bool()> isReady) : m_isReady(std::move(isReady))
    {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && m_isReady()) {
            QTimer::singleShot(0, [] { std::_Exit(0); });
        }
        return false;
    }

private:
    std::function<bool()> m_isReady;
};
