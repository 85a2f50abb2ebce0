#include "core/catalog/routing.h"
#include "core/grid/random.h"
#include "core/kit/tiles.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

namespace gridstep::test {
namespace {

/// The one rule for reading, and what is stored of a reading.
class DoubtsTest : public QObject
{
    Q_OBJECT

    static std::vector<Slide> slidesIn(const QString &text)
    {
        SceneFile file = *sceneFor({"file", text});
        return readSlides(file.slides) ? std::vector<Slide>() : file.slides;
    }

    /// A scene whose input is in the lesson's own characters, so that nothing has to be read.
    static Scene randomScene(const Lesson &lesson, Random &random)
    {
        Scene scene{lesson.id};
        if (lesson.id == "compass") {
            QString rules;
            for (Count rule = random.below(5); rule >= 0; --rule) {
                const QStringList names{"A", "1", "N", "is", "Rule", "O'Hare", "-", "of", "Zürich"};
                rules += names[random.below(names.size())] + (random.below(2) == 0 ? " NE " : " S ")
                         + names[random.below(names.size())] + u'\n';
            }
            scene.input = Input{"rules", rules};
        } else if (lesson.tiles == nullptr) {
            scene.options.set(lesson.id == "queens" ? "size" : "limit",
                              QString::number(random.between(1, 9)));
        } else {
            const QMap<QString, std::vector<std::uint8_t>> bags{
                {"maze", {0, 0, 1, 2}}, {"trails", {0, 0, 1, 2, 3, 10, 10, 11}}};
            const std::vector<std::uint8_t> bag = bags.value(lesson.id, {0, 1});
            const Count kinds = random.between(1, std::ssize(bag));
            const Count first = random.below(std::ssize(bag) - kinds + 1);
            TileCells cells(random.between(1, 4), random.between(1, 4));
            NumberGrid numbers(cells.width(), cells.height());
            for (const Cell cell : cells.box()) {
                cells[cell] = bag[first + random.below(kinds)];
                numbers[cell] = std::uint16_t(random.between(10, random.below(2) == 0 ? 20 : 9999));
            }
            if (lesson.id == "maze") {
                for (const char *end : {"start", "goal"}) {
                    const Cell at = random.cellIn(cells.box());
                    cells[at] = 0;
                    scene.options.set(end, QString("%1,%2").arg(at.x).arg(at.y));
                }
            } else if (lesson.id == "galaxies") {
                scene.options.set("factor", QString::number(random.between(1, 3'000'000)));
            }
            const auto own = cells.holds(11) ? std::make_shared<NumberGrid>(numbers) : nullptr;
            scene.input = {"made", {}, std::make_shared<TileGrid>(*lesson.tiles, cells, own)};
        }
        return scene;
    }

private slots:
    void aTextIsReadOrRefused_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("names");
        const auto add = [](const char *words, const char *text, const char *answer,
                            const char *names) {
            QTest::addRow("%s %s", words, qPrintable(QString(text).simplified()))
                << QString(words) << QString(text) << QString(answer) << QString(names);
        };
        // Readings that agree need no help, and a convention is named.
        add("maze", "  #####\n  #S E#\n  #####\n", "2", "spaces at the edges");
        add("maze", "S00\n11E", "3", "'1' as wall");
        add("maze", "SX.\n.X.\n.XE", "refused", "'.' is the wall");
        add("maze", "SX.\nX.X\n.XE", "no path", "'X' as wall");
        add("maze", "| S | 0 | 0 |\n| 1 | 1 | 0 |\n| E | 0 | 0 |", "6", "'1' as wall");
        add("maze walls=1", "3 0 2 0 0 3", "2", "nearest");
        add("maze own-key=true", "S==\n##E", "no path", "");
        add("raptors", "0,1,2\n1,0,0\n0,0,0\n0,0,0", "2", "header");
        add("raptors", "[[true,false,false],\n[false,false,false],[false,false,false]]", "2", "");
        add("galaxies", "[\n[\n1,\n0,\n1\n]\n]", "3", "");
        add("galaxies", "g = [\n  [\n    1,\n    0,\n    1,\n  ],\n  [0, 0, 0],\n]", "3", "");
        add("galaxies", "[[1, 0],\n [0, 0.5]]", "refused", "row 2");
        add("galaxies", "1 3 10\n#.#", "11", "");
        add("trails", "[[12]\n [34]]", "46", "");
        add("trails", "[[1,null],[2,3]]", "6", "");
        add("trails", "\"1,000\",\"2,000\"\n\"3\",\"4\"", "1007", "");
        add("trails", "1,100,200\n300,400,500", "801", "");
        add("trails", "1,000\n2,000", "3000", "");
        add("trails", "3 2\n1 9\n1 1\n5 1", "4", "for the size");
        add("trails header=no", "3 2\n1 9\n1 1\n5 1", "7", "");
        add("trails", "2 3\n1 9\n1 1\n5 1", "refused", "--header yes");
        add("trails", ",0,1,2\n0,5,3,1\n1,1,5,1", "10", "labels");
        add("trails", "0 0\n1 0", "0", "as costs");
        add("trails ask=routes", "0 1\n1 0", "refused", "--walls 1");
        add("trails ask=routes own-key=true", "0 1\n1 0", "2", "");
        add("trails ask=routes walls=o", "...\n.o.\n...", "2", "rock");
        add("islands", ",0,1,2\n0,1,0,1\n1,1,0,1", "2", "header");
        add("islands", "# #\n# #", "2", "a space as water");
        add("islands own-key=true", "LWW\nWWL", "3", "no water");
        add("trails", "inf,3,1\n1,5,1\n4,2,1", "refused", "input:1:1");
        add("islands", "1,0,1\n1,0,0\nabout 1,0,1", "refused", "input:3");
        add("raptors", R"([["R",null],[null,null]])", "refused", "'null'");
        add("islands", "0 255\n255 0", "2", "water");
        add("islands", "-3 12.5\n4 -1", "refused", "--land-above");
        add("islands land-above=3.5", "-3 12.5\n4 -1", "2", "over 3.5");
        add("islands land-above=4", "0519\n0909", "2", "over 4");
        // As pandas writes Markdown. Without its labels it is 1 0 1 / 0 0 0 / 1 0 1.
        const char *table = "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n"
                            "|  0 |   1 |   0 |   1 |\n|  1 |   0 |   0 |   0 |\n"
                            "|  2 |   1 |   0 |   1 |\n";
        add("islands", table, "refused", "--header yes");
        add("islands header=yes", table, "4", "label of each row");
        add("trails", "| | 0 | 1 |\n|-|--|--|\n| 0 | 1 | 5 |\n| 1 | 2 | 3 |\n", "6", "header");
        add("islands", "| A | B |\n|---|---|\n| # | . |\n| . | # |\n", "refused", "header");
        add("islands", "| # | . |\n|---|---|\n| . | # |\n| # | . |\n", "3", "");
        add("islands", R"({"grid": [[1, 0], [0, 1]]})", "2", "");
        add("queens", "Q..\n...", "refused", "square");
        add("compass", "(1) A is north of B\n(2) B north east A", "invalid", "");
        add("compass", "Rule 1: A N B\n• B N C\n* C N A", "invalid", "");
        add("compass", "1 north east 2\n2 is north of 1", "invalid", "");
        add("compass", "3\nA N B", "refused", "counts 3 rules");
    }
    void aTextIsReadOrRefused()
    {
        QFETCH(QString, words);
        QFETCH(QString, text);
        QFETCH(QString, answer);
        QFETCH(QString, names);
        const QString refusal = refusalOf(words, text);
        QVERIFY2((refusal != "accepted") == (answer == "refused"), qPrintable(refusal));
        if (answer == "refused") {
            VERIFY_SAYS(refusal, names);
            return;
        }
        QCOMPARE(answerTo(words, text), answer);
        VERIFY_SAYS(puzzleOf(sceneOf(words, text))->setup().notices.join(u' '), names);
    }

    void whatInputPrintsReadsBackAsTheSame_data()
    {
        QTest::addColumn<QString>("lesson");
        for (const Lesson *lesson : lessons()) {
            QTest::newRow(qPrintable(lesson->id)) << lesson->id;
        }
    }
    void whatInputPrintsReadsBackAsTheSame()
    {
        QFETCH(QString, lesson);
        Random random(25);
        int printed = 0;
        for (int round = 0; round < 600; ++round) {
            const auto made = prepareScene(randomScene(**findLesson(lesson), random), false);
            const auto text = made ? made->front()->problem()->plainForm() : made.error();
            if (text) {
                ++printed;
                const auto again = prepareScene(sceneOf(lesson, *text), false);
                QVERIFY2(again, qPrintable(*text + (again ? QString() : again.error().text())));
                QCOMPARE(*again->front()->problem()->plainForm(), *text);
                QCOMPARE(solve(*again->front()).answer, solve(*made->front()).answer);
            }
        }
        QVERIFY(printed > 300);
    }

    void aStoredSceneKeepsItsGridThroughEverySave_data()
    {
        // Each note is the slide's answer: in the first, as the release 2344ab0 gave it.
        QTest::addColumn<QString>("file");
        QTest::newRow("version 2") << "tests/data/released/readings.gridstep";
        QTest::newRow("version 3") << "tests/data/scene-v3.gridstep";
    }
    void aStoredSceneKeepsItsGridThroughEverySave()
    {
        QFETCH(QString, file);
        const QTemporaryDir folder;
        QCOMPARE(runIn(folder.path(), "save \"" + sourcePath(file) + "\" -o new.gridstep").status,
                 0);
        const std::vector<Slide> slides = slidesIn(textOf(sourcePath(file)));
        QVERIFY(slides.size() >= 3);
        for (const QString &text :
             {textOf(sourcePath(file)), textOf(folder.filePath("new.gridstep")),
              QString(sceneFileBytes({slides.front(), slides}))}) {
            QVERIFY(slidesIn(text) == slides);
            for (const Slide &slide : slidesIn(text)) {
                QCOMPARE(solve(*puzzleOf(slide.scene, false)).answer, slide.note);
            }
        }
    }

    void aDamagedReadingIsRefused()
    {
        const QString sound = textOf(sourcePath("tests/data/scene-v3.gridstep"));
        for (const auto &[old, fresh] : {std::pair("\"NN.\"", "\"NN\""),
                                         {"\"NN.\"", "\"N?.\""},
                                         {"131 900 2000", "131"},
                                         {"\"2,2\"", "\"far\""},
                                         {"\"2,2\"", "\"9,9\""}}) {
            SceneFile file = *sceneFor({"file", QString(sound).replace(old, fresh)});
            QVERIFY2(readSlides(file.slides), fresh);
        }
    }

    void askingForRoutesLaterStillFindsTheRocks()
    {
        const Scene costs = puzzleOf(sceneOf("trails", "000\n010\n000"))->scene();
        Scene scene = sceneFor({"file", sceneFileBytes(SceneFile::of(costs))})->view.scene;
        scene.options.set("ask", "routes");
        QCOMPARE(solve(*puzzleOf(scene)).answer, "2");
    }

    void aJpegIsToldToBeAPng()
    {
        const QByteArray start("\xFF\xD8\xFF\xE0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0", 20);
        VERIFY_SAYS(runIn({}, "solve maze -", start).errors, "save it as PNG");
    }
};
GRIDSTEP_SUITE(DoubtsTest)

} // namespace
} // namespace gridstep::test

#include "doubts_test.moc"
