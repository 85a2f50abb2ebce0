#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace gridstep::test {

/// A headless Chromium, worked over its debugging pipe with real key, mouse and touch events.
class Browser
{
public:
    /// Empty if it is not installed.
    static QString program();

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    /// Opens a file, with an address such as "#step=3" after it, and waits for its player.
    void open(const QString &path, const QString &fragment = {}, QSize screen = {1366, 768});
    QJsonValue evaluate(const QString &script);
    /// What is to be seen of the text of all that a selector finds, split by "|".
    QString text(const QString &selector);
    int count(const QString &selector);

    /// `code` names the key's place, where that matters.
    void press(const QString &key, const QString &code = {});
    void type(const QString &text);
    /// These act at a share of the way across what a selector finds.
    void click(const QString &selector, double across = 0.5);
    void touch(const QString &selector, double from = 0.5, double to = 0.5);

    /// The script's errors, and every request for anything but the page.
    const QStringList &faults() const { return m_faults; }

private:
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});
    QJsonObject pointIn(const QString &selector, double across);

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    QStringList m_faults;
    int m_calls = 0;
};

} // namespace gridstep::test
