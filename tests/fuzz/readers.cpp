#include "core/catalog/registry.h"
#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "core/run/replay.h"

namespace gridstep {
namespace {

/// Whatever is accepted must also run, show its steps, and be saved and read back.
void exercise(const Scene &scene)
{
    constexpr Count MostCells = 3000;
    const auto puzzles = prepareScene(scene);
    if (!puzzles) {
        if (puzzles.error().cause.isEmpty()) {
            qFatal("A refusal has no cause");
        }
        return;
    }
    const PuzzlePtr &puzzle = puzzles->back();
    const auto again =
        parseSceneFile(QString::fromUtf8(sceneFileBytes(SceneFile::of(puzzle->scene()))));
    const auto reopened = again ? prepareScene(again->view.scene) : again.error();
    if (!reopened || reopened->back()->scene() != puzzle->scene()) {
        qFatal("A saved scene does not open as it was");
    }
    if (puzzle->layout().box.area() <= MostCells
        && puzzle->options().text("limit").toLongLong() < 40) {
        Replay replay = Replay::record(puzzle);
        for (const Count step : {replay.lastStep(), replay.lastStep() / 2, Count{0}}) {
            replay.frameAt(step);
        }
    }
}

/// The text's lines are the values of a lesson's options, in their order.
Scene withOptions(const Lesson &lesson, const QString &text)
{
    Scene scene{lesson.id};
    const QStringList values = text.split(u'\n');
    for (qsizetype i = 0; const Option *option : lesson.allOptions()) {
        scene.options.set(option->id, values.value(i++));
    }
    return scene;
}

void read(const QString &reader, const QString &text)
{
    const Input input{"input", text};
    if (reader == "scenario") {
        exercise({"maze", Input{"map", "....\n###."}, {{"scen", text}}});
    } else if (reader == "visits") {
        exercise({.lesson = "minefield",
                  .options = {{"limit", "2"}},
                  .methods = {"queue"},
                  .visits = input});
        for (const char *lesson : {"raptors", "maze"}) {
            exercise({.lesson = lesson, .visits = input});
        }
    } else if (reader == "scene") {
        if (auto file = sceneFor(input); file && !readSlides(file->slides)) {
            exercise(file->view.scene);
        }
    } else if (reader == "options") {
        for (const Lesson *lesson : lessons()) {
            exercise(withOptions(*lesson, text));
        }
    } else {
        const std::vector<Method> &methods = (*findLesson(reader))->methods;
        exercise({.lesson = reader,
                  .input = input,
                  .methods = {methods[text.size() % methods.size()].id}});
        // The same text by a key that its first characters give.
        const Options keys{{"walls", text.left(1)}, {"pieces", text.left(1)},
                           {"ends", text.right(2)}, {"costs", "true"},
                           {"keep-spaces", "true"}, {"as-drawn", "true"},
                           {"header", "yes"},       {"land-above", "1"}};
        Scene keyed{reader, input};
        for (qsizetype bit = 0; const QString &id : keys.all().keys()) {
            if (((text.size() >> bit++) & 1) != 0 && (*findLesson(reader))->option(id) != nullptr) {
                keyed.options.set(id, keys.text(id));
            }
        }
        exercise(keyed);
    }
}

} // namespace
} // namespace gridstep

/// GRIDSTEP_READER names the reader: a lesson, "scenario", "visits", "scene" or "options".
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    static const QString reader = qEnvironmentVariable("GRIDSTEP_READER", "scene");
    if (const auto text =
            gridstep::decodeText({reinterpret_cast<const char *>(data), qsizetype(size)})) {
        gridstep::read(reader, *text);
    }
    return 0;
}
