#include "app/arguments.h"
#include "app/grades.h"
#include "app/overwriting.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/exam/exam.h"
#include "core/grid/random.h"
#include "core/input/files.h"
#include "core/kit/scene_file.h"

#include <QFileInfo>

namespace gridstep {
namespace {

Result<exam::Settings> settingsOf(const Arguments &arguments)
{
    if (arguments.operands.size() < 2) {
        return Error{phrase("name a lesson and the programs, as in: test maze search.py")};
    }
    const auto lesson = lessonNamed(arguments.operands.front());
    if (lesson) {
        letRun(**lesson, arguments);
    }
    const auto seed = lesson ? integerOf(arguments, "seed", Random::freshSeed(), 0, limits::Seed)
                             : lesson.error();
    const auto seconds =
        seed ? integerOf(arguments, "seconds", limits::TestSeconds, 1, 86'400) : seed.error();
    const auto cells =
        arguments.has("cells") ? choiceOf(arguments, "cells", {"xy", "rc"}) : QString();
    if (!seconds || !cells) {
        return seconds ? cells.error() : seconds.error();
    }
    const auto options = optionsOf(**lesson, arguments);
    if (!options) {
        return options.error();
    }
    return exam::Settings{.lesson = *lesson,
                          .seed = *seed,
                          .seconds = *seconds,
                          .command = arguments.value("with"),
                          .cells = *cells,
                          .options = *options,
                          .without = arguments.value("without").toLower(),
                          .casesFolder = arguments.value("cases"),
                          .isUnconfined = arguments.has("unconfined")};
}

Failure checkPrograms(const Arguments &arguments)
{
    const QStringList paths = arguments.operands.mid(1);
    for (const QString &path : paths) {
        if (!QFileInfo::exists(path)) {
            return Error{phrase("there is no such file")}.in(path);
        }
    }
    if (arguments.has("results") && paths.size() > 1) {
        return Error{phrase("--results is for one submission; name its folder or its file")};
    }
    return checkOverwriting(arguments, arguments.value("output"));
}

Failure saveFault(const QString &path, const std::vector<Row> &rows)
{
    const auto fault =
        std::ranges::find_if(rows, [](const Row &row) { return row.scene.has_value(); });
    if (fault == rows.end()) {
        printNotices({phrase("There is no failing input, so %1 was not written.", path)});
        return std::nullopt;
    }
    const auto puzzles = prepareScene(fault->scene.value_or(Scene{}));
    if (!puzzles) {
        return puzzles.error();
    }
    const Slide slide{.scene = puzzles->front()->scene(),
                      .note = fault->fields["message"].toString()};
    return writeSceneFile(path, {slide, {slide}});
}

Result<Status> runTest(const Arguments &arguments)
{
    const auto settings = settingsOf(arguments);
    Failure failure = settings ? checkPrograms(arguments) : settings.error();
    const auto students = failure ? *failure : studentsFor(arguments, arguments.operands.mid(1));
    const auto grade = students ? exam::graderFor(*students, *settings) : students.error();
    if (!grade) {
        return grade.error();
    }
    const std::vector<Row> rows = gradeWithProgress(*students, *grade);

    Status status = rows.front().passes() ? Status::Answered : Status::FoundFault;
    if (const QJsonObject &only = rows.front().fields; rows.size() == 1 && !arguments.has("json")) {
        printLine(only["verdict"].toString());
        printLine(only["message"].toString());
        if (only.contains("input") && !rows.front().isUnreadable) {
            printLine(phrase("The input:") + u'\n' + only["input"].toString().trimmed());
        }
    } else {
        status = printGrades(arguments, rows, exam::columns(), {{"seed", qint64(settings->seed)}});
    }
    if (!arguments.has("seed") && !arguments.has("cases")) {
        printNotices({phrase("Drawn with seed %1.", QString::number(settings->seed))});
    }
    failure = writeGrades(arguments, rows, exam::columns());
    if (!failure && arguments.has("results")) {
        failure = writeWholeFile(arguments.value("results"),
                                 exam::gradescopeFileOf(rows.front(), *settings->lesson));
    }
    failure =
        failure || !arguments.has("output") ? failure : saveFault(arguments.value("output"), rows);
    return failure ? Result<Status>(*failure) : status;
}

} // namespace

Command testCommand()
{
    return {
        .name = "test",
        .usage = "LESSON PROGRAM|CLASS... [options] [--seed S] [--csv FILE]",
        .purpose = phrase(
            "Runs students' programs on many inputs, and finds the smallest that each fails on."),
        .switches =
            {{"with", "\"COMMAND {}\"",
              phrase("runs each program, whose file stands in place of {}")},
             {"seed", "S",
              phrase("repeats the inputs; without it a fresh seed is drawn and reported")},
             {"seconds", "N", phrase("the processor time that a program has for one input (5)")},
             {"without", "reeds|rocks", phrase("leaves that kind of cell out of the inputs")},
             {"cases", "FOLDER", phrase("tries the inputs in that folder, and no others")},
             {"results", "OUT.json",
              phrase("for one submission, writes the file that Gradescope reads")},
             unconfinedSwitch(),
             cellsSwitch(),
             csvSwitch(),
             jsonSwitch(),
             overwriteSwitch(),
             {"output", "FAIL.gridstep", phrase("saves the first failing input as a scene")}},
        .run = runTest,
        .takesPrograms = true};
}

} // namespace gridstep
