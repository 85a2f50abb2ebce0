// A headless Firefox, over Marionette, which is its own form of WebDriver.

#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/web/web_driver.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QStandardPaths>
#include <QTcpSocket>

namespace gridstep::test {
namespace {

class Firefox final : public WebDriver
{
public:
    Firefox(const QString &program, bool forcesColours) : WebDriver(true)
    {
        writeFile(pathOf("user.js"), QString(R"(
            user_pref("marionette.port", 0);
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("dom.ipc.processPrelaunch.enabled", false);
            user_pref("browser.display.document_color_use", %1);)")
                                         .arg(forcesColours ? 2 : 1)
                                         .toUtf8());
        m_process.setStandardOutputFile(QProcess::nullDevice());
        start(m_process, program,
              {"--headless", "--marionette", "--no-remote", "--profile", pathOf({})});
        QFile port(pathOf("MarionetteActivePort"));
        QVERIFY(QTest::qWaitFor([&] { return port.size() > 0; }, Patience));
        QVERIFY(port.open(QIODevice::ReadOnly));
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.connectToHost(QHostAddress::LocalHost, port.readAll().trimmed().toUShort());
        receive(); // Its greeting.
        send({"", "NewSession"}, {});
        sizeWindow();
    }
    ~Firefox() override { stop(m_process); }
    Q_DISABLE_COPY_MOVE(Firefox)

private:
    /// A message is its length, a colon, and that many bytes of JSON.
    QJsonDocument receive()
    {
        const auto colon = [this] { return m_unread.indexOf(':'); };
        const auto length = [&] { return m_unread.first(colon()).toLongLong(); };
        while (colon() < 0 || m_unread.size() <= colon() + length()) {
            if (m_socket.bytesAvailable() == 0 && !m_socket.waitForReadyRead(Patience)) {
                qFatal("Firefox does not answer");
            }
            m_unread += m_socket.readAll();
        }
        const QByteArray message = m_unread.sliced(colon() + 1, length());
        m_unread.remove(0, colon() + 1 + message.size());
        return QJsonDocument::fromJson(message);
    }

    QJsonValue send(const Command &command, const QJsonObject &parameters) override
    {
        const QByteArray message =
            QJsonDocument(
                QJsonArray{0, ++m_calls, QString("WebDriver:") + command.name, parameters})
                .toJson(QJsonDocument::Compact);
        m_socket.write(QByteArray::number(message.size()) + ':' + message);
        const QJsonDocument reply = receive(); // Its kind, its number, an error and a result.
        return reply[2].isObject() ? reply[2] : reply[3]["value"];
    }

    QProcess m_process;
    QTcpSocket m_socket;
    QByteArray m_unread;
    int m_calls = 0;
};

} // namespace

std::unique_ptr<Driver> startFirefox(bool forcesColours)
{
    const QString program = QStandardPaths::findExecutable("firefox-esr");
    return program.isEmpty() ? nullptr : std::make_unique<Firefox>(program, forcesColours);
}

} // namespace gridstep::test
