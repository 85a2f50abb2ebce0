#pragma once

#include "ui/document/document.h"
#include "ui/document/saving.h"
#include "ui/widgets/appearance.h"

// What can be done with the program behind a listing, from its panel or from the menus.

namespace gridstep {

/// Puts a method's program in the editor, on the same input, and runs it.
void changeCode(Document &document, Saving &saving, const Puzzle &method);

/// Shows it whole, with its constants and its helpers.
void showWholeProgram(QWidget *parent, const Appearance &appearance, const Puzzle &puzzle);

/// Where the program in the editor could not be confined, asks whether to run it all the same. Each
/// program is asked about once.
bool agreesToRun(QWidget *parent, Document &document);

/// Lets a lesson's file run, and remembers that for another day.
void trust(const LessonFile &file, LessonFile::Trust how);
/// Lets it run if the user has asked for this very text before.
void recallTrust(const LessonFile &file);
/// For a user who asks now. Where it cannot be confined they may think again, and this is false.
bool letRun(QWidget *parent, const LessonFile &file);

} // namespace gridstep
