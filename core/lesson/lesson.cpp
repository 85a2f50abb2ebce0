#include "core/lesson/lesson.h"

namespace gridstep {
namespace {

template <class T>
const T *withId(const std::vector<T> &items, const QString &id)
{
    const auto found =
        std::find_if(items.begin(), items.end(), [&id](const T &item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace

const Option *Lesson::option(const QString &wanted) const
{
    return withId(options, wanted);
}

const Method *Lesson::method(const QString &wanted) const
{
    return withId(methods, wanted);
}

const Example *Lesson::example(const QString &wanted) const
{
    return withId(examples, wanted);
}

Scene Lesson::sceneOf(const Example &example) const
{
    Scene scene{.lesson = id, .options = example.options};
    if (!example.text.isEmpty()) {
        scene.input = Input{example.label, example.text};
    }
    if (!example.method.isEmpty()) {
        scene.methods = {example.method};
    }
    return scene;
}

Scene Lesson::withInput(Scene scene, std::optional<Input> input) const
{
    scene.input = std::move(input);
    scene.visits.reset();
    for (const Option &each : options) {
        if (each.tiedToInput) {
            scene.options.remove(each.id);
        }
    }
    return scene;
}

} // namespace gridstep
