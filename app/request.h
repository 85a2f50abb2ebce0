#pragma once

#include "app/arguments.h"
#include "core/kit/scene_file.h"
#include "core/run/timeline.h"

namespace gridstep {

/// The scene that a command line asks for: a lesson and its input or a saved scene, and then the
/// options on top.
class Request
{
public:
    /// The switches that choose a scene, followed by a command's others.
    static std::vector<Switch> switches(const std::vector<Switch> &others);

    /// Naming a lesson's file asks for it to be run, except where it is only to be shown.
    static Result<Request> from(const Arguments &arguments, bool namingIsAsking = true);

    /// Its view is the slide that was picked, with the options on top.
    const SceneFile &file() const { return m_file; }
    const Scene &scene() const { return m_file.view.scene; }
    /// The scene before the options.
    const Scene &sceneAsSaved() const { return m_asSaved; }
    /// The index of the slide that was picked, or that a version-2 lecture starts with.
    std::optional<Count> slide() const { return m_slide; }
    /// What a version-2 lecture opens on in the window, if that is none of its slides.
    const std::optional<Slide> &ownView() const { return m_ownView; }
    /// The saved scene's path, if the request began with one.
    const QString &scenePath() const { return m_scenePath; }

    /// That of the program that was named, if any.
    const QString &programPath() const { return m_programPath; }

    /// The puzzles, even if a start or a goal has yet to be placed.
    Result<std::vector<PuzzlePtr>> drafts(bool wantsSteps = true) const;
    /// The puzzles, ready to run.
    Result<std::vector<PuzzlePtr>> puzzles(bool wantsSteps = true) const;

    /// Refuses a scene whose code the user has not asked to run.
    [[nodiscard]] Failure checkTrust(const Scene &scene) const;
    /// Refuses to write over a file that was read. Only a scene may replace the scene that it was.
    [[nodiscard]] Failure checkOutput(const QString &path, bool isScene = false) const;

    /// What the user should know of how one of these puzzles came about.
    QStringList noticesFor(const Puzzle &puzzle) const;

    /// The error, said of a file by the path that the user gave.
    Error located(Error error) const;

private:
    Failure readOperands(const QStringList &operands);
    Failure readAlone(const QStringList &operands);
    Failure pickSlide(const Arguments &arguments);
    Failure readBuiltIn(const Lesson &lesson, const Arguments &arguments);
    Failure readOptions(const Lesson &lesson, const Arguments &arguments);
    Failure readMethods(const Lesson &lesson, const Arguments &arguments);
    Failure readProgram(const Lesson &lesson, const Arguments &arguments);
    Result<QString> readText(const QString &path);
    Result<Input> readInput(const QString &path);

    SceneFile m_file;
    Scene m_asSaved;
    std::optional<Count> m_slide;
    std::optional<Slide> m_ownView;
    Language m_language = Language::Python; ///< As asked for.
    QString m_scenePath;
    QString m_programPath;
    QStringList m_read;             ///< Every path that was read.
    QMap<QString, QString> m_paths; ///< By the name that errors give as their source.
};

/// Runs the puzzles as far as a position, or to their ends if those come first, showing progress on
/// a terminal. It gives up as soon as the step `needed` is known not to fit in memory.
Timeline recordUpTo(const std::vector<PuzzlePtr> &puzzles, Count position, Count needed);

/// The position of a step that the user named, or an error if the run has no such step.
Result<Count> positionIn(const Timeline &timeline, Count step);

} // namespace gridstep
