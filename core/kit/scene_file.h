#pragma once

#include "core/kit/scene.h"

#include <QRectF>

namespace gridstep {

/// A step that the teacher wants to come back to.
struct Bookmark
{
    Count step = 0;
    QString note;
    std::optional<QRectF> camera;

    friend bool operator==(const Bookmark &, const Bookmark &) = default;
};

/// All that a .gridstep file holds.
struct SceneFile
{
    static constexpr int Version = 1;

    Scene scene;
    Count step = 0;
    std::optional<QRectF> camera; ///< The part of the grid in view, in cells. Unset to fit it all.
    std::vector<Bookmark> bookmarks;
    std::optional<QString>
        draft; ///< Typed input that does not read yet, kept so that it is not lost.

    friend bool operator==(const SceneFile &, const SceneFile &) = default;
};

/// Whether a text sets out to be a scene, sound or not.
bool looksLikeScene(const QString &text);

/// Checks the file's shape. Its lesson, options and input are checked when it is prepared.
Result<SceneFile> parseSceneFile(const QString &text);

QByteArray sceneFileBytes(const SceneFile &file);

/// Writes all or nothing, and refuses a scene that could not be opened again.
[[nodiscard]] Failure writeSceneFile(const QString &path, const SceneFile &file);

} // namespace gridstep
