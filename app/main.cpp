#include "app/arguments.h"
#include "app/help.h"
#include "app/platform.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/input/files.h"

#include <QCoreApplication>
#include <QFile>

#include <span>

namespace gridstep {
namespace {

Result<Status> dispatch(QStringList words)
{
    const std::vector<Command> commands{windowCommand(),    solveCommand(),  traceCommand(),
                                        renderCommand(),    saveCommand(),   checkCommand(),
                                        testCommand(),      inputCommand(),  codeCommand(),
                                        worksheetCommand(), lessonsCommand()};
    const Command *command = &commands.front();
    for (const Command &each : commands) {
        if (!words.isEmpty() && words.front() == each.name) {
            command = &each;
        }
    }
    if (!command->name.isEmpty()) {
        words.removeFirst();
    }

    if (words.contains("--version")) {
        printLine("gridstep " GRIDSTEP_VERSION);
        return Status::Answered;
    }
    if (words.contains("--help") || words.contains("-h") || words == QStringList{"help"}) {
        const auto lesson = lessonNamed(words.front());
        if (!command->name.isEmpty()) {
            printHelp(*command);
        } else if (!lesson) {
            printOverview(commands);
        }
        if (lesson) {
            printLesson(**lesson);
        }
        return Status::Answered;
    }
    const auto arguments = parseArguments(*command, words);
    return arguments ? command->run(*arguments) : arguments.error();
}

/// Decoding would turn a name that is not UTF-8 into another file's.
Failure checkEncoding([[maybe_unused]] std::span<char *> arguments)
{
#ifdef Q_OS_LINUX
    for (const char *bytes : arguments.subspan(1)) {
        if (const QString word = QFile::decodeName(bytes); QFile::encodeName(word) != bytes) {
            return nameIsNotUtf8(word);
        }
    }
#endif
    return std::nullopt;
}

Result<Status> runWords(const QStringList &words)
{
    try {
        return dispatch(words);
    } catch (const OutputFailed &failure) {
        if (failure.isClosedPipe()) {
            return Status::Answered;
        }
        return Error{phrase("standard output cannot be written: %1", failure.cause())};
    } catch (const std::bad_alloc &) {
        return Error{phrase("this machine has too little memory for that; try a smaller input")};
    }
}

} // namespace
} // namespace gridstep

int main(int argc, char **argv)
try {
    using namespace gridstep;
    setUpStreams();
    muteQt();
    const Failure garbled = checkEncoding({argv, std::size_t(argc)});
    // Only Qt knows how each system encodes arguments. A command then starts the kind of
    // application that it needs.
    const QStringList words = QCoreApplication(argc, argv).arguments().mid(1);

    const Result<Status> status = garbled ? *garbled : runWords(words);
    if (status) {
        return int(*status);
    }
    const Error &error = status.error();
    printError(error.in(error.line > 0 ? "<input>" : "gridstep").text());
    return int(Status::Refused);
} catch (const std::exception &error) {
    qFatal("%s", error.what());
}
