#include "tests/support/browser.h"

#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>

namespace gridstep::test {
namespace {

QString foundBy(const QString &selector)
{
    return "[...document.querySelectorAll(`" + selector + "`)]";
}

} // namespace

QString Browser::program()
{
    const QString path = QStandardPaths::findExecutable("chromium");
    return path.isEmpty() ? QStandardPaths::findExecutable("chromium-browser") : path;
}

Browser::Browser()
{
    // It reads from descriptor 3 and writes to 4. As root it starts only without its sandbox.
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(
        "sh",
        {"-c", R"sh(exec "$0" "$@" $([ "$(id -u)" = 0 ] && echo --no-sandbox) 3<&0 4>&1 >&2)sh",
         program(), "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic",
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
}

Browser::~Browser()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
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
        if (message["method"] == "Runtime.exceptionThrown" || bytes.contains("\"exceptionDetails\"")
            || !(address.startsWith("file:") || address.startsWith("data:"))) {
            m_faults << QString::fromUtf8(bytes);
        }
        if (message["id"] == m_calls) {
            return message["result"].toObject();
        }
    }
    qFatal("The browser does not answer %s", qPrintable(method));
}

void Browser::open(const QString &path, const QString &fragment, QSize screen)
{
    const bool isPhone = screen.width() < screen.height();
    call("Page.navigate", {{"url", "about:blank"}});
    QVERIFY(QTest::qWaitFor([this] { return count(".stage, .text") == 0; }, Patience));
    call("Emulation.setDeviceMetricsOverride", {{"width", screen.width()},
                                                {"height", screen.height()},
                                                {"deviceScaleFactor", 1},
                                                {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}});
    call("Page.navigate",
         {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded) + fragment}});
    QVERIFY(QTest::qWaitFor([this] { return count(".stage, .text") > 0 || !m_faults.isEmpty(); },
                            Patience));
}

QJsonValue Browser::evaluate(const QString &script)
{
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result")["value"];
}

QString Browser::text(const QString &selector)
{
    return evaluate(foundBy(selector)
                    + ".filter(e => e.checkVisibility()).map(e => e.textContent).join('|')")
        .toString();
}

int Browser::count(const QString &selector)
{
    return evaluate(foundBy(selector) + ".filter(e => e.getBoundingClientRect().width > 0).length")
        .toInt();
}

void Browser::press(const QString &key, const QString &code)
{
    call("Input.dispatchKeyEvent",
         {{"type", "keyDown"}, {"key", key}, {"code", code}, {"text", key == "Enter" ? "\r" : ""}});
    call("Input.dispatchKeyEvent", {{"type", "keyUp"}, {"key", key}, {"code", code}});
}

void Browser::type(const QString &text)
{
    call("Input.insertText", {{"text", text}});
}

QJsonObject Browser::pointIn(const QString &selector, double across)
{
    return evaluate(foundBy(selector)
                    + ".map(e => e.getBoundingClientRect()).map(r => ({x: r.x + r.width * "
                    + QString::number(across) + ", y: r.y + r.height / 2}))[0]")
        .toObject();
}

void Browser::click(const QString &selector, double across)
{
    const QJsonObject at = pointIn(selector, across);
    for (const char *type : {"mousePressed", "mouseReleased"}) {
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"x", at["x"]},
                                          {"y", at["y"]},
                                          {"button", "left"},
                                          {"clickCount", 1}});
    }
}

void Browser::touch(const QString &selector, double from, double to)
{
    call("Input.dispatchTouchEvent",
         {{"type", "touchStart"}, {"touchPoints", QJsonArray{pointIn(selector, from)}}});
    for (int part = 1; part <= 4 && from != to; ++part) {
        call("Input.dispatchTouchEvent",
             {{"type", "touchMove"},
              {"touchPoints", QJsonArray{pointIn(selector, from + (to - from) * part / 4)}}});
    }
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

} // namespace gridstep::test
