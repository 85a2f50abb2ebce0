#include "app/arguments.h"
#include "app/grades.h"
#include "app/overwriting.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/exam/exam.h"
#include "core/grid/random.h"
#include "core/kit/scene_file.h"

#include <QFileInfo>

namespace gridstep {
namespace {

Result<exam::Settings> settingsOf(const Arguments &arguments)
{
    if (arguments.operands.size() < 2) {
        return Error{phrase("name a lesson and the programs, as in: test maze search.py")};
    }
    const auto lesson = findLesson(arguments.operands.front());
    const auto seed = lesson ? integerOf(arguments, "seed", Random::freshSeed(), 0, limits::Seed)
                             : lesson.error();
    const auto seconds =
        seed ? integerOf(arguments, "seconds", limits::TestSeconds, 1, 86'400) : seed.error();
    const auto cells =
        arguments.has("cells") ? choiceOf(arguments, "cells", {"xy", "rc"}) : QString();
    if (!seconds || !cells) {
        return seconds ? cells.error() : seconds.error();
    }
    return exam::Settings{*lesson, *seed, *seconds, arguments.value("with"), *cells};
}

/// What would fail every program alike is no student's fault.
Failure checkPrograms(const QStringList &paths, const exam::Settings &settings)
{
    for (const QString &path : paths) {
        if (!QFileInfo::exists(path)) {
            return Error{phrase("there is no such file")}.in(path);
        }
    }
    return exam::checkSettings(settings, paths);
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
    const auto paths = settings ? filesAmong(arguments.operands.mid(1),
                                             [&settings](const QString &path) {
                                                 return exam::canBeRun(path, *settings);
                                             })
                                : settings.error();
    Failure failure = paths ? checkOutputs(arguments, *paths) : paths.error();
    failure = failure ? failure : checkPrograms(*paths, *settings);
    failure = failure ? failure : checkOverwriting(arguments, arguments.value("output"));
    if (failure) {
        return *failure;
    }
    const std::vector<Row> rows =
        gradeWithProgress(*paths, [&settings](const QString &path, const std::stop_token &stop) {
            return exam::testFile(path, *settings, stop);
        });

    Status status = rows.front().passes() ? Status::Answered : Status::FoundFault;
    if (const QJsonObject &only = rows.front().fields; rows.size() == 1 && !arguments.has("json")) {
        printLine(only["verdict"].toString());
        printLine(only["message"].toString());
        if (only.contains("input")) {
            printLine(phrase("The input:") + u'\n' + only["input"].toString().trimmed());
        }
    } else {
        status = printGrades(arguments, rows, exam::columns(), {{"seed", qint64(settings->seed)}});
    }
    if (!arguments.has("seed")) {
        printNotices({phrase("Drawn with seed %1.", QString::number(settings->seed))});
    }
    failure = writeGrades(arguments, rows, exam::columns());
    failure =
        failure || !arguments.has("output") ? failure : saveFault(arguments.value("output"), rows);
    return failure ? Result<Status>(*failure) : status;
}

} // namespace

Command testCommand()
{
    return {
        .name = "test",
        .usage = R"(LESSON PROGRAM... [--with "COMMAND {}"] [--seed S] [-o FAIL.gridstep])",
        .purpose = phrase(
            "Runs students' programs on many inputs, and finds the smallest that each fails on."),
        .switches = {{"with", "\"COMMAND {}\"",
                      phrase("runs each program, whose file stands in place of {}")},
                     {"seed", "S",
                      phrase("repeats the inputs; without it a fresh seed is drawn and reported")},
                     {"seconds", "N", phrase("how long a program may take for one input (5)")},
                     cellsSwitch(),
                     csvSwitch(),
                     jsonSwitch(),
                     overwriteSwitch(),
                     {"output", "FAIL.gridstep",
                      phrase("saves the first failing input as a scene")}},
        .takesLesson = false,
        .run = runTest,
        .takesPrograms = true};
}

} // namespace gridstep
