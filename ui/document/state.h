#pragma once

#include "core/kit/scene_file.h"
#include "ui/document/work.h"

#include <QSet>

namespace gridstep {

/// All that the window knows, as one value. So an edit can be tried on a copy, to see what it would
/// put out of sight.
struct State
{
    Work work;
    View view;
    QMap<PieceId, Home> homes;
    /// By path, the programs in each scene's or lecture's file, even one that is no longer open.
    QMap<QString, std::vector<Program>> programsByFile;
    QSet<QString> trusted; ///< The texts of the programs that the user has asked to run.

    /// Null if the piece is of another kind, or is none.
    template <class Kind>
    const Kind *find(PieceId id) const
    {
        const auto found = work.constFind(id);
        return found == work.cend() ? nullptr : std::get_if<Kind>(&*found);
    }

    /// Gives a lesson a place of its own, on its first example, unless it has one.
    void meet(const QString &lesson);
    /// Its place among the visits, or -1 if the lesson's own scene is on show.
    qsizetype visitIn(const QString &lesson) const;
    /// What a lesson's page shows. Its `opening` is 0 if the lesson has no place.
    const Place &place(const QString &lesson) const;
    Place &place(const QString &lesson);
    const MadeScene &sceneAt(const Place &place) const;
    const MadeScene &sceneIn(const QString &lesson) const { return sceneAt(place(lesson)); }

    /// The scene with its program in it, if that can be seen.
    Scene whole(const MadeScene &made) const;
    /// A scene that is to follow the one on its lesson's page, with the program that it then holds.
    Scene withProgram(Scene next) const;
    /// The program that a lesson's page runs, if that is a piece.
    PieceId programIn(const QString &lesson) const;
    Slide shown(const QString &lesson) const;

    const QList<Slide> &slides() const;
    /// Its program may run if the user has run the very same.
    Slide slide(int index) const;
    /// The scene that a lecture's file holds besides its slides, or 0.
    PieceId viewOf(PieceId lecture) const;

    /// The pieces that the window holds. Any other is there only for Undo.
    QList<PieceId> held() const;
    /// What is written for a piece. For a program, that is an example that runs it.
    SceneFile fileOf(PieceId id) const;

    /// Notes whether a program that has just arrived may run.
    void trust(const Program &program);
    /// Notes that the file now holds the piece as it stands, and nothing that it held before.
    void noteSaved(PieceId id, const SavedFile &file);
};

/// A number that no piece or opening has had.
int freshNumber();

/// The step at which an example, or a grid that is opened, is first shown.
Count openingStep(const Scene &scene);
/// A slide's step, camera and the rest, without its scene.
Slide poseOf(Slide slide);

} // namespace gridstep
