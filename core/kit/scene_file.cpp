#include "core/kit/scene_file.h"

#include "core/input/files.h"
#include "core/input/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace gridstep {
namespace {

const QLatin1String FormatName("gridstep-scene");

bool isCamera(const QRectF &area)
{
    const double farthest = 100.0 * FarthestCoordinate;
    return std::abs(area.x()) < farthest && std::abs(area.y()) < farthest && area.width() > 0
           && area.height() > 0 && area.width() < farthest && area.height() < farthest;
}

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

    Count step(const QJsonValue &value)
    {
        expect(value.isUndefined() || value.toInteger(-1) >= 0, "step",
               phrase("a whole number, 0 or more"));
        return value.toInteger();
    }

    std::optional<Input> input(const QJsonValue &value, const QString &field)
    {
        if (value.isUndefined()
            || !expect(value["lines"].isArray(), field, phrase("a name and a list of lines"))) {
            return std::nullopt;
        }
        return Input{text(value["name"], "name"), texts(value["lines"], "lines").join(u'\n')};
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
    if (root["format"].toString() != FormatName) {
        return Error{
            phrase("this is not a Gridstep scene: its \"format\" is not \"%1\"", FormatName)};
    }
    const Count version = root["version"].toInteger(-1);
    if (version < 1) {
        return Error{phrase("the scene is damaged: \"version\" should be a whole number; this "
                            "program reads version %1",
                            SceneFile::Version)};
    }
    if (version > SceneFile::Version) {
        return Error{phrase("this scene is version %1, and this program reads version %2; open it "
                            "with a newer Gridstep",
                            version, SceneFile::Version)};
    }
    return std::nullopt;
}

void put(QJsonObject &object, const char *field, const std::optional<Input> &input)
{
    if (input) {
        object[field] =
            QJsonObject{{"name", input->name},
                        {"lines", QJsonArray::fromStringList(input->asText().split(u'\n'))}};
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

} // namespace

bool looksLikeScene(const QString &text)
{
    const QStringView start = QStringView(text).trimmed();
    if (!start.startsWith(u'{')) {
        return false;
    }
    // A C array starts with a brace too, but has no colon after its first text.
    return start.left(200).contains(u"\":") || start.contains(FormatName);
}

Result<SceneFile> parseSceneFile(const QString &text)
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

    FieldReader read;
    SceneFile file;
    file.scene.lesson = read.text(root["lesson"], "lesson");
    file.scene.input = read.input(root["input"], "input");
    file.scene.visits = read.input(root["visits"], "visits");
    file.scene.options = read.options(root["options"]);
    file.scene.methods = read.texts(root["methods"], "methods");
    read.expect(file.scene.methods.size() <= 2, "methods", "one method or two");
    file.step = read.step(root["step"]);
    file.camera = read.camera(root["camera"]);
    if (root.contains("draft")) {
        file.draft = read.text(root["draft"], "draft");
    }
    const QJsonArray bookmarks = read.list(root["bookmarks"], "bookmarks");
    if (bookmarks.size() > limits::Bookmarks) {
        return Error{phrase("the scene has more than %1 bookmarks; split it", limits::Bookmarks)};
    }
    for (const QJsonValue bookmark : bookmarks) {
        read.expect(bookmark.isObject(), "bookmarks", "a list of objects");
        file.bookmarks.push_back(
            {read.step(bookmark["step"]),
             bookmark["note"].isUndefined() ? QString() : read.text(bookmark["note"], "note"),
             read.camera(bookmark["camera"])});
    }
    std::stable_sort(file.bookmarks.begin(), file.bookmarks.end(),
                     [](const Bookmark &a, const Bookmark &b) { return a.step < b.step; });

    // A misspelt field would otherwise be dropped in silence, and the example shown in its place.
    const QStringList known{"format",  "version", "lesson", "input", "visits",   "options",
                            "methods", "step",    "camera", "draft", "bookmarks"};
    for (const QString &field : root.keys()) {
        read.expect(known.contains(field), field, phrase("left out, as scenes have no such field"));
    }
    if (const Failure &failure = read.failure()) {
        return *failure;
    }
    return file;
}

QByteArray sceneFileBytes(const SceneFile &file)
{
    QJsonObject options;
    const auto &values = file.scene.options.all();
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        options[entry.key()] = entry.value();
    }
    QJsonArray bookmarks;
    for (const Bookmark &bookmark : file.bookmarks) {
        QJsonObject object{{"step", qint64(bookmark.step)}, {"note", bookmark.note}};
        put(object, bookmark.camera);
        bookmarks.append(object);
    }
    QJsonObject root{{"format", FormatName},
                     {"version", SceneFile::Version},
                     {"lesson", file.scene.lesson},
                     {"options", options},
                     {"methods", QJsonArray::fromStringList(file.scene.methods)},
                     {"step", qint64(file.step)},
                     {"bookmarks", bookmarks}};
    put(root, "input", file.scene.input);
    put(root, "visits", file.scene.visits);
    put(root, file.camera);
    if (file.draft) {
        root["draft"] = *file.draft;
    }
    return QJsonDocument(root).toJson();
}

Failure writeSceneFile(const QString &path, const SceneFile &file)
{
    // The texts are long, and can be anything. All else is read back before it replaces a file.
    SceneFile rest = file;
    rest.scene.input = rest.scene.visits = std::nullopt;
    rest.draft.reset();
    if (const auto readBack = parseSceneFile(QString::fromUtf8(sceneFileBytes(rest))); !readBack) {
        return Error{phrase("it could not be opened again, as %1", readBack.error().cause)}.in(
            path);
    }

    const QByteArray bytes = sceneFileBytes(file);
    if (bytes.size() > limits::InputBytes) {
        return Error{
            phrase("the scene would be over %1 MB, too large to open again; use a smaller input",
                   limits::InputBytes / limits::Megabyte)}
            .in(path);
    }
    return writeWholeFile(path, bytes);
}

} // namespace gridstep
