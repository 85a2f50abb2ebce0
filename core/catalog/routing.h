#pragma once

#include "core/kit/scene_file.h"

namespace gridstep {

/// Works out what an opened, pasted or dropped text is: a scene, a file for one of the current
/// scene's options, a student's log, an input for the current lesson, or plainly another's.
Result<SceneFile> sceneFor(const Input &input, const std::optional<Scene> &current = std::nullopt);

} // namespace gridstep
