#pragma once

#include "core/kit/slide.h"

#include <QMap>

#include <variant>

// What the user has made, and what of it is on show. These are plain values.

namespace gridstep {

/// Names a piece of work for as long as the window is open. 0 is none.
using PieceId = int;

struct MadeScene
{
    /// Its `code` is set only while the program is as a file or a slide had it.
    Scene scene;
    std::optional<QString> draft; ///< Typed input that does not read yet.
    /// What My own code runs. Under another method it waits here, and is no part of the scene.
    PieceId program = 0;

    friend bool operator==(const MadeScene &, const MadeScene &) = default;
};

struct MadeProgram
{
    QString lesson;
    Program code;
    /// It is the text of a lesson's file. `lesson` is then the version that was last tried, if any.
    bool isLesson = false;

    friend bool operator==(const MadeProgram &, const MadeProgram &) = default;
};

struct Lecture
{
    QList<Slide> slides;
    PieceId removedView = 0; ///< The scene that its file opens on, once the user has taken it out.

    friend bool operator==(const Lecture &, const Lecture &) = default;
};

/// In the order that they are asked about, since saving one can save those after it.
using Piece = std::variant<Lecture, MadeScene, MadeProgram>;

/// Everything that the user has made, and would miss.
using Work = QMap<PieceId, Piece>;

/// One scene on a lesson's page.
struct Place
{
    PieceId piece = 0;
    MadeScene seen; ///< In place of a piece: what is only looked at. Its first edit makes one.
    Slide pose;     ///< The step, the camera and the rest, with no scene.
    /// Whether the pose also says what is hidden and asked. If not, that stays as it is.
    bool isWholePose = false;
    int opening = 0; ///< Is new each time that something is put on show here.
    bool isOfLecture = false;
};

/// What is on show. Moving this is no edit.
struct View
{
    QString lesson;
    QMap<QString, Place> own; ///< By lesson: the user's own scene.
    /// A slide, and over that perhaps a test's failing input. Each covers what its lesson had on
    /// show, and never replaces it.
    QList<Place> visits;
    PieceId lecture = 0;
    int slide = -1;               ///< The one that was last shown.
    bool isLectureInHand = false; ///< It was used after the last scene that has a file of its own.
    QList<PieceId> lessonTexts;
    PieceId edited = 0;   ///< The one of those that is in the editor, while its lesson is on show.
    QList<PieceId> aside; ///< What went out of sight while it was unsaved.
};

/// A file, as this window last saw it.
struct SavedFile
{
    QString path;
    QByteArray digest;

    /// That file as it is now. The digest is empty if there is none.
    static SavedFile at(const QString &path);
    friend bool operator==(const SavedFile &, const SavedFile &) = default;
};

/// Where a piece is kept. Undo leaves this alone, as it does the files.
struct Home
{
    SavedFile file;
    /// What the file was last given, or with no file, what the piece began as. Unset if neither can
    /// be had again.
    std::optional<Piece> given;
    Slide pose;                ///< A scene's, for while it is on no page.
    PieceId view = 0;          ///< A lecture's: the scene that its file holds besides the slides.
    bool isPasted = false;     ///< A scene's: what it began as is in no file either.
    bool runsOnSave = false;   ///< A program's: each version that another editor saves is run.
    bool isUnconfined = false; ///< A program's: the user has let it have all their rights.
};

} // namespace gridstep
