#include "core/kit/prepare.h"

#include "core/grid/random.h"
#include "core/kit/calls.h"
#include "core/kit/doubts.h"
#include "core/kit/grid_reader.h"
#include "core/kit/stored_grid.h"

namespace gridstep {
namespace {

/// Gives each option its one spelling.
Failure checkOptions(const Lesson &lesson, Options &options)
{
    const QMap<QString, QString> given = std::exchange(options, {}).all();
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Option *option = lesson.option(entry.key());
        if (option == nullptr) {
            return Error{phrase("%1 has no option '%2'", lesson.name(), entry.key().left(40))};
        }
        const auto value = normalise(*option, entry.value());
        if (!value) {
            return Error{phrase("%1: %2", option->id, value.error().cause)};
        }
        options.set(option->id, *value);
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

/// Gives a scene's input its model, unless it has one that the options still lead to.
Failure giveModel(const Lesson &lesson, Scene &scene)
{
    Input &input = *scene.input;
    if (!input.model && !input.stored.isEmpty() && lesson.tiles != nullptr) {
        for (Failure failure :
             {restoreGrid(input, *lesson.tiles), checkOptions(lesson, input.implied)}) {
            if (failure) {
                return failure;
            }
        }
    }
    if (input.model && (input.text.isEmpty() || lesson.readsAlike(input, scene.options))) {
        return std::nullopt;
    }
    if (input.storedIn == 1) {
        std::ignore = lesson.readInto(input, scene.options);
        scene.options.fillFrom(input.inVersion1);
        input.storedIn = 2;
    }
    return readAndSettle(lesson, scene);
}

Failure readInput(Setup &setup)
{
    const Lesson &lesson = *setup.lesson;
    std::optional<Input> &input = setup.scene.input;
    if (!input && !lesson.hasActionIn(setup.scene)) {
        input = lesson.sceneOf(lesson.examples.front()).input;
    }
    if (!input) {
        return std::nullopt;
    }
    const QString name = input->name;
    if (lesson.readsInput()) {
        const Failure failure = giveModel(lesson, setup.scene);
        setup.notices << input->notices;
        return failure ? failure->in(name) : failure;
    }
    Failure failure =
        lesson.readOptions != nullptr
            ? lesson.readInto(*input, {})
            : Error{phrase("%1 reads no file: its options say everything", lesson.id)};
    setup.notices << input->notices;
    setup.scene.options.fillFrom(std::exchange(input, {})->implied);
    failure = failure ? failure : checkOptions(lesson, setup.scene.options);
    return failure ? failure->in(name) : failure;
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
        for (const Option &option : setup.lesson->options) {
            if (option.placement == Placement::Reading && option.id != QString(Costs.id)) {
                setup.scene.options.remove(option.id);
            }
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
                .wantsSteps = wantsSteps,
                .awaitsLesson = lesson.awaitsRun()};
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
            phrase("%1 has no method '%2'; it has %3", lesson.name(), id.left(40), listed(ids))};
    }
    if (wantsSteps && !method->hasSteps) {
        return Error{phrase("the method %1 has no steps to show; it is for solve only", id)};
    }
    return method;
}

Result<PuzzlePtr> prepareFastest(const Lesson &lesson, Scene scene)
{
    if (const Failure failure = checkOptions(lesson, scene.options)) {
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
    if (const Failure failure = checkOptions(lesson, scene.options)) {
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
