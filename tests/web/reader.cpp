#include "tests/web/reader.h"

namespace gridstep::test {

void Reader::initTestCase_data()
{
    QTest::addColumn<QString>("make");
    for (const QString &make :
         qEnvironmentVariable("GRIDSTEP_BROWSERS", "chromium firefox webkit").split(u' ')) {
        QTest::newRow(qPrintable(make)) << make;
    }
}

void Reader::useBrowser(bool forcesColours)
{
    QFETCH_GLOBAL(const QString, make);
    std::unique_ptr<Driver> &driver = m_drivers[forcesColours ? make + ", forced" : make];
    if (!driver && make == "webkit") {
        driver = startWebKit();
    } else if (!driver) {
        driver = (make == "firefox" ? startFirefox : startChromium)(forcesColours);
    }
    m_driver = driver.get();
}

void Reader::init()
{
    useBrowser(false);
    if (m_driver == nullptr) {
        QSKIP("This browser is not installed.");
    }
}

void Reader::cleanup()
{
    const QString faults = m_driver != nullptr ? m_driver->takeFaults().join(u'\n') : QString();
    QVERIFY2(faults.isEmpty(), qPrintable(faults));
}

bool Reader::forceColours()
{
    QFETCH_GLOBAL(const QString, make);
    if (make != "webkit") {
        useBrowser(true);
    }
    return make != "webkit";
}

QString Reader::rendered(const QString &words)
{
    if (!m_pages.contains(words)) {
        const QString path = m_folder.filePath(QString("%1.html").arg(m_pages.size()));
        const Finished finished = runIn(m_folder.path(), "render " + words + " -o " + path);
        QTest::qVerify(finished.status == 0, qPrintable(words), qPrintable(finished.errors),
                       __FILE__, __LINE__);
        m_pages[words] = path;
    }
    return m_pages[words];
}

QString Reader::lectureOf(const QByteArray &slides, const QString &options)
{
    const QString name = QString("%1.gridstep").arg(qHash(slides));
    writeFile(m_folder.filePath(name),
              R"({"format": "gridstep-scene", "version": 2, "slides": [)" + slides + "]}");
    return rendered(name + " --slides " + options);
}

bool Reader::holds(const QString &path, const QByteArray &words)
{
    const QString data = textOf(path).section(R"(octet-stream">)", 1).section(u'<', 0, 0);
    // qUncompress takes four bytes first, as a hint of the length.
    return qUncompress(QByteArray("\0\1\0\0", 4) + QByteArray::fromBase64(data.toLatin1()))
        .contains(words);
}

void Reader::open(const QString &path, const QString &fragment, QSize screen)
{
    QVERIFY(QFile::exists(path));
    m_driver->load(QUrl(QUrl::fromLocalFile(path).toString() + fragment), screen);
    VERIFY_SOON(count(".stage, .text") > 0);
}

QJsonValue Reader::withAll(const QString &selector, const QString &function)
{
    return evaluate(u'(' + function + ")([...document.querySelectorAll(`" + selector
                    + "`)].filter(e => e.checkVisibility() && e.getClientRects().length > 0))");
}

QString Reader::text(const QString &selector)
{
    return withAll(selector, "all => all.map(e => e.textContent).join('|')")
        .toString()
        .replace(QChar::Nbsp, u' ');
}

int Reader::count(const QString &selector)
{
    return withAll(selector, "all => all.filter(e => e.getBoundingClientRect().width > 0).length")
        .toInt();
}

void Reader::press(const QString &keys)
{
    for (const QString &key : keys.split(u' ')) {
        m_driver->press(key == "Space" ? " " : key);
    }
}

void Reader::type(const QString &characters)
{
    for (const QChar character : characters) {
        m_driver->press(character);
    }
}

QPoint Reader::pointIn(const QString &selector, double across)
{
    const QJsonValue box = withAll(selector, "all => all[0].getBoundingClientRect().toJSON()");
    return QPointF(box["x"].toDouble() + box["width"].toDouble() * across,
                   box["y"].toDouble() + box["height"].toDouble() / 2)
        .toPoint();
}

void Reader::click(const QString &selector, int times, double across)
{
    m_driver->click(pointIn(selector, across), times);
}

void Reader::touch(const QString &selector, double from, double to)
{
    const QPoint start = pointIn(selector, from);
    const QPoint way = pointIn(selector, to) - start;
    QPolygon course{start};
    for (int part = 1; part <= 4 && !way.isNull(); ++part) {
        course << start + way * part / 4;
    }
    m_driver->touch(course);
}

} // namespace gridstep::test
