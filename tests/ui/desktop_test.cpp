#include "tests/support/program.h"
#include "tests/support/teacher.h"

#include <QWindow>

// What other desktops, keyboards and screen readers ask of the window.

namespace gridstep::test {
namespace {

class DesktopTest : public QObject
{
    Q_OBJECT

    /// Runs one of the scripts that start the real program on a display of its own.
    static Finished session(const QString &script)
    {
        QProcess process;
        prepare(process, sourcePath("tests/desktop"));
        process.start("./" + script, {qEnvironmentVariable("GRIDSTEP_PROGRAM")});
        process.waitForFinished(600'000);
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

private slots:
    void aFileFromTheFinderOpens()
    {
        Teacher teacher;
        QFileOpenEvent event(sourcePath("resources/scenes/raptors.gridstep"));
        QCoreApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(teacher.page().document().lesson().id, "raptors");
    }

    void theKeypadsEnterChecksAnAnswer()
    {
        Teacher teacher("galaxies");
        teacher.press("P");
        QVERIFY(teacher.page().quiz().isOpen());
        QTest::keyClick(teacher.window().windowHandle(), Qt::Key_Enter,
                        Qt::ControlModifier | Qt::KeypadModifier);
        QVERIFY(teacher.page().quiz().isJudged());
    }

    void theWindowsImagesNeedNoPlugin()
    {
        const QStringList images = textOf(":/window.qss").split("url(").mid(1);
        QVERIFY(!images.isEmpty());
        for (const QString &image : images) {
            QVERIFY2(!QImage(image.section(u')', 0, 0), "png").isNull(), qPrintable(image));
        }
        // An SVG icon has no size of its own.
        QCOMPARE(Teacher().window().windowIcon().availableSizes(), {QSize(256, 256)});
    }

    void aDisplayThatCannotBeOpenedGetsQtsReason()
    {
        QProcess process;
        prepare(process, {});
        process.start("env", {"QT_QPA_PLATFORM=nowhere", qEnvironmentVariable("GRIDSTEP_PROGRAM")});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        VERIFY_SAYS(process.readAllStandardError(), "plugin \"nowhere\"");
    }

    void onARealDesktop_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("the window draws under Wayland") << "wayland.sh";
        QTest::newRow("keys of any layout work, and a screen reader hears") << "x11.sh";
    }
    void onARealDesktop()
    {
        QFETCH(QString, script);
#ifdef QT_NO_ACCESSIBILITY_ATSPI_BRIDGE
        if (script == "x11.sh") {
            QSKIP("This Qt was built without AT-SPI.");
        }
#endif
        const Finished finished = session(script);
        if (finished.status == 77) {
            QSKIP(qPrintable(finished.out));
        }
        QVERIFY2(finished.status == 0 && finished.out.contains("passed"),
                 qPrintable(finished.out + finished.errors));
    }
};

GRIDSTEP_SUITE(DesktopTest)

} // namespace
} // namespace gridstep::test

#include "desktop_test.moc"
