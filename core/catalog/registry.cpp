#include "core/catalog/registry.h"

#include "core/check/visits_puzzle.h"
#include "core/kit/prepare.h"

#include "core/lesson_files/file_lesson.h"
#include "core/own/any_program.h"
#include "core/own/own_code.h"

#include <QDir>
#include <QStandardPaths>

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

/// The puzzles of a scene that has the student's code among its methods.
Result<std::vector<PuzzlePtr>> prepareWithCode(const Lesson &lesson, Scene scene, bool wantsSteps)
{
    const QStringList methods = scene.methods;
    if (methods.count(Program::MethodId) > 1 || methods.size() > Scene::MostMethods) {
        return Error{
            phrase("your own code can be compared with one or two of the lesson's methods")};
    }
    scene.code = scene.code.value_or(own::starterFor(lesson));
    const auto right = prepareFastest(lesson, scene);
    if (!right) {
        return right.error();
    }
    const ProblemPtr &problem = (*right)->problem();
    // Where the board has no edge, the cells that matter are those that a search can reach.
    const auto search = problem->board().bounds == WholePlane && wantsSteps
                            ? Puzzle::of(problem, lesson.methods.front())
                            : (*right);
    const Box bounds = problem->board().bounds;
    std::vector<PuzzlePtr> puzzles;
    for (const QString &id : methods) {
        const auto method =
            id == Program::MethodId ? Result(&own::method()) : findMethod(lesson, id, wantsSteps);
        Result<PuzzlePtr> puzzle = method ? search : method.error();
        if (puzzle && *method == &own::method()) {
            const Box endless = wantsSteps ? (*search)->layout().box : Box::around({});
            puzzle = own::puzzleFor((*right), bounds == WholePlane ? endless : bounds);
        } else if (puzzle) {
            puzzle = Puzzle::of(problem, **method);
        }
        if (!puzzle) {
            return puzzle.error();
        }
        puzzles.push_back(*puzzle);
    }
    return puzzles;
}

} // namespace

const std::vector<const Lesson *> &lessons()
{
    static const std::vector all{&minefield::lesson(), &galaxies::lesson(), &raptors::lesson(),
                                 &compass::lesson(),   &maze::lesson(),     &islands::lesson(),
                                 &queens::lesson(),    &trails::lesson()};
    return all;
}

QString lessonsFolder()
{
    return qEnvironmentVariable("GRIDSTEP_LESSONS",
                                QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                                    + "/Gridstep lessons");
}

QStringList lessonsInFolder()
{
    const QDir folder(lessonsFolder());
    QStringList paths;
    for (const QString &name : folder.entryList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        paths.insert(paths.size(), LessonFile::isName(name) ? 1 : 0, folder.filePath(name));
    }
    return paths;
}

std::vector<const Lesson *> allLessons()
{
    std::vector<const Lesson *> all = lessons();
    for (const LessonFile *file : LessonFile::shipped()) {
        all.push_back(*lesson_files::lessonIn(*file));
    }
    for (const QString &path : lessonsInFolder()) {
        if (const auto lesson = lessonNamed(path);
            lesson && std::ranges::count(all, *lesson) == 0) {
            all.push_back(*lesson);
        }
    }
    return all;
}

Result<const Lesson *> findLesson(const QString &id)
{
    if (id == own::noLesson().id) {
        return &own::noLesson();
    }
    QStringList ids;
    for (const Lesson *lesson : lessons()) {
        if (lesson->id.compare(id, Qt::CaseInsensitive) == 0) {
            return lesson;
        }
        ids << lesson->id;
    }
    for (const QString &spelling : {id, id.toLower()}) {
        if (const LessonFile *file = LessonFile::withId(spelling)) {
            return lesson_files::lessonIn(*file);
        }
    }
    std::ranges::transform(LessonFile::shipped(), std::back_inserter(ids), &LessonFile::id);
    return Error{
        phrase("there is no lesson '%1'; the lessons are %2", id.left(40), listed(ids, 20))};
}

QString lessonPathFor(const QString &word)
{
    if (LessonFile::isName(word)) {
        return word;
    }
    const QString inFolder = QDir(lessonsFolder()).filePath(word + LessonFile::Suffix);
    return !findLesson(word) && QFileInfo(inFolder).isFile() ? inFolder : QString();
}

Result<const Lesson *> lessonNamed(const QString &word)
{
    const QString path = lessonPathFor(word);
    if (path.isEmpty()) {
        return findLesson(word);
    }
    const auto file = LessonFile::at(path);
    auto lesson = file ? lesson_files::lessonIn(**file) : file.error();
    return lesson ? lesson
                  : Error{lesson.error().cause, lesson.error().line, lesson.error().column, path};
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

std::vector<PuzzlePtr> inLanguage(std::vector<PuzzlePtr> puzzles, std::optional<Language> language)
{
    for (PuzzlePtr &puzzle : puzzles) {
        puzzle = puzzle->in(language.value_or(Language::Python));
    }
    return puzzles;
}

Result<std::vector<PuzzlePtr>> prepareScene(const Scene &scene, bool wantsSteps)
{
    const auto lesson = findLesson(scene.lesson);
    if (!lesson) {
        return lesson.error();
    }
    if (*lesson == &own::noLesson()) {
        if (scene.visits || scene.methods.size() > 1) {
            return Error{
                phrase("a program with no lesson has nothing to be held against; name a lesson")};
        }
        Scene alone = scene;
        alone.methods = scene.methods.isEmpty() ? QStringList{Program::MethodId} : scene.methods;
        alone.code = scene.code.value_or(own::starterFor(**lesson));
        return prepareAll(**lesson, alone, wantsSteps);
    }
    if (scene.runsCode()) {
        return prepareWithCode(**lesson, scene, wantsSteps);
    }
    Scene plain = scene;
    plain.methods.removeAll(Program::MethodId);
    // A starter that was only looked at is not worth keeping.
    if (plain.code && plain.code == own::starterFor(**lesson)) {
        plain.code.reset();
    }
    auto puzzles = prepareAll(**lesson, plain, wantsSteps || scene.visits.has_value());
    if (!puzzles || !scene.visits) {
        return puzzles;
    }
    const auto played = playVisits(puzzles->front(), *scene.visits);
    return played ? Result(std::vector{*played}) : played.error();
}

} // namespace gridstep
