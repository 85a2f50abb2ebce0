#include "core/exam/paper.h"

#include "core/catalog/routing.h"
#include "core/catalog/students.h"
#include "core/grid/random.h"
#include "core/input/files.h"
#include "core/kit/prepare.h"
#include "core/kit/scene_file.h"

#include <QFileInfo>

namespace gridstep::exam {
namespace {

Result<Task> taskOf(const Scene &scene, const Lesson &lesson, const std::stop_token &stop)
{
    const auto right = prepareFastest(lesson, scene);
    const auto plain = right ? (*right)->problem()->plainForm() : right.error();
    if (const Failure failure = plain ? (*right)->setup().unfinished : plain.error()) {
        return *failure;
    }
    const Outcome outcome = solve(**right, {.stop = stop});
    if (outcome.failure) {
        return *outcome.failure;
    }
    return Task{.problem = (*right)->problem(), .expected = outcome.answer};
}

Failure checkSettings(const Settings &settings)
{
    const Lesson &lesson = *settings.lesson;
    if (lesson.awaitsRun()) {
        return Error{phrase("this lesson has not been run yet; run it first")};
    }
    if (lesson.grading.cases == nullptr) {
        return Error{phrase("this lesson has no inputs to test a program on")};
    }
    const QString &extra = lesson.grading.extra.first;
    if (!settings.without.isEmpty() && settings.without != extra) {
        return Error{extra.isEmpty() ? phrase("%1 has no kind of cell to leave out", lesson.name())
                                     : phrase("%1 can be tested without %2, but not without '%3'",
                                              lesson.name(), extra, settings.without.left(40))};
    }
    if (!settings.without.isEmpty() && !settings.casesFolder.isEmpty()) {
        return Error{
            phrase("your own inputs are tried as they are, so leave out the %1 yourself", extra)};
    }
    for (const Action &action : lesson.actions) {
        if (action.isRandom && settings.options.has(action.request.id)) {
            return Error{
                phrase("a test makes its own inputs, so it takes no option %1", action.request.id)};
        }
    }
    return std::nullopt;
}

Result<TestCases> casesFor(const Settings &settings)
{
    const Grading &grading = settings.lesson->grading;
    Random random(settings.seed);
    auto drawn = grading.cases(random);
    if (!drawn) {
        return drawn;
    }
    TestCases &cases = *drawn;
    const bool isFixed = settings.options.has(grading.numberOption);
    const Count number = settings.options.text(grading.numberOption).toLongLong();
    cases.resize(isFixed && grading.countsUp ? number : cases.size());
    for (Count place = 0; TestCase &input : cases) {
        input.number = isFixed ? (grading.countsUp ? ++place : number) : input.number;
        for (QStringList &row : input.rows) {
            if (!settings.without.isEmpty()) {
                const QChar ground(settings.lesson->tiles->tiles[0].characters[0]);
                row.replaceInStrings(grading.extra.second, QString(ground));
            }
        }
    }
    return cases;
}

/// An input that the options do not suit, such as one with no room for the start, is left out.
Result<std::vector<Task>> drawnTasks(const Settings &settings, const std::stop_token &stop)
{
    std::vector<Task> tasks;
    QSet<QString> texts;
    Error refusal;
    const auto drawn = casesFor(settings);
    if (!drawn) {
        return drawn.error();
    }
    const TestCases &cases = *drawn;
    for (auto input = cases.begin(); input != cases.end(); ++input) {
        const bool isNew = std::find(cases.begin(), input, *input) == input;
        const auto task = isNew ? taskFor(*input, settings, stop) : refusal;
        if (!task) {
            refusal = {task.error().cause};
        } else if (const QString text = *task->problem->plainText(); !texts.contains(text)) {
            texts << text;
            tasks.push_back(*task);
        }
    }
    if (tasks.empty()) {
        return Error{phrase("these options suit none of the test's inputs: %1", refusal.cause)};
    }
    return tasks;
}

Result<Task> taskIn(const QString &path, const Settings &settings, const std::stop_token &stop)
{
    const auto text = readTextFile(path);
    if (!text) {
        return text.error();
    }
    Scene scene{settings.lesson->id, Input{path, *text}};
    if (looksLikeScene(*text)) {
        const auto saved = sceneFor(*scene.input);
        if (!saved || lessonName(saved->view.scene.lesson) != settings.lesson->name()) {
            return saved ? Error{phrase("this scene is for another lesson")} : saved.error();
        }
        scene = {scene.lesson, saved->view.scene.input, saved->view.scene.options};
    }
    const Options its = std::exchange(scene.options, settings.options);
    scene.options.fillFrom(its);
    return taskOf(scene, *settings.lesson, stop);
}

Result<std::vector<Task>> teachersTasks(const Settings &settings, const std::stop_token &stop)
{
    if (!QFileInfo(settings.casesFolder).isDir()) {
        return Error{phrase("there is no such folder of inputs")}.in(settings.casesFolder);
    }
    const auto entries = studentsAmong({settings.casesFolder});
    std::vector<Task> tasks;
    for (const Student &entry : entries ? *entries : std::vector<Student>()) {
        // The right answers are worked out here, so a judge's files of them are not needed.
        const QString suffix = QFileInfo(entry.path).suffix();
        if (suffix == "out" || suffix == "ans" || suffix == "md") {
            continue;
        }
        auto task = taskIn(entry.path, settings, stop);
        if (!task) {
            return task.error().in(entry.path);
        }
        task->file = QFileInfo(entry.path).fileName();
        tasks.push_back(*task);
    }
    if (tasks.empty()) {
        return Error{phrase("this folder holds no input")}.in(settings.casesFolder);
    }
    std::ranges::stable_sort(tasks, {}, [](const Task &task) {
        return std::pair(task.problem->plainText()->size(), *task.problem->plainText());
    });
    return tasks;
}

} // namespace

Result<Task> taskFor(const TestCase &input, const Settings &settings, const std::stop_token &stop)
{
    const Grading &grading = settings.lesson->grading;
    Scene scene{.lesson = settings.lesson->id, .options = settings.options};
    if (!grading.numberOption.isEmpty()) {
        const QString number = QString::number(input.number);
        const QString fixed =
            grading.countsUp ? QString() : scene.options.text(grading.numberOption);
        if (input.number < grading.leastNumber || (!fixed.isEmpty() && fixed != number)) {
            return Error{phrase("a program need not expect %1", input.number)};
        }
        scene.options.set(grading.numberOption, number);
    }
    QString text;
    for (const QStringList &row : input.rows) {
        text += row.join(grading.separator) + u'\n';
    }
    if (!text.isEmpty()) {
        scene.input = Input{phrase("From the test"), text};
    }
    auto task = taskOf(scene, *settings.lesson, stop);
    if (task && grading.shrinks) {
        task->input = input;
    }
    return task;
}

Result<Paper> paperFor(const Settings &settings, const std::stop_token &stop)
{
    if (const Failure failure = checkSettings(settings)) {
        return *failure;
    }
    const auto tasks =
        settings.casesFolder.isEmpty() ? drawnTasks(settings, stop) : teachersTasks(settings, stop);
    return tasks ? Result(Paper{settings, *tasks}) : tasks.error();
}

} // namespace gridstep::exam
