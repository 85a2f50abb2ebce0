#include "core/kit/doubts.h"

#include "core/kit/prepare.h"

#include <QRegularExpression>

namespace gridstep {
namespace {

/// A scene as it is read in one way.
struct Trial
{
    Scene scene;
    Failure failure;
    QStringList answer; ///< Empty if that way makes no sense.
    QString whyNot;
};

bool hasEndInWall(const Puzzle &puzzle)
{
    const TileGrid &grid = *gridOf(*puzzle.scene().input);
    return std::ranges::any_of(grid.set.tiles, [&](const Tile &tile) {
        const auto end =
            tile.marker != nullptr ? puzzle.options().find(*tile.marker) : std::nullopt;
        return end && grid.set.tiles[grid.cells[*end]].role == Role::Blocked;
    });
}

Trial tried(const Lesson &lesson, Scene scene, Options way)
{
    way.fillFrom(scene.options);
    scene.options = way;
    Trial trial{scene};
    trial.failure = lesson.readInto(*trial.scene.input, way);
    const auto puzzle = trial.failure ? *trial.failure : prepareFastest(lesson, trial.scene);
    if (puzzle && !(*puzzle)->setup().unfinished && !hasEndInWall(**puzzle)) {
        const Outcome outcome = solve(**puzzle);
        // With no answer to go by, only ways that give the same grid agree.
        trial.answer << (lesson.awaitsRun() ? *(*puzzle)->problem()->plainText()
                                            : outcome.answerShown())
                     << outcome.details;
    } else {
        const Error inWall{phrase("an end is in a wall")};
        trial.whyNot = (puzzle ? (*puzzle)->setup().unfinished.value_or(inWall) : puzzle.error())
                           .cause.section(u';', 0, 0);
    }
    return trial;
}

/// A convention is not firm enough for an answer that only says there is no way through.
bool findsAWay(const Trial &trial)
{
    return !trial.answer.isEmpty() && trial.answer.front() != "0"
           && !trial.answer.front().startsWith("no ");
}

Error refusalOf(const Doubt &doubt, const std::vector<Trial> &trials)
{
    QStringList choices;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const Doubt::Way &way = doubt.ways[index];
        const QString value =
            way.value.contains(QRegularExpression("\\W")) ? u'\'' + way.value + u'\'' : way.value;
        const QString option = "--" + way.option + (value == "true" ? QString() : u' ' + value);
        if (index == 0 || !trials[index].answer.isEmpty()) {
            choices << phrase("%1 if %2", option, way.says);
        }
    }
    const QString all = choices.join(phrase(", or "));
    return {
        trials.front().answer.isEmpty()
            ? phrase("if %1, then %2; give %3", doubt.ways.front().says, trials.front().whyNot, all)
            : phrase("the answer depends on how this is read; give %1", all),
        doubt.line, doubt.line > 0 ? 1 : 0};
}

Result<Trial> settled(const Lesson &lesson, const Scene &scene, const Doubt &doubt)
{
    std::vector<Trial> trials;
    for (const Doubt::Way &way : doubt.ways) {
        trials.push_back(tried(lesson, scene, {{way.option, way.value}}));
        if (doubt.isConvention && findsAWay(trials.front())) {
            return trials.front();
        }
    }
    const auto makesSense = [](const Trial &trial) { return !trial.answer.isEmpty(); };
    const auto sensible = std::ranges::find_if(trials, makesSense);
    const Trial &taken = sensible == trials.end() || doubt.isConvention || !doubt.mayGiveWay
                             ? trials.front()
                             : *sensible;
    const auto disagrees = [&](const Trial &trial) {
        return makesSense(trial) && trial.answer != taken.answer;
    };
    return std::ranges::any_of(trials, disagrees) ? Result<Trial>(refusalOf(doubt, trials)) : taken;
}

} // namespace

Failure readAndSettle(const Lesson &lesson, Scene &scene)
{
    Failure failure = lesson.readInto(*scene.input, scene.options);
    while (!scene.input->doubts.empty()) {
        const auto trial = settled(lesson, scene, scene.input->doubts.front());
        if (!trial) {
            return trial.error();
        }
        // If no way makes sense, the reader's own words say best what is wrong.
        if (trial->answer.isEmpty() && (failure || trial->failure)) {
            return failure;
        }
        scene = trial->scene;
        failure = trial->failure;
    }
    return failure;
}

} // namespace gridstep
