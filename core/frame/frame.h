#pragma once

#include "core/frame/picture.h"

#include <QJsonObject>

namespace gridstep {

struct Variable
{
    QString name;
    QString value;
    bool isTally = false; ///< It holds what the frame's tally does.

    friend bool operator==(const Variable &, const Variable &) = default;
};

using Variables = std::vector<Variable>;

/// One entry of a stack, queue or table.
struct Chip
{
    QString text; ///< Empty for a hole in a table.
    Role role = Role::Frontier;
    QString detail; ///< A second line, such as "f = 17". In a call stack it stands beside the text.
    bool isRinged = false;     ///< As its cell is on the grid.
    std::optional<Count> step; ///< Where a click on it goes.
    QString variable;          ///< Or which of a program's variables a click shows or hides.
    Count depth = 0;           ///< Or which of its calls a click shows the variables of.

    friend bool operator==(const Chip &, const Chip &) = default;
};

/// A data structure that a method works on.
struct Structure
{
    /// More entries than this are never listed: no panel has room for them.
    static constexpr int MostChips = 60;

    QString title;
    QString detail;
    std::vector<Chip> chips;
    int columns = 0; ///< For a table, or 1 for a call stack; 0 lets the entries flow.
    Count more = 0;  ///< Entries that are not listed.
    /// A column of names, each with its colour on the grid and its value.
    bool isOfVariables = false;

    friend bool operator==(const Structure &, const Structure &) = default;
};

/// A stretch of the input text.
struct TextSpan
{
    std::int32_t line = 0;   ///< From 1.
    std::int32_t column = 0; ///< From 1.
    std::int32_t length = 0;

    friend bool operator==(const TextSpan &, const TextSpan &) = default;
};

/// The lines of a listing that one step runs.
struct CodePath
{
    struct Line
    {
        int number = 0;             ///< From 1.
        std::optional<bool> answer; ///< What a test said, or no for a loop that has ended.

        friend bool operator==(const Line &, const Line &) = default;
    };

    int lit = 0;           ///< The step's own line.
    std::vector<Line> ran; ///< In order, from the line after the last step's.
    bool isFault = false;  ///< A program failed there.
    int column = 0;        ///< Where in the line, from 1, if that is known.

    /// The last time that it ran this line.
    const Line *find(int number) const
    {
        const auto found = std::ranges::find(ran.rbegin(), ran.rend(), number, &Line::number);
        return found == ran.rend() ? nullptr : &*found;
    }
    friend bool operator==(const CodePath &, const CodePath &) = default;
};

/// The way from each mark of a listing to each other. The first row is from the listing's start.
using CodePaths = std::vector<std::vector<CodePath>>;

struct LegendEntry
{
    Role role = Role::None;
    QString text;              ///< Empty for an entry that only gives a role its drawing.
    const char *art = nullptr; ///< A drawing under resources/art.

    friend bool operator==(const LegendEntry &, const LegendEntry &) = default;
};

/// Adds an entry, unless its role has one already. One with no role is words alone.
inline void addToLegend(std::vector<LegendEntry> &legend, const LegendEntry &entry)
{
    const auto isLike = [&entry](const LegendEntry &other) {
        return other.role == entry.role && (entry.role != Role::None || other.text == entry.text);
    };
    if (std::ranges::none_of(legend, isLike)) {
        legend.push_back(entry);
    }
}

/// The state of a run at one step: all that the window or an export shows of it.
struct Frame
{
    Picture picture;
    CodePath code;
    QString sentence;
    Variable tally;            ///< A running count, and what it counts.
    bool tallyIsAnswer = true; ///< Whether that ends as the answer, and so is hidden with it.
    Variables variables;
    std::vector<Structure> structures;
    std::vector<TextSpan> litInput;
    QString output; ///< The end of what a program has printed.
    std::vector<LegendEntry> legend;
    Count cellsTouched = 0;
    Count peakFrontier = 0;
    QString board;      ///< The variable that a program with no lesson is drawn on.
    QStringList boards; ///< All that could be.
    /// What the picture holds of a program's variables, for `trace --drawn`.
    std::function<QJsonObject()> drawn;
    /// For a step that has `Beats`: makes this the frame of one of them, from 1.
    std::function<void(int beat, Frame &)> showBeat;
};

} // namespace gridstep
