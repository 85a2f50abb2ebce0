#include "core/lessons/islands/survey.h"

namespace gridstep::islands {
namespace {

constexpr const char *EachIsland = R"(
for each cell, in reading order:
  if water or marked: continue      @skip
  count = count + 1                 @island
  %1
)";

} // namespace

GroundPtr Chart::groundOver(GroundPtr usual) &&
{
    const auto roles = std::make_shared<Grid<Role>>(std::move(hues));
    return std::make_shared<Ground>(
        [roles, usual = std::move(usual)](const std::vector<Coordinate> &columns) {
            return [roles, columns = std::vector(columns),
                    read = usual->rows(columns)](Coordinate y, Role *out) {
                read(y, out);
                for (const Coordinate x : columns) {
                    *out = (*roles)[{x, y}] == Role::None ? *out : (*roles)[{x, y}];
                    ++out;
                }
            };
        });
}

Ask askHowLarge(const Sea &sea)
{
    const auto pose = [&sea](const Moment &now, const Step &next) -> std::optional<Question> {
        constexpr Count MostCounted = 30;
        const Cell first = now.cellOf(next);
        const Count size = sea.box().area() > limits::QuickCells
                               ? 0
                               : surveyAside(sea, first, Recorder()).sizes.front();
        if (size == 0 || size > MostCounted) {
            return std::nullopt;
        }
        return howMany(phrase("A fill is about to start at %1. How many cells will it mark?",
                              now.name(first)),
                       QString::number(size),
                       sea.hasDiagonals
                           ? phrase("Cells that touch at a corner are joined too.")
                           : phrase("Cells that touch only at a corner are not joined."),
                       {{first, Role::Guess}})
            .tellingIf(size > 1);
    };
    return {{"size", words("How large is the island?")}, pose};
}

Script surveyScript(const Sea &sea, const QString &start, Script script)
{
    const QString first = sea.bucket
                              ? u'\n' + QString(start).replace("cell", "the bucket's cell") + u'\n'
                              : QString(EachIsland).arg(start);
    // With the bucket there is no loop for the lines of a fill to stand in.
    script.code.replace("%3", sea.bucket ? "" : "  ");
    script.code.replace("%4", sea.bucket ? "the area" : "count");
    script.code = script.code.arg(first, sea.waysInWords());

    const Say skip = [&sea](const Moment &now) {
        return sea.isLand(now.cell()) ? phrase("%1 is marked already, as part of island %2.",
                                               now.name(), now[Numbers](now.cell()))
                                      : phrase("%1 is water, so go on.", now.name());
    };
    const StepKinds shared{
        {Skip, "skip", skip},
        {Unlike, "unlike", [&sea](const Moment &now) { return sea.whyUnlike(now.cell()); }},
        {Seen, "seen", say("%1 is marked already.")},
        {Done, "done", Milestone, [&sea](const Moment &now) { return sea.summary(now); }},
    };
    std::ranges::copy_if(shared, std::back_inserter(script.steps), [&](const StepKind &step) {
        return script.code.contains(u'@' + step.tag)
               && std::ranges::find(script.steps, step.event, &StepKind::event)
                      == script.steps.end();
    });
    script.box = sea.box().grown(1);
    script.layers = 1;
    return script;
}

} // namespace gridstep::islands
