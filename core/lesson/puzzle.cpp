#include "core/lesson/puzzle.h"

#include "core/grid/random.h"

#include <utility>

namespace gridstep {
namespace {

Failure checkOptions(Setup &setup)
{
    const Lesson &lesson = *setup.lesson;
    const QMap<QString, QString> given = std::exchange(setup.scene.options, {}).all();
    bool needsSeed = false;
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Option *option = lesson.option(entry.key());
        if (option == nullptr) {
            return Error{phrase("%1 has no option '%2'", lesson.id, entry.key().left(40))};
        }
        const auto value = normalise(*option, entry.value());
        if (!value) {
            return Error{phrase("%1: %2", option->id, value.error().cause)};
        }
        setup.scene.options.set(option->id, *value);
        needsSeed = needsSeed || option->needsSeed;
    }
    if (needsSeed && !setup.scene.options.has("seed")) {
        setup.scene.options.setNumbers("seed", {Random::freshSeed()});
        setup.notices << phrase("Drawn with seed %1.", setup.scene.options.text("seed"));
    }
    setup.options = setup.scene.options;
    for (const Option &option : lesson.options) {
        if (!setup.options.has(option.id)) {
            setup.options.set(option.id, option.fallback);
        }
    }
    return std::nullopt;
}

Failure chooseMethod(Setup &setup, int lane)
{
    const Lesson &lesson = *setup.lesson;
    const QString usual =
        setup.wantsSteps ? lesson.methods.front().id : lesson.fastest(setup.options);
    const QString id = setup.scene.methods.value(lane, usual);
    setup.method = lesson.method(id);
    if (setup.method == nullptr) {
        QStringList ids;
        for (const Method &method : lesson.methods) {
            ids << method.id;
        }
        return Error{
            phrase("%1 has no method '%2'; it has %3", lesson.id, id.left(40), listed(ids))};
    }
    if (setup.wantsSteps && !setup.method->hasSteps()) {
        return Error{phrase("the method %1 has no steps to show; it is for solve only", id)};
    }
    return std::nullopt;
}

} // namespace

Scene Puzzle::editedScene(const QString &text) const
{
    Scene edited = scene();
    const QString suffix = phrase(" (edited)");
    const QString name = edited.input ? edited.input->name : lesson().title;
    edited.input = Input{name.endsWith(suffix) ? name : name + suffix, text};
    return edited;
}

Result<PuzzlePtr> prepare(const Lesson &lesson, Scene scene, bool wantsSteps, int lane)
{
    Setup setup{.lesson = &lesson, .scene = std::move(scene), .wantsSteps = wantsSteps};
    Failure failure = checkOptions(setup);
    failure = failure ? failure : chooseMethod(setup, lane);
    if (failure) {
        return *failure;
    }

    if (!lesson.readsInput && setup.scene.input) {
        return Error{phrase("%1 reads no file: its options say everything", lesson.id)}.in(
            setup.scene.input->name);
    }
    const bool startsEmpty =
        std::any_of(lesson.options.begin(), lesson.options.end(), [&setup](const Option &option) {
            return option.startsEmpty && setup.scene.options.has(option.id);
        });
    if (lesson.readsInput && !setup.scene.input && !startsEmpty) {
        setup.scene.input = lesson.sceneOf(lesson.examples.front()).input;
    }
    return lesson.prepare(std::move(setup));
}

Outcome solve(const Puzzle &puzzle, Listener listener)
{
    Recorder record(puzzle.layout(), std::move(listener));
    Outcome outcome = puzzle.solve(record);
    record.finish();
    outcome.steps = record.steps();
    outcome.cellsTouched = record.cellsTouched();
    outcome.wasCutShort = record.wasCutShort();
    return outcome;
}

Frame frameAt(const Puzzle &puzzle, const Cursor &cursor, Picture board)
{
    Frame frame{.picture = std::move(board)};
    if (cursor.hasStarted()) {
        frame.picture.marks = cursor.marks();
        frame.picture.focus = cursor.trace().cellOf(cursor.step());
        frame.line = cursor.trace().kindOf(cursor.step()).line;
        frame.sentence = puzzle.sentence(cursor);
        frame.cellsTouched = cursor.cellsTouched();
        frame.peakFrontier = cursor.peakFrontier();
        puzzle.describe(cursor, frame);
    }
    return frame;
}

bool foldIntoInput(Setup &setup, const QStringList &ids)
{
    const Options before = setup.scene.options;
    for (const QString &id : ids) {
        setup.scene.options.remove(id);
    }
    return setup.scene.options != before;
}

Structure waitingCells(const Cursor &cursor, bool isStack, const Axes &axes)
{
    Structure structure{.title = isStack ? phrase("Stack") : phrase("Queue"),
                        .detail =
                            phrase(isStack ? "%1 waiting, top first" : "%1 waiting, front first",
                                   cursor.frontier())};
    for (const Step &step :
         isStack ? cursor.stack(Structure::MostChips) : cursor.queue(Structure::MostChips)) {
        const QString name = axes.nameOf(cursor.cellOf(step)).remove(u'(').remove(u')');
        structure.chips.push_back(
            {name, step.index == cursor.index() ? Role::Current : Role::Frontier});
    }
    structure.more = cursor.frontier() - std::ssize(structure.chips);
    return structure;
}

} // namespace gridstep
