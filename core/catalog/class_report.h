#pragma once

#include "core/kit/puzzle.h"

namespace gridstep {

/// The puzzle that logs are judged against, or why this scene has none.
Result<PuzzlePtr> gridToCheck(Scene scene);

/// Reads one log and judges it. The result has the fields that `check --json` prints.
Result<QJsonObject> checkLog(const PuzzlePtr &grid, const QString &path,
                             const std::stop_token &stop = {});

/// One row of a class's table. A log that cannot be read has the verdict "error".
QJsonObject rowFor(const QString &path, const Result<QJsonObject> &checked);

} // namespace gridstep
