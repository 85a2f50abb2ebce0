#include "core/catalog/students.h"

#include "core/input/files.h"
#include "core/input/limits.h"

#include <QDir>

#include <fstream>

namespace gridstep {
namespace {

namespace fs = std::filesystem;

QString shown(const fs::path &path)
{
    const std::u8string bytes = path.generic_u8string();
    return QString::fromUtf8(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
}

/// What systems, archivers and editors leave about.
bool isLitter(const fs::path &path)
{
    static const QStringList names =
        QString(".DS_Store __MACOSX Thumbs.db desktop.ini .git .gitignore .gitkeep .idea .vscode "
                ".ipynb_checkpoints __pycache__ venv .venv node_modules CMakeFiles")
            .split(u' ');
    const QString name = shown(path.filename());
    return names.contains(name) || name.startsWith("._");
}

Result<std::vector<fs::path>> entriesOf(const fs::path &folder)
{
    std::error_code error;
    std::vector<fs::path> entries;
    for (fs::directory_iterator each(folder, error); each != fs::end(each); each.increment(error)) {
        entries.push_back(each->path());
    }
    if (error) {
        return Error{phrase("cannot be read: %1", QString::fromStdString(error.message()))};
    }
    std::erase_if(entries, isLitter);
    std::ranges::sort(entries);
    return entries;
}

Result<QByteArray> bytesOf(const fs::path &path, Count most)
{
    std::error_code error;
    const auto size = Count(fs::file_size(path, error));
    if (!error && size > most) {
        return Error{
            phrase("more than %1 MB was handed in", limits::InputBytes / limits::Megabyte)};
    }
    QByteArray bytes(error ? 0 : size, '\0');
    if (error || !std::ifstream(path, std::ios::binary).read(bytes.data(), size)) {
        return Error{phrase("%1 cannot be read", shown(path.filename()))};
    }
    return bytes;
}

/// The files in a folder and in those inside it.
Result<std::vector<fs::path>> filesUnder(const fs::path &top)
{
    std::error_code ignored;
    const QString inside = shown(fs::canonical(top, ignored)) + u'/';
    std::vector<fs::path> files;
    for (std::vector folders{top}; !folders.empty();) {
        const auto entries = entriesOf(folders.back());
        if (!entries) {
            return Error{phrase("%1 %2", shown(folders.back().filename()), entries.error().cause)};
        }
        folders.pop_back();
        for (const fs::path &path : *entries) {
            if (shown(path.filename()).startsWith(u'.')) {
                continue;
            }
            if (fs::is_directory(fs::symlink_status(path, ignored))) {
                folders.push_back(path);
            } else if (fs::is_regular_file(path, ignored)
                       && shown(fs::canonical(path, ignored)).startsWith(inside)) {
                files.push_back(path);
            }
        }
        if (std::ssize(files) > limits::SubmissionFiles) {
            return Error{phrase("more than %1 files were handed in", limits::SubmissionFiles)};
        }
    }
    return files;
}

/// A loose file is named without its suffix. Those that would then share a name get more of their
/// paths, as ann/maze.py and bob/maze.py do.
void giveNames(std::vector<Student> &students)
{
    const auto nameOf = [](const Student &student, int parts) {
        const QFileInfo file(student.path);
        const QString stem = student.isFolder ? QString() : file.completeBaseName();
        return parts == 0 && !stem.isEmpty()
                   ? stem
                   : QDir::cleanPath(file.absoluteFilePath()).section(u'/', -std::max(parts, 1));
    };
    constexpr int MostParts = 4;
    for (int parts = MostParts; parts >= 0; --parts) {
        QHash<QString, int> counts;
        for (const Student &student : students) {
            ++counts[nameOf(student, parts)];
        }
        for (Student &student : students) {
            const QString name = nameOf(student, parts);
            const bool isLastResort = parts == 0 && student.name.isEmpty();
            student.name = counts[name] == 1 || isLastResort ? name : student.name;
        }
    }
}

} // namespace

Result<std::vector<Student>> studentsAmong(const QStringList &paths, bool isOneEach)
{
    std::vector<Student> students;
    for (const QString &path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        if (!isFolder || isOneEach) {
            students.push_back({{}, path, path.toStdU16String(), isFolder, true});
            continue;
        }
        const auto entries = entriesOf(QDir::cleanPath(path).toStdU16String());
        if (!entries || entries->empty()) {
            return (entries ? Error{phrase("this folder holds no file to grade")} : entries.error())
                .in(path);
        }
        for (const fs::path &entry : *entries) {
            std::error_code ignored;
            students.push_back({{}, shown(entry), entry, fs::is_directory(entry, ignored)});
        }
    }
    giveNames(students);
    return students;
}

Result<own::Files> filesOf(const Student &student)
{
    if (!student.isFolder) {
        const auto bytes =
            student.isNamed ? readFile(student.path) : bytesOf(student.place, limits::InputBytes);
        const QString name = QFileInfo(sourceName(student.path)).fileName();
        return bytes ? Result(own::Files{{name, *bytes}}) : bytes.error();
    }
    auto paths = filesUnder(student.place);
    if (!paths) {
        return paths.error();
    }
    // A film among them must not cost a student their mark, so the largest are left out.
    std::error_code ignored;
    std::ranges::stable_sort(*paths, {},
                             [&](const fs::path &path) { return file_size(path, ignored); });
    own::Files files;
    Count room = limits::InputBytes;
    for (const fs::path &path : *paths) {
        const auto bytes = bytesOf(path, room);
        if (!bytes && !isDocument(shown(path)) && Count(file_size(path, ignored)) <= room) {
            return bytes.error();
        }
        room -= bytes ? bytes->size() : 0;
        files[shown(path.lexically_relative(student.place))] = bytes ? *bytes : QByteArray();
    }
    return files;
}

bool isDocument(const QString &name)
{
    static const QStringList suffixes =
        QString("md pdf doc docx odt rtf html xlsx pptx png jpg jpeg gif heic mp4 mov zip gz tgz "
                "rar 7z tar xml yml yaml iml")
            .split(u' ');
    const QFileInfo file(name.toLower());
    return suffixes.contains(file.suffix())
           || QStringList{"readme", "license", "makefile"}.contains(file.baseName());
}

Result<QString> onlyOneOf(QStringList paths, const own::Files &among, const QString &what,
                          const std::vector<std::function<bool(const QString &)>> &tests)
{
    for (const auto &test : tests) {
        if (paths.size() > 1 && std::ranges::any_of(paths, test)) {
            paths.removeIf(std::not_fn(test));
        }
    }
    if (paths.size() > 1) {
        return Error{phrase("several files could be the %1, and nothing settles which: %2", what,
                            listed(paths, 6))};
    }
    if (paths.isEmpty()) {
        return Error{among.isEmpty() ? phrase("the folder is empty")
                                     : plural("there is no %1 among %2", "%2 is no %1",
                                              among.size(), what, listed(among.keys(), 6))};
    }
    return paths.front();
}

} // namespace gridstep
