#include "app/help.h"
#include "app/terminal.h"
#include "core/lessons/registry.h"

namespace gridstep {
namespace {

template <class Item, class Describe>
QJsonArray arrayOf(const std::vector<Item> &items, Describe describe)
{
    QJsonArray array;
    for (const Item &item : items) {
        array << describe(item);
    }
    return array;
}

QJsonObject describeMethod(const Method &method)
{
    return {{"id", method.id},
            {"label", method.label},
            {"flawed", method.isFlawed},
            {"listing", QJsonArray::fromStringList(method.listing)}};
}

QJsonObject describeOption(const Option &option)
{
    return {{"id", option.id},
            {"help", option.help},
            {"shape", option.shape},
            {"default", option.fallback},
            {"choices", arrayOf(option.choices, [](const Choice &choice) { return choice.id; })}};
}

QJsonObject describeLesson(const Lesson *lesson)
{
    const auto describeExample = [](const Example &example) {
        return QJsonObject{{"id", example.id}, {"label", example.label}};
    };
    return {{"id", lesson->id},
            {"title", lesson->title},
            {"question", lesson->question},
            {"methods", arrayOf(lesson->methods, describeMethod)},
            {"options", arrayOf(lesson->options, describeOption)},
            {"examples", arrayOf(lesson->examples, describeExample)}};
}

Result<Status> run(const Arguments &arguments)
{
    if (arguments.has("json")) {
        printJson({{"lessons", arrayOf(lessons(), describeLesson)}});
        return Status::Answered;
    }
    for (const Lesson *lesson : lessons()) {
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
            .run = run};
}

} // namespace gridstep
