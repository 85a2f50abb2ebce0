#pragma once

#include "ui/document/state.h"

// The one answer to "is it saved?", from which Save, the title, every question and the recovery
// copies all come. It compares each piece with what its file was last given.

namespace gridstep {

/// What would go if a piece went.
enum class Loss : std::uint8_t {
    None,
    Settings, ///< Options of a scene with no file. Choosing an example does not stop to ask.
    Pasted,   ///< An input that has no file. Only another input may replace it unasked.
    Work
};

Loss lossOf(const State &state, PieceId id);

bool holdsText(const std::vector<Program> &programs, const QString &text);
/// Whether this is a program with no file of its own, whose text some scene's file holds.
bool isOnlyInAScene(const State &state, PieceId id);

/// The piece whose file keeps this one: itself, or the scene or the lecture that it is part of.
PieceId ownerOf(const State &state, PieceId id);

/// Each piece that the window holds and no file does.
QList<PieceId> unsaved(const State &state);

/// The work that is unsaved in one state, and no longer held in the other.
QList<PieceId> workLeft(const State &before, const State &after);

/// The scene on show, if saving the lecture would take it along as the file's view. Otherwise 0.
PieceId sceneForLecture(const State &state);

/// What Save writes, and the title names: the first in sight that is unsaved, or else the one in
/// hand.
PieceId pieceToSave(const State &state, bool isInEditor);
/// The program while the keys are in its editor, and otherwise the lecture or the scene.
PieceId pieceInHand(const State &state, bool isInEditor);
/// Whether saving this piece would keep anything that no file has yet.
bool needsSaving(const State &state, PieceId id);

/// Its file's name, or what else to call it.
QString titleOf(const State &state, PieceId id);

} // namespace gridstep
