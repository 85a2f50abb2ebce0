#include "core/lesson_files/inputs.h"

#include "core/grid/random.h"
#include "core/kit/prepare.h"
#include "core/lesson_files/asking.h"
#include "core/lesson_files/problems.h"
#include "core/own/log.h"
#include "core/own/survey.h"

namespace gridstep::lesson_files {
namespace {

constexpr std::array GeneratorChoices{Choice{"random", "At random"}};
constexpr Option Generate{.id = "generate",
                          .label = "Kind of new input",
                          .help = "make a new input",
                          .choices = GeneratorChoices,
                          .placement = Placement::Maker,
                          .tiedToInput = true,
                          .kind = OptionKind::Choice};

/// Each kind of cell is as common as in the examples. One that each has just once, such as a start,
/// stands just once.
QString randomGrid(const Declared &declared, GridSize size, Random &random)
{
    QString common;
    QString single;
    for (const CellKind &kind : declared.cells) {
        qsizetype count = 0;
        bool isSingle = &kind != declared.cells.data();
        for (const Sample &example : declared.examples) {
            count += example.text.count(kind.character);
            isSingle = isSingle && example.text.count(kind.character) == 1;
        }
        (isSingle ? single : common) += QString(isSingle ? 1 : count + 1, kind.character);
    }
    QString cells;
    std::vector<Count> places;
    for (Count at = 0; at < size.rows * size.columns; ++at) {
        cells += common[random.below(common.size())];
        places.push_back(at);
    }
    for (qsizetype next = 0;
         const Count at : random.choose(places, std::min<Count>(single.size(), cells.size()))) {
        cells[at] = single[next++];
    }
    QString text;
    for (Count row = 0; row < size.rows; ++row) {
        text += cells.mid(row * size.columns, size.columns) + u'\n';
    }
    return text;
}

Result<QStringList> newInputs(const FileLesson &lesson, const std::vector<GridSize> &sizes,
                              Random &random)
{
    QStringList texts;
    std::vector<TwoNumbers> draws;
    for (const GridSize size : sizes) {
        if (lesson.declared.generates()) {
            draws.push_back({random.below(1'000'000'000), std::max(size.rows, size.columns)});
        } else if (lesson.tiles != nullptr) {
            texts << randomGrid(lesson.declared, size, random);
        }
    }
    auto made = draws.empty() ? texts : generated(lesson, draws);
    for (const QString &text : made &&lesson.tiles != nullptr ? *made : QStringList()) {
        if (const auto cells = cellsIn(text, *lesson.tiles); !cells) {
            return Error{phrase("generate made an input in which %1", cells.error().cause),
                         lesson.declared.module.find("generate")->header().line, 0,
                         lesson.file->fileName()};
        }
    }
    return made;
}

/// What the reference makes of an input, with the options as the file has them.
Result<Outcome> tryOn(const Lesson &lesson, const Input &input, const Options &options = {})
{
    const auto puzzle = prepareFastest(lesson, {lesson.id, input, options});
    const auto outcome = puzzle ? Result(solve(**puzzle)) : puzzle.error();
    return outcome && outcome->failure ? *outcome->failure : outcome;
}

Result<TestCases> casesOf(const FileLesson &lesson, Random &random)
{
    std::vector<GridSize> sizes{{1, 5}, {5, 1}};
    for (const Count side : {2, 3, 4, 5, 6, 8, 12}) {
        sizes.insert(sizes.end(),
                     {{side, side}, {side * 2 / 3 + 1, side + 1}, {side + 1, side * 2 / 3 + 1}});
    }
    auto texts = newInputs(lesson, sizes, random);
    if (!texts) {
        return texts.error();
    }
    // Random grids may be no fair inputs, and the reference then fails on most.
    Failure failure;
    const qsizetype failed = texts->removeIf([&](const QString &text) {
        const auto outcome = tryOn(lesson, {phrase("a random input"), text});
        failure = outcome ? failure : outcome.error();
        return !outcome;
    });
    if (failure && (failed > texts->size() || lesson.declared.generates())) {
        const QString whose = lesson.declared.generates()
                                  ? phrase("generate made it")
                                  : phrase("it was drawn at random, so add a generate");
        return Error{phrase("%1; %2", failure->cause, whose), failure->line, 0, failure->source};
    }
    for (const Example &example : lesson.examples) {
        if (const auto outcome = tryOn(lesson, {example.label, example.text}); !outcome) {
            return outcome.error();
        }
        *texts << example.text;
    }
    std::ranges::stable_sort(*texts, {}, &QString::size);
    TestCases cases;
    for (const QString &text : std::as_const(*texts)) {
        TestCase &input = cases.emplace_back();
        for (const QString &row : text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n')) {
            input.rows << row.split("", Qt::SkipEmptyParts);
        }
    }
    return cases;
}

/// Of a few inputs, the first that has an answer worth working out.
Result<Scene> drawExercise(const FileLesson &lesson, const Scene &choices, Random &random)
{
    const auto texts = newInputs(lesson, std::vector<GridSize>(8, {5, 5}), random);
    if (texts && texts->isEmpty()) {
        const Example &example = lesson.examples[random.below(std::ssize(lesson.examples))];
        return Scene{lesson.id, Input{example.label, example.text}, choices.options};
    }
    Result<Scene> best = texts ? Error{} : texts.error();
    for (const QString &text : texts ? *texts : QStringList()) {
        const Scene scene{lesson.id, Input{phrase("Exercise"), text}, choices.options};
        const auto outcome = tryOn(lesson, {phrase("a random input"), text}, choices.options);
        if (outcome && !QStringList{"-1", "0", "1", "None"}.contains(outcome->answer)) {
            return scene;
        }
        if (!best) {
            best = outcome ? Result(scene) : outcome.error();
        }
    }
    return best;
}

Exercise exercise(const Moment &end, const Outcome &outcome)
{
    const Puzzle &puzzle = end.puzzle();
    Exercise made{.problem = puzzle.setup().question,
                  .blank = puzzle.board(),
                  .solved = puzzle.frameAt(end).picture,
                  .answer = phrase("The answer is %1.", outcome.answer.left(200))};
    QStringList facts;
    for (const Option &option : puzzle.lesson().options) {
        if (option.placement == Placement::Main && puzzle.options().has(option.id)) {
            facts << phrase("%1: %2.", option.label, puzzle.options().text(option.id));
        }
    }
    if (puzzle.lesson().tiles == nullptr) {
        facts.prepend(
            phrase("Input: %1.", puzzle.problem()->plainText()->trimmed().replace(u'\n', " / ")));
        // The board has only what the input gave it.
        const Picture &solved = made.solved;
        made.blank = {solved.bounds, solved.extent, solved.axes, {}, solved.owner, plainGround()};
        if (const auto &finding = own::snapshotAt(end).finding; finding && finding->board.given) {
            made.blank.text = [given = finding->board.given](Cell cell, bool) {
                return CellText{given->box().contains(cell) ? given->texts[cell - given->corner]
                                                            : QString()};
            };
        }
    }
    for (const LegendEntry &kind : puzzle.problem()->kinds().values()) {
        const QString character = puzzle.problem()->kinds().key(kind);
        facts << (kind.role == Role::Ground ? phrase("Blank: %1.", kind.text)
                  : puzzle.problem()->kinds().size() == 2
                      ? phrase("Shaded: %1.", kind.text)
                      : phrase("%1: %2.", character, kind.text));
    }
    made.task = facts.join(u' ');
    made.code = puzzle.listing().texts;
    return made;
}

Failure generate(Setup &setup)
{
    const auto &lesson = static_cast<const FileLesson &>(*setup.lesson);
    const TileGrid *old = setup.scene.input ? gridOf(*setup.scene.input) : nullptr;
    Random random(setup.options[Seed]);
    const auto texts = newInputs(
        lesson,
        {old != nullptr ? GridSize{old->cells.height(), old->cells.width()} : GridSize{7, 7}},
        random);
    if (!texts) {
        return texts.error();
    }
    Input input{phrase("New input"), texts->value(0)};
    const Failure failure = lesson.readInto(input, setup.scene.options);
    setup.scene.input = input;
    return failure;
}

} // namespace

void addMakers(FileLesson &lesson)
{
    lesson.grading.cases = std::bind_front(casesOf, std::cref(lesson));
    lesson.grading.shrinks = lesson.tiles != nullptr && !lesson.declared.generates();
    lesson.drawExercise = std::bind_front(drawExercise, std::cref(lesson));
    lesson.exercise = exercise;
    if (lesson.tiles != nullptr || lesson.declared.generates()) {
        lesson.actions.push_back({Generate, generate, true});
        lesson.makerLabel = phrase("Make a new input");
    }
}

} // namespace gridstep::lesson_files
