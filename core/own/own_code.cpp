#include "core/own/own_code.h"

#include "core/input/files.h"
#include "core/own/drawing.h"
#include "core/own/intake.h"
#include "core/own/sentences.h"

#include <QRegularExpression>

namespace gridstep::own {
namespace {

/// What a run needs, and all that its steps are shown with.
struct Running
{
    PuzzlePtr right;
    Job job;
    Board board;
    Picture bare;
    PuzzlePtr origin;

    Outcome solve(Recorder &record) const
    {
        if (!job.program.mayRun) {
            record.step("idle");
            return {.answer = "not run"};
        }
        Job asked = job;
        asked.isWatched = record.isKeeping();
        Intake intake(board, record);
        Verdict verdict{
            run(asked, asked.isWatched ? &intake : nullptr, [&record] { record.poll(); })};
        Recorder aside = record.aside(right->layout());
        verdict.correct = origin && origin->script().result ? origin->script().result()
                                                            : right->solve(aside).answerShown();
        const auto last = std::make_shared<const Snapshot>(intake.finish(verdict));

        const Ending &ending = verdict.ending;
        const bool hasAnswer = ending.kind == Ending::Kind::Answered;
        const QString failure = ending.kind == Ending::Kind::Stopped ? "never ends" : "error";
        QJsonObject fields{{"agrees", hasAnswer && ending.answer == verdict.correct}};
        if (!hasAnswer) {
            fields["error"] = ending.why;
            fields["line"] = ending.line > 0 ? ending.line : last->state.line.lineOrFunction();
        }
        return {.answer = hasAnswer ? ending.answer : failure,
                .correct = verdict.correct,
                .verdict = sentenceFor(last->verdict.value_or(verdict)),
                .foundFault = !hasAnswer,
                .fields = [fields] { return fields; },
                .lastFrame =
                    [this, last] {
                        Frame frame{.picture = bare, .sentence = sentenceAt(*last)};
                        show(*last, frame);
                        return frame;
                    }};
    }

    void show(const Snapshot &now, Frame &frame) const
    {
        // A return shows the call that ends, unless it goes on to change something in its caller.
        const bool showsCallee = now.is(Record::Return) && now.effects.empty() && !now.verdict;
        frame.structures = {drawVariables(showsCallee ? Snapshot{now.atStart} : now, board,
                                          job.program.flips->names(), frame)};
        if (now.state.outline->functions.size() > 2 || now.ofCalls().calls.size() > 1) {
            frame.structures.push_back(callsAt(now));
        }
        frame.output = outputAt(now.state);

        if (!now.verdict || !now.is(Record::Failure)) {
            return;
        }
        frame.code = {now.head.lineOrFunction()};
        frame.code.isFault = true;
        for (const int line : now.verdict->repeating) {
            frame.code.ran.push_back({line});
        }
        if (frame.code.lit > 0 && frame.code.find(frame.code.lit) == nullptr) {
            frame.code.ran.push_back({frame.code.lit});
        }
        if (const auto index = now.verdict->ending.index;
            index && !board.isEndless() && WholePlane.contains(*index)) {
            frame.picture.spots.push_back({*index, Role::Wrong});
            frame.picture.focus = index;
            frame.picture.extent =
                frame.picture.extent.united(Box::around(*index).intersected(board.bounds.grown(8)));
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

Program starterFor(const Lesson &lesson)
{
    const auto text = readTextFile(":/programs/" + lesson.id + "_starter.py");
    return {lesson.id + ".py",
            text ? *text : "def solve(" + lesson.grading.parameters + "):\n    return 0\n"};
}

Program programOf(const Puzzle &puzzle)
{
    // No name may be that of a module of Python's, such as queue.py.
    return {QString(puzzle.lesson().id + u'_' + puzzle.method().id + ".py").replace(u'-', u'_'),
            puzzle.in(Language::Python)->program()};
}

PuzzlePtr originOf(const Program &program, const ProblemPtr &problem)
{
    const Lesson &lesson = *problem->setup().lesson;
    const QString title = program.text.section(u'\n', 0, 0).trimmed() + u'\n';
    for (const Method &method : lesson.methods) {
        const bool isLike = method.hasSteps && title.startsWith(R"(""")" + lesson.title);
        if (const auto puzzle = isLike ? Puzzle::of(problem, method) : Error{};
            puzzle && (*puzzle)->listing().program().startsWith(title)) {
            return *puzzle;
        }
    }
    return nullptr;
}

bool isProgram(const Input &input)
{
    static const QRegularExpression definition(R"(^def \w+\(.*:)",
                                               QRegularExpression::MultilineOption);
    // A file may have that ending and hold only a grid, as a list.
    static const QRegularExpression statement(
        R"(^\s*(?:def|class|for|while|import|from|if)\b|\b(?:print|input)\()",
        QRegularExpression::MultilineOption);
    return input.text.left(limits::ProgramCharacters)
        .contains(input.name.endsWith(".py", Qt::CaseInsensitive) ? statement : definition);
}

Result<PuzzlePtr> puzzleFor(const PuzzlePtr &right, const Box &cells)
{
    const Program program = right->scene().code.value_or(Program{});
    if (program.text.size() > limits::ProgramCharacters) {
        return Error{phrase("the program is longer than %1 characters", limits::ProgramCharacters)}
            .in(program.name);
    }
    // A method's program has the options in its constants.
    const PuzzlePtr origin = originOf(program, right->problem());
    const auto input = origin ? right->problem()->plainText() : right->problem()->plainForm();
    if (const auto python = input && program.mayRun ? findPython() : input; !python) {
        return python.error();
    }
    const Picture bare = right->problem()->board();
    const bool isRowFirst = bare.axes.isRowFirst(program.cells);
    const bool isDrawnRowFirst = program.cells.isEmpty() && !origin && bare.bounds != WholePlane
                                     ? namesRowFirst(program.text).value_or(isRowFirst)
                                     : isRowFirst;
    const auto running = std::make_shared<const Running>(
        Running{right,
                {program, right->problem(), isRowFirst},
                {bare.bounds, isDrawnRowFirst, right->lesson().listsColumns,
                 input->split(u'\n', Qt::SkipEmptyParts).mid(1)},
                bare,
                origin});

    const Say sentence = [](const Moment &now) { return sentenceAt(snapshotAt(now)); };
    Script script{
        .solve = std::bind_front(&Running::solve, running),
        .steps = {{"line", Subject::Line, sentence},
                  {"line.reaching", Subject::Line, Level::Cell, sentence},
                  {"call", Subject::Line, sentence},
                  {"return", Subject::Line, sentence},
                  {"error", Subject::Line, Level::Phase, sentence},
                  {"idle", Subject::Line, say("This code has not been run. Press F9 to run it.")}},
        .box = cells};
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
    QStringList lines = QString(program.text).replace(u'\t', "    ").split(u'\n');
    if (lines.size() > 1 && lines.back().isEmpty()) {
        lines.removeLast();
    }
    script.listing = Listing::plain(lines);
    script.fieldsAt = [](const Moment &now) {
        return QJsonObject{{"changes", changesAt(snapshotAt(now))}};
    };
    return PuzzlePtr(std::make_shared<Puzzle>(right->problem(), method(), std::move(script)));
}

} // namespace gridstep::own
