#include "app/request.h"
#include "app/terminal.h"

#include <QJsonDocument>

#include "core/trace/call_steps.h"
#include <utility>

namespace gridstep {
namespace {

QByteArray compact(const QJsonArray &array)
{
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

QByteArray quoted(const QString &text)
{
    return compact({text}).sliced(1).chopped(1);
}

// The lines are joined by hand because QJsonObject sorts its keys, and people read these.
QByteArray headerOf(const Puzzle &puzzle)
{
    return R"({"format":"gridstep-trace","version":1,"lesson":)" + quoted(puzzle.lesson().name())
           + R"(,"method":)" + quoted(puzzle.method().id) + R"(,"listing":)"
           + compact(QJsonArray::fromStringList(puzzle.listing().texts)) + "}\n";
}

QByteArray lineOf(const Moment &now, bool saysDrawn)
{
    const EventKind &kind = now.trace().kindOf(now.step());
    const CodePath code = now.trace().codeOf(now.step());
    QByteArray line = R"({"step":)" + QByteArray::number(qint64(now.index())) + R"(,"line":)"
                      + QByteArray::number(code.lit) + R"(,"event":")"
                      + QByteArray(kind.name().data(), qsizetype(kind.name().size())) + '"';
    if (const auto cell = now.trace().cellOf(now.step())) {
        line += R"(,"cell":)" + compact(toJson(*cell, now.axes()));
    }
    if (now.sizeOf(Calls) > 0 && hasCalls(now.trace().layout().events)) {
        line += R"(,"depth":)" + QByteArray::number(qint64(now.sizeOf(Calls)));
    }
    const auto add = [&line](const QJsonObject &fields) {
        line += ',' + QJsonDocument(fields).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    };
    if (const auto &fieldsAt = now.puzzle().script().fieldsAt) {
        add(fieldsAt(now));
    }
    if (saysDrawn) {
        const Frame frame = now.puzzle().frameAt(now);
        add(frame.drawn ? frame.drawn() : QJsonObject{{"drawn", QJsonObject()}});
    }
    QByteArrayList ran;
    for (const CodePath::Line &each : code.ran) {
        ran << QByteArray::number(each.number);
    }
    return line + R"(,"ran":[)" + ran.join(',') + R"(],"say":)" + quoted(now.puzzle().sentence(now))
           + "}\n";
}

/// Prints each chunk as it comes and then forgets it, so a run of any length fits in memory.
/// Returns the number of steps that were taken.
Result<Count> stream(const Puzzle &puzzle, StepRange range, bool saysDrawn)
{
    constexpr qsizetype BytesAWrite = 16'384;
    const auto trace = std::make_shared<Trace>(puzzle.layout());
    Moment cursor(puzzle, trace);
    const auto print = [&](ChunkPtr chunk) {
        const Count first = std::max(range.first, trace->size());
        trace->append(std::move(chunk));
        QByteArray lines;
        for (Count index = first; index < trace->size() && index <= range.last; ++index) {
            cursor.seek(index);
            lines += lineOf(cursor, saysDrawn);
            if (lines.size() > BytesAWrite) {
                printBytes(std::exchange(lines, {}));
            }
        }
        printBytes(lines);
        if (trace->size() > range.last) {
            throw Cancelled();
        }
        cursor.seek(trace->size() - 1);
        cursor.forgetPast();
        trace->forgetPast();
        return true;
    };
    try {
        const Outcome outcome = solve(puzzle, {.keep = print});
        printNotices(puzzle.isWatched() ? outcome.notices : QStringList());
        return outcome.failure ? Result<Count>(*outcome.failure) : outcome.steps;
    } catch (const Cancelled &) {
        return trace->size();
    }
}

Result<Status> runTrace(const Arguments &arguments)
{
    const auto range = stepRangeOf(arguments);
    const auto request = range ? Request::from(arguments) : range.error();
    const auto puzzles = request ? request->puzzles() : request.error();
    if (!puzzles) {
        return puzzles.error();
    }
    const Puzzle &puzzle = *puzzles->front();
    if (arguments.has("drawn") && !puzzle.isWatched()) {
        return Error{phrase("--drawn is for a program; name one, or give it with --code")};
    }
    printNotices(request->noticesFor(puzzle));
    printBytes(headerOf(puzzle));
    const auto steps = stream(puzzle, *range, arguments.has("drawn"));
    if (!steps) {
        return request->located(steps.error());
    }
    if (*steps <= range->first) {
        printNotices(
            {phrase("The run ends at step %1, before the first that was asked for.", *steps - 1)});
    }
    return Status::Answered;
}

} // namespace

Command traceCommand()
{
    return {.name = "trace",
            .usage = "LESSON [FILE] [options] [--steps FROM:TO]",
            .purpose = phrase("Streams the steps as JSON Lines."),
            .switches = Request::switches(
                {languageSwitch(),
                 {"drawn", {}, phrase("say what the picture holds of a program's variables")},
                 {"steps", "FROM:TO", phrase("only these steps, both ends included")}}),
            .run = runTrace};
}

} // namespace gridstep
