#pragma once

#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/web/driver.h"

#include <QJsonArray>
#include <QTemporaryDir>

#include <map>

namespace gridstep::test {

constexpr QSize Phone(390, 664);

/// A suite that reads exported pages. Each of its tests runs once in each browser, or in those that
/// GRIDSTEP_BROWSERS names.
class Reader : public QObject
{
    Q_OBJECT

protected:
    /// Exports a page, once for all the browsers, and gives its path.
    QString rendered(const QString &words);
    QString lectureOf(const QByteArray &slides, const QString &options = {});
    const QTemporaryDir &folder() const { return m_folder; }

    /// Goes on in the same make of browser with forced colours, if it has them.
    bool forceColours();
    /// Opens a file, with an address such as "#step=3" after it, and waits for its player.
    void open(const QString &path, const QString &fragment = {}, QSize screen = Desktop);
    QJsonValue evaluate(const QString &expression) { return m_driver->evaluate(expression); }
    /// Calls a function of JavaScript with all that a selector finds to be seen.
    QJsonValue withAll(const QString &selector, const QString &function);
    /// Their texts, split by "|".
    QString text(const QString &selector);
    int count(const QString &selector);
    int step() { return text("#place").section(u' ', 1, 1).remove(u',').toInt(); }
    /// Whether the page's data has these words anywhere.
    static bool holds(const QString &path, const QByteArray &words);

    /// Keys by their names, with spaces between.
    void press(const QString &keys);
    void type(const QString &characters);
    /// These act at a share of the way across what a selector finds.
    void click(const QString &selector, int times = 1, double across = 0.5);
    void touch(const QString &selector, double from = 0.5, double to = 0.5);
    void pick(const QString &name) { click(".pick[aria-label='" + name + "'] rect"); }

private slots:
    void initTestCase_data();
    void init();
    void cleanup();

private:
    void useBrowser(bool forcesColours);
    QPoint pointIn(const QString &selector, double across);

    const QTemporaryDir m_folder;
    QHash<QString, QString> m_pages;
    std::map<QString, std::unique_ptr<Driver>> m_drivers;
    Driver *m_driver = nullptr;
};

} // namespace gridstep::test

/// For what a page does in its own time.
#define VERIFY_SOON(condition) QVERIFY(QTest::qWaitFor([&] { return (condition); }, Patience))
#define COMPARE_SOON(actual, expected)                                                             \
    do {                                                                                           \
        std::ignore = QTest::qWaitFor([&] { return (actual) == (expected); }, Patience);           \
        QCOMPARE(actual, expected);                                                                \
    } while (false)
