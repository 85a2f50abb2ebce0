#include "app/request.h"
#include "app/terminal.h"

namespace gridstep {
namespace {

Result<Status> runInput(const Arguments &arguments)
{
    const auto request = Request::from(arguments);
    const auto puzzles = request ? request->drafts(false) : request.error();
    const auto text = puzzles ? puzzles->front()->problem()->plainForm() : puzzles.error();
    if (!text) {
        return text.error();
    }
    printBytes(text->toUtf8());
    printNotices(request->noticesFor(*puzzles->front()));
    return Status::Answered;
}

} // namespace

Command inputCommand()
{
    return {.name = "input",
            .usage = "LESSON [FILE] [options]",
            .purpose = phrase("Prints an input in the plain form that a student's program reads."),
            .switches = Request::switches({}),
            .run = runInput};
}

} // namespace gridstep
