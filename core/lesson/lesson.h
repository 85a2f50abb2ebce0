#pragma once

#include "core/frame/picture.h"
#include "core/lesson/scene.h"
#include "core/trace/chunk.h"

namespace gridstep {

class Puzzle;
class Random;
struct Lesson;
using PuzzlePtr = std::shared_ptr<const Puzzle>;

struct LegendEntry
{
    Role role = Role::None;
    QString text;

    friend bool operator==(const LegendEntry &, const LegendEntry &) = default;
};

/// One way of solving a lesson's problem.
struct Method
{
    QString id;
    QString label;
    QStringList listing; ///< Its pseudocode. Empty if it has no steps to show.
    EventKinds events;
    std::vector<LegendEntry> legend;
    bool isFlawed = false; ///< A well-known mistake, kept to teach with.
    Options suggests;      ///< What the window sets if the method cannot run without it.

    bool hasSteps() const { return !listing.isEmpty(); }
};

struct Example
{
    QString id;
    QString label;
    QString text;
    Options options;
    QString method;   ///< Empty to keep the one in use.
    QString shortcut; ///< If set, the label of a button that opens it in one click.
};

/// One way of editing by clicking on the grid.
struct Brush
{
    QString id;
    QString label;
    QString hint;
};

/// A scene whose options have been checked, on its way to becoming a puzzle.
struct Setup
{
    const Lesson *lesson = nullptr;
    const Method *method = nullptr;
    Scene scene;
    Options options;     ///< The scene's, and the value in force for those that it leaves out.
    QStringList notices; ///< What the user should know of how the input was read.
    QString summary;     ///< The input's size, in a few words.
    Failure unfinished;  ///< What is still to be placed: the window waits, a command refuses.
    bool wantsSteps = true;
};

/// One task of a worksheet, with its key.
struct Exercise
{
    Scene scene;
    QString task;
    Picture blank;
    Picture solved;
    QString answer;
};

/// A lesson, declared as data. Shared code never asks which one it has.
struct Lesson
{
    QString id;
    QString title;
    QString question;   ///< The problem, in a sentence.
    QString answerName; ///< What the answer counts.
    std::vector<Option> options;
    std::vector<Method> methods;
    std::vector<Example> examples; ///< The first is the built-in input.
    std::vector<Brush> brushes;
    QString makerLabel; ///< The button for the options that make a new input.
    bool readsInput = true;
    bool editsShowResult = false; ///< An edit goes to the end of the run, wherever it stood.

    /// Reads the input. It may fold options that build an input into the scene's text.
    Result<PuzzlePtr> (*prepare)(Setup) = nullptr;
    /// The method that `solve` takes when none is named.
    QString (*fastest)(const Options &) = nullptr;
    /// Whether a text is plainly this lesson's kind of input.
    bool (*recognises)(const QString &text) = nullptr;
    /// Draws an exercise, or nothing if this draw is too easy or too long. It keeps to the
    /// method and options of `wishes` as far as they apply.
    std::optional<Exercise> (*exercise)(const Scene &wishes, Random &) = nullptr;

    const Option *option(const QString &wanted) const;
    const Method *method(const QString &wanted) const;
    const Example *example(const QString &wanted) const;

    Scene sceneOf(const Example &example) const;
    /// The scene with another input, and without the options that belonged to the old one.
    Scene withInput(Scene scene, std::optional<Input> input) const;
};

/// The place of the setup's method in its lesson's list, as that lesson's own enum.
template <class Enum>
Enum methodOf(const Setup &setup)
{
    return Enum(setup.method - setup.lesson->methods.data());
}

} // namespace gridstep
