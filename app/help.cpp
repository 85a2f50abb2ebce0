#include "app/help.h"

#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "ui/paint/cards.h"

namespace gridstep {
namespace {

void printSwitches(const Command &command)
{
    std::vector<QStringList> rows;
    rows.reserve(command.switches.size());
    for (const Switch &each : command.switches) {
        rows.push_back(
            {QString(each.name == "output" ? "-o, --%1 %2" : "--%1 %2").arg(each.name, each.shape),
             each.help});
    }
    printTable(rows, "  ");
    if (!command.takesLesson) {
        return;
    }
    QStringList ids;
    for (const Lesson *lesson : allLessons()) {
        ids << lesson->name();
    }
    printLine(phrase(
        "\nThe lessons are %1. Each has options of its own:\nsee 'gridstep LESSON --help'. FILE "
        "may be - for standard input, and a .gridstep scene\nmay stand in place of LESSON [FILE].",
        listed(ids, 30)));
    printLine(phrase(
        "\nA Python, Java or C++ file may stand in place of LESSON, to be run as it is. It takes\n"
        "--call 'name(arguments)' to call one function, and --board NAME to pick the table to "
        "draw. A file NAME.lesson.py is a lesson of your own."));
}

QStringList rowOf(const Option *given)
{
    const Option &option = *given;
    QStringList ids;
    for (const Choice &choice : option.choices) {
        ids << choice.id;
    }
    const bool saysDefault = *option.fallback != '\0' && option.kind != OptionKind::Flag;
    return {QString("--%1 %2").arg(option.id, ids.isEmpty() ? option.shape : ids.join(u'|')),
            saysDefault ? phrase("%1 (%2)", option.help, option.fallback) : QString(option.help)};
}

} // namespace

void printOverview(const std::vector<Command> &commands)
{
    printLine(phrase(
        "Gridstep shows grid algorithms one line at a time, forwards and backwards.\n\nUsage:"));
    for (const Command &command : commands) {
        printLine("  " + QString("gridstep %1 %2").arg(command.name, command.usage).simplified()
                  + "\n      " + command.purpose);
    }
    printLine(phrase("  gridstep COMMAND --help\n  gridstep --version\n\nOptions of the window:"));
    printSwitches(commands.front());
    printLine(phrase("\nExit status: 0 for any answer, 1 when a check finds a fault, 2 for bad "
                     "input or usage."));
}

void printHelp(const Command &command)
{
    printLine(
        phrase("Usage: gridstep %1 %2\n\n%3\n", command.name, command.usage, command.purpose));
    printSwitches(command);
}

void printLesson(const Lesson &lesson)
{
    printLine(lesson.name() + ": " + lesson.question);
    const auto printPart = [](const QString &title, const auto &items, auto toRow) {
        std::vector<QStringList> rows;
        std::transform(items.begin(), items.end(), std::back_inserter(rows), toRow);
        printLine("  " + title);
        printTable(rows, "    ");
    };
    printPart(phrase("Methods (--method NAME):"), lesson.methods,
              [](const Method &method) { return QStringList{method.id, titleOf(method)}; });
    printPart(phrase("Options:"), lesson.allOptions(), rowOf);
    printPart(phrase("Examples (--example NAME):"), lesson.examples,
              [](const Example &example) { return QStringList{example.id, example.label}; });
}

} // namespace gridstep
