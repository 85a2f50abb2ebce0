#include "core/lessons/queens/search.h"
#include "core/text/direction_names.h"

// Looking along the rays, as in the lesson on raptors, and the same with a well-known mistake.
namespace gridstep::queens {
namespace {

template <bool TakesOff>
struct Rays
{
    const Paddock &paddock;
    Recorder &record;
    CellSet raptors{paddock.box};

    bool attacks(Cell square)
    {
        Count looks = 0;
        for (const Direction way : paddock.waysToLook()) {
            const Cell step = offsetOf(way, false);
            for (Cell at = square + step; paddock.box.contains(at); at = at + step) {
                ++looks;
                if (raptors.contains(at)) {
                    record.touch(looks);
                    return true;
                }
            }
        }
        record.touch(looks);
        return false;
    }

    void put(Cell square) { raptors.insert(square); }

    void takeOff(Cell square)
    {
        if (TakesOff) {
            raptors.flip(square);
            record.paint(square, Role::None);
        }
        record.step(TakesOff ? StepTag("remove") : "forget", square);
    }
};

/// The rays from this step's square, as far as the first that meets a raptor.
std::vector<Ray> raysAt(const Paddock &paddock, const Moment &now)
{
    const std::vector<Cell> raptors = raptorsAt(paddock, now);
    std::vector<Ray> rays;
    for (const Direction way : paddock.waysToLook()) {
        Ray &ray = rays.emplace_back(Ray{.cells = {now.cell()}, .grows = true});
        for (Cell at = now.cell() + offsetOf(way, false); paddock.box.contains(at);
             at = at + offsetOf(way, false)) {
            ray.cells.push_back(at);
            if (std::ranges::find(raptors, at) != raptors.end()) {
                ray = {
                    .cells = {at, now.cell()}, .role = Role::Wrong, .hasHead = true, .grows = true};
                return rays;
            }
        }
    }
    return rays;
}

template <bool TakesOff>
Result<Script> script(const Paddock &paddock)
{
    const Say attacked = [&paddock](const Moment &now) {
        const std::vector<Ray> rays = raysAt(paddock, now);
        const Cell raptor = rays.back().cells.front();
        const QString way = nameOf(paddock.waysToLook()[rays.size() - 1]);
        return now.marks().at(raptor) == Role::Ghost
                   ? phrase("Looking %1 from %2, the ray meets the raptor at %3, which should have "
                            "come off.",
                            way, now.name(), now.name(raptor))
                   : phrase("Looking %1 from %2, the ray meets the raptor at %3.", way, now.name(),
                            now.name(raptor));
    };
    const StepKinds steps{
        {"attacked", attacked},
        {"place", Level::Cell, Paints{Role::Piece},
         say("No ray from %1 meets a raptor, so put one there.")},
        TakesOff
            ? StepKind{"remove", Level::Cell,
                       say("Everything with a raptor on %1 has been tried, so take it off again.")}
            : StepKind{"forget", Level::Cell, Paints{Role::Ghost},
                       say("The raptor on %1 should come off now, but no line takes it off.")},
    };
    const auto show = [&paddock](const Moment &now, Frame &frame) {
        if (now.is("attacked", "place")) {
            std::ranges::copy(raysAt(paddock, now), std::back_inserter(frame.picture.rays));
        }
    };
    auto whole = searchScript(
        paddock,
        {.solve =
             [&paddock](Recorder &record) { return Search<Rays<TakesOff>>(paddock, record).run(); },
         .steps = steps,
         .show = show,
         .byHand = {TakesOff ? phrase("To test a square, look along its column and its diagonals.")
                             : QString()}});
    if (whole && !TakesOff) {
        whole->legend.insert(whole->legend.begin() + 1, {Role::Ghost, phrase("left behind")});
        StepKind &done = *std::ranges::find_if(
            whole->steps, [](const StepKind &step) { return step.tag.is("done"); });
        done.sentence = [found = done.sentence](const Moment &now) {
            return phrase("%1 The right count is %2.", found(now), grouped(now.rightAnswer()));
        };
    }
    return whole;
}

} // namespace

Method backtrack()
{
    return {"backtrack", phrase("Backtrack, with rays"), script<true>};
}

Method noUndo()
{
    return {"no-undo", phrase("No undo"), script<false>, "bitmask",
            phrase("Take the raptor off again after the recursive call.")};
}

} // namespace gridstep::queens
