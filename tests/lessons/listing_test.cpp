#include "core/own/own_code.h"
#include "core/own/parting.h"
#include "core/run/lines.h"
#include "tests/support/program.h"
#include "tests/support/short_runs.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace gridstep::test {
namespace {

QString wordOf(const CodePath::Line &line)
{
    return QString::number(line.number) + (line.answer ? (*line.answer ? "y" : "n") : "");
}

/// What a solver's steps say that its listing does.
struct Told
{
    QStringList lines;                         ///< Such as "7n", for line 7 saying no.
    std::vector<std::pair<Count, int>> places; ///< Of each: a step, and the lines after it.
    QList<int> marks;
    bool ends = true;

    explicit Told(const Replay &replay)
    {
        const Trace &trace = replay.trace();
        const Listing &listing = replay.puzzle()->listing();
        for (Count step = 0; step < trace.size() && ends; ++step) {
            const int mark = trace.kindOf(trace.step(step)).mark;
            const std::vector<CodePath::Line> ran = trace.codeOf(trace.step(step)).ran;
            ends = !listing.marks[mark].isStop;
            const bool sharesLine = !marks.isEmpty() && mark == marks.back() + 1 && ran.size() == 1
                                    && wordOf(ran.front()) == lines.back();
            for (int line = 1; ends && !sharesLine && line <= std::ssize(ran); ++line) {
                lines << wordOf(ran[line - 1]);
                places.push_back(line == std::ssize(ran) ? std::pair(step, 0)
                                                         : std::pair(step - 1, line));
            }
            marks.insert(marks.size(), ends ? 1 : 0, mark);
        }
    }
};

/// The marks of the tagged lines among those that a program ran.
QList<int> marksIn(const QStringList &lines, const Listing &listing)
{
    QHash<QString, QList<int>> byWord;
    for (int index = 0; index < std::ssize(listing.marks); ++index) {
        if (const Listing::Mark &mark = listing.marks[index]; !mark.isStop) {
            byWord[wordOf({mark.line, mark.answer})] << index;
        }
    }
    QList<int> marks;
    for (const QString &line : lines) {
        marks << byWord.value(line);
    }
    return marks;
}

QString aboutRun(const Puzzle &puzzle)
{
    return puzzle.setup().summary + u' '
           + QStringList(puzzle.scene().options.all().keys()).join(u' ') + ": ";
}

void compareLines(const Puzzle &puzzle, const QStringList &real, const QStringList &told)
{
    const qsizetype at = std::ranges::mismatch(real, told).in1 - real.begin();
    const auto around = [&](const QStringList &lines) {
        return aboutRun(puzzle) + lines.mid(std::max<qsizetype>(0, at - 5), 9).join(u' ');
    };
    QCOMPARE(around(real), around(told));
}

/// What the program must return, where that is known.
std::optional<QString> resultOf(const Replay &replay)
{
    const Puzzle &puzzle = *replay.puzzle();
    if (!puzzle.script().result) {
        return replay.outcome().value_or(Outcome{}).answerShown();
    }
    return puzzle.method().isFlawed() ? std::nullopt : std::optional(puzzle.script().result());
}

void checkValues(Replay &replay, const Told &told, const QJsonArray &values)
{
    for (qsizetype index = 0; index < std::min(values.size(), told.lines.size()); ++index) {
        const auto [step, lines] = told.places[index];
        if (step < 0) {
            continue; // A run opens at its first step.
        }
        const Frame frame = lines > 0 ? frameBetween(replay, step, lines) : replay.frameAt(step);
        const QString where =
            aboutRun(*replay.puzzle())
            + told.lines.mid(std::max<qsizetype>(0, index - 3), std::min<qsizetype>(index + 1, 4))
                  .join(u' ')
            + u' ';
        const QJsonObject real = values[index]["all"].toObject();
        QStringList missing = values[index]["named"].toVariant().toStringList();
        for (const Variable &shown : frame.variables) {
            if (!shown.value.isEmpty() && real.contains(shown.name)) {
                missing.removeAll(shown.name);
                const QString text = real[shown.name].toString();
                const QString plain =
                    QString(shown.value).replace("∞", "inf").remove(QRegularExpression(",(?=\\d)"));
                const bool isRounded = plain.contains(u'^')
                                       || (plain.contains(u'.')
                                           && std::abs(plain.toDouble() - text.toDouble()) < 0.006);
                QVERIFY2(plain == text || isRounded || plain + ".0" == text,
                         qPrintable(where + shown.name + " is " + text + ", not " + plain));
            }
        }
        QVERIFY2(missing.isEmpty(), qPrintable(where + "lacks " + missing.join(u' ')));
        QVERIFY2(frame.sentence.contains(QRegularExpression("^[^%]+[.?]$"))
                     && !frame.sentence.contains(" ."),
                 qPrintable(where + frame.sentence));
    }
}

/// A Java or C++ listing that prints each line on show as it runs it, but for the end of a `for`.
QString printingItsLines(const Puzzle &puzzle)
{
    QStringList program = puzzle.program().split(u'\n');
    for (int shown = 1; const Listing::Line &line : puzzle.listing().lines) {
        QString &text = program[line.number - 1];
        const QString word = QString("\"%1\"").arg(shown++);
        if (text.contains(QRegularExpression(R"(^ *(if|while) \((?!true))"))) {
            text.replace(text.indexOf(line.head), line.head.size(),
                         QString("says(%1, %2)").arg(word, line.head));
        } else if (text.endsWith(u'{')) {
            text += "ran(" + word + ");";
        } else if (text.endsWith(u';')) {
            text.prepend("ran(" + word + ");");
        }
    }
    if (puzzle.language() == Language::Cpp) {
        return R"(#include <cstdio>
            void ran(const char *line) { std::printf("%s ", line); }
            bool says(const char *line, bool it) { std::printf("%s%c ", line, "ny"[it]); return it; }
            )" + program.join(u'\n');
    }
    return program.join(u'\n').replace("class Main {", R"(class Main {
        static StringBuilder lines = new StringBuilder();
        static void ran(String line) { lines.append(line + " "); }
        static boolean says(String line, boolean it) { ran(line + (it ? "y" : "n")); return it; }
        static { Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.print(lines))); }
        )");
}

Finished runShell(const QString &folder, const QString &command, const QByteArray &input = {})
{
    QProcess shell;
    prepare(shell, folder);
    shell.start("sh", {"-c", command});
    shell.write(input);
    shell.closeWriteChannel();
    shell.waitForFinished(300'000);
    return {shell.exitCode(), shell.readAllStandardOutput(), shell.readAllStandardError()};
}

/// Each listing is a real program, and its solver's independent reference.
class ListingTest : public QObject
{
    Q_OBJECT

    static void addTranslated()
    {
        QTest::addColumn<int>("lessonNumber");
        QTest::addColumn<QString>("methodId");
        for (int number = 0; const Lesson *lesson : lessons()) {
            if (QStringList{"minefield", "galaxies", "raptors", "maze"}.contains(lesson->id)) {
                QTest::newRow(qPrintable(lesson->id)) << number << lesson->methods.front().id;
            }
            ++number;
        }
    }

    static void checkCompiled(Language language, const QString &file, const QString &compile,
                              const QString &run)
    {
        if (QStandardPaths::findExecutable(compile.section(u' ', 0, 0)).isEmpty()) {
            QSKIP(qPrintable(compile.section(u' ', 0, 0) + " is not installed."));
        }
        QMap<QString, std::vector<PuzzlePtr>> byProgram;
        for (const PuzzlePtr &puzzle : runsOfThisRow()) {
            QVERIFY(puzzle->comesIn(language));
            byProgram[printingItsLines(*puzzle->in(language))].push_back(puzzle->in(language));
        }
        for (const QString &program : byProgram.keys()) {
            const QTemporaryDir folder;
            writeFile(folder.filePath(file), program.toUtf8());
            const Finished compiled = runShell(folder.path(), compile);
            QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
            for (const PuzzlePtr &puzzle : byProgram[program]) {
                const Finished ran =
                    runShell(folder.path(), run, puzzle->problem()->plainText()->toUtf8());
                QStringList real = (ran.errors + ran.out).simplified().split(u' ');
                const Replay replay = Replay::record(puzzle);
                QCOMPARE(*puzzle->problem()->answerFrom(real.takeLast(), true),
                         resultOf(replay).value_or(QString()));
                Told told(replay);
                QCOMPARE(marksIn(real, puzzle->listing()), told.marks);
                told.lines.removeIf([&](const QString &line) {
                    return line.endsWith(u'n')
                           && puzzle->listing().texts[line.chopped(1).toInt() - 1].contains(
                               "for (");
                });
                compareLines(*puzzle, real, told.lines);
            }
        }
    }

    static own::Parting partingOf(const QString &words, const QString &old = {},
                                  const QString &fresh = {}, Language language = Language::Python)
    {
        Scene scene = sceneOf(words);
        scene.code = own::programOf(*puzzleOf(scene)->in(language));
        scene.code->mayRun = true;
        scene.code->text.replace(old, fresh);
        scene.methods = {Program::MethodId};
        return own::partingOf(Replay::record(puzzleOf(scene)));
    }

private slots:
    void pythonRunsTheLinesOfTheSolversSteps_data() { addMethods(); }
    void pythonRunsTheLinesOfTheSolversSteps()
    {
        std::vector<Replay> replays;
        QJsonArray jobs;
        for (const PuzzlePtr &puzzle : runsOfThisRow()) {
            QJsonArray shown;
            for (const Listing::Line &line : puzzle->listing().lines) {
                shown << line.number;
            }
            jobs << QJsonObject{
                {"program", puzzle->program()},
                {"shown", shown},
                {"arguments", puzzle->problem()->arguments(puzzle->axes().rowFirst)},
                {"mostLines",
                 Told(replays.emplace_back(Replay::record(puzzle))).lines.size() + 2000}};
        }
        const Finished python = runShell(
            {}, QString("\"$GRIDSTEP_PYTHON\" '%1'").arg(sourcePath("tests/lessons/follow.py")),
            QJsonDocument(jobs).toJson(QJsonDocument::Compact));
        QVERIFY2(python.status == 0, qPrintable(python.errors.right(600)));
        const QStringList reports = python.out.split(u'\n');
        for (int index = 0; Replay &replay : replays) {
            const Puzzle &puzzle = *replay.puzzle();
            const QJsonObject real = QJsonDocument::fromJson(reports[index++].toUtf8()).object();
            const Told told(replay);
            QStringList lines = real["lines"].toString().split(u' ');
            // Where the solver is stopped, the program goes round for ever or too deep.
            QCOMPARE(real.contains("result"), told.ends);
            lines.resize(told.ends ? lines.size() : told.lines.size());
            compareLines(puzzle, lines, told.lines);
            QCOMPARE(marksIn(lines, puzzle.listing()), told.marks);
            if (const auto result = told.ends ? resultOf(replay) : std::nullopt) {
                const auto answer =
                    puzzle.problem()->answerFrom(real["result"], puzzle.axes().rowFirst);
                QCOMPARE(answer ? *answer : answer.error().cause, *result);
            }
            checkValues(replay, told, real["values"].toArray());
            if (QTest::currentTestFailed()) {
                return;
            }
        }
    }

    void compiledJavaDoesToo_data() { addTranslated(); }
    void compiledJavaDoesToo()
    {
        checkCompiled(Language::Java, "Main.java",
                      "javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror Main.java", "java Main");
    }

    void compiledCppDoesToo_data() { addTranslated(); }
    void compiledCppDoesToo()
    {
        checkCompiled(Language::Cpp, "main.cc", "c++ -std=c++17 -Wall -Werror main.cc -o main",
                      "./main");
    }

    void anUnchangedProgramDoesNotPartFromItsMethod_data()
    {
        QTest::addColumn<QString>("words");
        QStringList all{"minefield limit=3 axis=4 method=count-safe",
                        "raptors square=2,2 method=nested",
                        "maze moves=8 method=jps",
                        "islands at=0,2 method=queue",
                        "trails ask=routes method=memo",
                        "queens size=5 first=true method=lines"};
        for (const Lesson *lesson : lessons()) {
            const QString small =
                QMap<QString, QString>{{"minefield", " limit=3"}, {"queens", " size=4"}}.value(
                    lesson->id);
            for (const Method &method : lesson->methods) {
                if (method.hasSteps
                    && method.suggests.all().size()
                           == (method.id == "greedy" && lesson->id == "trails" ? 1 : 0)) {
                    all << lesson->id + small + " method=" + method.id;
                }
            }
        }
        for (const QString &words : all) {
            QTest::newRow(qPrintable(words)) << words;
        }
    }
    void anUnchangedProgramDoesNotPartFromItsMethod()
    {
        QFETCH(QString, words);
        const own::Parting parting = partingOf(words);
        const bool neverEnds = words.endsWith("typo") || words.endsWith("unmarked");
        VERIFY_SAYS(parting.sentence, neverEnds ? "It agrees with" : "It takes the same steps");
        QVERIFY(!parting.step);
    }

    void compiledProgramsAreFollowedToo_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("Java") << Language::Java;
        QTest::newRow("C++") << Language::Cpp;
    }
    void compiledProgramsAreFollowedToo()
    {
        QFETCH(Language, language);
        for (const char *words : {"galaxies", "raptors", "raptors square=2,2", "maze"}) {
            VERIFY_SAYS(partingOf(words, {}, {}, language).sentence, "It takes the same steps");
        }
        VERIFY_SAYS(
            partingOf("minefield limit=2", "(cell) > limit", "(cell) >= limit", language).sentence,
            "(1, -1) is safe");
    }

    void aChangedProgramSaysWhereItParts()
    {
        // The stack gives back (0, -1) first, and on its right is the first cell with a sum of 2.
        VERIFY_SAYS(
            partingOf("minefield limit=2", "digit_sum(cell) > limit", "digit_sum(cell) >= limit")
                .sentence,
            "(1, -1) is safe");
        VERIFY_SAYS(partingOf("minefield limit=2", "stack.pop()", "stack.pop(0)").sentence,
                    "here is (1, 0), and the method has (0, -1)");
        VERIFY_SAYS(partingOf("galaxies", "factor - 1", "factor").sentence,
                    "growth is 2, and the method has 1");
        VERIFY_SAYS(partingOf("minefield limit=2",
                              "    while stack:", "    print('go')\n\n    while len(stack) > 0:")
                        .sentence,
                    "same steps");
        VERIFY_SAYS(
            partingOf("minefield limit=2", "    while stack:", "    return 1\n    while stack:")
                .sentence,
            "It ends where");
    }
};
GRIDSTEP_SUITE(ListingTest)

} // namespace
} // namespace gridstep::test

#include "listing_test.moc"
