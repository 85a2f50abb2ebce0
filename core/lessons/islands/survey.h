#pragma once

#include "core/lessons/islands/sea.h"

// What the fills share: going over the grid, and starting a fill wherever there is new land.
namespace gridstep::islands {

/// The islands that have been found so far.
struct Chart
{
    Grid<Role> hues; ///< `Role::None` where a cell is not marked.
    std::vector<Count> sizes;

    GroundPtr groundOver(GroundPtr usual) &&;
};

class Survey
{
public:
    /// With a cell `only`, it fills the patch of that cell and no other.
    Survey(const Sea &given, std::optional<Cell> only, Recorder &recorder)
        : sea(given), record(recorder), m_only(only)
    {}

    const Sea &sea;
    Recorder &record;
    Chart chart{{sea.box().width(), sea.box().height()}};

    /// Calls `fill` on the first cell of each island. It must record the step "island".
    template <class Fill>
    void run(Fill fill)
    {
        for (const Cell cell : m_only ? Box::around(*m_only) : sea.box()) {
            if (m_only || (sea.isLand(cell) && !isMarked(cell))) {
                chart.sizes.push_back(0);
                m_hue = hueOf(chart.sizes.size());
                record.set(Found, std::ssize(chart.sizes));
                record.set(Area, 0);
                fill(cell);
            } else {
                record.step("skip", cell);
            }
        }
        record.step("done");
    }

    bool isMarked(Cell cell) const { return chart.hues[cell] != Role::None; }

    /// Makes a cell part of the latest island.
    void mark(Cell cell)
    {
        chart.hues[cell] = m_hue;
        record.set(Area, ++chart.sizes.back());
        record.change(Numbers, cell, Count{0}, Count{std::ssize(chart.sizes)});
    }

    /// Gives a marked cell its island's shade.
    void shade(Cell cell) { record.paint(cell, m_hue); }

    Outcome outcome() { return sea.outcomeOf(std::move(chart.sizes), record); }

private:
    std::optional<Cell> m_only;
    Role m_hue = Role::None;
};

/// A fill with a stack that keeps no steps. `record` is for stopping it.
Chart surveyAside(const Sea &sea, std::optional<Cell> only, const Recorder &record);

/// Completes the script of a fill, whose one variable must be `here`.
Script surveyScript(const Sea &sea, Script script);

/// For the step "island".
Ask askHowLarge(const Sea &sea);

} // namespace gridstep::islands
