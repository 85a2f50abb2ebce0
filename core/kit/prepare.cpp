#include "core/kit/prepare.h"

#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/kit/key.h"

namespace gridstep {
namespace {

/// Gives each option its one spelling.
Failure checkOptions(const Lesson &lesson, Scene &scene)
{
    const QMap<QString, QString> given = std::exchange(scene.options, {}).all();
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Option *option = lesson.option(entry.key());
        if (option == nullptr) {
            return Error{phrase("%1 has no option '%2'", lesson.id, entry.key().left(40))};
        }
        const auto value = normalise(*option, entry.value());
        if (!value) {
            return Error{phrase("%1: %2", option->id, value.error().cause)};
        }
        scene.options.set(option->id, *value);
    }
    return std::nullopt;
}

Result<std::vector<const Method *>> methodsOf(const Lesson &lesson, const Scene &scene,
                                              bool wantsSteps)
{
    if (scene.methods.size() > Scene::MostMethods) {
        return Error{phrase("%1 methods can be compared, but not %2", Scene::MostMethods,
                            Count(scene.methods.size()))};
    }
    std::vector<const Method *> methods;
    for (const QString &id : scene.methods) {
        const auto method = findMethod(lesson, id, wantsSteps);
        if (!method) {
            return method.error();
        }
        methods.push_back(*method);
    }
    if (methods.empty()) {
        const bool takesFirst = wantsSteps || lesson.fastest == nullptr;
        methods = {takesFirst ? &lesson.methods.front()
                              : lesson.method(lesson.fastest(scene.options))};
    }
    return methods;
}

/// Whether an input has been read, and under the same options as far as they matter.
bool isRead(const Lesson &lesson, const Input &input, const Options &options)
{
    const auto isSame = [&](const Option &option) {
        return (option.placement != Placement::Reading && !input.alsoRead.contains(option.id))
               || input.given.text(option.id) == options.text(option.id);
    };
    return input.model && (input.text.isEmpty() || std::ranges::all_of(lesson.options, isSame));
}

Failure readInput(Setup &setup)
{
    const Lesson &lesson = *setup.lesson;
    std::optional<Input> &input = setup.scene.input;
    if (input && !lesson.readsInput()) {
        return Error{phrase("%1 reads no file: its options say everything", lesson.id)}.in(
            input->name);
    }
    if (!input && !lesson.hasActionIn(setup.scene)) {
        input = lesson.sceneOf(lesson.examples.front()).input;
    }
    if (input && !isRead(lesson, *input, setup.scene.options)) {
        Failure failure = lesson.readInto(*input, setup.scene.options);
        if (input->storedIn == 1 && !input->inVersion1.all().isEmpty()) {
            setup.scene.options.fillFrom(input->inVersion1);
            failure = lesson.readInto(*input, setup.scene.options);
        }
        input->storedIn = input->storedIn > 0 ? 2 : 0;
        if (failure) {
            return failure->in(input->name);
        }
    }
    setup.notices << input.value_or(Input{}).notices;
    return std::nullopt;
}

Failure carryOutActions(Setup &setup)
{
    const Lesson &lesson = *setup.lesson;
    setup.options = setup.scene.options;
    if (!lesson.hasActionIn(setup.scene)) {
        return std::nullopt;
    }
    setup.scene.options.remove(Seed.id);
    for (const Action &action : lesson.actions) {
        if (!setup.options.has(action.request.id)) {
            continue;
        }
        if (action.isRandom && !setup.options.find(Seed)) {
            setup.options.set(Seed, Random::freshSeed());
            setup.notices << phrase("Drawn with seed %1.", setup.options.text(Seed.id));
        }
        setup.scene.options.remove(action.request.id);
        if (Failure failure = action.apply(setup)) {
            return failure;
        }
    }
    return std::nullopt;
}

void putOptionsInForce(Setup &setup)
{
    // A grid that was made or edited here is saved in the tiles' own characters.
    if (setup.scene.input && setup.scene.input->text.isEmpty()) {
        for (const Option *option :
             std::initializer_list<const Option *>{&Walls, &Pieces, &Ends, &KeepSpaces, &AsDrawn}) {
            setup.scene.options.remove(option->id);
        }
    }
    const QString seed = setup.options.text(Seed.id);
    setup.options = setup.scene.options;
    setup.options.set(Seed.id, seed);
    setup.options.fillFrom(setup.scene.input.value_or(Input{}).implied);
    for (const Option &option : setup.lesson->options) {
        if (!setup.options.has(option.id)) {
            setup.options.set(option.id, option.fallback);
        }
    }
}

Result<ProblemPtr> pose(const Lesson &lesson, Scene scene, bool wantsSteps)
{
    scene.lesson = lesson.id;
    Setup setup{.lesson = &lesson,
                .scene = std::move(scene),
                .question = lesson.question,
                .answerName = lesson.answerName,
                .wantsSteps = wantsSteps};
    for (const auto stage : {readInput, carryOutActions}) {
        if (const Failure failure = stage(setup)) {
            return *failure;
        }
    }
    putOptionsInForce(setup);
    return lesson.pose(std::move(setup));
}

} // namespace

Result<const Method *> findMethod(const Lesson &lesson, const QString &id, bool wantsSteps)
{
    const Method *method = lesson.method(id);
    if (method == nullptr) {
        QStringList ids;
        std::ranges::transform(lesson.methods, std::back_inserter(ids), &Method::id);
        return Error{
            phrase("%1 has no method '%2'; it has %3", lesson.id, id.left(40), listed(ids))};
    }
    if (wantsSteps && !method->hasSteps) {
        return Error{phrase("the method %1 has no steps to show; it is for solve only", id)};
    }
    return method;
}

Result<PuzzlePtr> prepareFastest(const Lesson &lesson, Scene scene)
{
    if (const Failure failure = checkOptions(lesson, scene)) {
        return *failure;
    }
    const auto problem = pose(lesson, std::move(scene), false);
    if (!problem) {
        return problem.error();
    }
    Options options = (*problem)->scene().options;
    options.remove(Depth.id);
    return Puzzle::of(*problem, lesson.fastest != nullptr ? *lesson.method(lesson.fastest(options))
                                                          : lesson.methods.front());
}

Result<std::vector<PuzzlePtr>> prepareAll(const Lesson &lesson, Scene scene, bool wantsSteps)
{
    if (const Failure failure = checkOptions(lesson, scene)) {
        return *failure;
    }
    const auto methods = methodsOf(lesson, scene, wantsSteps);
    const auto problem = methods ? pose(lesson, std::move(scene), wantsSteps) : methods.error();
    if (!problem) {
        return problem.error();
    }
    std::vector<PuzzlePtr> puzzles;
    for (const Method *method : *methods) {
        const auto puzzle = Puzzle::of(*problem, *method);
        if (!puzzle) {
            return puzzle.error();
        }
        puzzles.push_back(*puzzle);
    }
    return puzzles;
}

Result<PuzzlePtr> prepare(const Lesson &lesson, Scene scene, bool wantsSteps)
{
    const auto puzzles = prepareAll(lesson, std::move(scene), wantsSteps);
    return puzzles ? Result(puzzles->front()) : puzzles.error();
}

} // namespace gridstep
