#include "tests/support/program.h"
#include "ui/export/figure.h"

#include <QImage>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

class CommandsTest : public QObject
{
    Q_OBJECT

    const QTemporaryDir m_folder;

    Finished run(const QString &words, const QByteArray &input = {}) const
    {
        return runIn(m_folder.path(), words, input);
    }

    /// Runs a line of shell, in which `gridstep` is the program.
    Finished shell(const QString &line) const
    {
        QProcess process;
        prepare(process, m_folder.path());
        process.start("sh", {"-c", R"(gridstep() { "$GRIDSTEP_PROGRAM" "$@"; }; )" + line});
        process.waitForFinished(-1);
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    QString contentOf(const QString &name) const { return textOf(m_folder.filePath(name)); }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("short.txt"), "#..\n.#\n");
        writeFile(m_folder.filePath("empty.txt"), "");
        writeFile(m_folder.filePath("good.log"), "0 0\n1 0\n0 1\n-1 0\n0 -1\n");
        writeFile(m_folder.filePath("bad.log"), "0 0\n0 0\n");
        writeFile(m_folder.filePath("new.gridstep"),
                  R"({"format": "gridstep-scene", "version": 4})");
        writeFile(
            m_folder.filePath("talk.gridstep"),
            R"({"format": "gridstep-scene", "version": 2, "slides": [)"
            R"({"lesson": "minefield", "options": {"limit": "8"}, "hidden": true, "note": "How many?"},)"
            R"({"options": {"limit": "9"}, "methods": ["stack", "queue"], "step": 40},)"
            R"({"lesson": "compass", "input": {"name": "a", "lines": ["A N B", "B N A"]}}]})");
        writeFile(m_folder.filePath("xy.map"), sample("xy.map").toUtf8());
        writeFile(m_folder.filePath("wrong.scen"), "version 1\n0\txy.map\t4\t2\t0\t0\t1\t0\t7\n");
    }

    void theAnswerStandsAloneOnTheFirstLine()
    {
        QCOMPARE(run("solve minefield").out, "592597\n");
        QCOMPARE(
            run("solve galaxies - --factor 1,000,000", sample("galaxy_off_by_one.txt").toUtf8())
                .firstLine(),
            "1000001");
        QCOMPARE(run("solve raptors --raptor 2,1 --raptor 0,6 --raptor 7,3").firstLine(), "10");
        QCOMPARE(run("solve minefield --example tiny --limit 3").firstLine(), "25");
        const Finished invalid = run("solve compass - --strict", "A NW B; A N B");
        QCOMPARE(invalid.firstLine(), "invalid");
        QCOMPARE(invalid.status, 0);
    }

    void jsonHasTheContractsFields()
    {
        for (const char *cell : {"--cell -64,59", "--cell=-64,59"}) {
            QCOMPARE(run(QString("solve minefield --json ") + cell).json()["cell"].toString(),
                     "mine");
        }
        const QJsonObject flawed =
            run("solve minefield --limit 3 --axis 12 --method count-safe --json").json();
        QCOMPARE(flawed["answer"].toString(), "73");
        QCOMPARE(flawed["correct"].toString(), "25");
        QVERIFY(flawed["flawed"].toBool());
        QCOMPARE(run("lessons --json").json()["lessons"].toArray().size(), 8 + 5);
    }

    void aFreshSeedIsReportedAndRepeats()
    {
        const Finished first = run("solve raptors --random 4 --json");
        const QString seed = QString::number(first.json()["seed"].toInteger());
        VERIFY_SAYS(first.errors, seed);
        QCOMPARE(run("solve raptors --random 4 --json --seed " + seed).json()["raptors"].toArray(),
                 first.json()["raptors"].toArray());
    }

    void badUsageGivesOneMessageAndStatus2_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char *words, const QString &message) {
            QTest::newRow(words) << message;
        };
        row("solve", "name a lesson");
        row("solve chess", "no lesson 'chess'");
        row("solve galaxies short.txt", "short.txt:2:3: ");
        row("solve galaxies empty.txt", "empty.txt: ");
        row("solve galaxies missing.txt", "missing.txt: cannot be opened");
        row("solve minefield --limit many", "--limit: ");
        row("solve minefield --limit", "--limit");
        row("solve minefield --factor 2", "no option --factor");
        row("solve minefield --method magic", "stack, queue");
        row("solve minefield --example none", "diamond");
        row("solve new.gridstep", "version 4");
        row("solve talk.gridstep --slide 4", "the last is 3");
        row("solve minefield --slide 1", "saved scene");
        row("solve talk.gridstep --slide 3 --limit 2", "compass has no option --limit");
        row("render talk.gridstep --slides -o a.png", ".pdf");
        row("render talk.gridstep --slides --limit 2 -o a.pdf", "--limit");
        row("save talk.gridstep --slide 2 -o talk.gridstep", "would replace");
        row("render maze --compare dfs --compare astar --compare greedy -o a.png", "not 4");
        row("worksheet raptors --method typo -o a.pdf", "typo has no exercise");
        row("solve maze xy.map", "--start");
        row("solve maze xy.map --scen empty.txt", "empty.txt");
        row("trace minefield --method bitwise", "solve only");
        row("trace minefield --steps 9:3", "--steps");
        row("render minefield", "-o");
        row("render minefield -o a.bmp", ".png");
        row("render minefield --pixels 800x600 -o a.html", "no --pixels");
        row("render minefield --limit 1 --step 9 --steps 0:5 -o a.html", "outside --steps");
        row("render minefield --limit 1 --steps 500: -o a.html", "no step 500");
        row("render minefield --pixels 99999x99999 -o a.png", "8,192");
        row("render minefield --limit 1 --step 500 -o a.png", "no step 500");
        row("save minefield -o short.txt", ".gridstep");
        row("check minefield --visits short.txt", "no line holds a cell");
        row("check galaxies --visits good.log", "galaxies");
        row("worksheet maze --count 0 -o a.pdf", "--count");
#ifdef Q_OS_LINUX
        row("minefield", "'gridstep render'");
        row("solve galaxies /dev/zero", "not a text file");
#endif
    }
    void badUsageGivesOneMessageAndStatus2()
    {
        QFETCH(QString, message);
        const Finished finished = run(QTest::currentDataTag());
        VERIFY_SAYS(finished.errors, message);
        QCOMPARE(finished.errors.count(u'\n'), 1);
        QCOMPARE(finished.out, "");
        QCOMPARE(finished.status, 2);
    }

    void aTraceStreamsItsSteps()
    {
        const Finished all = run("trace minefield --limit 3");
        QCOMPARE(all.json()["format"].toString(), "gridstep-trace");
        QCOMPARE(all.out.count("\"event\":\"push\""), 25);
        QCOMPARE(all.out.count("\"event\":\"pop\""), 25);
        QCOMPARE(all.json(1)["cell"].toArray(), QJsonArray({0, 0}));

        // Across the end of a chunk, it says what the window says.
        const Finished part = run("trace minefield --limit 18 --steps 32767:32768");
        Replay replay = Replay::record(puzzleOf(sceneOf("minefield limit=18")));
        QCOMPARE(part.out.count(u'\n'), 3);
        QCOMPARE(part.json(2)["step"].toInt(), 32'768);
        QCOMPARE(part.json(2)["say"].toString(), replay.frameAt(32'768).sentence);
    }

    void aClosedPipeEndsATraceQuietly()
    {
        QProcess trace;
        QProcess head;
        trace.setStandardOutputProcess(&head);
        head.start("head", {"-n", "1"});
        start(trace, m_folder.path(), "trace minefield --limit 33");
        QVERIFY(head.waitForFinished() && trace.waitForFinished());
        QCOMPARE(trace.readAllStandardError(), "");
        QCOMPARE(trace.exitCode(), 0);
    }

    void aSceneStandsInForItsLesson()
    {
        QCOMPARE(run("save galaxies - --factor 1e6 --step end -o a.gridstep",
                     sample("galaxy_crlf.txt").toUtf8())
                     .status,
                 0);
        QCOMPARE(run("solve a.gridstep").firstLine(), "4000004");
        QCOMPARE(run("solve a.gridstep --factor 2").firstLine(), "12");
        QCOMPARE(run("render a.gridstep --pixels 640x400 -o a.png").status, 0);
        QCOMPARE(QImage(m_folder.filePath("a.png")).size(), QSize(640, 400));
    }

    void anyCommandTakesASlide()
    {
        QCOMPARE(run("solve talk.gridstep").firstLine(), "145");
        QCOMPARE(run("solve talk.gridstep --slide 2").firstLine(), "505");
        QCOMPARE(run("trace talk.gridstep --slide 3").json()["lesson"].toString(), "compass");
        QCOMPARE(run("render talk.gridstep --slides -o talk.pdf").status, 0);
        QFile pdf(m_folder.filePath("talk.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        QCOMPARE(pdf.readAll().count("/Type /Page\n"), 3);

        // Saving keeps the other slides, unless one is picked.
        QCOMPARE(run("save talk.gridstep --limit 3 -o all.gridstep").status, 0);
        QCOMPARE(run("solve all.gridstep").firstLine()
                     + run("solve all.gridstep --slide 3").firstLine(),
                 "25invalid");
        QCOMPARE(run("save talk.gridstep --slide 2 -o one.gridstep").status, 0);
        QCOMPARE(contentOf("one.gridstep").count("\"step\""), 1);
        QCOMPARE(
            run("save one.gridstep --compare queue --compare scanline -o three.gridstep").status,
            0);
        VERIFY_SAYS(contentOf("three.gridstep"),
                    QRegularExpression("(?s)stack.*queue.*scanline.*version\": 3"));
    }

    void aFaultGivesStatus1()
    {
        QCOMPARE(run("check minefield --limit 1 --visits good.log").status, 0);
        const Finished both = run("check minefield --limit 1 --visits good.log bad.log --json");
        QCOMPARE(both.status, 1);
        QCOMPARE(both.json().value("results")[1]["verdict"].toString(), "repeat");
        QCOMPARE(both.json().value("results")[1]["line"].toInt(), 2);
        const Finished scenario = run("solve maze xy.map --scen wrong.scen");
        QCOMPARE(scenario.firstLine(), "0");
        QCOMPARE(scenario.status, 1);
    }

    void aWorksheetSaysWhichOptionsItLeaves()
    {
        for (const char *words : {"minefield --limit 23 --method queue", "raptors --origin bottom",
                                  "galaxies --factor 10", "compass --strict"}) {
            const Finished kept = run(QString("worksheet %1 --seed 1 -o a.pdf").arg(words));
            QCOMPARE(kept.errors, "");
            QCOMPARE(kept.status, 0);
        }
        VERIFY_SAYS(run("worksheet maze --moves 8 --seed 1 -o a.pdf").errors, "--moves");
    }

    void helpAndVersion()
    {
        VERIFY_SAYS(run("--version").out, QRegularExpression("^gridstep \\d+\\.\\d+"));
        VERIFY_SAYS(run("--help").out, "gridstep worksheet");
        VERIFY_SAYS(run("render raptors --help").out, QRegularExpression("(?s)--pixels.*--origin"));
    }

    void aNameMeansTheSameInAnyCase()
    {
        writeFile(m_folder.filePath("corner.txt"), "S..\n.#E\n");
        writeFile(m_folder.filePath("deep.log"), "0 0\n1 0\n2 0\n2 1\n");
        writeFile(
            m_folder.filePath("loud.gridstep"),
            R"({"format": "gridstep-scene", "version": 1, "lesson": "MAZE", "methods": ["Bfs"],)"
            R"("options": {"Moves": 4}, "input": {"name": "a", "lines": ["S..", "..E"]}})");
        for (const QString words : {"maze corner.txt --method bfs", "Maze corner.txt --method BFS",
                                    "loud.gridstep", "maze loud.gridstep"}) {
            QCOMPARE(run("check " + words + " --visits deep.log").firstLine(), "order");
        }
        QCOMPARE(run("solve maze --exercise 1 --method DFS --json").json()["method"].toString(),
                 "dfs");
        QCOMPARE(run("worksheet minefield --method Queue --seed 1 -o a.pdf").errors, "");

        QCOMPARE(run("save loud.gridstep --compare ASTAR -o calm.gridstep").status, 0);
        const QJsonObject saved =
            QJsonDocument::fromJson(contentOf("calm.gridstep").toUtf8())["slides"][0].toObject();
        QCOMPARE(saved["lesson"].toString(), "maze");
        QCOMPARE(saved["methods"].toArray(), QJsonArray({"bfs", "astar"}));
        QCOMPARE(saved["options"].toObject().keys(), QStringList{"moves"});
    }

    void theBuiltInInputIsNeverUsedInSilence()
    {
        writeFile(m_folder.filePath("bare.gridstep"),
                  R"({"format": "gridstep-scene", "version": 1, "lesson": "galaxies"})");
        for (const char *words :
             {"solve galaxies", "solve compass --json", "solve raptors --seed 1", "trace maze",
              "render raptors -o a.png", "save compass -o a.gridstep",
              "check maze --visits good.log", "solve bare.gridstep"}) {
            VERIFY_SAYS(run(words, "#.#\n").errors,
                        QRegularExpression("built-in.* - for standard input"));
        }
        for (const char *words :
             {"solve galaxies -", "solve galaxies --example seven", "solve galaxies --exercise 1",
              "solve minefield", "solve raptors --size 4", "solve maze --example rocks"}) {
            QCOMPARE(run(words, "#.#\n").errors, "");
        }
    }

    void anOutputNeverReplacesAnInput_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *line, const QString &name, const QString &text) {
            QTest::newRow(line) << name << text;
        };
        row("gridstep render maze in.svg -o in.svg", "in.svg", "S.E\n");
        row("gridstep render maze in.svg -o \"$PWD/./in.svg\"", "in.svg", "S.E\n");
        row("ln -s in.svg link.svg; gridstep render maze in.svg -o link.svg", "in.svg", "S.E\n");
        row("gridstep render minefield --play log.png -o log.png", "log.png", "0 0\n");
        row("gridstep render maze xy.map --scen s.gif -o s.gif", "s.gif", sample("xy.map.scen"));
        row("gridstep save maze plain.gridstep -o plain.gridstep", "plain.gridstep", "S.E\n");
        const QString scene = R"({"format": "gridstep-scene", "version": 1, "lesson": "maze"})";
        row("gridstep render scene.pdf -o scene.pdf", "scene.pdf", scene);
        row("gridstep worksheet scene.pdf -o scene.pdf", "scene.pdf", scene);
        row("gridstep worksheet scene.pdf -o other.pdf --key scene.pdf", "scene.pdf", scene);
#ifdef Q_OS_LINUX
        row("gridstep render maze - -o in.svg < in.svg", "in.svg", "S.E\n");
#endif
    }
    void anOutputNeverReplacesAnInput()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        writeFile(m_folder.filePath(name), text.toUtf8());
        const Finished finished = shell(QTest::currentDataTag());
        VERIFY_SAYS(finished.errors, "would replace the input");
        QCOMPARE(finished.status, 2);
        QCOMPARE(contentOf(name), text);
    }

    void aKeyThatLeadsToTheSheetIsRefused()
    {
        QCOMPARE(shell("ln -s sheet.pdf key.pdf; ln -s . here").status, 0);
        for (const QString key : {"key.pdf", "here/sheet.pdf", "./sheet.pdf"}) {
            VERIFY_SAYS(run("worksheet maze -o sheet.pdf --key " + key).errors,
                        "a file of its own");
            QVERIFY(!QFileInfo::exists(m_folder.filePath("sheet.pdf")));
        }
    }

    void aSceneMayBeSavedOverItself()
    {
        QCOMPARE(run("save minefield --limit 1 -o own.gridstep").status, 0);
        QCOMPARE(run("save own.gridstep --limit 3 -o own.gridstep").status, 0);
        QCOMPARE(run("solve own.gridstep").firstLine(), "25");
    }

    void aFailedWriteNamesItsCause()
    {
        // A small file fails as it is flushed, and a large one as it is written.
        for (const QString words : {"save maze --example hedges -o cut.gridstep",
                                    "render minefield --limit 9 -o cut.png"}) {
            const Finished finished = shell("ulimit -f 1; gridstep " + words);
            VERIFY_SAYS(finished.errors, "cannot be written: " + qt_error_string(EFBIG));
            QCOMPARE(finished.status, 2);
            QCOMPARE(QDir(m_folder.path()).entryList({"cut*"}), QStringList());
        }
    }

    void aNameThatIsNotUtf8IsRefusedAsSuch()
    {
#ifdef Q_OS_LINUX
        for (const QString line :
             {R"(echo S.E > "$name.txt"; gridstep solve maze "$name.txt")",
              R"(gridstep save maze -o "$name.gridstep")", R"(gridstep render maze -o "$name.png")",
              R"(gridstep worksheet maze -o "$name.pdf")",
              R"(mkdir "$name"; (cd "$name"; gridstep save maze -o a.gridstep))"}) {
            const Finished finished = shell(R"(name=$(printf 'caf\351'); )" + line
                                            + R"(; echo $?; rm -rf "$name" "$name.txt")");
            VERIFY_SAYS(finished.errors, "not UTF-8");
            QCOMPARE(finished.out, "2\n");
        }
        QCOMPARE(QDir(m_folder.path()).entryList({"caf*"}), QStringList());
        QCOMPARE(run("save maze -o café.gridstep").status, 0);
#else
        QSKIP("Only Linux lets a file's name be any bytes.");
#endif
    }

    void aPictureOfAnEarlyStepDoesNotWaitForTheEnd()
    {
        // A million galaxies make half a million million pairs, which no test could wait for.
        writeFile(m_folder.filePath("full.txt"), (QByteArray(1000, '#') + '\n').repeated(1000));
        for (const char *words :
             {"save galaxies full.txt --step 7 -o full.gridstep",
              "render full.gridstep -o full.png", "render galaxies full.txt --step 0 -o full.png",
              "render galaxies full.txt --compare sweep --step 20000 -o full.png",
              "render galaxies full.txt --steps 0:2 --pixels 320x200 -o full.gif"}) {
            QCOMPARE(run(words).status, 0);
        }
        const Finished far = run("save galaxies full.txt --step 400000000000 -o full.gridstep");
        VERIFY_SAYS(far.errors, "beyond the steps that fit in memory");
        QCOMPARE(far.status, 2);
    }

    void stoppingEarlyDrawsTheSamePicture()
    {
        for (const QString second : {"", "scanline"}) {
            Scene scene = sceneOf("minefield limit=18 method=queue");
            std::vector<Replay> lanes{};
            lanes.push_back(Replay::record(puzzleOf(scene)));
            if (!second.isEmpty()) {
                scene.methods = {second};
                lanes.push_back(Replay::record(puzzleOf(scene)));
            }
            Timeline whole(std::move(lanes));
            // These lie on either side of the first place at which a run can be stopped.
            for (const Count step : {Count{Chunk::Steps - 1}, Count{Chunk::Steps}}) {
                QCOMPARE(
                    run(QString(
                            "render minefield --limit 18 --method queue %1 --step %2 -o early.png")
                            .arg(second.isEmpty() ? "" : "--compare " + second,
                                 QString::number(step)))
                        .status,
                    0);
                QCOMPARE(QImage(m_folder.filePath("early.png")),
                         Figure({}).image(ClassView{step}.stageOf(whole)));
            }
        }
    }

    void cellsTouchedCountsOnlyTheStepsOnShow()
    {
        for (const QString method : {"look", "eight", "typo", "cast", "lines"}) {
            for (const QString part :
                 {"--square 2,2", "--direction SW", "--square 4,4 --direction N"}) {
                const QString words = "raptors --example three --method " + method + u' ' + part;
                QCOMPARE(run("solve " + words + " --json").json()["cellsTouched"].toInt(),
                         run("trace " + words).out.count("\"cell\":"));
            }
        }
    }
};
GRIDSTEP_SUITE(CommandsTest)

} // namespace
} // namespace gridstep::test

#include "commands_test.moc"
