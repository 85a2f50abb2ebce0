#include "core/run/worksheet.h"

#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/run/replay.h"

namespace gridstep {
namespace {

constexpr int MostDraws = 3000;
constexpr int MostSlowDraws = 20; ///< Where each starts Python.
constexpr qsizetype LongestTask = 500;

QString commandFor(const Lesson &lesson, const Scene &choices, Count code)
{
    const bool isBuiltIn = lesson.file == nullptr || lesson.file->isShipped();
    QString command =
        QStringLiteral("gridstep %1 --exercise %2")
            .arg(isBuiltIn ? lesson.id : lesson.file->fileName(), QString::number(code));
    if (!choices.methods.isEmpty()) {
        command += " --method " + choices.methods.front();
    }
    for (const Option &option : lesson.options) {
        const QString value = choices.options.text(option.id);
        if (!value.isEmpty() && value != "false" && !option.tiedToInput) {
            command +=
                QString(" --") + option.id + (option.kind == OptionKind::Flag ? "" : u' ' + value);
        }
    }
    return command;
}

/// The puzzle of a scene's first method, if that can be followed on paper.
Result<PuzzlePtr> puzzleByHand(const Lesson &lesson, Scene scene)
{
    if (lesson.awaitsRun()) {
        return Error{phrase("this lesson has not been run yet")};
    }
    if (lesson.exercise == nullptr) {
        return Error{phrase("%1 has no exercises", lesson.name())};
    }
    scene.methods = {scene.methods.value(0, lesson.methods.front().id)};
    scene.visits.reset();
    QStringList others;
    for (const Method &method : lesson.methods) {
        const auto sample = prepare(lesson, {.methods = {method.id}});
        if (sample && !(*sample)->script().byHand.how.isEmpty()) {
            others << method.id;
        }
    }
    if (lesson.method(scene.methods.front()) != nullptr
        && !others.contains(scene.methods.front())) {
        return Error{phrase("the method %1 has no exercise to do by hand; these have: %2",
                            scene.methods.front(), listed(others))};
    }
    return prepare(lesson, scene, false);
}

Result<Exercise> exerciseOn(const PuzzlePtr &puzzle, bool isOwn)
{
    Replay replay = Replay::record(puzzle);
    const Outcome outcome = replay.outcome().value_or(Outcome{});
    if (outcome.failure) {
        return *outcome.failure;
    }
    Exercise exercise = puzzle->lesson().exercise(replay.cursorAt(replay.lastStep()), outcome);
    exercise.suits = exercise.suits || isOwn;
    const ByHand &byHand = puzzle->script().byHand;
    exercise.scene = puzzle->scene();
    exercise.how = byHand.how;
    exercise.columns = byHand.columns;
    for (Count step = 0; exercise.suits && byHand.rowAt && step <= replay.lastStep(); ++step) {
        if (const QStringList row = byHand.rowAt(replay.cursorAt(step)); !row.isEmpty()) {
            exercise.rows.push_back(row);
        }
    }
    return exercise;
}

Result<Exercise> ownExercise(const Lesson &lesson, const Scene &scene)
{
    const auto checked = puzzleByHand(lesson, scene);
    const auto puzzle = checked ? prepare(lesson, (*checked)->scene()) : checked;
    if (!puzzle || (*puzzle)->setup().unfinished) {
        return puzzle ? (*puzzle)->setup().unfinished.value_or(Error{}) : puzzle.error();
    }
    const Box box = (*puzzle)->board().extent;
    if (std::max(box.width(), box.height()) > limits::ExerciseSide) {
        return Error{phrase("this grid is %1 × %2, and a sheet has room for %3 cells a side",
                            box.height(), box.width(), limits::ExerciseSide)};
    }
    const auto isLong = [](const Trace &trace) { return trace.size() >= Chunk::Steps; };
    if (!Replay::recordUntil(isLong, *puzzle, {}, limits::TraceBytes).outcome()) {
        return Error{phrase("this takes too many steps to do by hand; use a smaller input")};
    }
    const auto made = exerciseOn(*puzzle, true);
    if (!made) {
        return made.error();
    }
    const Exercise &exercise = *made;
    if (std::ssize(exercise.rows) > limits::ExerciseRows) {
        return Error{phrase("its table would have %1 rows, and a sheet has room for %2; use a "
                            "smaller input",
                            std::ssize(exercise.rows), limits::ExerciseRows)};
    }
    if (exercise.task.size() > LongestTask) {
        return Error{phrase("this input is too long to print on a sheet; use a smaller one")};
    }
    return exercise;
}

Result<Exercise> drawn(const Lesson &lesson, const Scene &choices, Count code)
{
    if (lesson.drawExercise == nullptr) {
        return Error{phrase("only a lesson has exercises")};
    }
    Random random(code);
    for (int draw = 0; draw < MostDraws; ++draw) {
        auto scene = lesson.drawExercise(choices, random);
        if (!scene) {
            return scene.error();
        }
        scene->methods = choices.methods;
        auto exercise = exerciseOn(*prepare(lesson, *scene), false);
        if (exercise && exercise->scene.input) {
            exercise->scene.input->name = phrase("Exercise");
        }
        if (!exercise || exercise->suits) {
            return exercise;
        }
    }
    return Error{phrase(
        "these options give no exercise that can be done by hand in minutes; leave some out")};
}

/// Preparing checks the choices, and gives each its one spelling.
Result<Scene> checkedChoices(const Lesson &lesson, Scene choices)
{
    const auto puzzle = puzzleByHand(lesson, lesson.withInput(std::move(choices), std::nullopt));
    return puzzle ? Result((*puzzle)->scene()) : puzzle.error();
}

} // namespace

Result<Exercise> exerciseFor(const Lesson &lesson, Scene choices, Count code)
{
    const auto checked = checkedChoices(lesson, std::move(choices));
    return checked ? drawn(lesson, *checked, code) : checked.error();
}

Result<Worksheet> drawWorksheet(const Lesson &lesson, const Scene &choices, Count count, Count seed,
                                const std::optional<Scene> &own)
{
    Worksheet sheet{&lesson, seed};
    const auto checked = checkedChoices(lesson, choices);
    if (!checked) {
        return checked.error();
    }
    sheet.method = lesson.method(checked->methods.front())->label;
    if (own) {
        auto first = ownExercise(lesson, *own);
        if (!first) {
            return first.error();
        }
        sheet.items.push_back({std::move(*first)});
    }
    Random random(seed);
    for (int repeats = 0; std::ssize(sheet.items) < count;) {
        const Count code = random.between(100'000, 999'999);
        auto exercise = drawn(lesson, *checked, code);
        if (!exercise) {
            return exercise.error();
        }
        const auto isSame = [&exercise](const Worksheet::Item &item) {
            return item.exercise.scene == exercise->scene;
        };
        if (std::none_of(sheet.items.begin(), sheet.items.end(), isSame)) {
            sheet.items.push_back({std::move(*exercise), commandFor(lesson, choices, code)});
        } else if (++repeats == (lesson.file != nullptr ? MostSlowDraws : MostDraws)) {
            return Error{phrase("these options give only %1 different exercises; ask for fewer",
                                Count(sheet.items.size()))};
        }
    }
    return sheet;
}

} // namespace gridstep
