#include "tests/support/scenes.h"

#include "core/input/files.h"

namespace gridstep::test {
namespace {

template <class T>
T orStop(const Result<T> &result)
{
    if (!result) {
        qFatal("%s", qPrintable(result.error().text()));
    }
    return *result;
}

} // namespace

QString sourcePath(const QString &relative)
{
    return qEnvironmentVariable("GRIDSTEP_SOURCE", ".") + u'/' + relative;
}

QString publicPath(const QString &relative)
{
    return sourcePath("../shared/public/" + relative);
}

QString textOf(const QString &path)
{
    return orStop(readTextFile(path));
}

QString sample(const QString &name)
{
    return textOf(sourcePath("tests/data/samples/" + name));
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

void addExpectedRows(const QString &name)
{
    QStringList lines =
        textOf(sourcePath("tests/data/expected/" + name)).split(u'\n', Qt::SkipEmptyParts);
    // Qt Test keeps only a pointer to a column's name.
    static QByteArrayList columns;
    columns = lines.takeFirst().toUtf8().split('\t');
    for (const QByteArray &column : std::as_const(columns)) {
        QTest::addColumn<QString>(column.constData());
    }
    for (const QString &line : lines) {
        QTestData &row = QTest::newRow(qPrintable(line.simplified().left(70)));
        for (const QString &value : line.split(u'\t')) {
            row << value;
        }
    }
}

Scene sceneOf(const QString &words, const QString &text)
{
    QStringList parts = words.split(u' ', Qt::SkipEmptyParts);
    Scene scene{parts.takeFirst()};
    if (!text.isNull()) {
        scene.input = Input{"input", text};
    }
    for (const QString &part : parts) {
        const QString id = part.section(u'=', 0, 0);
        if (id == "method") {
            scene.methods << part.section(u'=', 1);
        } else {
            scene.options.set(id, part.section(u'=', 1));
        }
    }
    return scene;
}

PuzzlePtr puzzleOf(const Scene &scene, bool wantsSteps)
{
    return orStop(prepareScene(scene, wantsSteps)).front();
}

Outcome solved(const QString &words, const QString &text)
{
    return solve(*puzzleOf(sceneOf(words, text), false));
}

QString refusalOf(const QString &words, const QString &text)
{
    const auto puzzles = prepareScene(sceneOf(words, text), false);
    return puzzles ? puzzles->front()->setup().unfinished.value_or(Error{"accepted"}).text()
                   : puzzles.error().text();
}

Cell cellFromJson(const QJsonValue &pair)
{
    return {pair[0].toInteger(), pair[1].toInteger()};
}

} // namespace gridstep::test
