#include "app/request.h"

#include "app/terminal.h"
#include "core/catalog/registry.h"
#include "core/catalog/routing.h"
#include "core/input/files.h"
#include "core/run/worksheet.h"

#include "core/own/any_program.h"
#include "core/own/own_code.h"
#include "core/own/sources.h"
#include "ui/export/picture_input.h"
#include <QFileInfo>

namespace gridstep {

std::vector<Switch> Request::switches(const std::vector<Switch> &others)
{
    std::vector<Switch> all{
        {"method", "NAME", phrase("the method to run")},
        {"example", "NAME", phrase("a built-in input, in place of FILE")},
        {"exercise", "CODE", phrase("a worksheet's exercise, in place of FILE")},
        {"code", "PROGRAM", phrase("a student's Python, Java or C++, run as the method")},
        cellsSwitch(),
        {"as", "visits|set|path",
         phrase("what a student's log is: cells in the order visited, in any order, or a path")},
        {"seconds", "N", phrase("how long that program may run (10, or 30 with steps)")},
        {"trust", {}, phrase("run the code that a scene holds")},
        unconfinedSwitch(),
        slideSwitch()};
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

Result<Request> Request::from(const Arguments &arguments, bool namingIsAsking)
{
    Request request;
    if (const Failure failure = request.readOperands(arguments.operands)) {
        return *failure;
    }
    if (const Failure failure = request.pickSlide(arguments)) {
        return *failure;
    }
    const auto lesson = findLesson(request.m_file.view.scene.lesson);
    if (!lesson) {
        return request.located(lesson.error());
    }
    for (const QString &id : request.m_file.lessons()) {
        const auto named = lessonNamed(arguments.operands.front());
        const auto held = findLesson(id);
        if (held && (arguments.has("trust") || (namingIsAsking && named && *named == *held))) {
            letRun(**held, arguments);
        }
    }
    if (const Failure failure = request.readBuiltIn(**lesson, arguments)) {
        return *failure;
    }
    if (const Failure failure = request.readOptions(**lesson, arguments)) {
        return *failure;
    }
    if (const Failure failure = request.readMethods(**lesson, arguments)) {
        return *failure;
    }

    if (const Failure failure = request.readProgram(**lesson, arguments)) {
        return *failure;
    }
    if (arguments.has("language")) {
        QStringList ids;
        std::ranges::transform(LanguageChoices, std::back_inserter(ids), &Choice::id);
        const auto id = choiceOf(arguments, "language", ids);
        if (!id) {
            return id.error();
        }
        request.m_file.view.language = request.m_language = Language(ids.indexOf(*id));
    }
    if (arguments.has("exercise")) {
        const auto code = integerOf(arguments, "exercise", 0, 0, limits::Seed);
        const auto exercise =
            code ? exerciseFor(**lesson, request.m_file.view.scene, *code) : code.error();
        if (!exercise) {
            return exercise.error();
        }
        request.m_file.view.scene = exercise->scene;
    }
    return request;
}

Result<QString> Request::readText(const QString &path)
{
    m_read << path;
    return readTextFile(path);
}

Result<Input> Request::readInput(const QString &path)
{
    // A scene goes to other machines, so it names its input without the folder.
    const QString name = QFileInfo(sourceName(path)).fileName();
    m_read << path;
    m_paths[name] = sourceName(path);
    return readInputFile(name, path);
}

Failure Request::readOperands(const QStringList &operands)
{
    if (operands.isEmpty()) {
        return Error{phrase("name a lesson or a scene; 'gridstep lessons' lists the lessons")};
    }
    const QString &path = operands.constLast();
    const auto lesson = lessonNamed(operands.front());
    if (!lesson && !lesson.error().source.isEmpty()) {
        return lesson.error();
    }
    if (const QString own = lessonPathFor(operands.front()); lesson && !own.isEmpty()) {
        m_read << own;
        m_paths[(*lesson)->file->fileName()] = own;
    }
    if (!lesson && own::isProgramName(operands.front())) {
        const auto text = readText(operands.front());
        if (!text || own::isProgram({operands.front(), *text}) || operands.size() == 2) {
            return text ? readAlone(operands) : text.error();
        }
    }
    const bool looksLikePath =
        path == "-" || path.contains(u'.') || path.contains(u'/') || QFileInfo(path).isFile();
    if (!lesson && (operands.size() == 2 || !looksLikePath)) {
        return lesson.error();
    }
    if (lesson && operands.size() == 1) {
        m_file.view.scene.lesson = (*lesson)->id;
        return std::nullopt;
    }

    const auto input = readInput(path);
    if (!input) {
        return input.error();
    }
    const bool isScene = looksLikeScene(input->text);
    const auto file =
        lesson && !isScene ? SceneFile::of({(*lesson)->id, *input}) : sceneFor(*input);
    if (!file) {
        return located(file.error());
    }
    m_file = *file;
    if (isScene) {
        m_scenePath = path;
        m_paths.clear();
    }
    return std::nullopt;
}

Failure Request::readAlone(const QStringList &operands)
{
    const auto input = operands.size() == 2 ? readText(operands.back()) : QString();
    if (!input) {
        return input.error();
    }
    const QString name = QFileInfo(sourceName(operands.back())).fileName();
    m_programPath = operands.front();
    m_file.view.scene = {.lesson = own::noLesson().id,
                         .input = operands.size() == 2 ? Input{name, *input} : own::noInput(),
                         .methods = {Program::MethodId}};
    return std::nullopt;
}

Failure Request::pickSlide(const Arguments &arguments)
{
    const Count slides = std::max<Count>(std::ssize(m_file.slides), 1);
    const auto number = integerOf(arguments, "slide", 1, 1, Slide::End);
    if (!number) {
        return number.error();
    }
    if (arguments.has("slide") && m_scenePath.isEmpty()) {
        return Error{phrase("--slide picks from a saved scene; name one")};
    }
    if (*number > slides) {
        return located({phrase("there is no slide %1: the last is %2", *number, slides)});
    }
    // A scene with bookmarks has a step of its own.
    if (!m_file.slides.empty() && (arguments.has("slide") || !m_file.isOneRun)) {
        if (m_file.view != m_file.slides.front() && !arguments.has("slide")) {
            m_ownView = m_file.view;
        }
        m_slide = *number - 1;
        // Unless one is named, a command is about the first slide that has a run.
        const auto run =
            std::ranges::find_if(m_file.slides, [](const Slide &slide) { return !slide.text; });
        if (!arguments.has("slide") && m_file.slides.front().text && run != m_file.slides.end()) {
            m_ownView = m_file.view;
            m_slide = run - m_file.slides.begin();
        }
        m_file.view = m_file.slides[*m_slide];
    }
    m_asSaved = scene();
    if (const auto named = lessonNamed(arguments.operands.front());
        named && (*named)->name() != lessonName(scene().lesson)) {
        return located({phrase("this scene is for %1, not %2", lessonName(scene().lesson).left(40),
                               (*named)->name())});
    }
    return std::nullopt;
}

Failure Request::readBuiltIn(const Lesson &lesson, const Arguments &arguments)
{
    const bool hasFile = m_file.view.scene.input || !m_scenePath.isEmpty();
    if (int(hasFile) + int(arguments.has("example")) + int(arguments.has("exercise")) > 1) {
        return Error{phrase("give only one of a file, --example and --exercise")};
    }
    if (arguments.has("example")) {
        QStringList ids;
        for (const Example &example : lesson.examples) {
            ids << example.id;
        }
        const auto id = choiceOf(arguments, "example", ids);
        if (!id) {
            return id.error();
        }
        m_file.view.scene = lesson.sceneOf(*lesson.example(*id));
    }
    return std::nullopt;
}

Failure Request::readOptions(const Lesson &lesson, const Arguments &arguments)
{
    const auto given = optionsOf(lesson, arguments, [this](const QString &id, const QString &path) {
        m_paths[id] = sourceName(path);
        return readText(path);
    });
    if (!given) {
        return given.error();
    }
    for (const QString &id : arguments.lessonOptions.keys()) {
        m_file.view.scene.options.set(id, given->text(id));
    }
    return std::nullopt;
}

Failure Request::readMethods(const Lesson &lesson, const Arguments &arguments)
{
    Scene &scene = m_file.view.scene;
    if (arguments.has("method") && arguments.has("code")) {
        return Error{phrase("--code is the method; give another with --compare")};
    }
    if (arguments.has("method") || arguments.has("code")) {
        scene.methods = {arguments.value("method", Program::MethodId)};
        scene.visits.reset();
    }
    if (arguments.has("compare")) {
        scene.methods = QStringList{scene.methods.value(0, lesson.methods.front().id)}
                        + arguments.switches["compare"];
    }
    scene = withNamesSettled(scene);
    if (arguments.has("play")) {
        const auto log = readInput(arguments.value("play"));
        if (!log) {
            return log.error();
        }
        scene.visits = *log;
    }
    const auto kind =
        arguments.has("as") ? choiceOf(arguments, "as", {"visits", "set", "path"}) : scene.log.kind;
    const auto cells =
        arguments.has("cells") ? choiceOf(arguments, "cells", {"xy", "rc"}) : scene.log.cells;
    if (!kind || !cells) {
        return (kind ? cells : kind).error();
    }
    if (scene.visits || arguments.has("visits")) {
        scene.log = {*kind == "visits" ? QString() : *kind, *cells};
    }
    return std::nullopt;
}

Failure Request::readProgram(const Lesson &lesson, const Arguments &arguments)
{
    Scene &scene = m_file.view.scene;
    if (!m_programPath.isEmpty() && arguments.has("code")) {
        return Error{phrase("--code is for a lesson; name one in place of %1", m_programPath)};
    }
    m_programPath = arguments.value("code", m_programPath);
    if (arguments.has("code") || !m_programPath.isEmpty()) {
        const QFileInfo file(sourceName(m_programPath));
        const auto text = readText(m_programPath);
        const auto program = text ? own::programIn({file.fileName(), *text}) : text.error();
        if (!program) {
            return program.error();
        }
        scene.code = *program;
        scene.code->folder = file.isFile() ? file.absolutePath() : QString();
        scene.code->mayRun = true;
    }
    if (scene.runsCode() && !scene.code) {
        scene.code = own::starterFor(lesson);
    }
    for (Slide &slide : m_file.slides) {
        if (slide.scene.code) {
            slide.scene.code->mayRun = arguments.has("trust");
            slide.scene.code->isUnconfined = arguments.has("unconfined");
        }
    }
    if (!scene.code) {
        return arguments.has("seconds")
                   ? Error{phrase("--seconds is for a program; give one with --code")}
                   : Failure();
    }
    if (const QString board = arguments.lessonOptions.value(own::BoardName.id, {"input"}).back();
        board != "input" && own::linesOf(*scene.code).filter(board).isEmpty()) {
        return wrongValue(own::BoardName.id,
                          {phrase("the program has no variable %1", board.left(40))});
    }
    const auto cells =
        arguments.has("cells") ? choiceOf(arguments, "cells", {"xy", "rc"}) : scene.code->cells;
    const auto seconds = cells ? integerOf(arguments, "seconds", 1, 1, 86'400) : cells.error();
    if (!seconds) {
        return seconds.error();
    }
    scene.code->cells = *cells;
    scene.code->isUnconfined = arguments.has("unconfined");
    scene.code->seconds = arguments.has("seconds") ? std::optional(*seconds) : std::nullopt;
    scene.code->mayRun = scene.code->mayRun || arguments.has("trust");
    return std::nullopt;
}

Failure Request::checkTrust(const Scene &scene) const
{
    if (const auto lesson = findLesson(scene.lesson); lesson && (*lesson)->awaitsRun()) {
        return located(
            {phrase("this scene holds a lesson's code; read it, and then give --trust")});
    }
    if (scene.awaitsRun()) {
        return located({m_scenePath.isEmpty()
                            ? phrase("give the program to run with --code")
                            : phrase("this scene holds code; read it, and then give --trust")});
    }
    return std::nullopt;
}

Failure Request::checkOutput(const QString &path, bool isScene) const
{
    for (const QString &input : m_read) {
        const bool isItself = isScene && input == m_scenePath;
        if (!isItself && isSameFile(path, input == "-" ? "/dev/stdin" : input)) {
            return Error{phrase("writing this would replace the input %1; choose another name",
                                sourceName(input))}
                .in(path);
        }
    }
    return std::nullopt;
}

QStringList Request::noticesFor(const Puzzle &puzzle) const
{
    QStringList notices = puzzle.notices();
    const std::optional<Input> &used = puzzle.scene().input;
    if (!m_file.view.scene.input && used && used->name == puzzle.lesson().examples.front().label) {
        notices.prepend(phrase("No input was given, so this is the built-in example '%1'. Name a "
                               "file, or - for standard input.",
                               used->name));
    }
    return notices;
}

Error Request::located(Error error) const
{
    if (m_paths.contains(error.source)) {
        error.source = m_paths[error.source];
        return error;
    }
    if (m_scenePath.isEmpty()) {
        return error;
    }
    return (m_slide ? inSlide(*m_slide, error) : Error{error.text()}).in(sourceName(m_scenePath));
}

Result<std::vector<PuzzlePtr>> Request::drafts(bool wantsSteps) const
{
    auto prepared = prepareScene(m_file.view.scene, wantsSteps);
    if (!prepared) {
        return located(prepared.error());
    }
    for (const PuzzlePtr &puzzle : *prepared) {
        QStringList languages{LanguageChoices[0].id};
        for (const Language other : {Language::Java, Language::Cpp}) {
            languages.insert(languages.size(), puzzle->comesIn(other) ? 1 : 0,
                             LanguageChoices[int(other)].id);
        }
        if (const char *asked = LanguageChoices[int(m_language)].id; !languages.contains(asked)) {
            return Error{phrase("the method %1 does not come in %2; it has %3", puzzle->method().id,
                                asked, listed(languages))};
        }
    }
    return inLanguage(*prepared, m_file.view.language);
}

Result<std::vector<PuzzlePtr>> Request::puzzles(bool wantsSteps) const
{
    if (m_file.view.text) {
        return located({phrase("it is a slide of text, and has no run")});
    }
    if (const Failure failure = checkTrust(scene())) {
        return *failure;
    }
    auto prepared = drafts(wantsSteps);
    const Failure unfinished = prepared ? prepared->front()->setup().unfinished : std::nullopt;
    return unfinished ? located(*unfinished) : prepared;
}

Timeline recordUpTo(const std::vector<PuzzlePtr> &puzzles, Count position, Count needed)
{
    return Timeline::recordUpTo(puzzles, position, needed, ProgressLine().listener());
}

Result<Count> positionIn(const Timeline &timeline, Count step)
{
    if (step == EndStep || step <= timeline.last()) {
        return std::min(step, timeline.last());
    }
    if (timeline.hasEveryStep()) {
        return Error{
            phrase("there is no step %1: the last is %2, or 'end'", step, timeline.last())};
    }
    return Error{
        phrase("step %1 lies beyond the steps that fit in memory; give one up to %2, or 'end'",
               step, timeline.last())};
}

} // namespace gridstep
