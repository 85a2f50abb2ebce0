// A headless Chromium, over its debugging pipe.

#include "tests/support/suite.h"
#include "tests/web/driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

class Chromium : public Driver
{
public:
    Chromium(const QString &program, bool forcesColours)
    {
        // It reads from descriptor 3 and writes to 4. As root it starts only without its sandbox.
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(
            "sh",
            {"-c", R"sh(exec "$0" "$@" $([ "$(id -u)" = 0 ] && echo --no-sandbox) 3<&0 4>&1 >&2)sh",
             program, "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic",
             "--no-first-run", "--disable-background-networking", "--disable-component-update",
             "--disable-sync", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND",
             "--user-data-dir=" + m_profile.path()});
        const QJsonValue target =
            call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
        m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                        .value("sessionId")
                        .toString();
        call("Runtime.enable");
        call("Network.enable");
        call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
        const QJsonObject colours{{"name", "forced-colors"},
                                  {"value", forcesColours ? "active" : "none"}};
        call("Emulation.setEmulatedMedia", {{"features", QJsonArray{colours}}});
    }
    ~Chromium() override
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Chromium)

    void load(const QUrl &address, QSize screen) override
    {
        call("Page.navigate", {{"url", "about:blank"}});
        QVERIFY(QTest::qWaitFor([this] { return evaluate("location.href") == "about:blank"; },
                                Patience));
        call("Emulation.setDeviceMetricsOverride", {{"width", screen.width()},
                                                    {"height", screen.height()},
                                                    {"deviceScaleFactor", 1},
                                                    {"mobile", screen != Desktop}});
        call("Emulation.setTouchEmulationEnabled", {{"enabled", screen != Desktop}});
        call("Page.navigate", {{"url", address.toString(QUrl::FullyEncoded)}});
    }

    QJsonValue evaluate(const QString &expression) override
    {
        return call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}})
            .value("result")["value"];
    }

    void press(const QString &key) override
    {
        const QString typed = key.size() == 1 ? key : QString();
        call("Input.dispatchKeyEvent",
             {{"type", "keyDown"}, {"key", key}, {"text", key == "Enter" ? "\r" : typed}});
        call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}});
    }

    void click(QPoint at, int times) override
    {
        for (int time = 1; time <= times; ++time) {
            for (const char *type : {"mousePressed", "mouseReleased"}) {
                call("Input.dispatchMouseEvent", {{"type", type},
                                                  {"x", at.x()},
                                                  {"y", at.y()},
                                                  {"button", "left"},
                                                  {"clickCount", time}});
            }
        }
    }

    void touch(const QPolygon &course) override
    {
        for (const char *type = "touchStart"; const QPoint at : course) {
            call("Input.dispatchTouchEvent",
                 {{"type", std::exchange(type, "touchMove")},
                  {"touchPoints", QJsonArray{QJsonObject{{"x", at.x()}, {"y", at.y()}}}}});
        }
        call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
    }

    QStringList takeFaults() override { return std::exchange(m_faults, {}); }

private:
    QJsonObject call(const QString &method, const QJsonObject &parameters = {})
    {
        QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
        if (!m_session.isEmpty()) {
            request["sessionId"] = m_session;
        }
        m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
        while (m_unread.contains('\0') || m_process.waitForReadyRead(Patience)) {
            m_unread += m_process.readAll();
            const qsizetype end = m_unread.indexOf('\0');
            const QByteArray bytes = m_unread.first(end + 1);
            const QJsonObject message =
                QJsonDocument::fromJson(bytes.first(std::max<qsizetype>(end, 0))).object();
            m_unread.remove(0, end + 1);
            const QString address = message["params"]["request"]["url"].toString("file:");
            if (bytes.contains("\"exceptionDetails\"")
                || !(address.startsWith("file:") || address.startsWith("data:"))) {
                m_faults << QString::fromUtf8(bytes);
            }
            if (message["id"] == m_calls) {
                return message["result"].toObject();
            }
        }
        qFatal("Chromium does not answer %s", qPrintable(method));
    }

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    QStringList m_faults;
    int m_calls = 0;
};

} // namespace

std::unique_ptr<Driver> startChromium(bool forcesColours)
{
    for (const char *name : {"chromium", "chromium-browser"}) {
        if (const QString program = QStandardPaths::findExecutable(name); !program.isEmpty()) {
            return std::make_unique<Chromium>(program, forcesColours);
        }
    }
    return nullptr;
}

} // namespace gridstep::test
