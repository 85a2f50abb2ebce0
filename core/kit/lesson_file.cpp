#include "core/kit/lesson_file.h"

#include "core/input/files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <mutex>

namespace gridstep {
namespace {

struct Shelf
{
    std::mutex mutex;
    std::map<QString, LessonFile> files;
    std::vector<const LessonFile *> shipped;

    Shelf()
    {
        for (const QString name : {"rot", "life", "edit-distance", "word-search", "percolation"}) {
            shipped.push_back(
                &add(name, name, *readTextFile(":/lesson-files/" + name + LessonFile::Suffix)));
        }
    }

    const LessonFile &add(const QString &id, const QString &name, const QString &text)
    {
        return files.try_emplace(id, id, name, text).first->second;
    }
};

Shelf &shelf()
{
    static Shelf only;
    return only;
}

const QRegularExpression &lessonSuffix()
{
    static const QRegularExpression suffix(R"((?<=[^/])\.lesson(?: ?\(\d+\))?\.py$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return suffix;
}

} // namespace

bool LessonFile::isName(const QString &path)
{
    return path.contains(lessonSuffix());
}

const LessonFile &LessonFile::of(const QString &path, const QString &text)
{
    const QString fileName = QFileInfo(path).fileName();
    const QString name = isName(fileName) ? QString(fileName).remove(lessonSuffix())
                                          : QFileInfo(path).completeBaseName();
    const QString plain = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n');
    for (const LessonFile *file : shipped()) {
        if (file->name == name && file->text == plain) {
            return *file;
        }
    }
    const QByteArray digest = QCryptographicHash::hash(plain.toUtf8(), QCryptographicHash::Sha256);
    const std::scoped_lock lock(shelf().mutex);
    return shelf().add(name + u'#' + digest.toHex(), name, plain);
}

Result<const LessonFile *> LessonFile::at(const QString &path)
{
    const auto text = readTextFile(path);
    return text ? Result(&of(path, *text)) : text.error();
}

const LessonFile *LessonFile::withId(const QString &id)
{
    const std::scoped_lock lock(shelf().mutex);
    const auto found = shelf().files.find(id);
    return found == shelf().files.end() ? nullptr : &found->second;
}

const std::vector<const LessonFile *> &LessonFile::shipped()
{
    return shelf().shipped;
}

QString lessonName(const QString &id)
{
    const LessonFile *file = LessonFile::withId(id);
    return file != nullptr ? file->name : id;
}

} // namespace gridstep
