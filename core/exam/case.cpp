#include "core/exam/case.h"

#include "core/catalog/registry.h"

namespace gridstep::exam {

Scene sceneOf(const Lesson &lesson, const TestCase &input)
{
    Scene scene{.lesson = lesson.id};
    const Grading &grading = lesson.grading;
    if (!grading.numberOption.isEmpty()) {
        scene.options.set(grading.numberOption, QString::number(input.number));
    }
    QString text;
    for (const QStringList &row : input.rows) {
        text += row.join(grading.separator) + u'\n';
    }
    if (!text.isEmpty()) {
        scene.input = Input{phrase("From the test"), text};
    }
    return scene;
}

std::optional<QString> answerTo(const Scene &scene, const std::stop_token &stop)
{
    const auto puzzles = prepareScene(scene, false);
    if (!puzzles || puzzles->front()->setup().unfinished) {
        return std::nullopt;
    }
    return solve(*puzzles->front(), {.stop = stop}).answer;
}

} // namespace gridstep::exam
