#include "core/exam/case.h"

#include "core/catalog/registry.h"

namespace gridstep::exam {

Case Case::with(const QString &cell, const QString &inPlaceOf) const
{
    Case changed = *this;
    for (QStringList &row : changed.rows) {
        std::ranges::replace(row, inPlaceOf, cell);
    }
    return changed;
}

Scene sceneOf(const Lesson &lesson, const Case &input)
{
    Scene scene{.lesson = lesson.id};
    const Paper paper = paperOf(lesson);
    if (!paper.numberOption.isEmpty()) {
        scene.options.set(paper.numberOption, QString::number(input.number));
    }
    QString text;
    for (const QStringList &row : input.rows) {
        text += row.join(paper.separator) + u'\n';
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
