#pragma once

#include "core/catalog/registry.h"
#include "core/run/replay.h"
#include "tests/support/suite.h"

namespace gridstep::test {

/// A path in the source tree.
QString sourcePath(const QString &relative);
/// A path among the third-party files beside the checkout.
QString publicPath(const QString &relative);
QString textOf(const QString &path);
QString sample(const QString &name);
void writeFile(const QString &path, const QByteArray &bytes);

/// Makes each row of a table under tests/data/expected a row of the test, with a column for each of
/// its own.
void addExpectedRows(const QString &name);

/// A scene from words such as "maze method=bfs moves=8", and a text if it has one.
Scene sceneOf(const QString &words, const QString &text = {});

/// These stop the program if the scene is refused, as a test could not go on.
PuzzlePtr puzzleOf(const Scene &scene, bool wantsSteps = true);
Outcome solved(const QString &words, const QString &text = {});

inline QString answerTo(const QString &words, const QString &text = {})
{
    return solved(words, text).answer;
}

/// Why a scene is refused, or "accepted".
QString refusalOf(const QString &words, const QString &text = {});

Cell cellFromJson(const QJsonValue &pair);

} // namespace gridstep::test

#define SKIP_WITHOUT_PUBLIC_FILES()                                                                \
    if (!QFileInfo::exists(gridstep::test::publicPath("INDEX.tsv")))                               \
    QSKIP("The third-party files in ../shared/public are absent.")
