#include "tests/support/scenes.h"

#include <QDirIterator>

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
        const QStringList folders{
            "app/",          "ui/window/",    "ui/dialogs/",        "ui/panels/",  "ui/board/",
            "ui/widgets/",   "ui/document/",  "ui/export/",         "ui/paint/",   "core/exam/",
            "core/catalog/", "core/lessons/", "core/lesson_files/", "core/own/",   "core/check/",
            "core/run/",     "core/kit/",     "core/trace/",        "core/frame/", "core/input/",
            "core/text/",    "core/grid/"};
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
};
GRIDSTEP_SUITE(SourceTest)

} // namespace
} // namespace gridstep::test

#include "source_test.moc"
