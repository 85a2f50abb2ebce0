#include "app/request.h"
#include "app/terminal.h"

namespace gridstep {
namespace {

QJsonObject toJson(const Puzzle &puzzle, const Outcome &outcome, const QStringList &notices)
{
    QJsonObject object = outcome.fields();
    object["lesson"] = puzzle.lesson().name();
    object["method"] = puzzle.method().id;
    object["answer"] = outcome.answer;
    object["cellsTouched"] = qint64(outcome.cellsTouched);
    object["peakFrontier"] = qint64(outcome.peakFrontier);
    object["notices"] = QJsonArray::fromStringList(notices);
    if (outcome.correct) {
        object["correct"] = *outcome.correct;
    }
    if (puzzle.method().isFlawed()) {
        object["flawed"] = true;
    }
    if (puzzle.options().has(Seed.id)) {
        object["seed"] = qint64(puzzle.options()[Seed]);
    }
    return object;
}

Result<Status> runSolve(const Arguments &arguments)
{
    const auto request = Request::from(arguments);
    const auto puzzles = request ? request->puzzles(false) : request.error();
    if (!puzzles) {
        return puzzles.error();
    }
    const Puzzle &puzzle = *puzzles->front();
    const Outcome outcome = solve(puzzle, ProgressLine().listener());
    if (outcome.failure) {
        return request->located(*outcome.failure);
    }

    const QStringList notices = request->noticesFor(puzzle) + outcome.notices;
    if (arguments.has("json")) {
        printJson(toJson(puzzle, outcome, notices));
    } else {
        printLine(outcome.answer);
        if (puzzle.isProgram()
            && (outcome.correct || outcome.foundFault || outcome.answer.isEmpty())) {
            printLine(outcome.verdict);
        } else if (outcome.correct) {
            printLine(phrase("The method %1 is flawed. The right answer is %2.", puzzle.method().id,
                             *outcome.correct));
        }
        for (const QString &detail : outcome.details) {
            printLine(detail);
        }
    }
    printNotices(notices);
    return outcome.foundFault ? Status::FoundFault : Status::Answered;
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .usage = "LESSON [FILE] [options] [--json]",
            .purpose = phrase(
                "Prints the answer on the first line, by the fastest method unless one is named."),
            .switches = Request::switches({jsonSwitch()}),
            .run = runSolve};
}

} // namespace gridstep
