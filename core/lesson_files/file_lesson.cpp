#include "core/lesson_files/file_lesson.h"

#include "core/kit/grid_problem.h"
#include "core/kit/grid_reader.h"
#include "core/lesson_files/inputs.h"
#include "core/lesson_files/method.h"
#include "core/lesson_files/problems.h"

#include <map>
#include <mutex>

namespace gridstep::lesson_files {
namespace {

QString capitalised(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

const char *kept(FileLesson &lesson, const QString &text)
{
    return lesson.texts.emplace_back(text.toUtf8()).constData();
}

void addOption(FileLesson &lesson, const Parameter &parameter)
{
    std::vector<Choice> &choices = lesson.choices.emplace_back();
    for (const QString &choice : parameter.choices) {
        choices.push_back({kept(lesson, choice), kept(lesson, choice)});
    }
    lesson.options.push_back(
        {.id = kept(lesson, idOf(parameter)),
         .label = kept(lesson, capitalised(QString(parameter.name).replace(u'_', u' '))),
         .help = kept(lesson, phrase("what the methods are given for %1", parameter.name)),
         .shape = parameter.kind == OptionKind::Flag
                      ? ""
                      : std::array{"N", "TEXT"}[int(parameter.isText)],
         .fallback = kept(lesson, parameter.usual),
         .least = parameter.isText ? 1 : -FarthestCoordinate,
         .most = parameter.isText ? 200 : FarthestCoordinate,
         .choices = choices,
         .kind = choices.empty() ? parameter.kind : OptionKind::Choice});
}

void addMethods(FileLesson &lesson)
{
    for (const Function &function : lesson.declared.methods) {
        const QString name = capitalised(QString(function.name).replace(u'_', u' '));
        QString label = function.title.isEmpty() ? name : function.title;
        lesson.methods.push_back({.id = idOf(function),
                                  .label = label.chopped(label.endsWith(u'.') ? 1 : 0),
                                  .script = ScriptMaker([&function](const Problem &problem) {
                                      return scriptOf(function, problem);
                                  }),
                                  .twin = function.isFlawed ? lesson.methods.front().id : QString(),
                                  .advice = function.advice});
        for (const Parameter &parameter : function.options) {
            if (lesson.option(idOf(parameter)) == nullptr) {
                addOption(lesson, parameter);
            }
        }
    }
}

void addTiles(FileLesson &lesson)
{
    QStringList characters;
    for (const CellKind &cell : lesson.declared.cells) {
        Tile tile{kept(lesson, cell.character), cell.role, nullptr, kept(lesson, cell.name)};
        if (!lesson.allTiles.empty()) {
            tile.brush = {tile.characters, kept(lesson, phrase("Paint: %1", cell.name)),
                          kept(lesson, phrase("Click or drag to paint: %1", cell.name))};
        }
        lesson.allTiles.push_back(tile);
        characters << quoted(cell.character);
    }
    lesson.tileSet = {.tiles = lesson.allTiles,
                      .hint =
                          kept(lesson, phrase("the lesson's CELLS are %1", listed(characters, 36))),
                      .mostCells = limits::CountedCells};
    lesson.tiles = &lesson.tileSet;
    lesson.brushes = {{"look", "Move the view", "Drag to move the view"}};
    lesson.options.insert(lesson.options.end(), {KeepSpaces, TrimSpaces, Header});
    lesson.actions = {
        {Size, [](Setup &setup) { return resizeOrMake(setup, phrase("New grid"), {8, 8}); }}};
    lesson.read = [&lesson](Input &input) { return readGrid(input, lesson.tileSet); };
    lesson.pose = posed<OfCells>;
}

Failure addExamples(FileLesson &lesson)
{
    for (const Sample &sample : lesson.declared.examples) {
        const auto cells =
            lesson.tiles != nullptr ? cellsIn(sample.text, *lesson.tiles) : TileCells();
        if (!cells) {
            const Count row = std::max<Count>(cells.error().line, 1);
            return Error{
                phrase("in row %1 of the example '%2', %3", row, sample.name, cells.error().cause),
                sample.line + (sample.hasLinePerRow ? row - 1 : 0)};
        }
        lesson.examples.push_back(
            {sample.name.toLower().replace(u' ', u'-'), capitalised(sample.name), sample.text});
    }
    return std::nullopt;
}

Failure declare(FileLesson &lesson, const LessonFile &file)
{
    auto declared = declaredIn(file.text);
    if (!declared) {
        return declared.error();
    }
    lesson.declared = std::move(*declared);
    lesson.file = &file;
    lesson.id = file.id;
    lesson.title = lesson.declared.title;
    lesson.question = lesson.declared.question;
    lesson.answerName = lesson.declared.answerName;
    lesson.pictureIsAnswer = true;
    lesson.recognises = [](const QString &) { return false; };
    addMethods(lesson);
    if (!lesson.declared.cells.empty()) {
        addTiles(lesson);
    } else {
        lesson.brushes = {{"cell", "Change a cell"}};
        lesson.read = readText;
        lesson.pose = posed<OfText>;
    }
    addMakers(lesson);
    return addExamples(lesson);
}

} // namespace

QString idOf(const Function &method)
{
    return method.name.toLower().replace(u'_', u'-');
}

QString idOf(const Parameter &parameter)
{
    static const QStringList taken =
        QString(
            "all as board call cases cells code compare costs count csv depth drawn ends example "
            "exercise frames generate h header help json keep-spaces key language method names "
            "numbered o output overwrite own paper parts pieces pixels play remarks results "
            "seconds seed size slide slides step steps theme trim-spaces trust unconfined "
            "version visits walls with without")
            .split(u' ');
    const QString id = parameter.name.toLower().replace(u'_', u'-');
    return taken.contains(id) || id.startsWith(u'-') ? "my-" + id : id;
}

Result<const Lesson *> lessonIn(const LessonFile &file)
{
    static std::mutex mutex;
    static std::map<const LessonFile *, std::pair<FileLesson, Failure>> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(&file);
    auto &[lesson, failure] = entry->second;
    if (isNew) {
        failure = declare(lesson, file);
    }
    return failure ? failure->in(file.fileName()) : Result<const Lesson *>(&lesson);
}

} // namespace gridstep::lesson_files
