#pragma once

#include "core/kit/slide.h"
#include "core/run/series.h"
#include "core/run/timeline.h"

namespace gridstep {

/// All that a class sees at one moment. The window and every export draw one of these.
struct Stage
{
    struct Pane
    {
        PuzzlePtr puzzle;
        Frame frame;
    };

    std::vector<Pane> panes;
    QString note;
    QString number; ///< "3 / 7"
    QString problem;
    QString earlier; ///< The answers for other values of an option.
    std::optional<Structure> input;
    std::vector<LegendEntry> legend;
    std::vector<QStringList>
        table; ///< At the end of a comparison: the headings, then a row for each run.
    CodeShown code = CodeShown::Fitting;
    bool predicts = false;

    /// What one camera for all the boards must show: their axes, and the extent of them all.
    Picture sharedPicture() const;
};

/// What is to be shown of a run, and what kept from the class.
struct ClassView
{
    Count position = 0;
    int linesAhead = 0;    ///< See `Player::linesAhead`.
    bool isHidden = false; ///< Whether the answer is.
    bool predicts = false;
    std::optional<Question> question; ///< About the first run.
    Reply reply;
    bool isJudged = false;
    QString said; ///< A score, or a slide's answer. If set, it stands in place of the sentence.
    QString note;
    QString number;
    Series series;
    CodeShown code = CodeShown::Fitting;
    int beat = 0; ///< See `Player::beat`.

    /// A slide as it first appears. The timeline must reach `positionNeeded`, or be over.
    static ClassView of(const Slide &slide, Timeline &timeline, const std::stop_token &stop = {});
    static Count positionNeeded(const Slide &slide);

    /// Its pictures hold until the timeline's cursors next move.
    Stage stageOf(Timeline &timeline) const;
};

/// "3 / 7", for the slide with this index.
QString slideNumber(Count index, Count slides);

} // namespace gridstep
