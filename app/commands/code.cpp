#include "app/request.h"
#include "app/terminal.h"

namespace gridstep {
namespace {

Result<Status> runCode(const Arguments &arguments)
{
    const auto request = Request::from(arguments);
    const auto puzzles = request ? request->drafts() : request.error();
    if (!puzzles) {
        return puzzles.error();
    }
    printBytes(puzzles->front()->program().toUtf8());
    return Status::Answered;
}

} // namespace

Command codeCommand()
{
    return {.name = "code",
            .usage = "LESSON [FILE] [--method NAME] [options]",
            .purpose = phrase("Prints the whole program behind a method's listing."),
            .switches = Request::switches({languageSwitch()}),
            .run = runCode};
}

} // namespace gridstep
