#pragma once

#include "tests/web/driver.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace gridstep::test {

/// A browser that takes the W3C's WebDriver commands. Its window cannot be as small as a phone, so
/// there the page is put in a frame of that size.
class WebDriver : public Driver
{
public:
    void load(const QUrl &address, QSize screen) override;
    QJsonValue evaluate(const QString &expression) override;
    void press(const QString &key) override;
    void click(QPoint at, int times) override;
    void touch(const QPolygon &course) override;
    QStringList takeFaults() override;

protected:
    struct Command
    {
        const char *path; ///< Over HTTP.
        const char *name; ///< In Firefox's Marionette.
    };

    explicit WebDriver(bool hasTouch) : m_hasTouch(hasTouch) {}

    /// Returns the command's value, which is an object with an `error` if it failed.
    virtual QJsonValue send(const Command &command, const QJsonObject &parameters) = 0;
    /// Starts a program with a home of its own, and with none of the user's desktop.
    void start(QProcess &process, const QString &program, const QStringList &arguments,
               const QMap<QString, QString> &variables = {}) const;
    static void stop(QProcess &process);
    void sizeWindow();
    QString pathOf(const QString &name) const { return m_home.filePath(name); }

private:
    QJsonValue call(const Command &command, const QJsonObject &parameters);
    void point(const QString &pointer, const QPolygon &course, int times);

    const QTemporaryDir m_home;
    bool m_hasTouch;
    QStringList m_faults;
};

} // namespace gridstep::test
