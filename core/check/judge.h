#pragma once

#include "core/check/faults.h"
#include "core/check/visits.h"
#include "core/kit/puzzle.h"

namespace gridstep {

/// What a log is held against.
struct Standard
{
    VisitRules rules;
    Axes axes; ///< As the rulers read.
    LogForm form;
    QString problem; ///< In words, with its options.
    std::vector<Mistake> mistakes;
};

/// What a student's log comes to.
struct Report : Finding
{
    std::vector<Visit> visits; ///< Those that were judged,
    std::vector<Cell> cells;   ///< and where they were taken to be.
    std::vector<Cell> missed;  ///< The first few.
    QStringList checked;
    QString mistake;
    QString hint;    ///< Which reading gets further, or what the mistake seems to be.
    QString finding; ///< The fault, and that hint.
    QString message; ///< That, and what was checked.
    std::shared_ptr<const CellSet> due; ///< All the cells that a whole run visits.

    QString verdict() const
    {
        return std::array{"ok", "blocked", "repeat", "jump", "order", "incomplete"}[int(fault)];
    }
};

/// The recorder is only for stopping it.
Report judgeVisits(const Visits &visits, const Standard &standard, Recorder &record);

} // namespace gridstep
