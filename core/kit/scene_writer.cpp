#include "core/input/files.h"
#include "core/kit/lesson_file.h"
#include "core/kit/scene_file.h"
#include "core/kit/stored_grid.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridstep {
namespace {

void put(QJsonObject &object, const char *field, const std::optional<Input> &input)
{
    if (input) {
        const QString lines = input->asText();
        QJsonObject stored{{"name", input->name},
                           {"lines", QJsonArray::fromStringList(lines.split(u'\n'))}};
        if (const QJsonObject read = storedFormOf(*input, lines); !read.isEmpty()) {
            stored["read"] = read;
        }
        object[field] = stored;
    }
}

void put(QJsonObject &object, const std::optional<QRectF> &camera)
{
    // A view that could not be read back is left out, and the scene opens fitted.
    if (camera && isCamera(*camera)) {
        object["camera"] = QJsonObject{{"x", camera->x()},
                                       {"y", camera->y()},
                                       {"width", camera->width()},
                                       {"height", camera->height()}};
    }
}

bool keepsInput(const Slide &slide, const Slide *before)
{
    // The same text may have been read in another way.
    const std::optional<Input> &input = slide.scene.input;
    return before != nullptr && before->scene.lesson == slide.scene.lesson
           && before->scene.input == input
           && (!input || before->scene.input->given == input->given);
}

QJsonObject sceneObjectOf(const Slide &slide, const Slide *before)
{
    QJsonObject options;
    const auto &values = slide.scene.options.all();
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        options[entry.key()] = entry.value();
    }
    QJsonObject object{{"options", options},
                       {"methods", QJsonArray::fromStringList(slide.scene.methods)}};
    if (!keepsInput(slide, before)) {
        object["lesson"] = slide.scene.lesson;
        put(object, "input", slide.scene.input);
    }
    put(object, "visits", slide.scene.visits);
    for (const auto &[field, value] :
         {std::pair("as", slide.scene.log.kind), {"cells", slide.scene.log.cells}}) {
        if (!value.isEmpty()) {
            object[field] = value;
        }
    }
    if (const std::optional<Program> &code = slide.scene.code) {
        QJsonObject program{{"name", code->name},
                            {"lines", QJsonArray::fromStringList(code->text.split(u'\n'))}};
        if (!code->cells.isEmpty()) {
            program["cells"] = code->cells;
        }
        object["program"] = program;
    }
    put(object, slide.camera);
    if (slide.draft) {
        object["draft"] = *slide.draft;
    }
    return object;
}

QJsonObject objectOf(const Slide &slide, const Slide *before)
{
    QJsonObject object =
        slide.text ? QJsonObject{{"text", *slide.text}} : sceneObjectOf(slide, before);
    object["note"] = slide.note;
    for (const auto &[field, words] :
         {std::pair("answer", slide.answer), {"remarks", slide.remarks}}) {
        if (!words.isEmpty()) {
            object[field] = words;
        }
    }
    if (slide.text) {
        return object;
    }
    object["step"] = slide.step == Slide::End ? QJsonValue("end") : qint64(slide.step);
    if (slide.isHidden) {
        object["hidden"] = true;
    }
    if (slide.predicts) {
        object["predict"] = true;
    }
    if (!slide.topics.isEmpty()) {
        object["questions"] = QJsonArray::fromStringList(slide.topics);
    }
    if (slide.code != CodeShown::Fitting) {
        object["code"] = CodeChoices[int(slide.code)].id;
    }
    if (slide.linesAhead > 0) {
        object["lines"] = slide.linesAhead;
    }
    if (slide.language) {
        object["language"] = LanguageChoices[int(*slide.language)].id;
    }
    if (!slide.earlier.values.isEmpty()) {
        object["earlier"] =
            QJsonObject{{slide.earlier.option, QJsonArray::fromStringList(slide.earlier.values)}};
    }
    return object;
}

/// Adds the text of a slide's lesson, unless that comes with Gridstep, and calls it by its file.
QJsonObject withLessonHeld(QJsonObject slide, QJsonObject &lessons)
{
    const LessonFile *file = LessonFile::withId(slide.value("lesson").toString());
    if (file == nullptr || file->isShipped()) {
        return slide;
    }
    const QJsonArray lines = QJsonArray::fromStringList(file->text.split(u'\n'));
    QString name = file->fileName();
    for (int version = 2; lessons.contains(name) && lessons.value(name) != lines; ++version) {
        name = QString::number(version) + u'/' + file->fileName();
    }
    lessons[name] = lines;
    slide["lesson"] = name;
    return slide;
}

/// The least that the slides' inputs take, found without writing any out.
Count inputBytes(const SceneFile &file)
{
    Count bytes = 0;
    const Slide *before = nullptr;
    for (const Slide &slide : file.slides) {
        if (const auto &input = slide.scene.input;
            !slide.text && !keepsInput(slide, std::exchange(before, &slide)) && input) {
            const TileGrid *grid = input->text.isEmpty() ? gridOf(*input) : nullptr;
            bytes += grid != nullptr ? grid->cells.box().area() : input->text.size();
        }
    }
    return bytes;
}

} // namespace

QByteArray sceneFileBytes(const SceneFile &file)
{
    QJsonArray slides;
    QJsonObject lessons;
    const Slide *before = nullptr;
    for (const Slide &slide : file.slides) {
        slides.append(withLessonHeld(objectOf(slide, before), lessons));
        before = slide.text ? before : &slide;
    }
    QJsonObject root{{"format", SceneFormat}, {"version", SceneFile::NewestVersion}};
    if (file.slides.empty()
        || (!file.view.text && (file.isOneRun || file.view != file.slides.front()))) {
        QJsonObject view = withLessonHeld(objectOf(file.view, before), lessons);
        for (const char *words : {"note", "answer", "remarks"}) {
            view.remove(words);
        }
        if (slides.isEmpty()) {
            slides.append(view);
        } else {
            root["view"] = view;
        }
    }
    root["slides"] = slides;
    if (!lessons.isEmpty()) {
        root["lessons"] = lessons;
    }
    return QJsonDocument(root).toJson();
}

Failure writeSceneFile(const QString &path, const SceneFile &file)
{
    // The texts are long, and can be anything. All else is read back before it replaces a file.
    SceneFile rest = file;
    const auto dropTexts = [](Slide &slide) {
        slide.scene.input = slide.scene.visits = std::nullopt;
        slide.draft.reset();
    };
    dropTexts(rest.view);
    std::ranges::for_each(rest.slides, dropTexts);
    if (const auto readBack = parseSceneFile(QString::fromUtf8(sceneFileBytes(rest))); !readBack) {
        return Error{phrase("it could not be opened again, as %1", readBack.error().cause)}.in(
            path);
    }
    const QByteArray bytes =
        inputBytes(file) <= limits::InputBytes ? sceneFileBytes(file) : QByteArray();
    if (bytes.isEmpty() || bytes.size() > limits::InputBytes) {
        return Error{
            phrase("the scene would be over %1 MB, too large to open again; use a smaller input",
                   limits::InputBytes / limits::Megabyte)}
            .in(path);
    }
    return writeWholeFile(path, bytes);
}

} // namespace gridstep
