#pragma once

#include "core/kit/scene_file.h"

namespace gridstep {

/// Works out what an opened, pasted or dropped text is: a scene, a file for one of the current
/// scene's options, a student's log, an input for the current lesson, or plainly another's.
Result<SceneFile> sceneFor(const Input &input, const std::optional<Scene> &current = std::nullopt);

/// Checks every slide, and reads each different input once. `report` is told before each slide.
[[nodiscard]] Failure readSlides(
    std::vector<Slide> &slides, const std::function<void(Count done)> &report = [](Count) {});

} // namespace gridstep
