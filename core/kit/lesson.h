#pragma once

#include "core/kit/lesson_file.h"
#include "core/kit/problem.h"
#include "core/kit/script.h"
#include "core/kit/test_cases.h"
#include "core/kit/tiles.h"

namespace gridstep {

class Random;

/// Makes a method's script, from a function that takes its lesson's own kind of problem.
class ScriptMaker
{
public:
    ScriptMaker() = default;
    explicit ScriptMaker(std::function<Result<Script>(const Problem &)> make)
        : m_make(std::move(make))
    {}
    template <class Made, class LessonsProblem>
    ScriptMaker(Made (*make)(const LessonsProblem &))
        : m_make([make](const Problem &problem) {
              return make(dynamic_cast<const LessonsProblem &>(problem));
          })
    {}

    /// A method may refuse a problem that it cannot do.
    Result<Script> operator()(const Problem &problem) const { return m_make(problem); }

private:
    std::function<Result<Script>(const Problem &)> m_make;
};

/// One way of solving a lesson's problem.
struct Method
{
    QString id;
    QString label;
    ScriptMaker script;
    /// Set for a well-known mistake that is kept to teach with: the right method to hold it
    /// against.
    QString twin;
    QString advice;   ///< For a student whose program has that mistake.
    Options suggests; ///< What the window sets if the method cannot run without it.
    bool hasSteps = true;

    bool isFlawed() const { return !twin.isEmpty(); }
};

struct Example
{
    QString id;
    QString label;
    QString text;
    Options options;
    QString method; ///< Empty to keep the one in use.
};

/// Something that is done to an input, such as resizing it. It is asked for as an option is, but is
/// carried out once, and then only its result is in the scene.
struct Action
{
    Option request;
    /// Changes `setup.scene`, whose input is unset if there was none to start from.
    Failure (*apply)(Setup &setup) = nullptr;
    bool isRandom = false; ///< It reads `Seed`.
};

/// One task of a worksheet, with its key.
struct Exercise
{
    QString problem; ///< What all of a sheet's tasks have in common.
    QString task;    ///< What this one has of its own.
    Picture blank;
    Picture solved;
    QString answer;
    bool suits = true; ///< False if a draw is too easy or too long to set.
    QStringList code;  ///< To follow, where no words say how.

    // Filled in from the method.
    Scene scene;
    QString how;
    QStringList columns;
    std::vector<QStringList> rows;
};

/// A lesson, declared as data. Shared code never asks which one it has.
struct Lesson
{
    QString id;
    QString title;
    QString question;               ///< The problem, in a sentence.
    QString answerName;             ///< What the answer counts.
    const TileSet *tiles = nullptr; ///< If its input is a grid. They give it a reader and brushes.
    std::vector<Option> options;
    std::vector<Action> actions; ///< In the order that they are carried out.
    std::vector<Method> methods;
    std::vector<Example> examples;   ///< The first is the built-in input.
    std::vector<Brush> brushes;      ///< Besides those of its tiles.
    std::vector<LegendEntry> legend; ///< Besides its tiles.
    QString makerLabel;              ///< The button for the action that makes a new input.
    bool editsShowResult = false;    ///< An edit goes to the end of the run, wherever it stood.
    bool opensSolved = false;        ///< So does an example, and a grid that is opened.
    bool pictureIsAnswer = false;    ///< The last picture is hidden with the answer.

    /// In a program, a list of numbers may be a piece's column for each row.
    bool listsColumns = false;
    Grading grading;

    /// Gives an input its model, where the tiles' own reader will not do.
    std::function<Failure(Input &)> read;
    /// Where options say everything: sets `Input::implied` from a file, which the scene does not
    /// keep.
    Failure (*readOptions)(Input &) = nullptr;
    Result<ProblemPtr> (*pose)(Setup) = nullptr;
    /// The method that `solve` takes when none is named, if that is not the first.
    QString (*fastest)(const Options &) = nullptr;
    /// Whether a text is plainly this lesson's kind of input. Without this, it is if the tiles read
    /// it and it is more than empty ground.
    bool (*recognises)(const QString &text) = nullptr;
    /// Draws a scene for an exercise. It keeps to the options of `choices` as far as they apply.
    std::function<Result<Scene>(const Scene &choices, Random &)> drawExercise;
    /// The exercise on a run, given its end.
    Exercise (*exercise)(const Moment &end, const Outcome &) = nullptr;

    const LessonFile *file = nullptr; ///< Unless it is written in C++.

    /// What a user calls it.
    const QString &name() const { return file != nullptr ? file->name : id; }
    /// Whether it is a file that the user has yet to ask to be run.
    bool awaitsRun() const { return file != nullptr && !file->mayRun(); }
    /// Whether the options that an input was last read under are the same as far as they matter.
    bool readsAlike(const Input &input, const Options &given) const;
    /// Reads an input's text afresh. A grid that is refused is still read as far as it can be.
    [[nodiscard]] Failure readInto(Input &input, const Options &given) const;
    bool owns(const QString &text) const;
    bool readsInput() const { return tiles != nullptr || read != nullptr; }
    /// Its actions' requests and its options: all that can be typed or stored for it.
    std::vector<const Option *> allOptions() const;
    std::vector<Brush> allBrushes() const;
    std::vector<LegendEntry> wholeLegend() const;

    const Option *option(const QString &wanted) const;
    const Method *method(const QString &wanted) const;
    const Example *example(const QString &wanted) const;

    bool hasActionIn(const Scene &scene) const;
    /// Whether the scene asks for one on a grid so large that it takes a while.
    bool hasSlowActionIn(const Scene &scene) const;
    Scene sceneOf(const Example &example) const;
    /// The scene with another input, and without the options that belonged to the old one.
    Scene withInput(Scene scene, std::optional<Input> input) const;
};

/// A `pose` for a kind of problem, which may refuse a setup in its static `check`.
template <class LessonsProblem>
Result<ProblemPtr> posed(Setup setup)
{
    if (const Failure failure = LessonsProblem::check(setup)) {
        return *failure;
    }
    return ProblemPtr(std::make_shared<LessonsProblem>(std::move(setup)));
}

} // namespace gridstep
