#include "core/catalog/registry.h"

#include "core/check/visits_puzzle.h"
#include "core/kit/prepare.h"

#include <utility>

namespace gridstep {

namespace minefield {
const Lesson &lesson();
}
namespace galaxies {
const Lesson &lesson();
}
namespace raptors {
const Lesson &lesson();
}
namespace compass {
const Lesson &lesson();
}
namespace maze {
const Lesson &lesson();
}
namespace islands {
const Lesson &lesson();
}
namespace queens {
const Lesson &lesson();
}
namespace trails {
const Lesson &lesson();
}

namespace {

QString idOf(const Method &method)
{
    return method.id;
}

QString idOf(const Option *option)
{
    return option->id;
}

template <class T>
QString spellingAmong(const std::vector<T> &items, const QString &typed)
{
    for (const T &item : items) {
        if (idOf(item).compare(typed, Qt::CaseInsensitive) == 0) {
            return idOf(item);
        }
    }
    return typed;
}

} // namespace

const std::vector<const Lesson *> &lessons()
{
    static const std::vector all{&minefield::lesson(), &galaxies::lesson(), &raptors::lesson(),
                                 &compass::lesson(),   &maze::lesson(),     &islands::lesson(),
                                 &queens::lesson(),    &trails::lesson()};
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
        const QString id = spellingAmong(lesson.allOptions(), entry.key());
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
    auto puzzles = prepareAll(**lesson, scene, wantsSteps || scene.visits.has_value());
    if (!puzzles || !scene.visits) {
        return puzzles;
    }
    const auto played = playVisits(puzzles->front(), *scene.visits);
    return played ? Result(std::vector{*played}) : played.error();
}

} // namespace gridstep
