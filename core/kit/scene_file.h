#pragma once

#include "core/kit/slide.h"

#include <functional>

namespace gridstep {

/// All that a .gridstep file holds. With slides, it is a lecture.
struct SceneFile
{
    static constexpr int NewestVersion = 3;

    Slide view; ///< What the window opens on. It need not be one of the slides.
    std::vector<Slide> slides;
    /// Whether the slides are only moments of the view's own run, as version 1's bookmarks are.
    bool isOneRun = false;

    static SceneFile of(Scene scene, Count step = 0) { return {{std::move(scene), step}}; }
    std::vector<Program> programs() const;
    /// Their ids, each once.
    QStringList lessons() const;
};

/// Whether a text sets out to be a scene, sound or not.
bool looksLikeScene(const QString &text);

/// Is given each scene as it is read, so before the next slide takes over its input.
using SceneVisitor = std::function<Failure(Scene &scene, int version)>;
/// Checks the file's shape. Its lessons, options and inputs are checked when they are prepared.
Result<SceneFile> parseSceneFile(const QString &text, const SceneVisitor &visit = {});
/// The error, said of the slide with this index.
Error inSlide(Count index, const Error &error);

QByteArray sceneFileBytes(const SceneFile &file);
/// Writes all or nothing, and refuses a scene that could not be opened again.
[[nodiscard]] Failure writeSceneFile(const QString &path, const SceneFile &file);

/// What the reader and the writer agree on.
inline constexpr const char *SceneFormat = "gridstep-scene";
bool isCamera(const QRectF &area);

} // namespace gridstep
