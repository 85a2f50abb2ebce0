#pragma once

#include "ui/document/state.h"

// Every way in which the work can change. Scenes that are given here must have been read.

namespace gridstep {

struct Edit
{
    QString label; ///< Follows "Undo".
    std::function<void(State &)> make;
    /// It is part of a drag or of some typing, which is undone as one.
    bool isOngoing = false;
    bool startsHistory = false; ///< Undo does not go back past it.
    SavedFile source;           ///< The file that it opens, as that was when it was read.
};

/// Where something that is opened came from.
struct Origin
{
    SavedFile file;
    /// Whether it can be had again from there, as an example can. Pasted code cannot, and nor can
    /// what is restored after a crash.
    bool isKept = true;
};

namespace edits {

/// Changes the scene on its lesson's page. The program is not taken from `scene`.
Edit changeScene(const Scene &scene, const std::optional<QString> &draft, const QString &label);
/// Changes the program that a lesson's page runs.
Edit changeProgram(const QString &lesson, const Program &code, const QString &label);
/// Takes the text that another editor has saved in a program's file.
Edit takeNewVersion(PieceId program, const QString &text, const SavedFile &file);
/// Takes a program that no method runs out of the scene that was stored with it.
Edit removeStoredProgram(const QString &lesson);
/// Makes a piece of what is only being looked at, so that it can be saved.
Edit keepVisit();

/// Puts an example or a new input on its lesson's page. The program stays.
Edit openInput(const Scene &scene, bool isPasted = false);
/// Puts another program on a lesson's page, as its method. The grid stays.
Edit openProgram(const QString &lesson, const Program &code, const Origin &origin);
/// The same after a crash. It leaves alone a scene that is the user's own, and covers it instead.
Edit restoreProgram(const QString &lesson, const Program &code, const Origin &origin);
/// Opens a scene or a lecture. `ofProgram` is for a scene whose program has a file of its own.
Edit openFile(const SceneFile &file, const Origin &origin,
              const std::optional<Origin> &ofProgram = {});

Edit addSlide(const Slide &slide);
Edit replaceSlide(int index, const Slide &slide, const QString &label);
Edit removeSlide(int index);
Edit moveSlide(int from, int to);
/// Takes out the scene that the lecture's file holds besides its slides.
Edit removeLecturesView();
Edit closeLecture();

} // namespace edits
} // namespace gridstep
