#include "ui/panels/lesson_panel.h"

#include "core/lessons/minefield/field.h"
#include "ui/panels/area_plot.h"
#include "ui/panels/problem_list.h"
#include "ui/panels/rule_editor.h"

namespace gridstep {

LessonPanel lessonPanelFor(const Appearance &appearance, Document &document)
{
    const QString &id = document.lesson().id;
    if (id == "minefield") {
        return {new AreaPlot(appearance, document), [&document] {
                    const Puzzle &puzzle = document.puzzle();
                    return puzzle.options()
                        .find(minefield::Plot)
                        .value_or(puzzle.method().id == "formula");
                }};
    }
    if (id == "compass") {
        auto *editor = new RuleEditor(appearance, document);
        return {editor, [] { return true; },
                [editor](const Frame &frame) { editor->light(frame.litInput); }};
    }
    if (id == "maze") {
        return {new ProblemList(document),
                [&document] { return document.scene().options.has("scen"); }};
    }
    return {};
}

} // namespace gridstep
