#pragma once

#include "core/kit/puzzle.h"
#include "core/kit/scene_file.h"
#include <QImage>

namespace gridstep {

class MainWindow;

/// A file to read, or a text or a picture that has none.
struct Source
{
    QString name;
    QString path;
    QString text;
    QImage picture; ///< In place of a text.
};

/// What a source turned out to be.
struct Reading
{
    SceneFile file;
    std::vector<PuzzlePtr> puzzles;
    bool isScene = false;
    /// If set, there are no puzzles: the scene's input may be a grid, but did not read for this
    /// reason.
    Failure unclear;
    bool isProgram = false;
};

/// Reads a source for the lesson on show, and then calls `done`. A large one is read on another
/// thread, so that the window stays alive.
void readThen(MainWindow &window, const Source &source,
              const std::function<void(const Result<Reading> &)> &done);

} // namespace gridstep
