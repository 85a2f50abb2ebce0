#include "core/lessons/islands/survey.h"

namespace gridstep::islands {
namespace {} // namespace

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
    return {{"size", "How large is the island?"}, pose};
}

Script surveyScript(const Sea &sea, Script script)
{
    const Say skip = [&sea](const Moment &now) {
        return sea.isLand(now.cell()) ? phrase("%1 is marked already, as part of island %2.",
                                               now.name(), now[Numbers](now.cell()))
                                      : phrase("%1 is water, so go on.", now.name());
    };
    if (!sea.bucket) {
        script.steps.push_back({"skip", skip});
    }
    script.steps.push_back(
        {"done", Milestone, [&sea](const Moment &now) { return sea.summary(now); }});
    script.variant = sea.bucket ? "_bucket" : "";
    script.variables = [&sea, own = script.variables](const Moment &now) {
        Variables all = own(now);
        all.push_back({"cell", now.pairAt("unlike", "seen", "push", "call", "overflow")});
        if (!sea.bucket) {
            all.push_back({"count", grouped(now[Found]), true});
            all.push_back({"first", now.latestPair("skip", "island")});
        }
        return all;
    };
    script.box = sea.box().grown(1);
    script.layers = 1;
    return script;
}

} // namespace gridstep::islands
