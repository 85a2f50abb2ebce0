#include "core/own/any_program.h"

#include "core/own/own_code.h"
#include "core/own/sources.h"

namespace gridstep::own {
namespace {

class AnyProblem : public Problem
{
public:
    using Problem::Problem;

    Picture board() const override { return {.axes = {.rowFirst = true}, .ground = plainGround()}; }
    Result<QString> plainText() const override { return scene().input.value_or(Input{}).text; }

    std::optional<Scene> edit(const Stroke &stroke) const override
    {
        if (!stroke.cells.empty()) {
            return std::nullopt;
        }
        Scene edited = scene();
        const bool isCall = isCallOf(edited.code.value_or(Program{}), stroke.typed);
        edited.options.set(Call.id, isCall ? stroke.typed : QString());
        edited.input = isCall ? noInput() : Input{phrase("Input"), stroke.typed};
        return edited;
    }
};

Result<Script> scriptAlone(const AnyProblem &problem)
{
    return scriptFor(problem, nullptr, {});
}

} // namespace

const Lesson &noLesson()
{
    static const Lesson declared{
        .id = "program",
        .title = phrase("My program"),
        .answerName = phrase("answer"),
        .options = {Call, BoardName},
        .methods = {{Program::MethodId, phrase("My program"), scriptAlone}},
        .examples = {{.id = "maze",
                      .label = phrase("A small maze"),
                      .text = "S..#....\n.#.#.##.\n.#...#..\n.####.#.\n......#E\n",
                      .method = Program::MethodId}},
        .brushes = {{"cell", "Change a cell"}},
        .read = [](Input &input) -> Failure {
            input.model = std::make_shared<Model>();
            return std::nullopt;
        },
        .pose = posed<AnyProblem>,
    };
    return declared;
}

Input noInput()
{
    return {phrase("No input"), {}};
}

QString givenIn(const Scene &scene)
{
    return scene.options.has(Call.id) ? scene.options.text(Call.id)
                                      : scene.input.value_or(Input{}).text;
}

} // namespace gridstep::own
