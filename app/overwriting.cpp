#include "app/overwriting.h"

#include "core/input/files.h"
#include "core/kit/scene_file.h"

#include <QFileInfo>

namespace gridstep {

Failure checkOverwriting(const Arguments &arguments, const QString &path)
{
    if (const QFileInfo old(path); arguments.has("overwrite") || !old.isFile() || old.size() == 0) {
        return std::nullopt;
    }
    const auto text = readTextFile(path);
    const auto file = text ? parseSceneFile(*text) : text.error();
    const auto refusal = [&path](const QString &cause) { return Error{cause}.in(path); };
    if (!file) {
        return refusal(phrase("this is not a scene that can be read, so it is not known what would "
                              "be lost; choose another name, or give --overwrite"));
    }
    if (!file->slides.empty()) {
        return refusal(
            plural("this is a lecture of %n slides; choose another name, or give --overwrite",
                   "this is a lecture of %n slide; choose another name, or give --overwrite",
                   std::ssize(file->slides)));
    }
    if (const auto &code = file->view.scene.code) {
        return refusal(
            phrase("this scene holds the program %1; choose another name, or give --overwrite",
                   code->name.left(60)));
    }
    return std::nullopt;
}

} // namespace gridstep
