#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/run/player.h"
#include "core/run/stage.h"
#include "tests/support/hindsight.h"
#include "tests/support/short_runs.h"

#include <QSignalSpy>

namespace gridstep::test {
namespace {

/// All that a frame shows, as text that can be compared.
QString digestOf(const Frame &frame)
{
    QStringList parts{QString::number(frame.code.lit), frame.sentence, frame.tally.value,
                      QString::number(frame.cellsTouched)};
    for (const Variable &variable : frame.variables) {
        parts << variable.value;
    }
    for (const Structure &structure : frame.structures) {
        for (const Chip &chip : structure.chips) {
            parts << chip.text;
        }
    }
    for (const Token &token : frame.picture.tokens) {
        parts << QString("%1 %2").arg(token.at.x()).arg(token.at.y());
    }
    for (const Cell cell : frame.picture.extent.intersected(Box::around({}, 14))) {
        parts.back() += QChar('a' + int(frame.picture.roleAt(cell)));
    }
    return parts.join(u'|');
}

/// The reply that a question's key calls right.
Reply keyOf(const Question &question)
{
    const bool takesOne = question.kind == Question::Kind::OneCell;
    return {takesOne ? std::vector{question.cells.at(0)} : question.cells, question.value};
}

/// Replies that are as near to right as a wrong one can be.
std::vector<Reply> nearMisses(const Question &question)
{
    const Reply key = keyOf(question);
    if (question.kind == Question::Kind::YesNo) {
        return {{}, {.value = key.value == "yes" ? "no" : "yes"}};
    }
    if (question.kind == Question::Kind::Number) {
        return {{},
                {.value = QString::number(key.value.toLongLong() + 1)},
                {.value = key.value + u'0'}};
    }
    Cell beside = key.cells.empty() ? Cell{} : key.cells.front();
    while (std::count(question.cells.begin(), question.cells.end(), beside) > 0) {
        beside = beside + (question.kind == Question::Kind::Rows ? Cell{0, 1} : Cell{1, 0});
    }
    std::vector<Reply> misses{{{beside}}, key};
    misses.back().cells.push_back(beside);
    if (!key.cells.empty()) {
        misses.push_back(key);
        misses.back().cells.pop_back();
    }
    return misses;
}

/// What every lesson promises the shared code. A new lesson is tested here by being registered.
class ContractTest : public QObject
{
    Q_OBJECT

    static void checkRun(const PuzzlePtr &puzzle)
    {
        Replay replay = Replay::record(puzzle);
        const Outcome outcome = replay.outcome().value_or(Outcome{});

        // Recording changes nothing, and the method agrees with the lesson's fastest.
        Scene fastest = puzzle->scene();
        fastest.methods.clear();
        fastest.options.remove("depth");
        fastest.options.remove("weight");
        const Outcome silent = solve(*puzzle);
        QCOMPARE(outcome.answer, silent.answer);
        QCOMPARE(outcome.steps, silent.steps);
        QCOMPARE(outcome.steps, replay.trace().size());
        QCOMPARE(outcome.correct.has_value(), puzzle->method().isFlawed());
        if (outcome.answer != "stack overflow") {
            QCOMPARE(outcome.fields()
                         .value("shortest")
                         .toString(outcome.correct.value_or(outcome.answer)),
                     solve(**prepare(puzzle->lesson(), fastest, false)).answer);
        }

        // Every step has a line and a sentence, and looks the same from whichever side it is
        // reached.
        std::vector<std::pair<Count, QString>> forwards;
        for (Count step = 0; step <= replay.lastStep(); step += 1 + step / 20) {
            const Frame frame = replay.frameAt(step);
            QVERIFY(frame.code.lit >= 1 && frame.code.lit <= puzzle->listing().texts.size());
            QVERIFY2(frame.sentence.contains(QRegularExpression("^[^%]+[.?]$")),
                     qPrintable(frame.sentence));
            forwards.emplace_back(step, digestOf(frame));
        }
        QCOMPARE(replay.frameAt(replay.lastStep()).cellsTouched, outcome.cellsTouched);
        for (const auto &[step, digest] : Random(6).choose(forwards, std::ssize(forwards))) {
            QCOMPARE(digestOf(replay.frameAt(step)), digest);
        }
    }

    static void checkNothingIsGivenAway(Frame frame, const Question &question)
    {
        showQuestion(frame, question, {}, false);
        QVERIFY(frame.code.ran.empty());
        QVERIFY(!question.takesCells() || !frame.picture.focus);
        QVERIFY(std::ranges::all_of(frame.variables, &QString::isEmpty, &Variable::value));
        QCOMPARE(frame.sentence, question.prompt);
    }

private slots:
    void everyExampleOpens()
    {
        for (const Lesson *lesson : lessons()) {
            for (const Example &example : lesson->examples) {
                QVERIFY2(prepareScene(lesson->sceneOf(example)), qPrintable(example.id));
            }
        }
    }

    void aRunKeepsTheContract_data() { addMethods(); }
    void aRunKeepsTheContract()
    {
        const std::vector<PuzzlePtr> runs = runsOfThisRow();
        QVERIFY(!runs.empty());
        std::ranges::for_each(runs, checkRun);
    }

    void everyLineIsRunAndItsBreakpointStopsThere_data() { addMethods(); }
    void everyLineIsRunAndItsBreakpointStopsThere()
    {
        QSet<QString> listed;
        QSet<QString> stoppedAt;
        for (const PuzzlePtr &puzzle : runsOfThisRow()) {
            const QStringList &lines = puzzle->listing().texts;
            for (const QString &line : lines) {
                listed << (line.endsWith("else:") ? lines.front() : line); // That runs nothing.
            }
            if (stoppedAt == listed) {
                continue;
            }
            Player player;
            QSignalSpy news(&player, &Player::progressed);
            player.load({puzzle});
            while (player.isRunning()) {
                QVERIFY(news.wait(60'000));
            }
            for (int line = 1; line <= lines.size(); ++line) {
                player.toggleBreakpoint(0, line);
                for (const bool forwards : {true, false}) {
                    player.seek(forwards ? 0 : player.timeline().last());
                    player.runToBreakpoint(forwards);
                    const ClassView view{player.position(), player.linesAhead()};
                    const CodePath code = view.stageOf(player.timeline()).panes.front().frame.code;
                    // A run opens at its first step, with the lines before that behind it.
                    if (code.lit == line
                        || (player.position() == 0 && code.find(line) != nullptr)) {
                        stoppedAt << lines[line - 1];
                    }
                }
                player.toggleBreakpoint(0, line);
            }
        }
        QVERIFY(!listed.isEmpty());
        QCOMPARE((listed - stoppedAt).values().join(u'\n'), QString());
    }

    void theQuestionsThatAreOfferedCome_data() { addMethods(); }
    void theQuestionsThatAreOfferedCome()
    {
        const std::vector<PuzzlePtr> runs = runsOfThisRow();
        QVERIFY(!runs.front()->topics().empty());
        for (const PuzzlePtr &puzzle : runs) {
            Replay replay = Replay::record(puzzle);
            int asked = 0;
            for (Count step = 0; step < replay.lastStep() && asked < 20; ++step) {
                const Step next = replay.trace().step(step + 1);
                const Ask &ask = puzzle->askBefore(next);
                const auto question =
                    ask.pose ? ask.pose(replay.cursorAt(step), next) : std::nullopt;
                if (!question) {
                    continue;
                }
                ++asked;
                QVERIFY(replay.trace().kindOf(next).asks);
                QVERIFY(!question->prompt.isEmpty() && !question->reason.isEmpty());
                checkNothingIsGivenAway(replay.frameAt(step), *question);
                const auto known = replyInHindsight(replay, step, ask.topic.id, *question);
                QVERIFY2(known && isRight(*known, *question),
                         qPrintable(question->prompt
                                    + " The run goes on: " + replay.frameAt(step + 1).sentence));
                for (const Reply &miss : nearMisses(*question)) {
                    QVERIFY2(!isRight(miss, *question), qPrintable(question->prompt));
                }
            }
            // A very short run may have nothing worth asking, and nor has a sea with no land.
            const Box extent = puzzle->board().extent;
            const bool isShort = replay.lastStep() < 8
                                 || (extent.width() < 16 && extent.area() < 16)
                                 || (puzzle->method().id == "jps" && replay.lastStep() < 40);
            const bool isBare = puzzle->lesson().id == "islands" && solve(*puzzle).answer == "0";
            QVERIFY2(asked > 0 || puzzle->topics().empty() || isShort || isBare,
                     qPrintable(puzzle->setup().summary + u' '
                                + QStringList(puzzle->scene().options.all().keys()).join(u' ')));
        }
    }

    void theLessonToCopyIsWhole()
    {
        const PuzzlePtr puzzle = *prepare(spill::lesson(), {});
        QCOMPARE(solve(*puzzle).answer, "8");
        const Scene opened = puzzle->problem()->edit({"wall", {{3, 1}}}).value_or(Scene{});
        QCOMPARE(solve(**prepare(spill::lesson(), opened)).answer, "12");
        VERIFY_SAYS(prepare(spill::lesson(), sceneOf("spill", "S.\n.x\n")).error().text(),
                    "input:2:2");
        VERIFY_SAYS(prepare(spill::lesson(), sceneOf("spill tap=9,9")).error().text(),
                    "off the map");
    }
};
GRIDSTEP_SUITE(ContractTest)

} // namespace
} // namespace gridstep::test

#include "contract_test.moc"
