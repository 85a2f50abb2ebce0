#pragma once

#include "core/kit/puzzle.h"
#include "core/kit/scene_file.h"

namespace gridstep {

class MainWindow;

/// A file to read, or a text that has none.
struct Source
{
    QString name;
    QString path;
    QString text;
};

/// What a source turned out to be.
struct Reading
{
    SceneFile file;
    std::vector<PuzzlePtr> puzzles;
    bool isScene = false;
};

/// Reads a source for the lesson on show, and then calls `done`. A large one is read on another
/// thread, so that the window stays alive.
void readThen(MainWindow &window, const Source &source,
              const std::function<void(const Result<Reading> &)> &done);

} // namespace gridstep
