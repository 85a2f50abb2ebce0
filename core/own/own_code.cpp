#include "core/own/own_code.h"

#include "core/input/files.h"
#include "core/own/any_program.h"
#include "core/own/drawing.h"
#include "core/own/intake.h"
#include "core/own/language.h"
#include "core/own/sentences.h"
#include "core/own/sources.h"
#include "core/own/text.h"

namespace gridstep::own {
namespace {

/// The step as it is looked at: a return shows the call that ends, unless it goes on to do
/// something in its caller, and a click may have asked for a caller.
Snapshot lookedAt(const Snapshot &now, const Flips &flips)
{
    const bool showsCallee =
        now.is(Record::Return) && now.effects.empty() && now.reads.empty() && !now.verdict;
    const Count depth = flips.depthAt(now.state.step);
    if (!showsCallee && (depth == 0 || depth >= now.state.calls.size())) {
        return now;
    }
    Snapshot other{.state = now.ofCalls(), .finding = now.finding};
    while (depth > 0 && other.state.calls.size() > depth) {
        other.state.leave();
    }
    return other;
}

QString wholeValueIn(const Snapshot &seen, const QString &name)
{
    constexpr qsizetype MostCharacters = 100'000;
    QStringList values;
    for (const Named &named : variablesAt(seen)) {
        if (name.split(", ").contains(named.name)) {
            values
                << named.name + " = "
                       + textOf(seen.state, named.value, MostCharacters).replace("], [", "],\n [");
        }
    }
    return values.join(u'\n');
}

/// What a run needs, and all that its steps are shown with.
struct Running
{
    PuzzlePtr right; ///< Null where there is no lesson.
    Job job;
    Board board;
    Picture bare;
    PuzzlePtr origin;
    int lines = 0;

    Outcome solve(Recorder &record) const
    {
        if (!job.program.mayRun) {
            record.step("idle");
            return {.answer = "not run"};
        }
        Job asked = job;
        asked.isWatched = record.isKeeping();
        Intake intake(board, lines, record,
                      {.wording = dialectOf(job.program).wording,
                       .sources = sourcesOf(job.program),
                       .timesReads = !board.kinds.isEmpty()});
        if (board.bounds.isEmpty()) {
            intake.lookForBoard(givenIn(job.problem->scene()),
                                job.problem->options().text(BoardName.id));
        }
        Verdict verdict{
            run(asked, asked.isWatched ? &intake : nullptr, [&record] { record.poll(); })};
        Failure failure;
        if (origin && origin->script().result) {
            verdict.correct = origin->script().result();
        } else if (right) {
            Recorder aside = record.aside(right->layout());
            const Outcome known = right->solve(aside);
            failure = known.failure;
            verdict.correct = failure ? std::nullopt : std::optional(known.answerShown());
        }
        verdict.ending.settleAgainst(verdict.correct.value_or(QString()));
        const auto last = std::make_shared<const Snapshot>(intake.finish(verdict));
        Outcome outcome = outcomeOf(last->verdict.value_or(verdict), last->state);
        outcome.failure = failure;
        if (const QString wanted = job.problem->options().text(BoardName.id);
            asked.isWatched && !wanted.isEmpty()
            && (!last->finding || !wanted.endsWith(last->finding->board.name))) {
            outcome.notices << phrase("It has no table %1 to be the board.", wanted);
        }
        outcome.lastFrame = [this, last] {
            Frame frame{.picture = bare, .sentence = sentenceAt(*last)};
            show(*last, frame);
            return frame;
        };
        return outcome;
    }

    Outcome outcomeOf(const Verdict &verdict, const State &state) const
    {
        const Ending &ending = verdict.ending;
        const bool isSound =
            right ? ending.kind == Ending::Kind::Answered : ending.kind < Ending::Kind::Failed;
        const bool agrees = isSound && ending.answer == verdict.correct;
        const QString failure = ending.kind == Ending::Kind::Stopped ? "never ends" : "error";
        QJsonObject fields =
            right ? QJsonObject{{"agrees", agrees}} : QJsonObject{{"output", ending.output}};
        if (!isSound) {
            fields["error"] = ending.why;
            fields["line"] = ending.line > 0 ? ending.line : state.line.lineOrFunction();
        }
        return {.answer = isSound ? ending.answer : failure,
                .correct = verdict.correct,
                .notices = ending.notices,
                .verdict = (sentenceFor(verdict, state.wording()) + u' '
                            + (agrees ? QString() : ending.how))
                               .trimmed(),
                .foundFault = !isSound,
                .fields = [fields] { return fields; }};
    }

    Drawn draw(const Snapshot &seen, Frame &frame) const
    {
        Drawn drawn =
            drawStep(seen, board, givenIn(job.problem->scene()), job.program.flips->names(), frame);
        frame.structures = {listOf(drawn.all, seen)};
        return drawn;
    }

    /// A search's tables go when it returns, and the run would end on a bare board.
    void keepLastPicture(const Snapshot &now, const Verdict &verdict, const Frame &blank,
                         Frame &frame) const
    {
        for (const State &state : verdict.longCalls) {
            Frame earlier = blank;
            if (draw({.state = state, .finding = now.finding}, earlier).hasContainer()) {
                frame = earlier;
                frame.sentence +=
                    u' '
                    + phrase("The grid is as %1 left it.", state.function(state.running()).name);
                return;
            }
        }
    }

    void show(const Snapshot &now, Frame &frame) const
    {
        const Snapshot seen = lookedAt(now, *job.program.flips);
        const Frame blank = now.verdict ? frame : Frame{};
        const Drawn drawn = draw(seen, frame);
        if (seen.verdict && !drawn.hasContainer()) {
            keepLastPicture(now, *seen.verdict, blank, frame);
        }
        const std::vector<Function> &functions = now.state.outline->functions;
        if (std::ranges::count(functions, false, &Function::isModule) > 1
            || now.ofCalls().calls.size() > 1) {
            frame.structures.push_back(callsAt(now, seen.state.calls.size()));
        }
        if (const Count depth = seen.state.calls.size(); depth < now.state.calls.size()) {
            const int line = std::min(seen.state.line.lineOrFunction(), lines);
            frame.code = {line, {{line}}};
            frame.sentence = phrase("In %1, line %2 waits for %3 to return.",
                                    now.state.function(seen.state.running()).name,
                                    now.state.outline->nameOf(line),
                                    now.state.function(now.state.calls[depth].function).name);
        }
        frame.output = outputAt(now.state);
        // What was written past Python's own streams is in no step.
        if (now.verdict && frame.output.isEmpty()) {
            frame.output = printable(now.verdict->ending.output.right(limits::ProgramCharacters));
        }
        if (now.verdict && now.verdict->ending.kind >= Ending::Kind::Failed) {
            showFault(now, *now.verdict, drawn.board, frame);
        }
    }

    static void showFault(const Snapshot &now, const Verdict &verdict, const Board &drawnOn,
                          Frame &frame)
    {
        frame.code = {now.head.lineOrFunction()};
        frame.code.isFault = true;
        frame.code.column = verdict.ending.column;
        for (const int line : verdict.repeating) {
            frame.code.ran.push_back({line});
        }
        if (frame.code.lit > 0 && frame.code.find(frame.code.lit) == nullptr) {
            frame.code.ran.push_back({frame.code.lit});
        }
        if (const auto index = verdict.ending.index; index && !drawnOn.isEndless()
                                                     && !drawnOn.bounds.isEmpty()
                                                     && WholePlane.contains(*index)) {
            frame.picture.spots.push_back({*index, Role::Wrong});
            frame.picture.focus = index;
            frame.picture.extent = frame.picture.extent.united(
                Box::around(*index).intersected(drawnOn.bounds.grown(8)));
            frame.sentence +=
                u' ' + phrase("Row %1, column %2 is out of range.", index->y, index->x);
        }
    }
};

} // namespace

const Method &method()
{
    static const Method own{Program::MethodId, phrase("My own code")};
    return own;
}

Board boardOf(const Problem &problem)
{
    const Box bounds = problem.board().bounds;
    const auto text = bounds.isEmpty() ? QString() : problem.plainText();
    return {.bounds = bounds,
            .listsColumns = problem.setup().lesson->listsColumns,
            .rows = text ? text->split(u'\n', Qt::SkipEmptyParts).mid(1) : QStringList(),
            .kinds = problem.kinds()};
}

Program starterFor(const Lesson &lesson)
{
    const auto text = readTextFile(":/programs/" + lesson.id + "_starter.py");
    return {lesson.name() + ".py",
            text ? *text : "def solve(" + lesson.grading.parameters + "):\n    return 0\n"};
}

Program programOf(const Puzzle &puzzle)
{
    // No name may be that of a module of Python's, such as queue.py.
    return {QString(puzzle.lesson().name() + u'_' + puzzle.method().id).replace(u'-', u'_')
                + dialectOf(puzzle.language()).suffixes.front(),
            puzzle.program()};
}

PuzzlePtr originOf(const Program &program, const ProblemPtr &problem)
{
    const Lesson &lesson = *problem->setup().lesson;
    const QString title = program.text.section(u'\n', 0, 0).trimmed() + u'\n';
    for (const Method &method : lesson.methods) {
        const bool isLike = method.hasSteps && title.contains(lesson.title);
        const auto made = isLike ? Puzzle::of(problem, method) : Error{};
        if (const PuzzlePtr puzzle = made ? (*made)->in(dialectOf(program).language) : nullptr;
            puzzle && puzzle->listing().program().startsWith(title)) {
            return puzzle;
        }
    }
    return nullptr;
}

Result<Script> scriptFor(const Problem &problem, const PuzzlePtr &right, const Box &cells)
{
    Program program = problem.scene().code.value_or(Program{});
    program.mayRun = program.mayRun && !problem.setup().awaitsLesson;
    if (program.text.size() > limits::ProgramCharacters) {
        return Error{phrase("the program is longer than %1 characters", limits::ProgramCharacters)}
            .in(program.name);
    }
    // A method's program has the options in its constants.
    const PuzzlePtr origin = right ? originOf(program, right->problem()) : nullptr;
    const auto input = origin ? problem.plainText() : problem.plainForm();
    if (!input) {
        return input.error();
    }
    if (const auto tool = program.mayRun ? dialectOf(program).findTool() : Tool{}; !tool) {
        return tool.error();
    }
    const Picture bare = problem.board();
    const bool isRowFirst = bare.axes.isRowFirst(program.cells);
    const QStringList lines = linesOf(program);
    Board board = boardOf(problem);
    board.isRowFirst = isRowFirst;
    board.isOrderChosen = !program.cells.isEmpty() || origin;
    const auto running =
        std::make_shared<const Running>(Running{right,
                                                {program, {ProblemPtr(), &problem}, isRowFirst},
                                                board,
                                                bare,
                                                origin,
                                                int(lines.size())});

    const Say sentence = [](const Moment &now) { return sentenceAt(snapshotAt(now)); };
    Script script{
        .solve = std::bind_front(&Running::solve, running),
        .steps = {{"line", Subject::Line, sentence},
                  {"line.reaching", Subject::Line, Level::Cell, sentence},
                  {"call", Subject::Line, sentence},
                  {"return", Subject::Line, sentence},
                  {"error", Subject::Line, Level::Phase, sentence},
                  {"idle", Subject::Line, say("This code has not been run. Press F9 to run it.")}},
        .box = cells.isEmpty() ? FoundCells : cells,
        .isIdle = !program.mayRun};
    script.show = [running](const Moment &now, Frame &frame) {
        frame.picture.marks = {};
        frame.cellsTouched = frame.peakFrontier = 0;
        frame.tallyIsAnswer = false;
        if (now.is("idle")) {
            frame.structures = {
                {.title = phrase("Variables"), .columns = 1, .isOfVariables = true}};
        } else {
            running->show(snapshotAt(now), frame);
        }
    };
    script.listing = Listing::plain(lines);
    script.fieldsAt = [](const Moment &now) {
        return QJsonObject{{"changes", changesAt(snapshotAt(now))}};
    };
    return script;
}

QString wholeValueOf(const Moment &now, const QString &name)
{
    const Snapshot seen =
        lookedAt(snapshotAt(now), *now.puzzle().scene().code.value_or(Program{}).flips);
    QString value = wholeValueIn(seen, name);
    for (const State &state : seen.verdict.value_or(Verdict{}).longCalls.values()) {
        value = value.isEmpty() ? wholeValueIn({.state = state}, name) : value;
    }
    return value;
}

Result<PuzzlePtr> puzzleFor(const PuzzlePtr &right, const Box &cells)
{
    auto script = scriptFor(*right->problem(), right, cells);
    return script ? Result(PuzzlePtr(
                        std::make_shared<Puzzle>(right->problem(), method(), std::move(*script))))
                  : script.error();
}

} // namespace gridstep::own
