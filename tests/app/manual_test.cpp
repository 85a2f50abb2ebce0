#include "tests/support/program.h"

#include <QTemporaryDir>

namespace gridstep::test {
namespace {

class ManualTest : public QObject
{
    Q_OBJECT

    static void addPages()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("the README") << sourcePath("README.md");
        for (const QFileInfo &page : QDir(sourcePath("resources/docs")).entryInfoList({"*.md"})) {
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
        }
    }

private slots:
    void everyLinkLeadsSomewhere_data() { addPages(); }
    void everyLinkLeadsSomewhere()
    {
        QFETCH(QString, path);
        for (const auto &link : QRegularExpression(R"(\]\(([^)]+)\))").globalMatch(textOf(path))) {
            QVERIFY2(QFileInfo(path).dir().exists(link.captured(1)), qPrintable(link.captured()));
        }
    }

    void everyCommandRuns_data() { addPages(); }
    void everyCommandRuns()
    {
        QFETCH(QString, path);
        const QTemporaryDir folder;
        for (const auto &block :
             QRegularExpression("(?s)```sh\n(.*?)\n```").globalMatch(textOf(path))) {
            for (const QString &line : block.captured(1).split(u'\n')) {
                QProcess shell;
                prepare(shell, folder.path());
                shell.start("sh", {"-c", R"(gridstep() { "$GRIDSTEP_PROGRAM" "$@"; }; )" + line});
                QVERIFY(shell.waitForFinished(300'000));
                // The window looks for a display only after it has accepted its arguments.
                const QByteArray errors = shell.readAllStandardError();
                QVERIFY2(shell.exitCode() == 0 || errors.contains("no display"),
                         qPrintable(line + ": " + errors));
            }
        }
    }

    void theCodeToCopyIsTheCodeThatIsTested()
    {
        VERIFY_SAYS(textOf(":/docs/adding-a-method.md"),
                    textOf(sourcePath("tests/lessons/spill/queue.cpp")));
        VERIFY_SAYS(textOf(":/docs/adding-a-lesson.md"),
                    textOf(sourcePath("tests/lessons/spill/lesson.cpp")));
    }

    void everyLessonsPageNamesItsMethods()
    {
        for (const Lesson *lesson : allLessons()) {
            for (const Method &method : lesson->methods) {
                VERIFY_SAYS(textOf(":/docs/" + lesson->id + ".md"), u'`' + method.id + u'`');
            }
        }
    }
};
GRIDSTEP_SUITE(ManualTest)

} // namespace
} // namespace gridstep::test

#include "manual_test.moc"
