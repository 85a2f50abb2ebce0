#include "ui/lessons/lesson_panel.h"

#include "ui/lessons/area_plot.h"
#include "ui/lessons/problem_list.h"
#include "ui/lessons/rule_editor.h"

namespace gridstep {

LessonPanel lessonPanelFor(const Appearance &appearance, Document &document)
{
    const QString &id = document.lesson().id;
    if (id == "minefield") {
        return {new AreaPlot(appearance, document), [&document] {
                    const Options &options = document.puzzle().options();
                    return options.has("plot") ? options.flag("plot")
                                               : document.puzzle().method().id == "formula";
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
