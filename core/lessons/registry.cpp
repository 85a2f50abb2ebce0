#include "core/lessons/registry.h"

#include "core/check/visits_puzzle.h"
#include "core/lessons/compass/lesson.h"
#include "core/lessons/galaxies/lesson.h"
#include "core/lessons/maze/lesson.h"
#include "core/lessons/minefield/lesson.h"
#include "core/lessons/raptors/lesson.h"
#include "core/text/phrase.h"

namespace gridstep {

const std::vector<const Lesson *> &lessons()
{
    static const std::vector all{&minefield::lesson(), &galaxies::lesson(), &raptors::lesson(),
                                 &compass::lesson(), &maze::lesson()};
    return all;
}

Result<const Lesson *> findLesson(const QString &id)
{
    QStringList ids;
    for (const Lesson *lesson : lessons()) {
        if (lesson->id.compare(id, Qt::CaseInsensitive) == 0) {
            return lesson;
        }
        ids << lesson->id;
    }
    return Error{phrase("there is no lesson '%1'; the lessons are %2", id.left(40), listed(ids))};
}

Result<std::vector<PuzzlePtr>> prepareScene(const Scene &scene, bool wantsSteps)
{
    const auto lesson = findLesson(scene.lesson);
    if (!lesson) {
        return lesson.error();
    }
    if (scene.methods.size() > 2) {
        return Error{
            phrase("two methods can be compared, but not %1", Count(scene.methods.size()))};
    }
    auto first = prepare(**lesson, scene, wantsSteps || scene.visits.has_value());
    if (first && scene.visits) {
        first = playVisits(*first, *scene.visits);
    }
    if (!first) {
        return first.error();
    }
    if (scene.methods.size() < 2 || scene.visits) {
        return std::vector{*first};
    }

    // The first has drawn any seed, and both must have the same input.
    const auto second = prepare(**lesson, (*first)->scene(), wantsSteps, 1);
    if (!second) {
        return second.error();
    }
    return std::vector{*first, *second};
}

} // namespace gridstep
