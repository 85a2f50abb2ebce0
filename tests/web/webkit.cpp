// WebKitGTK's MiniBrowser, over its WebDriver. It cannot run headless, so it has an Xvfb of its
// own.

#include "tests/support/suite.h"
#include "tests/web/web_driver.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>

namespace gridstep::test {
namespace {

class WebKit final : public WebDriver
{
public:
    WebKit() : WebDriver(false)
    {
        const QString display = startDisplay();
        QTcpServer probe;
        QVERIFY(probe.listen(QHostAddress::LocalHost));
        const QString port = QString::number(probe.serverPort());
        probe.close();
        m_driver.setStandardOutputFile(QProcess::nullDevice());
        start(m_driver, "WebKitWebDriver", {"--port=" + port},
              {{"DISPLAY", display},
               {"GSETTINGS_BACKEND", "memory"},
               {"NO_AT_BRIDGE", "1"},
               {"WEBKIT_DISABLE_COMPOSITING_MODE", "1"}});
        m_network.setProxy(QNetworkProxy::NoProxy);
        m_address = "http://127.0.0.1:" + port + "/session";
        QString session;
        const auto begins = [&] {
            session = session.isEmpty() ? request("POST", {}, {{"capabilities", QJsonObject()}})
                                              .toObject()["sessionId"]
                                              .toString()
                                        : session;
            return !session.isEmpty();
        };
        QVERIFY(QTest::qWaitFor(begins, Patience));
        m_address += u'/' + session;
        sizeWindow();
    }
    ~WebKit() override
    {
        request("DELETE", {}, {});
        stop(m_driver);
        stop(m_display);
    }
    Q_DISABLE_COPY_MOVE(WebKit)

private:
    /// Xvfb prints its number once it is ready, and ends if that number is taken.
    QString startDisplay()
    {
        for (int number = 60; number < 70; ++number) {
            const QString display = u':' + QString::number(number);
            start(m_display, "Xvfb",
                  {display, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"});
            if (m_display.waitForReadyRead(Patience)) {
                return display;
            }
            m_display.waitForFinished();
        }
        qFatal("No display is free for WebKit");
    }

    QJsonValue request(const QByteArray &verb, const QString &path, const QJsonObject &body)
    {
        QNetworkRequest request(QUrl(m_address + path));
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        request.setTransferTimeout(Patience);
        const std::unique_ptr<QNetworkReply> reply(
            m_network.sendCustomRequest(request, verb, QJsonDocument(body).toJson()));
        QEventLoop loop;
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        loop.exec();
        const QJsonDocument answer = QJsonDocument::fromJson(reply->readAll());
        return answer.isNull() ? QJsonObject{{"error", reply->errorString()}} : answer["value"];
    }

    QJsonValue send(const Command &command, const QJsonObject &parameters) override
    {
        return request("POST", QString("/") + command.path, parameters);
    }

    QProcess m_display;
    QProcess m_driver;
    QNetworkAccessManager m_network;
    QString m_address;
};

} // namespace

std::unique_ptr<Driver> startWebKit()
{
    const bool isInstalled = !QStandardPaths::findExecutable("WebKitWebDriver").isEmpty()
                             && !QStandardPaths::findExecutable("Xvfb").isEmpty();
    return isInstalled ? std::make_unique<WebKit>() : nullptr;
}

} // namespace gridstep::test
