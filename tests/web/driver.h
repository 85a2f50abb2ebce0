#pragma once

#include <QJsonValue>
#include <QPolygon>
#include <QSize>
#include <QStringList>
#include <QUrl>

#include <memory>

namespace gridstep::test {

/// One make of browser, worked with real key, mouse and touch events.
class Driver
{
public:
    Driver() = default;
    virtual ~Driver() = default;
    Q_DISABLE_COPY_MOVE(Driver)

    /// Loads an address afresh, on a screen of this size.
    virtual void load(const QUrl &address, QSize screen) = 0;
    virtual QJsonValue evaluate(const QString &expression) = 0;
    /// A character, or a key's name such as "PageDown".
    virtual void press(const QString &key) = 0;
    virtual void click(QPoint at, int times) = 0;
    /// A finger goes down at the first point, and up at the last. With no touch, the mouse does.
    virtual void touch(const QPolygon &course) = 0;
    /// The script's errors since the last call, and requests for anything but the page.
    virtual QStringList takeFaults() = 0;
};

constexpr QSize Desktop(1366, 768);

// Each is null if that browser is not installed.
std::unique_ptr<Driver> startChromium(bool forcesColours);
std::unique_ptr<Driver> startFirefox(bool forcesColours);
std::unique_ptr<Driver> startWebKit();

} // namespace gridstep::test
