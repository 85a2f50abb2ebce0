#include "app/arguments.h"

#include "core/catalog/registry.h"
#include "core/input/files.h"
#include "core/input/numbers.h"
#include "core/own/any_program.h"

#include "core/kit/scene_file.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace gridstep {
namespace {

/// Turns "--visits a b" into "--visits a --visits b", which is how the parser takes a list.
QStringList withListsSpeltOut(const QStringList &words)
{
    QStringList result;
    bool isInList = false;
    for (const QString &word : words) {
        if (word.startsWith(u'-') && word != "-") {
            isInList = word == "--visits" || word.startsWith("--visits=");
        } else if (isInList && result.constLast() != "--visits") {
            result << "--visits";
        }
        result << word;
    }
    return result;
}

/// All whose options could be meant, where the first word does not say. A scene or a file among the
/// words may bring a lesson of its own.
std::vector<const Lesson *> lessonsAmong(const QStringList &words)
{
    std::vector<const Lesson *> all{&own::noLesson()};
    if (words.filter(QRegularExpression("^--")).isEmpty()) {
        return all;
    }
    const std::vector<const Lesson *> listed = allLessons();
    all.insert(all.end(), listed.rbegin(), listed.rend());
    for (const QString &word : words) {
        const auto text =
            word.endsWith(".gridstep") && QFileInfo(word).isFile() ? readTextFile(word) : QString();
        const auto file = text && text->contains("\"lessons\"") ? parseSceneFile(*text) : Error{};
        for (const QString &id : file ? file->lessons() : QStringList{word}) {
            if (const auto lesson = file ? findLesson(id) : lessonNamed(id)) {
                all.push_back(*lesson);
            }
        }
    }
    return all;
}

Result<Count> parseStep(const QString &text)
{
    return text.compare("end", Qt::CaseInsensitive) == 0 ? EndStep : parseInteger(text, 0, EndStep);
}

} // namespace

Result<Arguments> parseArguments(const Command &command, const QStringList &words)
{
    QCommandLineParser parser;
    QMap<QString, bool> takesValue;
    for (const Switch &each : command.switches) {
        takesValue[each.name] = !each.shape.isEmpty();
    }
    const QStringList own = takesValue.keys();
    const auto named = lessonNamed(words.value(0));
    if (!named && !named.error().source.isEmpty()) {
        return named.error();
    }
    for (const Lesson *lesson : named ? std::vector{*named} : lessonsAmong(words)) {
        for (const Option *option : lesson->allOptions()) {
            if (command.takesLesson) {
                takesValue[option->id] = option->kind != OptionKind::Flag;
            }
        }
    }
    for (auto entry = takesValue.cbegin(); entry != takesValue.cend(); ++entry) {
        const QStringList names =
            entry.key() == "output" ? QStringList{"o", "output"} : QStringList{entry.key()};
        parser.addOption({names, {}, entry.value() ? "value" : ""});
    }
    if (!parser.parse(QStringList{"gridstep"} + withListsSpeltOut(words))) {
        if (const QStringList unknown = parser.unknownOptionNames(); named && !unknown.isEmpty()) {
            return Error{
                phrase("there is no option --%1 here; see '%2 --help'", unknown.front(),
                       QString("gridstep %1 %2").arg(command.name, words.front()).simplified())};
        }
        return Error{phrase("%1 See '%2 --help'.", parser.errorText(),
                            QString("gridstep " + command.name).trimmed())};
    }

    Arguments arguments{parser.positionalArguments()};
    for (auto entry = takesValue.cbegin(); entry != takesValue.cend(); ++entry) {
        const QString &name = entry.key();
        if (parser.isSet(name)) {
            (own.contains(name) ? arguments.switches : arguments.lessonOptions)[name] =
                entry.value() ? parser.values(name) : QStringList{"true"};
        }
    }
    if (const int most = command.takesLesson ? 2 : 0;
        arguments.operands.size() > most && !command.takesPrograms) {
        return Error{phrase("'%1' is one word too many; write a pair with no space, as in 3,4",
                            arguments.operands[most])};
    }
    return arguments;
}

void letRun(const Lesson &lesson, const Arguments &arguments)
{
    if (lesson.file != nullptr) {
        lesson.file->trust = arguments.has("unconfined") ? LessonFile::Trust::Unconfined
                                                         : LessonFile::Trust::Confined;
    }
}

Error wrongValue(const QString &name, const Error &error)
{
    return {phrase("--%1: %2", name, error.cause)};
}

Result<Count> integerOf(const Arguments &arguments, const QString &name, Count fallback,
                        Count least, Count most)
{
    auto number = parseInteger(arguments.value(name, QString::number(fallback)), least, most);
    return number ? number : wrongValue(name, number.error());
}

Result<QString> choiceOf(const Arguments &arguments, const QString &name,
                         const QStringList &choices)
{
    auto choice = chosenFrom(choices, arguments.value(name, choices.front()));
    return choice ? choice : wrongValue(name, choice.error());
}

Result<Options>
optionsOf(const Lesson &lesson, const Arguments &arguments,
          const std::function<Result<QString>(const QString &id, const QString &path)> &read)
{
    Options options;
    for (const QString &id : arguments.lessonOptions.keys()) {
        const Option *option = lesson.option(id);
        if (option == nullptr) {
            return Error{phrase("%1 has no option --%2; 'gridstep lessons' lists those that it has",
                                lesson.name(), id)};
        }
        QStringList values = arguments.lessonOptions[id];
        for (QString &value : values) {
            const bool isFile = option->kind == OptionKind::File;
            const auto clean =
                isFile ? (read ? read(id, value) : readTextFile(value)) : normalise(*option, value);
            if (!clean) {
                return isFile ? clean.error() : wrongValue(id, clean.error());
            }
            // An empty value would unset the option, and the file would pass for none.
            value = isFile && clean->isEmpty() ? "\n" : *clean;
        }
        options.set(id, option->kind == OptionKind::Pairs ? values.join(u',') : values.constLast());
    }
    return options;
}

Result<QString> outputOf(const Arguments &arguments, const QString &sample)
{
    if (arguments.value("output").isEmpty()) {
        return Error{phrase("name the file to write, as in -o %1", sample)};
    }
    return arguments.value("output");
}

Result<Count> stepOf(const Arguments &arguments, Count fallback)
{
    auto step = arguments.has("step") ? parseStep(arguments.value("step")) : fallback;
    return step ? step : wrongValue("step", step.error());
}

Result<StepRange> stepRangeOf(const Arguments &arguments)
{
    const QStringList ends = arguments.value("steps", ":").split(u':');
    if (ends.size() != 2) {
        return wrongValue("steps", {phrase("write FROM:TO, as in 0:100 or 50:end")});
    }
    const auto first = ends[0].isEmpty() ? Count{0} : parseInteger(ends[0], 0, EndStep);
    const auto last = ends[1].isEmpty() ? EndStep : parseStep(ends[1]);
    if (!first || !last) {
        return wrongValue("steps", (first ? last : first).error());
    }
    if (*first > *last) {
        return wrongValue("steps", {phrase("%1 comes after %2", *first, *last)});
    }
    return StepRange{*first, *last};
}

} // namespace gridstep
