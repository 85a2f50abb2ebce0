#pragma once

#include "core/kit/puzzle.h"
#include "core/kit/slide.h"

namespace gridstep {

/// The answers that a scene had while one of its options was varied.
class Series
{
public:
    Series() = default;
    explicit Series(Varied varied) : m_varied(std::move(varied)) {}

    const Varied &varied() const { return m_varied; }
    /// The same, or nothing if it has no value but the puzzle's own.
    Varied shownBeside(const Puzzle &puzzle) const;

    /// Goes on with the series, starts another or ends it, as the edit from one puzzle to the next
    /// has it. `seen` is the first one's answer, if the class was shown it.
    void follow(const Puzzle &from, const std::optional<QString> &seen, const Puzzle &to);
    /// Works out the answers that are not known, as those of a slide are not. A value that is
    /// refused is left out.
    void solve(const Puzzle &puzzle, const std::stop_token &stop = {});

    /// "Factor: 1 → 292 · 2 → 374 · 10 → ?", which ends with the puzzle's own. Empty if there is no
    /// earlier answer.
    QString text(const Puzzle &puzzle, const std::optional<QString> &answer) const;

private:
    Varied m_varied;
    QMap<QString, QString> m_answers; ///< By value.
};

} // namespace gridstep
