#include "core/trace/call_steps.h"
#include "tests/support/program.h"
#include <map>

namespace gridstep::test {
namespace {

/// The events of a run that is traced by the real program.
std::vector<QJsonObject> stepsOf(const QString &words)
{
    std::vector<QJsonObject> steps;
    for (const QString &line :
         runIn(".", "trace " + words).out.split(u'\n', Qt::SkipEmptyParts).mid(1)) {
        steps.push_back(QJsonDocument::fromJson(line.toUtf8()).object());
    }
    return steps;
}

class CallsTest : public QObject
{
    Q_OBJECT

private slots:
    void theMinefieldGoesAsDeepAsExpected_data() { addExpectedRows("minefield-recursion.tsv"); }
    void theMinefieldGoesAsDeepAsExpected()
    {
        QFETCH(QString, limit);
        QFETCH(QString, area);
        QFETCH(QString, depth);
        const QString words = "minefield method=recursive limit=" + limit;
        const Outcome outcome = solved(words + " depth=" + depth);
        QCOMPARE(outcome.answer, area);
        QCOMPARE(outcome.fields()["depth"].toInteger(), depth.toLongLong());
        if (depth != "1") {
            QCOMPARE(answerTo(words + QString(" depth=%1").arg(depth.toLongLong() - 1)),
                     "stack overflow");
        }
        const Outcome late = solved("minefield method=mark-late limit=" + limit);
        QTEST(late.answer, "mark-late");
        QCOMPARE(late.correct.value_or(""), area);
    }

    void noDepthCrashes()
    {
        for (const char *words : {"minefield limit=27 method=recursive depth=50000000",
                                  "islands size=1100x1000 at=0,0 method=recursive"}) {
            const Outcome outcome = solved(words);
            QCOMPARE(outcome.answer, "stack overflow");
            QCOMPARE(outcome.fields()["depth"].toInteger(), 1'000'000);
        }
        QCOMPARE(answerTo("trails size=2x16384 method=memo"), "16385");
    }

    void aDeepRunCanBeStopped()
    {
        const auto isDeep = [](const Trace &trace) {
            return trace.frontierAt(trace.size() - 1) > 40'000;
        };
        const Replay replay = Replay::recordUntil(
            isDeep, puzzleOf(sceneOf("minefield method=recursive")), {}, limits::TraceBytes);
        QVERIFY(!replay.outcome() && isDeep(replay.trace()));
    }

    void anOverflowEndsWithTheChainOnShow()
    {
        for (const QString words :
             {"minefield limit=11 method=recursive", "islands method=recursive",
              "queens method=lines", "trails method=memo"}) {
            Replay replay = Replay::record(puzzleOf(sceneOf(words + " depth=5")));
            const Frame frame = replay.frameAt(replay.lastStep());
            VERIFY_SAYS(frame.sentence, "only 5 calls");
            QCOMPARE(frame.structures.front().chips.size(), 5);
            QVERIFY(words.startsWith("queens") || frame.picture.rays.back().cells.size() == 5);
        }
    }

    void aTraceGivesTheDepthOfEachStep()
    {
        for (const char *words :
             {"minefield --limit 3 --method recursive", "islands", "islands --method union-find",
              "queens --size 5", "queens --size 6 --first", "trails --method memo",
              "trails --method recursive"}) {
            int depth = 0;
            int calls = 0;
            for (const QJsonObject &step : stepsOf(words)) {
                depth += step["event"] == "call" ? 1 : 0;
                calls += step["event"] == "call" ? 1 : 0;
                QCOMPARE(step["depth"].toInt(0), depth);
                QCOMPARE(step.contains("depth"), depth > 0);
                depth -= step["event"] == "return" ? 1 : 0;
            }
            QVERIFY(depth == 0 && calls > 20);
        }
    }

    /// The run has several chunks. The places to go to are found by matching calls with returns.
    void overAndOutMatchCallsWithReturns()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("minefield limit=15 method=recursive")));
        const Trace &trace = replay.trace();
        std::vector<Count> began(trace.size(), -1); // Of the running call.
        std::map<Count, Count> ends;
        std::map<Count, Count> callers;
        std::vector<Count> open;
        for (Count step = 0; step < trace.size(); ++step) {
            const std::string_view event = trace.kindOf(trace.step(step)).name();
            if (event == "call") {
                callers[step] = open.empty() ? -1 : open.back();
                open.push_back(step);
            }
            began[step] = open.empty() ? -1 : open.back();
            if (event == "return") {
                ends[open.back()] = step;
                open.pop_back();
            }
        }
        for (Count step = 2; step < trace.size() - 2; step += 37) {
            const Count call = began[step];
            const bool isCall = call == step;
            const bool isReturn = ends[call] == step;
            const Count next = began[step + 1] == step + 1 ? ends[step + 1] : step + 1;
            QCOMPARE(stepOver(trace, step, true), isCall ? ends[call] : next);
            QCOMPARE(stepOver(trace, step, false), isReturn ? call - 1 : step - 1);
            QCOMPARE(stepOut(trace, step, true), ends[isReturn ? callers[call] : call]);
            QCOMPARE(stepOut(trace, step, false), isCall ? callers[call] : call);
            if (step % 100 == 0) {
                const std::vector<Chip> calls = replay.frameAt(step).structures.front().chips;
                QCOMPARE(calls[0].step.value_or(-1), call);
                QCOMPARE(calls[1].step.value_or(-1), callers[call]);
            }
        }
    }

    void markingLateShowsTheCellsThatWaitTwice()
    {
        Replay replay = Replay::record(puzzleOf(sceneOf("minefield limit=3 method=mark-late")));
        int seen = 0;
        for (Count step = 0; step <= replay.lastStep(); ++step) {
            const Moment &now = replay.cursorAt(step);
            const std::vector<Count> waiting = now.topOf(Frontier, 1000);
            for (const Count item : waiting) {
                if (std::ranges::count(waiting, item) > 1) {
                    QCOMPARE(now.marks().at(now.cellOf(item)), Role::Path);
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 0);
    }
};
GRIDSTEP_SUITE(CallsTest)

} // namespace
} // namespace gridstep::test

#include "calls_test.moc"
