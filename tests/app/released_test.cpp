#include "tests/support/program.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

// What version 1.0.0 did, which teachers' notes and saved bookmarks rely on. The tables in
// tests/data/released are that version's own output, and are never made again from a later one.
//
// A lesson's table has a row for each run of `solve --json` and `trace`:
//   fields   the JSON less its wording. A long value is "#" and the digest of its compact JSON.
//   steps    how many there are; 0 for a method that has none.
//   digest   of all the steps, each written as in `opening`.
//   opening  the first few steps, as event(cell), with a space between them.
// A digest is the start of a text's SHA-1. Lines, sentences and listings are free to improve, and
// fields may be added. One field is left out, as 1.0.0 had it wrong: `cellsTouched`, where raptors
// look from one square or in one direction.

namespace gridstep::test {
namespace {

QString folder()
{
    return sourcePath("tests/data/released");
}

QString digestOf(const QByteArray &text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(12);
}

QByteArray compact(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QStringList stepsOf(const QString &words)
{
    QStringList steps;
    for (const QString &line :
         runIn(folder(), "trace " + words).out.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        const QJsonObject step = QJsonDocument::fromJson(line.toUtf8()).object();
        steps << step["event"].toString();
        if (step.contains("cell")) {
            steps.back() += compact(step["cell"]).replace('[', '(').replace(']', ')');
        }
    }
    return steps;
}

/// A table's rows, less its heading.
QList<QStringList> rowsOf(const QString &name)
{
    QList<QStringList> rows;
    for (const QString &line :
         textOf(folder() + u'/' + name + ".tsv").split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        rows << line.split(u'\t');
    }
    return rows;
}

void addRows(const QString &table, const QString &prefix = {})
{
    for (const QStringList &row : rowsOf(table)) {
        QTest::newRow(qPrintable(prefix + row.front())) << row;
    }
}

class ReleasedTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;

    QJsonObject saved(const QString &words) const
    {
        const QString path = m_folder.filePath("saved.gridstep");
        const Finished finished =
            runIn(folder(), "save " + words + " --overwrite -o \"" + path + u'"');
        return finished.status == 0 ? QJsonDocument::fromJson(textOf(path).toUtf8()).object()
                                    : QJsonObject();
    }

private slots:
    void aMethodKeepsItsAnswerAndItsSteps_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString lesson : {"minefield", "galaxies", "raptors", "compass", "maze"}) {
            addRows(lesson, lesson + u' ');
        }
    }
    void aMethodKeepsItsAnswerAndItsSteps()
    {
        QFETCH(QStringList, row);
        const QString words = QTest::currentDataTag();
        const Finished solved = runIn(folder(), "solve " + words + " --json");
        const QJsonObject fields = solved.json();
        QCOMPARE(solved.status, 0);
        QCOMPARE(fields["lesson"].toString(), words.section(u' ', 0, 0));
        QCOMPARE(fields["method"].toString(), words.section(u' ', -1));
        QVERIFY(fields["notices"].isArray());

        QJsonObject released = QJsonDocument::fromJson(row[1].toUtf8()).object();
        if (fields["method"] == "sweep") {
            released.remove(
                "cellsTouched"); // The changelog says why, and `galaxies` has the new count.
        }
        QVERIFY(released.contains("answer"));
        for (const QString &name : released.keys()) {
            const QJsonValue now = released[name].toString().startsWith(u'#')
                                       ? QJsonValue(u'#' + digestOf(compact(fields[name])))
                                       : fields[name];
            QCOMPARE(name + ": " + compact(now), name + ": " + compact(released[name]));
        }

        const QStringList steps = stepsOf(words);
        QCOMPARE(steps.isEmpty() ? "-" : steps.mid(0, 6).join(u' '), row[4]);
        QCOMPARE(steps.size(), row[2].toLongLong());
        QCOMPARE(steps.isEmpty() ? "-" : digestOf(steps.join(u' ').toUtf8()), row[3]);
    }

    void aVersion1SceneKeepsWhatItsBookmarksShow_data()
    {
        QTest::addColumn<QStringList>("row");
        addRows("scenes");
    }
    void aVersion1SceneKeepsWhatItsBookmarksShow()
    {
        QFETCH(QStringList, row);
        QCOMPARE(runIn(folder(), "solve " + row[0]).firstLine(), row[1]);

        // Saving it again shows where the program takes the bookmarks to be. Each of these scenes
        // has one method, so a bookmark's number is a step.
        const QStringList steps = stepsOf(row[0]);
        QStringList shown;
        for (const QJsonValue bookmark : saved(row[0]).value("slides").toArray()) {
            const int step = bookmark["step"].toInt();
            shown << QString::number(step) + u':' + steps.value(step);
        }
        QCOMPARE(shown.join(u' '), row[2]);
    }

    /// With two methods, a scene's step and its bookmarks are amounts of work.
    void aComparisonKeepsItsAmountOfWork_data()
    {
        QTest::addColumn<QStringList>("row");
        addRows("comparisons");
    }
    void aComparisonKeepsItsAmountOfWork()
    {
        QFETCH(QStringList, row);
        QCOMPARE(saved(row[0] + " --step end").value("slides")[0]["step"].toInt(), row[1].toInt());
    }
};
GRIDSTEP_SUITE(ReleasedTest)

} // namespace
} // namespace gridstep::test

#include "released_test.moc"
