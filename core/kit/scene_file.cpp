#include "core/kit/scene_file.h"

#include "core/input/json_rows.h"
#include "core/input/limits.h"
#include "core/kit/lesson_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace gridstep {
namespace {

/// Reads JSON values of the expected kinds, and remembers the first that was of another.
class FieldReader
{
public:
    const Failure &failure() const { return m_failure; }

    bool expect(bool isSound, const QString &field, const QString &kind)
    {
        if (!isSound && !m_failure) {
            m_failure =
                Error{phrase("the scene is damaged: \"%1\" should be %2", field.left(40), kind)};
        }
        return isSound;
    }

    QString text(const QJsonValue &value, const QString &field)
    {
        expect(value.isString(), field, phrase("text"));
        return value.toString();
    }

    QJsonArray list(const QJsonValue &value, const QString &field)
    {
        expect(value.isArray() || value.isUndefined(), field, phrase("a list"));
        return value.toArray();
    }

    QStringList texts(const QJsonValue &value, const QString &field)
    {
        QStringList result;
        for (const auto &item : list(value, field)) {
            result << text(item, field);
        }
        return result;
    }

    bool flag(const QJsonValue &value, const QString &field)
    {
        expect(value.isBool() || value.isUndefined(), field, phrase("true or false"));
        return value.toBool();
    }

    QString note(const QJsonValue &value)
    {
        return value.isUndefined() ? QString() : text(value, "note");
    }

    /// A slide's own words, as one text or as a list of lines.
    QString words(const QJsonValue &value, const QString &field)
    {
        const QString all = value.isArray() || value.isUndefined() ? texts(value, field).join(u'\n')
                                                                   : text(value, field);
        expect(all.size() <= limits::SlideCharacters, field,
               phrase("%1 characters at most", limits::SlideCharacters));
        return all;
    }

    /// A misspelt field would otherwise be dropped in silence, and the example shown in its place.
    void expectOnly(const QJsonObject &object, const QStringList &known)
    {
        for (const QString &field : object.keys()) {
            expect(known.contains(field), field, phrase("left out, as scenes have no such field"));
        }
    }

    /// The fields that every version has. Without a lesson, it takes over from the slide before.
    Slide view(const QJsonObject &object, const Slide *before, int version)
    {
        Slide slide;
        Scene &scene = slide.scene;
        if (before != nullptr && !object.contains("lesson")) {
            scene = {before->scene.lesson, before->scene.input};
        } else {
            scene.lesson = text(object["lesson"], "lesson");
        }
        if (object.contains("input")) {
            scene.input = input(object["input"], "input");
            if (scene.input) {
                const QJsonValue read = object["input"]["read"];
                expect(read.isUndefined() || (read.isObject() && version > 2), "read",
                       phrase("an object, from version 3 on"));
                scene.input->storedIn = version;
                scene.input->stored = read.toObject();
                scene.input->given = read.isObject() ? options(object["options"]) : Options();
            }
        }
        scene.visits = input(object["visits"], "visits");
        scene.code = program(object["program"]);
        scene.log = {choice(object, "as", {"set", "path"}), choice(object, "cells", {"xy", "rc"})};
        scene.options = options(object["options"]);
        scene.methods = texts(object["methods"], "methods");
        expect(scene.methods.size() <= Scene::MostMethods, "methods",
               phrase("three methods at most"));
        slide.step = step(object["step"]);
        slide.camera = camera(object["camera"]);
        if (object.contains("draft")) {
            slide.draft = text(object["draft"], "draft");
        }
        return slide;
    }

    Count step(const QJsonValue &value)
    {
        if (value.toString() == "end") {
            return Slide::End;
        }
        expect(value.isUndefined() || value.toInteger(-1) >= 0, "step",
               phrase("a whole number, 0 or more, or \"end\""));
        return value.toInteger();
    }

    int linesAhead(const QJsonValue &value)
    {
        expect(value.isUndefined() || value.toInt(-1) >= 0, "lines",
               phrase("a whole number, 0 or more"));
        return value.toInt();
    }

    std::optional<Input> input(const QJsonValue &value, const QString &field)
    {
        if (value.isUndefined()
            || !expect(value["lines"].isArray(), field, phrase("a name and a list of lines"))) {
            return std::nullopt;
        }
        return Input{text(value["name"], "name"), texts(value["lines"], "lines").join(u'\n')};
    }

    /// One of two words, or nothing.
    QString choice(const QJsonObject &object, const char *field, const QStringList &words)
    {
        const QString word = object[field].toString();
        expect(words.contains(word) || !object.contains(field), field,
               phrase("\"%1\" or \"%2\"", words[0], words[1]));
        return word;
    }

    std::optional<Program> program(const QJsonValue &value)
    {
        const auto source = input(value, "program");
        const QString cells = choice(value.toObject(), "cells", {"xy", "rc"});
        return source ? std::optional(Program{source->name, source->text, cells}) : std::nullopt;
    }

    std::optional<QRectF> camera(const QJsonValue &value)
    {
        if (value.isUndefined()) {
            return std::nullopt;
        }
        const auto number = [&value](const char *name) { return value[name].toDouble(NAN); };
        const QRectF area(number("x"), number("y"), number("width"), number("height"));
        expect(isCamera(area), "camera", phrase("an x, a y, a width and a height"));
        return area;
    }

    template <class Enum>
    std::optional<Enum> oneOf(const QJsonValue &value, const QString &field,
                              std::span<const Choice> choices)
    {
        QStringList ids;
        std::ranges::transform(choices, std::back_inserter(ids), &Choice::id);
        const qsizetype index = ids.indexOf(value.toString());
        expect(index >= 0 || value.isUndefined(), field, phrase("one of %1", listed(ids)));
        return index < 0 ? std::nullopt : std::optional(Enum(index));
    }

    Varied earlier(const QJsonValue &value)
    {
        if (value.isUndefined()) {
            return {};
        }
        const QString option = value.toObject().keys().value(0);
        const QStringList values = texts(value[option], "earlier");
        expect(value.toObject().size() == 1 && values.size() <= Varied::MostValues, "earlier",
               phrase("one option with up to %1 values", Varied::MostValues));
        return {option, values};
    }

    Options options(const QJsonValue &value)
    {
        expect(value.isObject() || value.isUndefined(), "options", phrase("an object"));
        Options result;
        const QJsonObject object = value.toObject();
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            // We write text, since JSON's numbers cannot hold 10^18 + 1; a person may well type 23.
            const QJsonValue given = entry.value();
            expect(given.isString() || given.isDouble() || given.isBool(), entry.key(),
                   phrase("text or a number"));
            result.set(entry.key(), given.toVariant().toString());
        }
        return result;
    }

private:
    Failure m_failure;
};

Error syntaxError(const QByteArray &json, const QJsonParseError &error)
{
    const QString before = QString::fromUtf8(json.left(error.offset));
    return {phrase("the scene is damaged: %1", error.errorString()), before.count(u'\n') + 1,
            std::max<Count>(1, before.size() - before.lastIndexOf(u'\n') - 1)};
}

Failure checkVersion(const QJsonObject &root)
{
    if (root["format"].toString() != QLatin1String(SceneFormat)) {
        return Error{phrase("this is not a Gridstep scene: its \"format\" is not \"%1\"; for a "
                            "grid, keep only the list of its rows",
                            SceneFormat)};
    }
    const Count version = root["version"].toInteger(-1);
    if (version < 1) {
        return Error{phrase("the scene is damaged: \"version\" should be a whole number; this "
                            "program reads up to version %1",
                            SceneFile::NewestVersion)};
    }
    if (version > SceneFile::NewestVersion) {
        return Error{phrase("this scene is version %1, and this program reads up to version %2; "
                            "open it with a newer Gridstep",
                            version, SceneFile::NewestVersion)};
    }
    return std::nullopt;
}

QStringList viewFields()
{
    return {"lesson", "input", "visits", "options", "methods", "step", "camera", "draft"};
}

/// A bookmark is a slide of the file's one scene.
Result<SceneFile> readVersion1(const QJsonObject &root, const SceneVisitor &visit)
{
    FieldReader read;
    SceneFile file{.view = read.view(root, nullptr, 1)};
    if (const Failure failure =
            read.failure() || !visit ? read.failure() : visit(file.view.scene, 1)) {
        return *failure;
    }
    for (const QJsonValue bookmark : read.list(root["bookmarks"], "bookmarks")) {
        read.expect(bookmark.isObject(), "bookmarks", phrase("a list of objects"));
        file.slides.push_back({.scene = file.view.scene,
                               .step = read.step(bookmark["step"]),
                               .camera = read.camera(bookmark["camera"]),
                               .note = read.note(bookmark["note"])});
    }
    std::ranges::stable_sort(file.slides, {}, &Slide::step);
    file.isOneRun = !file.slides.empty();
    read.expectOnly(root, viewFields() + QStringList{"format", "version", "bookmarks"});
    if (const Failure &failure = read.failure()) {
        return *failure;
    }
    return file;
}

Result<Slide> readSlide(const QJsonValue &value, const Slide *before, int version,
                        const SceneVisitor &visit)
{
    FieldReader read;
    read.expect(value.isObject(), "slides", phrase("a list of objects"));
    const bool isText = !value["text"].isUndefined();
    Slide slide = isText ? Slide() : read.view(value.toObject(), before, version);
    slide.note = read.note(value["note"]);
    slide.answer = read.words(value["answer"], "answer");
    slide.remarks = read.words(value["remarks"], "remarks");
    if (isText) {
        slide.text = read.words(value["text"], "text");
        for (const QString &field : value.toObject().keys()) {
            read.expect(QStringList{"text", "note", "answer", "remarks"}.contains(field), field,
                        phrase("left out of a slide of text"));
        }
        return read.failure() ? Result<Slide>(*read.failure()) : slide;
    }
    slide.isHidden = read.flag(value["hidden"], "hidden");
    slide.predicts = read.flag(value["predict"], "predict");
    slide.topics = read.texts(value["questions"], "questions");
    slide.code =
        read.oneOf<CodeShown>(value["code"], "code", CodeChoices).value_or(CodeShown::Fitting);
    slide.language = read.oneOf<Language>(value["language"], "language", LanguageChoices);
    slide.linesAhead = read.linesAhead(value["lines"]);
    slide.earlier = read.earlier(value["earlier"]);
    read.expectOnly(value.toObject(),
                    viewFields()
                        + QStringList{"note", "answer", "remarks", "hidden", "predict", "questions",
                                      "code", "language", "lines", "earlier", "program", "as",
                                      "cells"});
    if (const Failure failure = read.failure() ? read.failure() : visit(slide.scene, version)) {
        return *failure;
    }
    return slide;
}

/// Versions 2 and 3, of which the later only has more fields.
Result<SceneFile> readSlideList(const QJsonObject &root, const SceneVisitor &given)
{
    const int version = root["version"].toInt();
    FieldReader read;
    const QJsonArray slides = root["slides"].toArray();
    read.expect(!slides.isEmpty(), "slides", phrase("a list of one slide or more"));
    read.expectOnly(root, {"format", "version", "slides", "view", "lessons"});
    read.expect(root["lessons"].isObject() || !root.contains("lessons"), "lessons",
                phrase("an object"));
    QMap<QString, QString> held;
    for (const QString &name : root["lessons"].toObject().keys()) {
        held[name] =
            LessonFile::of(name, read.texts(root["lessons"][name], "lessons").join(u'\n')).id;
    }
    const SceneVisitor visit = [&](Scene &scene, int) {
        scene.lesson = held.value(scene.lesson, scene.lesson);
        return given ? given(scene, version) : Failure();
    };
    if (const Failure &failure = read.failure()) {
        return *failure;
    }
    SceneFile file;
    std::optional<Slide> before; // The last that had a run.
    for (const QJsonValue value : slides) {
        auto slide = readSlide(value, before ? &*before : nullptr, version, visit);
        if (!slide) {
            return inSlide(std::ssize(file.slides), slide.error());
        }
        before = slide->text ? before : *slide;
        file.slides.push_back(std::move(*slide));
    }
    // A slide of text belongs to the lesson that follows it, or else to the last.
    QString lesson = before ? before->scene.lesson : QString();
    for (auto slide = file.slides.rbegin(); slide != file.slides.rend(); ++slide) {
        lesson = slide->text ? lesson : slide->scene.lesson;
        slide->scene.lesson = lesson;
    }
    if (!read.expect(root["view"]["text"].isUndefined(), "view", phrase("a run, and not text"))) {
        return *read.failure();
    }
    const auto view = root.contains("view")
                          ? readSlide(root["view"], before ? &*before : nullptr, version, visit)
                          : file.slides.front();
    if (!view) {
        return view.error();
    }
    file.view = *view;
    file.isOneRun = root.contains("view")
                    && std::ranges::count(file.slides, view->scene, &Slide::scene) == slides.size();
    // One slide with no words is a plain scene, and no lecture.
    const auto hasWords = [first = slides.first().toObject()](const char *field) {
        return first.contains(field);
    };
    if (slides.size() == 1
        && std::ranges::none_of(std::array{"note", "answer", "remarks", "text"}, hasWords)
        && !root.contains("view")) {
        file.slides.clear();
    }
    return file;
}

} // namespace

std::vector<Program> SceneFile::programs() const
{
    std::vector<Program> all;
    const auto add = [&all](const Slide &slide) {
        if (slide.scene.code && (all.empty() || all.back() != *slide.scene.code)) {
            all.push_back(*slide.scene.code);
        }
    };
    add(view);
    std::ranges::for_each(slides, add);
    return all;
}

QStringList SceneFile::lessons() const
{
    QStringList ids{view.scene.lesson};
    for (const Slide &slide : slides) {
        ids << slide.scene.lesson;
    }
    ids.removeDuplicates();
    return ids;
}

bool looksLikeScene(const QString &text)
{
    const QStringView start = QStringView(text).trimmed();
    if (!start.startsWith(u'{')) {
        return start.left(400).contains(u'"' + QString(SceneFormat)
                                        + u'"'); // Something stands before it.
    }
    // A C array starts with a brace too, but has no colon after its first text.
    return start.contains(QLatin1String(SceneFormat))
           || (start.left(200).contains(u"\":") && rowsInJson(start).isEmpty());
}

bool isCamera(const QRectF &area)
{
    const double farthest = 100.0 * FarthestCoordinate;
    return std::abs(area.x()) < farthest && std::abs(area.y()) < farthest && area.width() > 0
           && area.height() > 0 && area.width() < farthest && area.height() < farthest;
}

Error inSlide(Count index, const Error &error)
{
    return {phrase("slide %1: %2", index + 1, error.text())};
}

Result<SceneFile> parseSceneFile(const QString &text, const SceneVisitor &visit)
{
    const QByteArray json = text.toUtf8();
    QJsonParseError syntax{};
    const QJsonObject root = QJsonDocument::fromJson(json, &syntax).object();
    if (syntax.error != QJsonParseError::NoError) {
        return syntaxError(json, syntax);
    }
    if (const Failure failure = checkVersion(root)) {
        return *failure;
    }

    const bool isVersion1 = root["version"].toInteger() == 1;
    if (root[isVersion1 ? "bookmarks" : "slides"].toArray().size() > limits::Slides) {
        return Error{phrase("the scene has more than %1 slides; split it", limits::Slides)};
    }
    return isVersion1 ? readVersion1(root, visit) : readSlideList(root, visit);
}

} // namespace gridstep
