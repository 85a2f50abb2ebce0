#pragma once

#include "core/kit/listing.h"
#include "core/kit/scene.h"

#include <QRectF>

#include <limits>

namespace gridstep {

/// How much of the code stands beside the grid, where room is short.
enum class CodeShown : std::uint8_t { Fitting, Whole, Line, None };
inline constexpr std::array CodeChoices{
    Choice{"fitting", "As much as fits"}, Choice{"whole", "All of it"},
    Choice{"line", "Only the lit line"}, Choice{"none", "None"}};

/// The values that one option had before, whose answers stay in view.
struct Varied
{
    static constexpr int MostValues = 6;

    QString option;
    QStringList values;

    friend bool operator==(const Varied &, const Varied &) = default;
};

/// One view of one run, with all that it takes to show it again.
struct Slide
{
    /// Stands for the last step, however long the run is.
    static constexpr Count End = std::numeric_limits<Count>::max();

    Scene scene;
    Count step = 0;
    int linesAhead = 0;           ///< How many lines past that step it stands.
    std::optional<QRectF> camera; ///< The part of the grid in view, in cells. Unset to fit it all.
    QString note;
    bool isHidden = false; ///< Whether the answer is.
    bool predicts = false;
    QStringList topics; ///< The kinds of question that Predict asks. None for a short mix.
    CodeShown code = CodeShown::Fitting;
    std::optional<Language> language; ///< Of the listing. Unset for the viewer's own choice.
    Varied earlier;
    /// Typed input that does not read yet, kept so that it is not lost.
    std::optional<QString> draft;
    QString answer;  ///< To the note. The next press shows it, and leaves the run where it is.
    QString remarks; ///< For the teacher alone.
    /// Markdown, in place of a run. The scene is then a stand-in, which is not shown or saved.
    std::optional<QString> text;

    friend bool operator==(const Slide &, const Slide &) = default;
};

} // namespace gridstep
