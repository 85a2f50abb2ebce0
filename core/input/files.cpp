#include "core/input/files.h"

#include "core/input/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <cstdio>
#include <filesystem>

namespace gridstep {
namespace {

Error notText()
{
    return {phrase("this is not a text file; save it as plain text or CSV, in UTF-8")};
}

Error tooLarge()
{
    return {
        phrase("the input is larger than %1 MB, the most that is read; use a smaller part of it",
               limits::InputBytes / limits::Megabyte)};
}

/// A file dialog or a drop hands such a name over with its stray bytes already replaced.
bool isGarbled(const QString &path)
{
    const qsizetype last = path.lastIndexOf(QChar::ReplacementCharacter);
    return last >= 0 && !QFileInfo::exists(path.left(path.indexOf(u'/', last)));
}

/// The encoding that a Python file declares in its first two lines, if Qt has it.
QByteArray declaredIn(const QString &start)
{
    static const QRegularExpression declaration(
        R"(\A(?:(?:#.*|\r?)\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+))");
    const QByteArray name = declaration.match(start.left(400)).captured(1).toLatin1();
    return !name.isEmpty() && QStringDecoder(name).isValid() ? name : "UTF-8";
}

/// Where a write to this path lands. A link is followed even if it leads to nothing yet.
std::filesystem::path destinationOf(const QString &name)
{
    constexpr int MostLinks = 128;
    std::error_code ignored;
    std::filesystem::path path = std::filesystem::absolute(name.toStdU16String(), ignored);
    for (int links = 0; links < MostLinks && is_symlink(path, ignored); ++links) {
        path = path.parent_path() / read_symlink(path, ignored);
    }
    return weakly_canonical(path, ignored);
}

Result<QByteArray> readBounded(QFile &file)
{
    if (!file.isSequential() && file.size() > limits::InputBytes) {
        return tooLarge();
    }
    QByteArray bytes;
    for (QByteArray part; !(part = file.read(limits::Megabyte)).isEmpty();) {
        if (bytes.size() + part.size() > limits::InputBytes) {
            return tooLarge();
        }

        if (bytes.isEmpty() && part.startsWith(QByteArray(8, '\0'))) {
            return notText();
        }
        bytes += part;
    }
    if (file.error() != QFile::NoError) {
        return Error{phrase("cannot be read: %1", file.errorString())};
    }
    return bytes;
}

} // namespace

Result<QString> decodeText(const QByteArray &bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    const QByteArray name = marked ? QByteArray(QStringConverter::nameForEncoding(*marked))
                                   : declaredIn(QString::fromLatin1(bytes.left(400)));
    QString text = QStringDecoder(name, QStringConverter::Flag::Stateless).decode(bytes);
    text.chop(text.endsWith(u'\x1A') ? 1 : 0); // The end-of-file mark of DOS.
    return text.contains(QChar::Null) ? Result<QString>(notText()) : text;
}

QByteArray encodeText(const QString &text)
{
    QStringEncoder encoder(declaredIn(text));
    const QByteArray bytes = encoder.encode(text);
    // A letter that the declared encoding lacks must not be lost. The mark overrides it here.
    return QStringDecoder(declaredIn(text)).decode(bytes) == text ? bytes
                                                                  : "\xEF\xBB\xBF" + text.toUtf8();
}

QString sourceName(const QString &path)
{
    return path == "-" ? QStringLiteral("<stdin>") : path;
}

Error nameIsNotUtf8(const QString &path)
{
    return Error{
        phrase("this name is not UTF-8, so it cannot be used; rename the file or its folder")}
        .in(path);
}

Result<QByteArray> readFile(const QString &path)
{
    if (isGarbled(path)) {
        return nameIsNotUtf8(path);
    }
    if (QFileInfo(path).isDir()) {
        return Error{phrase("this is a folder, not a file")}.in(path);
    }
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return Error{phrase("cannot be opened: %1", file.errorString())}.in(path);
    }
    auto bytes = readBounded(file);
    return bytes ? bytes : bytes.error().in(sourceName(path));
}

Result<QString> readTextFile(const QString &path)
{
    const auto bytes = readFile(path);
    auto text = bytes ? decodeText(*bytes) : bytes.error();
    return text ? text : text.error().in(sourceName(path));
}

bool isSameFile(const QString &first, const QString &second)
{
    std::error_code ignored;
    const std::filesystem::path destination = destinationOf(first);
    return std::filesystem::equivalent(first.toStdU16String(), second.toStdU16String(), ignored)
           || (!destination.empty() && destination == destinationOf(second));
}

Failure writeWholeFile(const QString &path, const QByteArray &bytes)
{
    if (const QString whole = QFileInfo(path).absoluteFilePath(); isGarbled(whole)) {
        return nameIsNotUtf8(whole);
    }
    const auto failure = [&path](const QString &cause) {
        return Error{phrase("cannot be written: %1", cause)}.in(path);
    };
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        return failure(file.errorString());
    }
    // commit() alone can report success for a file that was cut short, so flush() is asked too.
    // Qt keeps no cause for a write that got part of the way, but the system does.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        return failure(qt_error_string());
    }
    return file.commit() ? Failure() : failure(file.errorString());
}

} // namespace gridstep
