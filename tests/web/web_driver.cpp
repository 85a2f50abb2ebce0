#include "tests/web/web_driver.h"

#include "tests/support/scenes.h"

#include <QJsonDocument>

namespace gridstep::test {

void WebDriver::start(QProcess &process, const QString &program, const QStringList &arguments,
                      const QMap<QString, QString> &variables) const
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("HOME", m_home.path());
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    for (auto each = variables.cbegin(); each != variables.cend(); ++each) {
        environment.insert(each.key(), each.value());
    }
    process.setProcessEnvironment(environment);
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(program, arguments);
}

void WebDriver::stop(QProcess &process)
{
    process.terminate();
    process.waitForFinished();
}

QJsonValue WebDriver::call(const Command &command, const QJsonObject &parameters)
{
    const QJsonValue value = send(command, parameters);
    if (value["error"].isString()) {
        m_faults << QString::fromUtf8(QJsonDocument(value.toObject()).toJson());
    }
    return value;
}

void WebDriver::sizeWindow()
{
    call({"window/rect", "SetWindowRect"},
         {{"width", Desktop.width()}, {"height", Desktop.height() + 80}});
}

void WebDriver::load(const QUrl &address, QSize screen)
{
    const auto go = [this](const QUrl &url) {
        call({"url", "Navigate"}, {{"url", url.toString(QUrl::FullyEncoded)}});
    };
    m_faults = takeFaults();
    go(QUrl("about:blank"));
    if (screen == Desktop) {
        go(address);
    } else {
        writeFile(pathOf("phone.html"),
                  QString(R"(<body style="margin:0"><iframe width=%1 height=%2 src="%3" )"
                          R"(style="border:0"></iframe>)")
                      .arg(QString::number(screen.width()), QString::number(screen.height()),
                           address.toString(QUrl::FullyEncoded).toHtmlEscaped())
                      .toUtf8());
        go(QUrl::fromLocalFile(pathOf("phone.html")));
        evaluate("document.querySelector('iframe').focus()");
        call({"frame", "SwitchToFrame"}, {{"id", 0}});
    }
    evaluate("window.faults = [], onerror = fault => { faults.push(fault) }, null");
}

QJsonValue WebDriver::evaluate(const QString &expression)
{
    return call({"execute/sync", "ExecuteScript"},
                {{"script", "return (" + expression + ')'}, {"args", QJsonArray()}});
}

void WebDriver::press(const QString &key)
{
    static const QMap<QString, QChar> Codes{
        {"Enter", u'\uE006'},     {"Escape", u'\uE00C'},     {"PageUp", u'\uE00E'},
        {"PageDown", u'\uE00F'},  {"End", u'\uE010'},        {"Home", u'\uE011'},
        {"ArrowLeft", u'\uE012'}, {"ArrowRight", u'\uE014'}, {"ArrowDown", u'\uE015'}};
    const QString value = Codes.value(key, key.front());
    const QJsonArray actions{QJsonObject{{"type", "keyDown"}, {"value", value}},
                             QJsonObject{{"type", "keyUp"}, {"value", value}}};
    call({"actions", "PerformActions"},
         {{"actions",
           QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", actions}}}}});
}

void WebDriver::point(const QString &pointer, const QPolygon &course, int times)
{
    const auto moveTo = [](QPoint at) {
        return QJsonObject{{"type", "pointerMove"}, {"x", at.x()}, {"y", at.y()}, {"duration", 0}};
    };
    QJsonArray actions{moveTo(course.front())};
    for (int time = 0; time < times; ++time) {
        actions << QJsonObject{{"type", "pointerDown"}, {"button", 0}};
        for (const QPoint at : course.sliced(1)) {
            actions << moveTo(at);
        }
        actions << QJsonObject{{"type", "pointerUp"}, {"button", 0}};
    }
    const QJsonObject source{{"type", "pointer"},
                             {"id", pointer},
                             {"parameters", QJsonObject{{"pointerType", pointer}}},
                             {"actions", actions}};
    call({"actions", "PerformActions"}, {{"actions", QJsonArray{source}}});
}

void WebDriver::click(QPoint at, int times)
{
    point("mouse", {at}, times);
}

void WebDriver::touch(const QPolygon &course)
{
    point(m_hasTouch ? "touch" : "mouse", course, 1);
}

QStringList WebDriver::takeFaults()
{
    const QStringList errors =
        evaluate("window.faults?.splice(0) ?? []").toVariant().toStringList();
    return std::exchange(m_faults, {}) + errors;
}

} // namespace gridstep::test
