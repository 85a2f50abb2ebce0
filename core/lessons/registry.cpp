#include "core/lessons/registry.h"

#include "core/check/visits_puzzle.h"
#include "core/lessons/compass/lesson.h"
#include "core/lessons/galaxies/lesson.h"
#include "core/lessons/maze/lesson.h"
#include "core/lessons/minefield/lesson.h"
#include "core/lessons/raptors/lesson.h"
#include "core/text/phrase.h"

#include <utility>

namespace gridstep {
namespace {

template <class T>
QString spellingAmong(const std::vector<T> &items, const QString &typed)
{
    for (const T &item : items) {
        if (item.id.compare(typed, Qt::CaseInsensitive) == 0) {
            return item.id;
        }
    }
    return typed;
}

} // namespace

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

Scene withNamesSettled(Scene scene)
{
    const auto found = findLesson(scene.lesson);
    if (!found) {
        return scene;
    }
    const Lesson &lesson = **found;
    scene.lesson = lesson.id;
    for (QString &method : scene.methods) {
        method = spellingAmong(lesson.methods, method);
    }
    const QMap<QString, QString> typed = std::exchange(scene.options, {}).all();
    for (auto entry = typed.begin(); entry != typed.end(); ++entry) {
        const QString id = spellingAmong(lesson.options, entry.key());
        const Option *option = lesson.option(id);
        const auto value = option != nullptr ? normalise(*option, entry.value()) : entry.value();
        scene.options.set(id, value ? *value : entry.value());
    }
    return scene;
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
