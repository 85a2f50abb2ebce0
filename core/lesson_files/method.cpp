#include "core/lesson_files/method.h"

#include "core/lesson_files/asking.h"
#include "core/lesson_files/panels.h"
#include "core/lesson_files/questions.h"
#include "core/lesson_files/shown_code.h"
#include "core/own/any_program.h"
#include "core/own/intake.h"
#include "core/own/own_code.h"
#include "core/own/sentences.h"

namespace gridstep::lesson_files {
namespace {

using own::Snapshot;

QString answerIn(const own::Ending &ending)
{
    if (ending.kind == own::Ending::Kind::Answered) {
        return ending.answer;
    }
    return ending.kind == own::Ending::Kind::Stopped ? "never ends" : "error";
}

own::Board boardFor(const Problem &problem, const ShownCode &code)
{
    own::Board board = own::boardOf(problem);
    board.isCalm = true;
    board.hidden = lessonOf(problem).declared.hidden;
    board.idle = code.idle;
    return board;
}

struct Teaching
{
    const Function &method;
    const Problem &problem;
    ShownCode code = shownCodeOf(method, problem);
    own::Board board = boardFor(problem, code);

    Outcome solve(Recorder &record) const
    {
        if (problem.setup().awaitsLesson) {
            record.step("idle");
            return {.answer = "not run"};
        }
        const auto poll = [&record] { record.poll(); };
        const FileLesson &lesson = lessonOf(problem);
        own::Intake intake(board, int(lesson.declared.module.lines.size()), record,
                           {.wording = own::pythonDialect().wording,
                            .listed = code.listed,
                            .timesReads = !board.kinds.isEmpty()});
        intake.showOnly(code.hasSentences);
        if (board.bounds.isEmpty()) {
            intake.lookForBoard(own::givenIn(problem.scene()), {});
        }
        own::Verdict verdict{record.isKeeping() ? call(method, problem, &intake, poll)
                                                : answerOf(method, problem, poll)};
        Outcome outcome{.answer = answerIn(verdict.ending),
                        .notices = verdict.ending.notices,
                        .failure = mistakeShownBy(verdict.ending, method, problem, poll)};
        if (outcome.answer == "True" || outcome.answer == "False") {
            outcome.alsoSaid = outcome.answer == "True" ? "yes" : "no";
        }
        outcome.foundFault = outcome.failure.has_value();
        verdict.mistake = outcome.failure ? outcome.failure->text() : QString();
        if (method.isFlawed) {
            verdict.correct = answerIn(answerOf(lesson.declared.methods.front(), problem, poll));
        }
        if (verdict.correct == outcome.answer && isRightOnExamples(method, problem, poll)) {
            outcome.notices << phrase(
                "It is right on every example. Add one that shows its mistake.");
        }
        outcome.lastFrame = [this,
                             last = std::make_shared<const Snapshot>(intake.finish(verdict))] {
            Frame frame{.picture = problem.board(), .sentence = sentenceAt(*last)};
            show(*last, frame);
            return frame;
        };
        return outcome;
    }

    QString sentenceAt(const Snapshot &now) const
    {
        if (!now.verdict) {
            return now.head.isSaying() ? now.said : own::sentenceAt(now);
        }
        const own::Verdict &verdict = *now.verdict;
        const own::Ending &ending = verdict.ending;
        const QString answer = abridged(ending.answer.left(200));
        const QString right = abridged(verdict.correct.value_or(QString()).left(200));
        if (!verdict.mistake.isEmpty()) {
            return verdict.mistake + u'.';
        }
        if (ending.kind != own::Ending::Kind::Answered) {
            return phrase("This method gives no answer: %1. The right answer is %2.", ending.why,
                          right);
        }
        if (!verdict.correct) {
            return phrase("The answer is %1.", answer);
        }
        return ending.answer == verdict.correct
                   ? phrase("This gives %1, which happens to be right here.", answer)
                   : phrase("This gives %1, but the right answer is %2.", answer, right);
    }

    own::Drawn draw(const Snapshot &now, Frame &frame) const
    {
        own::Board here = board;
        here.stale = code.hasSentences ? code.stale.value(frame.code.lit) : QStringList();
        return own::drawStep(now, here, own::givenIn(problem.scene()), {}, frame);
    }

    /// The method has returned, so its variables are gone. The grid stays as it left them.
    void showEnd(const Snapshot &now, Frame &frame) const
    {
        Frame last = frame;
        for (const own::State &state : now.verdict.value_or(own::Verdict{}).longCalls.values()) {
            Frame earlier = frame;
            const bool hasContainer =
                draw({.state = state, .finding = now.finding}, earlier).hasContainer();
            last = hasContainer || last.picture.bounds.isEmpty() ? earlier : last;
            if (hasContainer) {
                break;
            }
        }
        frame = last;
        frame.picture.tags.clear();
        frame.picture.focus.reset();
        frame.tally = tallyOf(problem.setup().answerName,
                              answerIn(now.verdict.value_or(own::Verdict{}).ending));
    }

    void show(const Snapshot &now, Frame &frame) const
    {
        // Of a function that is in several calls, only the newest counts.
        const Count depth = now.state.calls.size();
        const bool isRecursive =
            now.state.active.empty() || now.state.active[now.state.running()] > 1;
        QMap<int, std::optional<bool>> ran;
        for (auto step = now.ran.lowerBound({isRecursive ? std::max<Count>(depth, 1) : 1, 0});
             step != now.ran.end(); ++step) {
            // A loop that takes a turn has no answer to show.
            const bool isTurn =
                own::Statement(step->kind()) == own::Statement::For && step->answer() == true;
            ran[code.listed.value(step.key().second)] = isTurn ? std::nullopt : step->answer();
        }
        ran[frame.code.lit] = frame.code.ran.empty() ? std::nullopt : frame.code.ran.back().answer;
        frame.code.ran.clear();
        for (const int line : ran.keys()) {
            for (int row = line; line > 0 && (row == line || code.continued.contains(row)); ++row) {
                frame.code.ran.push_back(
                    {row, code.continued.contains(row + 1) ? std::nullopt : ran[line]});
            }
        }
        frame.code.isFault = now.is(own::Record::Failure);
        if (now.verdict && !frame.code.isFault) {
            showEnd(now, frame);
        } else {
            fillPanels(now, draw(now, frame), code, frame);
        }
    }
};

} // namespace

Result<Script> scriptOf(const Function &method, const Problem &problem)
{
    const auto teaching = std::make_shared<const Teaching>(Teaching{method, problem});
    const Say sentence = [teaching](const Moment &now) {
        return teaching->sentenceAt(own::snapshotAt(now));
    };
    const Ask ask = askWhatIsNext(teaching->board);
    Script script{
        .solve = std::bind_front(&Teaching::solve, teaching),
        .steps =
            {{"line", Subject::Line, sentence, ask},
             {"line.reaching", Subject::Line, Level::Cell, sentence, ask},
             {"done", Subject::Line, Level::Phase, sentence, askForAnswer()},
             {"error", Subject::Line, Level::Phase, sentence},
             {"idle", Subject::Line,
              say("This lesson is code from a file, and has not been run. Press F9 to run it.")}},
        .box = teaching->board.bounds.isEmpty() ? own::FoundCells : teaching->board.bounds,
        .byHand = {phrase("Follow its code by hand.")},
        .listing = teaching->code.listing,
        .isIdle = problem.setup().awaitsLesson};
    if (!teaching->code.hasSentences) {
        script.steps =
            script.steps
            + StepKinds{{"call", Subject::Line, sentence}, {"return", Subject::Line, sentence}};
    }
    script.show = [teaching](const Moment &now, Frame &frame) {
        frame.picture.marks = {};
        frame.cellsTouched = frame.peakFrontier = 0;
        if (!now.is("idle")) {
            teaching->show(own::snapshotAt(now), frame);
        }
    };
    return script;
}

} // namespace gridstep::lesson_files
