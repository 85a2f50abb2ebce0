#include "app/help.h"
#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/kit/prepare.h"

namespace gridstep {
namespace {

template <class Items, class Describe>
QJsonArray arrayOf(const Items &items, Describe describe)
{
    QJsonArray array;
    for (const auto &item : items) {
        array << describe(item);
    }
    return array;
}

QJsonObject describeMethod(const Lesson *lesson, const Method &method)
{
    // A listing can depend on the options. This is the one for the built-in input.
    Scene scene = lesson->sceneOf(lesson->examples.front());
    scene.methods = {method.id};
    scene.options.fillFrom(method.suggests);
    const PuzzlePtr puzzle = *prepare(*lesson, scene, false);
    return {{"id", method.id},
            {"label", method.label},
            {"flawed", method.isFlawed()},
            {"listing", QJsonArray::fromStringList(puzzle->listing().texts)}};
}

QJsonObject describeOption(const Option *option)
{
    return {{"id", option->id},
            {"help", QString(option->help)},
            {"shape", option->shape},
            {"default", option->fallback},
            {"choices", arrayOf(option->choices, [](const Choice &choice) { return choice.id; })}};
}

QJsonObject describeLesson(const Lesson *lesson)
{
    const auto describeExample = [](const Example &example) {
        return QJsonObject{{"id", example.id}, {"label", example.label}};
    };
    return {{"id", lesson->name()},
            {"title", lesson->title},
            {"question", lesson->question},
            {"methods", arrayOf(lesson->methods, std::bind_front(describeMethod, lesson))},
            {"options", arrayOf(lesson->allOptions(), describeOption)},
            {"examples", arrayOf(lesson->examples, describeExample)}};
}

Result<Status> runLessons(const Arguments &arguments)
{
    for (const QString &path : lessonsInFolder()) {
        if (const auto lesson = lessonNamed(path); !lesson) {
            printNotices({lesson.error().text()});
        }
    }
    if (arguments.has("json")) {
        printJson({{"lessons", arrayOf(allLessons(), describeLesson)}});
        return Status::Answered;
    }
    for (const Lesson *lesson : allLessons()) {
        if (lesson != lessons().front()) {
            printLine();
        }
        printLesson(*lesson);
    }
    return Status::Answered;
}

} // namespace

Command lessonsCommand()
{
    return {.name = "lessons",
            .usage = "[--json]",
            .purpose = phrase("Lists the lessons with their methods, options and examples."),
            .switches = {jsonSwitch()},
            .takesLesson = false,
            .run = runLessons};
}

} // namespace gridstep
