#include "tests/support/scenes.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gridstep::test {
namespace {

/// The product's sources, by their paths from the top.
QStringList sources()
{
    QStringList paths;
    for (const char *top : {"app", "ui", "core"}) {
        for (QDirIterator files(sourcePath(top), {"*.cpp", "*.h"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << QDir(sourcePath({})).relativeFilePath(files.next());
        }
    }
    return paths;
}

class SourceTest : public QObject
{
    Q_OBJECT

private slots:
    void noIncludeRunsBackUp()
    {
        const QStringList folders{"app/",        "ui/window/",  "ui/dialogs/",   "ui/panels/",
                                  "ui/board/",   "ui/widgets/", "ui/document/",  "ui/export/",
                                  "ui/paint/",   "core/exam/",  "core/catalog/", "core/lessons/",
                                  "core/own/",   "core/check/", "core/run/",     "core/kit/",
                                  "core/trace/", "core/frame/", "core/input/",   "core/text/",
                                  "core/grid/"};
        const auto depthOf = [&folders](const QString &path) {
            return std::ranges::find_if(
                       folders, [&path](const QString &folder) { return path.startsWith(folder); })
                   - folders.begin();
        };
        QStringList faults;
        int includes = 0;
        for (const QString &path : sources()) {
            QVERIFY2(depthOf(path) < folders.size(), qPrintable(path));
            for (const auto &match :
                 QRegularExpression("include \"(.+)\"").globalMatch(textOf(sourcePath(path)))) {
                const QString included = match.captured(1);
                const bool joinsLessons =
                    path.startsWith("core/lessons/") && included.startsWith("core/lessons/")
                    && path.section(u'/', 2, 2) != included.section(u'/', 2, 2);
                ++includes;
                if (depthOf(included) < depthOf(path) || joinsLessons) {
                    faults << path + " includes " + included;
                }
            }
        }
        QVERIFY(includes > 100);
        QCOMPARE(faults, QStringList());
    }

    void lupdateFindsEverySentence()
    {
        const QString lupdate = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate";
        if (!QFileInfo::exists(lupdate)) {
            QSKIP("Qt's lupdate is not installed.");
        }
        const QTemporaryDir folder;
        QProcess process;
        process.setWorkingDirectory(sourcePath({}));
        process.start(lupdate,
                      {"-tr-function-alias",
                       "tr+=phrase,tr+=plural,tr+=sayCount,QT_TR_NOOP+=words,QT_TR_NOOP+=say",
                       "app", "ui", "core", "-ts", folder.filePath("all.ts")});
        QVERIFY(process.waitForFinished(300'000) && process.exitCode() == 0);
        QSet<QString> found;
        for (QXmlStreamReader catalogue(textOf(folder.filePath("all.ts"))); !catalogue.atEnd();) {
            if (catalogue.readNextStartElement() && catalogue.name() == u"source") {
                found << catalogue.readElementText();
            }
        }

        const QRegularExpression call(
            "\\b(?:phrase|plural|words|say|sayCount|tr)\\(\\s*((?:\"(?:[^\"\\\\]|\\\\.)*\"\\s*)+)");
        QStringList missed;
        int sentences = 0;
        for (const QString &path :
             sources().filter(QRegularExpression("^(?!core/text/phrase.h)"))) {
            for (const auto &match : call.globalMatch(textOf(sourcePath(path)))) {
                const QString text = match.captured(1)
                                         .trimmed()
                                         .sliced(1)
                                         .chopped(1)
                                         .remove(QRegularExpression("\"\\s*\n\\s*\""))
                                         .replace("\\n", "\n")
                                         .replace("\\\"", "\"");
                ++sentences;
                if (!found.contains(text)) {
                    missed << path + ": " + text;
                }
            }
        }
        QVERIFY(sentences > 500);
        QVERIFY2(missed.isEmpty(), qPrintable(missed.join(u'\n')));
    }
};
GRIDSTEP_SUITE(SourceTest)

} // namespace
} // namespace gridstep::test

#include "source_test.moc"
