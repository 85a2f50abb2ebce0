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
    if (const QString option = QMap<QString, QString>{{"minefield", "limit"},
                                                      {"galaxies", "factor"},
                                                      {"queens", "size"}}
                                   .value(lesson.id);
        !option.isEmpty()) {
        scene.options.set(option, QString::number(input.number));
    }
    QString text;
    for (const QStringList &row : input.rows) {
        text += row.join(lesson.id == "trails" || lesson.id == "compass" ? " " : "") + u'\n';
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
