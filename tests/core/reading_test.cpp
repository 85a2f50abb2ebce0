#include "core/catalog/routing.h"
#include "core/grid/random.h"
#include "core/kit/grid_reader.h"
#include "tests/support/program.h"

#include <QImage>
#include <QTemporaryDir>

#include <deque>

namespace gridstep::test {
namespace {

using Rows = QStringList;

/// The fewest moves from S to E, by a plain breadth-first search.
QString movesThrough(Rows rows)
{
    const QString all = rows.join(QString());
    const Box box = Box::ofSize(rows[0].size(), rows.size());
    for (std::deque waiting{std::pair(box.cellAt(all.indexOf(u'S')), 0)}; !waiting.empty();
         waiting.pop_front()) {
        const auto [here, moves] = waiting.front();
        if (all[box.indexOf(here)] == u'E') {
            return QString::number(moves);
        }
        for (const Cell next : neighbours(here)) {
            if (box.contains(next) && rows[next.y][next.x] != u'#') {
                rows[next.y][next.x] = u'#';
                waiting.emplace_back(next, moves + 1);
            }
        }
    }
    return "no path";
}

/// The squares that share no line with any Q.
QString safeAmong(const Rows &rows)
{
    const Box box = Box::ofSize(rows[0].size(), rows.size());
    int safe = 0;
    for (const Cell square : box) {
        bool isSafe = true;
        for (const Cell queen : box) {
            const Cell gap = queen - square;
            isSafe = isSafe
                     && (rows[queen.y][queen.x] != u'Q'
                         || (gap.x != 0 && gap.y != 0 && std::abs(gap.x) != std::abs(gap.y)));
        }
        safe += isSafe ? 1 : 0;
    }
    return QString::number(safe);
}

Rows inKey(Rows rows, const QString &from, const QString &to)
{
    for (QString &row : rows) {
        for (QChar &c : row) {
            c = to[from.indexOf(c)];
        }
    }
    return rows;
}

Rows each(Rows rows, const QString &before, const QString &between, const QString &after)
{
    for (QString &row : rows) {
        row = before + row.split(QString(), Qt::SkipEmptyParts).join(between) + after;
    }
    return rows;
}

/// Every frame that a grid is written in here, by name.
QMap<QString, QString> framed(const Rows &rows, bool isBoard)
{
    const QString high = QString::number(rows.size());
    const QString wide = QString::number(rows[0].size());
    const QString plain = rows.join(u'\n');
    const QString spaced = each(rows, {}, " ", {}).join(u'\n');
    QMap<QString, QString> texts{
        {"plain", plain},
        {"size", high + u' ' + wide + u'\n' + plain},
        {"size, width first", wide + u' ' + high + u'\n' + plain},
        {"size on two lines", high + u'\n' + wide + u'\n' + plain},
        {"size with x", high + " x " + wide + "\n\n" + plain},
        {"title and footer", "Homework 3\n" + plain + "\n\nSolutions found: 1"},
        {"strings", "grid = [\n  # from the sheet\n"
                        + each(rows, "  \"", {}, "\",  # a row").join(u'\n') + "\n]"},
        {"title in quotes", "\"Input\"\n" + plain},
        {"strings on a line", u'[' + each(rows, "'", {}, "'").join(", ") + u']'},
        {"characters", "char m[" + high + "][" + wide + "] = {\n"
                           + each(rows, "  {'", "', '", "'}, // row").join(u'\n') + "\n};"},
        {"one long string", "maze = \"\"\"\n" + plain + "\n\"\"\""},
    };
    if (!plain.contains(u' ')) {
        Rows labelled = each(rows, {}, " ", {});
        QString numbers = "  ";
        QString letters = "  ";
        for (qsizetype y = 0; y < rows.size(); ++y) {
            labelled[y].prepend(QString::number(isBoard ? rows.size() - y : y).rightJustified(2)
                                + u' ');
        }
        for (qsizetype x = 0; x < rows[0].size(); ++x) {
            numbers += u' ' + QString::number(x);
            letters += u' ' + QString(QChar(int(u'a' + x)));
        }
        texts["spaces"] = spaced;
        texts["size and spaces"] = high + u' ' + wide + u'\n' + spaced;
        texts["commas"] = each(rows, {}, ",", {}).join(u'\n');
        texts["lists"] =
            "m = np.array([" + each(rows, "[", ", ", "]").join(",\n  ") + "], dtype=int)";
        texts["numbered"] = numbers + u'\n' + labelled.join(u'\n');
        texts["lettered below"] = labelled.join(u'\n') + u'\n' + letters;
    }
    if (isBoard) {
        const QString rule = QString("+---").repeated(rows[0].size()) + "+\n";
        texts["brackets"] = each(rows, "[", "][", "]").join(u'\n');
        texts["bars"] = each(rows, "|", "|", "|").join(u'\n');
        texts["boxes"] = rule + each(rows, "| ", " | ", " |\n").join(rule) + rule;
    }
    return texts;
}

Rows randomRows(Random &random, const QString &bag)
{
    Rows rows(random.between(3, 12), QString(random.between(3, 12), u'.'));
    for (QString &row : rows) {
        for (QChar &c : row) {
            c = bag[random.below(bag.size())];
        }
    }
    return rows;
}

/// Line art of random rooms, as +-+ with S and E in two of them.
Rows randomRooms(Random &random)
{
    Rows rows(2 * random.between(2, 6) + 1, QString(2 * random.between(2, 6) + 1, u'.'));
    const Box box = Box::ofSize(rows[0].size(), rows.size());
    for (const Cell cell : box) {
        const int odd = int(cell.x % 2 + cell.y % 2);
        const bool isWall =
            odd == 0 || (odd == 1 && (!box.grown(-1).contains(cell) || random.below(3) == 0));
        rows[cell.y][cell.x] = isWall ? u'#' : u'.';
    }
    rows[1][1] = u'S';
    rows[box.high.y - 1][box.high.x - 1] = u'E';
    return rows;
}

QString asLineArt(const Rows &rows, QChar post, Count wide, Count high)
{
    QString text;
    for (qsizetype y = 0; y < rows.size(); ++y) {
        for (Count again = 0; again < (y % 2 == 0 ? 1 : high); ++again) {
            for (qsizetype x = 0; x < rows[y].size(); ++x) {
                const QChar c = rows[y][x];
                const QChar wall = y % 2 == 0 ? (x % 2 == 0 ? post : u'-') : u'|';
                QString cell(x % 2 == 0 ? 1 : wide, c == u'#' ? wall : u' ');
                cell[cell.size() / 2] = c.isLetter() && again == 0 ? c : cell[0];
                text += cell;
            }
            text += u'\n';
        }
    }
    return text;
}

QString noticesOf(const QString &words, const QString &text)
{
    return puzzleOf(sceneOf(words, text))->setup().notices.join(u' ');
}

Scene reopened(const Scene &scene)
{
    const auto file = sceneFor({"saved", QString::fromUtf8(sceneFileBytes(SceneFile::of(scene)))});
    return file ? file->view.scene : Scene{};
}

class ReadingTest : public QObject
{
    Q_OBJECT

    int m_tried = 0;
    int m_refused = 0;

    /// The text gives this answer or is refused. If that is for the spaces at its edges, it gives
    /// the answer once they are kept.
    void expectOrRefused(QString words, const QString &text, const QString &answer,
                         const QString &way)
    {
        ++m_tried;
        words += refusalOf(words, text).contains("--keep-spaces") ? " keep-spaces=true" : "";
        const QString refusal = refusalOf(words, text);
        if (refusal == "accepted") {
            QVERIFY2(answerTo(words, text) == answer, qPrintable(way + u'\n' + text));
        } else if (answer != "no path" || !refusal.contains("--walls")) {
            ++m_refused;
            qInfo("%s", qPrintable(way + ": " + refusal + u'\n' + text));
        }
    }

private slots:
    void init() { m_tried = m_refused = 0; }

    void theSampleFiles_data() { addExpectedRows("files.tsv"); }
    void theSampleFiles()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, file);
        QFETCH(QString, options);
        QFETCH(QString, answer);
        QFETCH(QString, names);
        const Finished run = runIn(sourcePath("tests/data/files"),
                                   QString("solve %1 %2 %3").arg(lesson, file, options));
        QCOMPARE(run.status == 2 ? "refused" : run.firstLine(), answer);
        VERIFY_SAYS(run.errors, names);
    }

    void thePublicFiles()
    {
        SKIP_WITHOUT_PUBLIC_FILES();
        const QStringList lines =
            textOf(publicPath("more/INDEX.tsv")).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!lines.isEmpty());
        for (const QString &line : lines.filter(QRegularExpression("^[^\t]+\t\\d"))) {
            const QString file = line.section(u'\t', 0, 0);
            QString said = line.section(u'\t', 1, 1);
            if (said.endsWith(", corner to corner")) {
                const Rows rows = textOf(publicPath("more/" + file)).trimmed().split(u'\n');
                said.replace(", corner to corner", QString(" --start 0,0 --goal %1,%2")
                                                       .arg(rows.back().size() - 1)
                                                       .arg(rows.size() - 1));
            }
            const QString lesson = file.startsWith("queens") ? "raptors" : "maze";
            QCOMPARE(runIn(publicPath("more"),
                           QString("solve %1 %2 %3").arg(lesson, file, said.section(u' ', 2)))
                         .firstLine(),
                     said.section(u' ', 0, 0));
        }
    }

    void aMazeGivesItsAnswerInEveryFrameAndKey()
    {
        Random random(16);
        for (int round = 0; round < 40; ++round) {
            Rows rows = randomRows(random, "##.....");
            rows.front().front() = rows.back().back() = u'#';
            rows[random.below(rows.size() / 2)][1] = u'S';
            rows.back()[random.below(rows[0].size() - 1)] = u'E';
            for (const QString key : {"#.SE", "# SG", "X AB", "X.SF", "* SE", "█ AB", "#-sg",
                                      "#_SE", "@-SE", "% P.", "10SF", "1023"}) {
                const QMap<QString, QString> texts = framed(inKey(rows, "#.SE", key), false);
                for (const QString &way : texts.keys()) {
                    expectOrRefused("maze", texts[way], movesThrough(rows), way);
                }
            }
            for (const QString key : {"01SF", "X*SE", "wo<>", "#.ex"}) {
                const QMap<QString, QString> texts = framed(inKey(rows, "#.SE", key), false);
                for (const QString &way : texts.keys()) {
                    expectOrRefused("maze walls=" + key.left(1) + " ends=" + key.right(2),
                                    texts[way], movesThrough(rows), way);
                }
            }
        }
        QVERIFY2(m_refused * 50 < m_tried, qPrintable(QString::number(m_refused)));
    }

    void aBoardGivesItsAnswerInEveryFrameAndKey()
    {
        Random random(17);
        for (int round = 0; round < 40; ++round) {
            Rows rows = randomRows(random, "Q...................");
            rows[1][random.below(rows[0].size())] = u'Q';
            for (const QString key :
                 {".Q", ".R", ".#", "#Q", "-Q", "_Q", "*Q", "xq", "01", "0Q", ".♛"}) {
                const QMap<QString, QString> texts = framed(inKey(rows, ".Q", key), true);
                for (const QString &way : texts.keys()) {
                    expectOrRefused("raptors", texts[way], safeAmong(rows), way);
                }
            }
            for (const char *way : {"bars", "boxes", "strings", "characters"}) {
                expectOrRefused("raptors pieces=W", framed(inKey(rows, ".Q", " W"), true)[way],
                                safeAmong(rows), way);
            }
        }
        QVERIFY2(m_refused * 50 < m_tried, qPrintable(QString::number(m_refused)));
    }

    void lineArtCountsAsIfDrawnSmall()
    {
        Random random(18);
        for (int round = 0; round < 200; ++round) {
            const Rows rows = randomRooms(random);
            const QString art = asLineArt(rows, round % 3 == 0 ? u'o' : u'+', random.between(1, 5),
                                          random.between(1, 2));
            QCOMPARE(answerTo("maze", art), movesThrough(rows));
        }
        const QString wide = "+---+---+\n  S     E\n+---+---+\n";
        QCOMPARE(answerTo("maze", wide), "3");
        QCOMPARE(answerTo("maze", "+---+-----+\n          |\n+---+     +"), "4");
        QCOMPARE(answerTo("maze as-drawn=true", wide), "6");
        QCOMPARE(answerTo("maze", "# # # # #\n# S # E #\n#       #\n# # # # #"), "4");
        QCOMPARE(answerTo("maze", "██████████\n██S ██E ██\n██      ██\n██████████"), "4");
    }

    void endsBesideTheGridAreTakenOnlyIfOneReadingFits()
    {
        QCOMPARE(answerTo("maze", "start: 0 0\ngoal: 3 1\n....\n###."), "4");
        QCOMPARE(answerTo("maze", "2 4\n....\n###.\n0 0\n1 3"), "4");
        QCOMPARE(answerTo("maze", "2 4 1 1 2 4\n....\n###."), "4");
        VERIFY_SAYS(refusalOf("maze", "3 3\n0 0\n2 0\n...\n#..\n..."), "row and column");
        VERIFY_SAYS(refusalOf("maze", "3 4\nS..\n..E"), "input:1:1: the size is given as 3 by 4");
        QCOMPARE(answerTo("maze", "3 3\n#S \n## \n#E "), "4");
        QCOMPARE(answerTo("maze", "\"Input\"\n#S\n  \n#E"), "2");
    }

    void zeroIsTheWallOnlyWhereItLooksLikeOne()
    {
        const QString ring = "01000\n01110\n00010\n01110\n01000";
        QCOMPARE(answerTo("maze", ring), "8");
        VERIFY_SAYS(noticesOf("maze", ring), "'0' as wall");
        VERIFY_SAYS(refusalOf("maze", "0S000\n01110\n00010\n01110\n0F000"), "--walls 0");
        QCOMPARE(answerTo("maze", "S0000\n00100\n00100\n00000\n0000F"), "8");
    }

    void costsAreDigitsOrNumbers()
    {
        // The route by the top right is 131 + 1 + 1 + 7.
        const QString matrix = "5,131,1\n900,2000,1\n1,1,7";
        for (const char *method : {"dijkstra", "astar"}) {
            QCOMPARE(answerTo(QString("maze method=") + method, matrix), "140");
        }
        QCOMPARE(answerTo("maze costs=true", "109\n111"), "3");
        VERIFY_SAYS(refusalOf("maze", "1,2,3\n4,10000,6"), "input:2:3: 10,000 is too large");
        VERIFY_SAYS(refusalOf("maze costs=true", "1.5 2\n3 4"), "input:1:1: '1.5'");
        VERIFY_SAYS(refusalOf("maze costs=true", "2 2\n1 5\n3 1"), "--header no");

        const Scene walled = puzzleOf(sceneOf("maze", matrix))
                                 ->problem()
                                 ->edit({"wall", {{2, 0}}})
                                 .value_or(Scene{});
        QCOMPARE(solve(*puzzleOf(reopened(puzzleOf(walled)->scene()), false)).answer, "909");
    }

    void costsCanBePainted()
    {
        Scene scene = sceneOf("maze walls=x", "S..E");
        const auto paint = [&scene](const std::vector<Cell> &cells) {
            scene = puzzleOf(puzzleOf(scene)->problem()->edit({"cost", cells}).value_or(Scene{}))
                        ->scene();
            return solve(*puzzleOf(reopened(scene), false)).answer;
        };
        QCOMPARE(paint({{1, 0}}), "4");
        QCOMPARE(paint({{1, 0}}), "5");
        QCOMPARE(paint({{1, 0}, {2, 0}}), "7");
        for (int cost = 4; cost <= 9; ++cost) {
            QCOMPARE(paint({{1, 0}}), QString::number(cost + 4));
        }
        QCOMPARE(paint({{1, 0}}), "5");
    }

    void anyPaintedGridOpensAgain()
    {
        Random random(19);
        for (int round = 0; round < 500; ++round) {
            Rows rows(random.between(1, 4), QString(random.between(2, 5), u'.'));
            for (QString &row : rows) {
                for (QChar &c : row) {
                    c = QStringView(u"#.~2359")[random.below(7)];
                }
            }
            const Input input = puzzleOf(sceneOf("maze costs=true", rows.join(u'\n')))
                                    ->scene()
                                    .input.value_or(Input{});
            QCOMPARE(gridOf(input)->text({}), rows.join(u'\n') + u'\n');
        }
    }

    void theNearestGoalFollowsTheStart()
    {
        const QString layout = "%%%%%%%\n%. P .%\n%%%%%%%";
        Scene scene = puzzleOf(sceneOf("maze", layout))->scene();
        scene.options.set("start", "4,1");
        QCOMPARE(solve(*puzzleOf(scene)).answer, "1");
        VERIFY_SAYS(noticesOf("maze", layout), "y runs upwards");
        QCOMPARE(answerTo("maze", "E~S..E"), "3");
    }

    void aVersion1SceneKeepsItsReading()
    {
        const auto stored = [](const QString &lesson, const QString &lines) {
            const QString text = "{\"format\": \"gridstep-scene\", \"version\": 1, \"lesson\": "
                                 "\"%1\", \"input\": {\"name\": \"old\", \"lines\": [%2]}}";
            return puzzleOf(sceneFor({"old", text.arg(lesson, lines)})->view.scene);
        };
        const PuzzlePtr art = stored("maze", "\"+---+---+\", \"\", \"+---+---+\"");
        QCOMPARE(solve(*art).answer, "8");
        QCOMPARE(solve(*puzzleOf(reopened(art->scene()))).answer, "8");
        QCOMPARE(solve(*stored("raptors", "\"Q # #\", \"# # #\"")).answer, "0");
        QCOMPARE(solve(*stored("maze", "\"121\", \"131\"")).answer, "1");

        const Scene fresh = puzzleOf(sceneOf("maze", "+---+---+\n\n+---+---+"))->scene();
        QCOMPARE(solve(*puzzleOf(reopened(fresh))).answer, "4");
    }

    void picturesAreReadAtAnyMultiple()
    {
        const QTemporaryDir folder;
        const Rows rows{"#S###", "#...#", "###.#", "#E..#", "#####"};
        QImage small(5, 5, QImage::Format_RGB32);
        for (const Cell cell : Box::ofSize(5, 5)) {
            const std::array<QRgb, 4> colours{0x202020, 0xf0f0f0, 0x00c000, 0xff0000};
            small.setPixel(int(cell.x), int(cell.y),
                           colours[QStringView(u"#.SE").indexOf(rows[cell.y][cell.x])]);
        }
        for (const auto &[name, side] :
             {std::pair("one.png", 5), {"ten.png", 50}, {"three.bmp", 15}}) {
            QVERIFY(small.scaled(side, side).save(folder.filePath(name)));
            QCOMPARE(runIn(folder.path(), QString("solve maze ") + name).firstLine(),
                     movesThrough(rows));
        }
        QFile file(folder.filePath("three.bmp"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray bytes = file.readAll();
        QCOMPARE(runIn(folder.path(), "solve maze -", bytes).firstLine(), movesThrough(rows));

        // A bitmap's width and height stand at bytes 18 and 22.
        bytes[19] = bytes[23] = 0x20;
        VERIFY_SAYS(runIn(folder.path(), "solve maze -", bytes).errors, "8,207 by 8,207 pixels");
        QCOMPARE(runIn(folder.path(), "solve compass -", "BMW N Audi").firstLine(), "valid");
    }

    void aScenarioForAnotherMapIsNotTakenInSilence()
    {
        Scene scene = sceneOf("maze", sample("xy.map"));
        scene.options.set("scen", "version 1\n0\tother.map\t4\t2\t0\t0\t3\t1\t4\n");
        VERIFY_SAYS(puzzleOf(scene)->notices().join(u' '), "other.map");
        scene.options.set("scen", "version 1\n0\tother.map\t4\t2\t0\t1\t3\t1\t3\n");
        VERIFY_SAYS(prepareScene(scene).error().text(), "scenario is for other.map");
    }

    void rulesAsProgramsWriteThem()
    {
        for (const char *text :
             {"rules = ['A N B', 'B N A']", "A is north of B, B is north of A.",
              "rules = [\n (\"A\", \"N\", \"B\"),  # one\n (\"B\", \"N\", \"A\")]",
              "Homework 3, part E\nA N B, B N A", "Week 3\nO'Hare N James'\nJames' N O'Hare"}) {
            QCOMPARE(answerTo("compass", text), "invalid");
        }
        VERIFY_SAYS(refusalOf("compass", "A N B, B up C"), "input:1:10: 'up'");
    }

    void whatCannotBeOneBoardIsRefused()
    {
        VERIFY_SAYS(refusalOf("raptors", "[[\".Q\", \"..\"], [\"Q.\", \"..\"]]"), "second grid");
        VERIFY_SAYS(refusalOf("raptors", ",Q,,\n,,,\n,,,"), "left empty");
        VERIFY_SAYS(refusalOf("raptors", "b7 j3"), "input:1:4: j3 is off");
        VERIFY_SAYS(refusalOf("raptors", "Q x .\nx x ."), "--pieces");
        VERIFY_SAYS(refusalOf("raptors", "a b c d\n. Q .\n. . ."), "labels 4 columns");
    }
};
GRIDSTEP_SUITE(ReadingTest)

} // namespace
} // namespace gridstep::test

#include "reading_test.moc"
