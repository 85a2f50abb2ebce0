#pragma once

#include "core/input/result.h"

#include <QByteArray>

namespace gridstep {

/// Turns bytes into text: by the byte-order mark, or as a Python file declares, or else as UTF-8. A
/// byte that does not decode becomes U+FFFD.
Result<QString> decodeText(const QByteArray &bytes);
/// The way back.
QByteArray encodeText(const QString &text);

/// Reads a file, or standard input for "-". Endless or huge input is refused.
Result<QByteArray> readFile(const QString &path);

/// Reads a file and decodes it.
Result<QString> readTextFile(const QString &path);

/// What to call that path in a message.
QString sourceName(const QString &path);

/// The error for a file name that is not UTF-8, which Qt can neither open nor write.
Error nameIsNotUtf8(const QString &path);

/// Whether writing to one path would replace what the other names, through links or not. Neither
/// needs to exist yet.
bool isSameFile(const QString &first, const QString &second);

/// Replaces a file all at once. If that fails, the old file is as it was.
[[nodiscard]] Failure writeWholeFile(const QString &path, const QByteArray &bytes);

} // namespace gridstep
