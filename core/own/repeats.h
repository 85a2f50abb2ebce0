#pragma once

#include "core/own/state.h"

namespace gridstep::own {

/// Notices a program that goes round and round.
class Repeats
{
public:
    /// How long it may stay in one cycle. A file or a random number could still end that, so a
    /// single repeat proves nothing.
    static constexpr Count MostSteps = 500'000;

    /// Is told of each line as it begins, and of how often any container has changed.
    void note(const State &state, Count changes)
    {
        const std::size_t line = state.line.lineOrFunction();
        m_latest.resize(std::max(m_latest.size(), line + 1));
        m_latest[line] = {m_latest[line][1], state.step};
        if (Statement(state.line.kind()) != Statement::While) {
            return;
        }
        // Brent's way: compare with one earlier moment, and move that on at doubling distances.
        if (line == m_line && changes == m_changes && state.calls.size() == m_depth
            && state.values == m_values) {
            m_isStuck = state.step - m_since > MostSteps;
            m_movesAt = 2 * state.step;
        } else if (state.step >= m_movesAt) {
            m_line = line;
            m_changes = changes;
            m_depth = state.calls.size();
            m_values = state.values;
            m_since = state.step;
            m_movesAt = 2 * state.step;
        }
    }

    bool isStuck() const { return m_isStuck; }

    /// Those that ran more than once in the last quarter of the steps.
    std::vector<int> lines(Count steps) const
    {
        std::vector<int> found;
        for (int line = 1; line < std::ssize(m_latest); ++line) {
            if (m_latest[line][0] > steps - steps / 4) {
                found.push_back(line);
            }
        }
        return found;
    }

private:
    std::vector<std::array<Count, 2>> m_latest; ///< By line, its last two steps.
    std::size_t m_line = 0;
    Count m_changes = 0;
    Count m_depth = 0;
    std::vector<Datum> m_values;
    Count m_since = 0;
    Count m_movesAt = 0;
    bool m_isStuck = false;
};

} // namespace gridstep::own
